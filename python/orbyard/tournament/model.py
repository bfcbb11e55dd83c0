"""What a tournament is made of."""

import enum
import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

BUILTIN_PREFIX, CONNECT_PREFIX = "builtin:", "connect:"
SKILLS, BRAINS = ("novice", "easy", "normal", "hard"), ("wanderer", "idle")


def printable(text: str) -> str:
    """Spells out whatever could move a cursor, reverse a line or fail to be encoded."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


class Kind(enum.Enum):
    JSON_LINES = enum.auto()
    BUILTIN = enum.auto()
    CONNECTS = enum.auto()


@dataclass(frozen=True, order=True)
class Entrant:
    name: str
    command: str
    """As it was typed, with any prefix."""

    @property
    def kind(self) -> Kind:
        if self.command.startswith(BUILTIN_PREFIX):
            return Kind.BUILTIN
        return Kind.CONNECTS if self.command.startswith(CONNECT_PREFIX) else Kind.JSON_LINES


IDLE = Entrant("idle", f"{BUILTIN_PREFIX}idle")


@dataclass(frozen=True)
class Conditions:
    """What all the matches have in common."""

    settings: Mapping[str, str]
    time_bank: float
    time_per_view: float
    sides: tuple[int, ...] = (0, 1)
    """The side, 0 or 1, of each player in the order in which they enter a match."""
    views_max: float = float("inf")
    """A match that is undecided after this many views is a draw."""


@dataclass(frozen=True)
class Match:
    number: int
    seed: int
    entrants: tuple[Entrant, Entrant]


@dataclass(frozen=True)
class Result:
    """Each mapping is by side. With no winner, it is a draw unless both have forfeited."""

    match: Match
    winner: int | None
    forfeits: Mapping[int, str] = field(default_factory=dict)
    scores: tuple[int, int] | None = None
    round: Mapping[str, Any] | None = None
    """The server's line of results, if the round was played out."""
    files: tuple[str, ...] = ()
    """Their names, in the match's folder."""

    @property
    def goes_by_score(self) -> bool:
        """In a royale, for one, the side with the lower score may win."""
        if not self.scores:
            return False
        first, second = self.scores
        return self.winner == (None if first == second else int(second > first))

    def outcome(self, side: int) -> str:
        if side == self.winner:
            return "wins"
        return "draws" if self.winner is None and not self.forfeits else "losses"


def schedule(entrants: Iterable[Entrant], seeds: Iterable[int]) -> list[Match]:
    """Each pair plays each seed from both sides. The order of `entrants` makes no difference."""
    pairs = list(itertools.combinations(sorted(entrants), 2))
    plan = [(seed, order) for seed in seeds for a, b in pairs for order in ((a, b), (b, a))]
    return [Match(number, seed, order) for number, (seed, order) in enumerate(plan, 1)]
