"""What a tournament prints: its progress, and the ranking."""

import shutil
import sys
import time
from collections.abc import Sequence

from orbyard.tournament.model import Result, printable
from orbyard.tournament.ratings import Standing, places

_BAR_WIDTH = 30
_ERASE_LINE = "\r\x1b[K"


def describe(result: Result) -> str:
    match = result.match
    names = [printable(entrant.name) for entrant in match.entrants]
    if result.forfeits:
        faults = sorted(result.forfeits.items())
        verdict = "; ".join(f"{names[side]} forfeits: {printable(why)}" for side, why in faults)
    else:
        verdict = "a draw" if result.winner is None else f"{names[result.winner]} wins"
        if result.scores and result.goes_by_score:
            verdict += f", {max(result.scores)} to {min(result.scores)}"
    return f"match {match.number}, {names[0]} v {names[1]}, seed {match.seed}: {verdict}"


class Progress:
    """A bar on a terminal, with any forfeits above it. A file gets a line for each match."""

    def __init__(self, total: int) -> None:
        self._total, self._done, self._began = total, 0, time.monotonic()
        self._is_live = sys.stderr.isatty()

    def _bar(self) -> str:
        filled = _BAR_WIDTH * self._done // self._total
        return f"[{'#' * filled:.<{_BAR_WIDTH}}] {self._done}/{self._total}"

    def draw(self) -> None:
        if not self._is_live:
            return
        spent = time.monotonic() - self._began
        line = f"{self._bar()} matches in {spent:.0f} s"
        if self._done:
            line += f", about {spent * (self._total / self._done - 1):.0f} s left"
        width = shutil.get_terminal_size().columns
        print(_ERASE_LINE + line[: width - 1], end="", file=sys.stderr, flush=True)

    def add(self, result: Result) -> None:
        self._done += 1
        if not self._is_live:
            print(self._bar(), describe(result), file=sys.stderr)
        elif result.forfeits:
            print(_ERASE_LINE + describe(result), file=sys.stderr)

    def close(self) -> None:
        if self._is_live:
            print(_ERASE_LINE, end="", file=sys.stderr, flush=True)


def table(ranking: Sequence[Standing]) -> str:
    """The names come last, so that no width of theirs can upset the columns."""
    lines = ["place  rating  error  wins  losses  draws  forfeits  name"]
    lines += [
        f"{place:5}  {each.rating:6.0f}  {each.error:5.0f}  {each.wins:4}  {each.losses:6}  "
        f"{each.draws:5}  {each.forfeits:8}  {printable(each.name)}"
        for place, each in zip(places(ranking), ranking, strict=True)
    ]
    return "\n".join(lines)
