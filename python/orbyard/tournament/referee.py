"""Plays one match on a lockstep server, and decides it.

Every player is sent the same views, and the server counts how many each has answered. A fault is
dated by that count, and only the earliest forfeits. So the result does not depend on which fault is
noticed first, or on what a player does after its rival has gone.
"""

import contextlib
import re
import secrets
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from orbyard.server import Server, ServerError
from orbyard.tournament.model import IDLE, Conditions, Entrant, Kind, Match, Result, printable
from orbyard.tournament.player import FLOOD_MEGABYTES, Player
from orbyard.tournament.time_bank import TimeBank, UsageMeter

REPLAY_FILE = "match.replay"
SERVER_SETTINGS: Mapping[str, Any] = {
    "lockstep": True,
    "lockstep_timeout": 0,  # A match that went on without a slow player would not repeat.
    "rounds": 1,
    "max_spectators": 0,  # A spectator sees what a player must not.
    "listed": False,
    "voting": False,
    "kick_votes": False,
}

_BEFORE_THE_MATCH = -1
_POLL_SECONDS = (0.01, 0.2)  # It starts at the first, and slows to the second.
_CHARGE_SECONDS_MAX = 1  # A longer gap between polls means that the referee was suspended.
_EXIT_SECONDS = 3  # A player that has left has this long to exit, and so to show why.
_SILENCE_SECONDS = 9  # The server is about to drop a connection that has been silent for so long.
_STATUS_HEAD = re.compile(r", (\w+); \d+ of \d+ players, \d+ spectators, \d+ bots, \d+ shots$")
_STATUS_ROW = re.compile(r"#\d+ [^:]*, (\d+) views in ([\d.]+) s: (.*)")
_LEAVER = re.compile(
    r"(?m)^after (\d+) views in ([\d.]+) s, '(.*)' (finished|abandoned) the round$"
)


class Cancelled(Exception):
    """The tournament was stopped before the match was over."""


class _Fault(NamedTuple):
    views: int
    reason: str | None
    """None for one that has left, whose exit will say why."""


@dataclass
class _Seat:
    number: int
    side: int
    entrant: Entrant
    name: str
    password: str = ""
    player: Player | None = None
    bank: TimeBank | None = None
    has_joined: bool = False
    had_ended: bool = False
    views: int = 0
    seconds: float = 0
    fault: _Fault | None = None

    @property
    def hang(self) -> str:
        return f"it hung, and its time ran out with no answer to view {self.views + 1}"


def seat_number(name: str) -> int | None:
    """The server may shorten or clean a name, but keeps the number that it begins with."""
    found = re.match(r"([0-9]+)( |$)", name)
    return int(found[1]) if found else None


def judge(round: Mapping[str, Any], sides: Sequence[int]) -> tuple[int | None, tuple[int, int]]:
    """Gives the side that won a round, if one did, and the score of each."""
    rows: tuple[list[Any], list[Any]] = [], []
    for row in round["standings"]:
        if (number := seat_number(row["name"])) and number <= len(sides):
            rows[sides[number - 1]].append(row)
    teams = [{row["team"] for row in each} for each in rows]
    if teams[0].isdisjoint(teams[1]) and teams[0] | teams[1] <= round["scores"].keys():
        first, second = (sum(round["scores"][team] for team in each) for each in teams)
    else:
        first, second = (sum(row["score"] for row in each) for each in rows)

    won = [any(round["winner"] in (row["name"], row["team"]) for row in each) for each in rows]
    ranks = [min(row["rank"] for row in each) for each in rows]
    if won[0] != won[1]:
        return won.index(True), (first, second)
    if round["outcome"] == "draw" or ranks[0] == ranks[1]:
        return None, (first, second)
    return ranks.index(min(ranks)), (first, second)  # Both won, or neither did.


class _Referee:
    def __init__(self, match: Match, conditions: Conditions, server: Server, scratch: Path) -> None:
        self._match, self._conditions, self._server = match, conditions, server
        self._scratch = scratch
        self._strangers: set[str] = set()
        # The server lets players enter in the order of their names, which decides their sides.
        width = len(str(len(conditions.sides)))
        self._seats = [
            _Seat(number, side, entrant, f"{number:0{width}} {printable(entrant.name)}")
            for number, side in enumerate(conditions.sides, 1)
            for entrant in [match.entrants[side]]
        ]

    def _seat_called(self, name: str) -> _Seat | None:
        """Whoever has the name of a player that has not been started is a stranger."""
        started = (seat for seat in self._seats if seat.player)
        return next((seat for seat in started if seat.number == seat_number(name)), None)

    def _start(self, seat: _Seat) -> None:
        conditions, seed, address = self._conditions, self._match.seed, self._server.address
        seat.player = Player(
            seat.entrant, seat.name, seat.number, seed, address, seat.password, self._scratch
        )
        meter = UsageMeter(seat.player.pid)
        seat.bank = TimeBank(conditions.time_bank, conditions.time_per_view, meter.read)

    def _start_players(self) -> None:
        """Those that connect by themselves go one at a time, so that a stranger can be traced.

        Each has a password of its own, so that none can take a later one's seat. It is set a poll
        before that player starts, which shows anyone who got in with the one before.
        """
        for seat in sorted(self._seats, key=lambda seat: seat.entrant.kind is Kind.CONNECTS):
            is_busy = any(
                each.player and not (each.has_joined or each.fault) for each in self._seats
            )
            if seat.player:
                continue
            if seat.entrant.kind is not Kind.CONNECTS or seat.password:
                self._start(seat)
            elif not is_busy:
                seat.password = secrets.token_hex(8)
                self._server.command(f"set password {seat.password}")
                return

    def _note_fault(self, seat: _Seat, reason: str | None) -> None:
        has_begun = seat.has_joined and any(each.views or each.seconds for each in self._seats)
        seat.fault = seat.fault or _Fault(seat.views if has_begun else _BEFORE_THE_MATCH, reason)

    def _note_stranger(self, name: str) -> None:
        if name in self._strangers:
            return
        self._strangers.add(name)
        suspects = [s for s in self._seats if s.player and s.entrant.kind is Kind.CONNECTS]
        if not suspects:
            raise ServerError(f"'{name}', who is no entrant, has joined the match's server")
        absent = [seat for seat in suspects if not (seat.has_joined or seat.fault)]
        reason = "it did not join exactly once, under the name in ORBYARD_NAME"
        (absent or suspects)[-1].fault = _Fault(_BEFORE_THE_MATCH, reason)

    def _note_leavers(self) -> None:
        for views, seconds, name, verb in _LEAVER.findall(self._server.log):
            seat = self._seat_called(name)
            if not seat or not seat.player or not seat.bank:
                self._note_stranger(name)
                continue
            seat.has_joined, seat.views = True, int(views)
            seat.seconds = max(seat.seconds, float(seconds))
            if verb == "abandoned" and not seat.fault:
                # A program that holds its own connection cannot serve it while it hangs.
                was_dropped = seat.entrant.kind is Kind.CONNECTS and not seat.player.has_ended()
                has_hung = was_dropped and seat.bank.stalled > _SILENCE_SECONDS
                seat.fault = _Fault(seat.views, seat.hang if has_hung else None)

    def _note_flood(self, seat: _Seat) -> None:
        if seat.player and seat.player.has_flooded_its_log:
            self._note_fault(seat, f"it flooded its log with over {FLOOD_MEGABYTES} MB")

    def _charge(self, seat: _Seat, clock: tuple[int, float] | None, elapsed: float) -> None:
        """One that the server does not list is keeping it waiting by its absence."""
        assert seat.bank
        views, seconds = clock or (seat.views, seat.seconds)
        waited = seconds - seat.seconds if clock else elapsed
        seat.bank.charge(min(waited, _CHARGE_SECONDS_MAX), views - seat.views)
        seat.has_joined |= clock is not None
        seat.views, seat.seconds = views, seconds
        if seat.bank.left > 0:
            return
        if not seat.has_joined:
            self._note_fault(seat, "its time ran out before it joined")
        elif seat.bank.stalled > self._conditions.time_bank / 2:
            self._note_fault(seat, seat.hang)
        else:
            self._note_fault(seat, "its time ran out, because it was too slow over its views")

    def _poll(self, elapsed: float) -> bool:
        """Returns false once the round is over."""
        # An exit counts from the poll after, by when the server has had that player's last answer.
        ended = [seat.had_ended for seat in self._seats]
        for seat in self._seats:
            seat.had_ended = seat.player is not None and seat.player.has_ended()
        try:
            head, *rows = self._server.command("status")
        except ServerError:
            return False
        if (found := _STATUS_HEAD.search(head)) and found[1] == "results":
            return False
        clocks: dict[int, tuple[int, float]] = {}
        for row in filter(None, map(_STATUS_ROW.fullmatch, rows)):
            if (known := self._seat_called(row[3])) and known.number not in clocks:
                clocks[known.number] = int(row[1]), float(row[2])
            else:
                self._note_stranger(row[3])
        if len(clocks) < len(self._seats):
            self._note_leavers()
        for seat, has_ended in zip(self._seats, ended, strict=True):
            if seat.player and not seat.fault:
                self._charge(seat, clocks.get(seat.number), elapsed)
                self._note_flood(seat)
                if has_ended:
                    self._note_fault(seat, None)
        return True

    def _forfeiters(self) -> list[_Seat]:
        first = min((seat.fault.views for seat in self._seats if seat.fault), default=None)
        return [seat for seat in self._seats if seat.fault and seat.fault.views == first]

    def _is_cut_short(self) -> bool:
        """After a fault, the others must get past the same view, or they forfeit too."""
        faults = [seat.fault.views for seat in self._seats if seat.fault]
        goal = min(faults, default=self._conditions.views_max)
        return all(seat.fault or (seat.has_joined and seat.views > goal) for seat in self._seats)

    def run(self, stop: threading.Event) -> Result:
        pause, last, is_playing = _POLL_SECONDS[0], time.monotonic(), True
        while is_playing and not self._is_cut_short():
            self._start_players()
            if stop.wait(pause):
                raise Cancelled
            now = time.monotonic()
            is_playing = self._poll(now - last)
            pause, last = min(1.2 * pause, _POLL_SECONDS[1]), now
        if not is_playing:
            self._finish_round()
        return self._decide(is_playing)

    def _finish_round(self) -> None:
        """The players get a moment to print their last words."""
        deadline = time.monotonic() + _EXIT_SECONDS
        for seat in self._seats:
            if seat.player:
                seat.player.has_ended(max(deadline - time.monotonic(), 0))
        self._server.close()
        self._note_leavers()
        if not self._server.results:
            raise ServerError("the server stopped before the round was decided")
        for seat in self._seats:
            self._note_flood(seat)

    def _decide(self, is_cut_short: bool) -> Result:
        forfeits: dict[int, str] = {}
        for seat in self._forfeiters():
            assert seat.player and seat.fault
            if seat.fault.reason is None:
                seat.player.has_ended(_EXIT_SECONDS)
            forfeits.setdefault(seat.side, seat.fault.reason or seat.player.explain_leaving())
        if forfeits or is_cut_short:
            winner = 1 - next(iter(forfeits)) if len(forfeits) == 1 else None
            return Result(self._match, winner, forfeits)
        round = self._server.results[0]
        winner, scores = judge(round, self._conditions.sides)
        return Result(self._match, winner, scores=scores, round=round)

    def stop_players(self) -> None:
        for seat in self._seats:
            if seat.player:
                seat.player.stop()

    def save_logs(self, folder: Path, result: Result) -> None:
        for seat in self._seats:
            if seat.player:
                summary = f"\n[It answered {seat.views:,} views in {seat.seconds:.1f} s.]\n"
                if seat.side in result.forfeits:
                    summary += f"[Its side forfeited: {result.forfeits[seat.side]}.]\n"
                log = seat.player.log() + summary.encode(errors="replace")
                (folder / log_file(seat.number)).write_bytes(log)
        (folder / "server.txt").write_text(self._server.log, "utf-8")


def log_file(number: int) -> str:
    return f"player-{number}.txt"


def _play_once(match: Match, conditions: Conditions, folder: Path, stop: threading.Event) -> Result:
    folder.mkdir(parents=True, exist_ok=True)
    settings = {**conditions.settings, **SERVER_SETTINGS, "seed": match.seed}
    settings["max_players"] = len(conditions.sides)
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=".", dir=folder)))
        server = stack.enter_context(Server(rules=settings, record=folder / REPLAY_FILE))
        referee = _Referee(match, conditions, server, scratch)
        stack.callback(referee.stop_players)
        result = referee.run(stop)
    referee.save_logs(folder, result)
    return replace(result, files=tuple(sorted(path.name for path in folder.iterdir())))


def play(match: Match, conditions: Conditions, folder: Path, stop: threading.Event) -> Result:
    """Leaves the replay and the logs in `folder`, and no process running.

    A forfeit stops the match before the other side could show a fault of its own. So that side
    wins only if it then gets through the same match against an idle bot.
    """
    result = _play_once(match, conditions, folder, stop)
    side = result.winner
    if side is None or not result.forfeits or match.entrants[side].kind is Kind.BUILTIN:
        return result
    entrants = (IDLE, match.entrants[1]) if side else (match.entrants[0], IDLE)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as scratch:
        alone = _play_once(replace(match, entrants=entrants), conditions, Path(scratch), stop)
        if side not in alone.forfeits:
            return result
        for number, each in enumerate(conditions.sides, 1):
            if each == side and log_file(number) in alone.files:
                Path(scratch, log_file(number)).replace(folder / log_file(number))
    reason = f"against an idle bot in its rival's place, {alone.forfeits[side]}"
    return replace(result, winner=None, forfeits={**result.forfeits, side: reason})
