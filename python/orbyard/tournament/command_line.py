"""Reads the command line, plays the matches in parallel, and writes the results."""

import argparse
import math
import os
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent import futures
from pathlib import Path

from orbyard.server import ServerError
from orbyard.tournament import files, page, ratings, referee, terminal
from orbyard.tournament.conditions import VIEWS_A_SECOND, parse_settings, prepare
from orbyard.tournament.model import (
    BRAINS,
    BUILTIN_PREFIX,
    CONNECT_PREFIX,
    SKILLS,
    Conditions,
    Entrant,
    Kind,
    Match,
    Result,
    printable,
    schedule,
)

_MATCHES_MAX = 100_000
_SEED_MAX = 2**31 - 1
_TEAM_SIZE_MAX = 32
_NAME_LENGTH_MAX = 200
_SIGNALLED = 128

_DESCRIPTION = f"""\
Plays each entrant against each other, on each seed and from both sides. It
writes their ratings, a replay of each match, and a page of results.

It does NOT sandbox the entrants: each runs as you, with your files and your
network. Run code that you do not trust in a container or a virtual machine.

An entrant is one of:
  NAME=COMMAND          a program that reads views and writes commands, as
                        JSON lines; /bin/sh starts it
  NAME=builtin:WHICH    {", ".join(SKILLS + BRAINS)}
  NAME=connect:COMMAND  a program that joins $ORBYARD_ADDRESS by itself, as
                        $ORBYARD_NAME, such as a policy in orbyard.play"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python3 -m orbyard.tournament",
        usage="%(prog)s [OPTION...] NAME=COMMAND...",
        description=_DESCRIPTION,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("entrants", nargs="*", help=argparse.SUPPRESS)
    add("--json", type=Path, metavar="FILE", help="also write the results to this file")
    add("--out", type=Path, metavar="DIR", help="the folder for the page, replays and logs")
    add("--seeds", type=int, default=3, metavar="N", help="seeds for each pair (default 3)")
    add("--mode", help="deathmatch by default, or teams with a --team-size")
    add("--map", help="a shipped map's name, or a file; by default the mode's own")
    add("--team-size", type=int, default=1, metavar="N", help="copies of each entrant (default 1)")
    add(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a rule or a setting, as for orbyard-server; seed is the first seed (default 1)",
    )
    add(
        "--time-bank",
        type=float,
        default=10,
        metavar="S",
        help="a player's time at the start, and the most that it can have (default 10)",
    )
    add(
        "--time-per-view",
        type=float,
        default=1 / VIEWS_A_SECOND,
        metavar="S",
        help="what each answer adds to that (default 1/30, as in a live match)",
    )
    add(
        "-j",
        "--jobs",
        type=int,
        default=len(os.sched_getaffinity(0)),
        metavar="N",
        help="matches at a time (default: one for each processor)",
    )
    return parser


def _parse_entrant(argument: str) -> Entrant:
    name, equals, command = (part.strip() for part in argument.partition("="))
    if not (name and equals and command.removeprefix(CONNECT_PREFIX).strip()):
        raise ValueError(
            f"'{argument}' is not NAME=COMMAND. Put quotes round a command that has spaces, "
            "as in ada='python3 ada.py'"
        )
    if len(name) > _NAME_LENGTH_MAX:
        raise ValueError(f"a name may have at most {_NAME_LENGTH_MAX} characters")
    entrant = Entrant(name, command)
    if entrant.kind is Kind.BUILTIN and command.removeprefix(BUILTIN_PREFIX) not in SKILLS + BRAINS:
        raise ValueError(f"{name}: the built-in bots are {', '.join(SKILLS + BRAINS)}")
    return entrant


def _parse_entrants(arguments: Sequence[str]) -> list[Entrant]:
    entrants: dict[str, Entrant] = {}
    for entrant in map(_parse_entrant, arguments):
        if entrant.name in entrants:
            raise ValueError(f"two entrants are called '{entrant.name}'")
        entrants[entrant.name] = entrant
    if len(entrants) < 2:
        raise ValueError(
            "give two entrants or more, such as ada='python3 ada.py' hard=builtin:hard"
        )
    return list(entrants.values())


def _check_range(flag: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise ValueError(f"{flag} must be from {low:,} to {high:,}")


def _plan(options: argparse.Namespace) -> tuple[list[Entrant], list[Match], Conditions]:
    entrants = _parse_entrants(options.entrants)
    _check_range("--seeds", options.seeds, 1, _MATCHES_MAX)
    _check_range("--team-size", options.team_size, 1, _TEAM_SIZE_MAX)
    _check_range("--time-bank", options.time_bank, 0.1, 86400)
    _check_range("--time-per-view", options.time_per_view, 0, 86400)
    _check_range("--jobs", options.jobs, 1, 1024)
    if math.perm(len(entrants), 2) * options.seeds > _MATCHES_MAX:
        raise ValueError(f"that would be over {_MATCHES_MAX:,} matches; use fewer seeds")
    flags = [f"{key}={value}" for key in ("mode", "map") if (value := getattr(options, key))]
    settings = parse_settings(flags + options.set)
    first = settings.pop("seed", "1")
    if not (first.isascii() and first.isdigit()):
        raise ValueError(f"--set: the seed '{first}' is not a whole number")
    _check_range("--set seed", int(first), 0, _SEED_MAX + 1 - options.seeds)
    conditions = Conditions(settings, options.time_bank, options.time_per_view)
    matches = schedule(entrants, range(int(first), int(first) + options.seeds))
    return entrants, matches, prepare(conditions, options.team_size)


def _wanted_folder(options: argparse.Namespace) -> Path:
    if options.out:
        return Path(options.out)
    if options.json and not files.is_stream(options.json):
        return Path(options.json.with_name(f"{options.json.stem}-files"))
    return Path("tournament")


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr)


class _Run:
    """Plays matches until all are done, one cannot be played, or a signal comes."""

    def __init__(self, conditions: Conditions, folder: Path) -> None:
        self._conditions, self._folder = conditions, folder
        self._stop = threading.Event()
        self._results: list[Result] = []
        self.status = 0

    def _play(self, match: Match) -> Result:
        if self._stop.is_set():
            raise referee.Cancelled
        folder = self._folder / files.match_folder(match)
        result = referee.play(match, self._conditions, folder, self._stop)
        (folder / "result.json").write_text(files.json_text(files.describe_result(result)))
        return result

    def _note_signal(self, number: int, _: object) -> None:
        self.status = self.status or _SIGNALLED + number

    def _collect(self, job: "futures.Future[Result]", progress: terminal.Progress) -> None:
        try:
            self._results.append(job.result())
            progress.add(self._results[-1])
        except referee.Cancelled:
            pass
        except (ServerError, OSError) as cause:
            progress.close()
            _say(f"error: a match could not be played: {cause}")
            self.status = self.status or 1

    def play_all(self, matches: Sequence[Match], jobs: int) -> list[Result]:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                signal.signal(number, self._note_signal)
        progress, waiting = terminal.Progress(len(matches)), list(reversed(matches))
        running: set[futures.Future[Result]] = set()
        with futures.ThreadPoolExecutor(jobs) as pool:
            try:
                while running or (waiting and not self.status):
                    while waiting and len(running) < jobs and not self.status:
                        running.add(pool.submit(self._play, waiting.pop()))
                    progress.draw()
                    done, running = futures.wait(running, 0.2, futures.FIRST_COMPLETED)
                    for job in done:
                        self._collect(job, progress)
                    if self.status:
                        self._stop.set()
            finally:
                self._stop.set()
                progress.close()
        return sorted(self._results, key=lambda result: result.match.number)


def _run_tournament(options: argparse.Namespace) -> int:
    entrants, matches, conditions = _plan(options)
    if options.json:
        files.check_json_file(options.json)
    folder = files.make_folder(_wanted_folder(options))
    _say(f"{len(matches)} matches, into {folder}. The entrants run as you, with no sandbox.")
    run = _Run(conditions, folder)
    results = run.play_all(matches, options.jobs)

    ranking = ratings.rank([entrant.name for entrant in entrants], results)
    summary = files.describe_tournament(entrants, conditions, ranking, results, len(matches))
    html = page.render(conditions, ranking, results, len(matches))
    (folder / files.RESULTS_FILE).write_text(files.json_text(summary))
    (folder / files.PAGE_FILE).write_text(html, "utf-8")
    if not summary["complete"]:
        _say(f"It stopped after {len(results)} of {len(matches)} matches, which are in {folder}.")
        return run.status
    if options.json and (kept := files.save_json_file(options.json, files.json_text(summary))):
        _say(f"The older results in {options.json} are now in {kept}.")
    has_stdout = not (options.json and files.is_stream(options.json))
    print(terminal.table(ranking), file=sys.stdout if has_stdout else sys.stderr, flush=True)
    _say(f"The page of results is {folder / files.PAGE_FILE}")
    return 0


def main() -> int:
    options = _parser().parse_intermixed_args()
    try:
        return _run_tournament(options)
    except (ValueError, ServerError, OSError) as cause:
        _say(f"error: {cause}")
        return 1 if isinstance(cause, OSError) else 2
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT
