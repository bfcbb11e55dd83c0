"""Where the results go, and their JSON. Nothing that was there before is lost."""

import itertools
import json
import os
import re
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from orbyard.tournament.model import Conditions, Entrant, Match, Result
from orbyard.tournament.ratings import Standing

FORMAT = 1
RESULTS_FILE, PAGE_FILE = "results.json", "index.html"


def match_folder(match: Match) -> str:
    """It is relative to the tournament's folder, and safe in a path, a link and a command."""
    names = (re.sub(r"[^A-Za-z0-9]+", "_", entrant.name)[:24] for entrant in match.entrants)
    return f"matches/{match.number:04}-{'-'.join(names)}"


def describe_result(result: Result) -> dict[str, Any]:
    names = [entrant.name for entrant in result.match.entrants]
    return {
        "number": result.match.number,
        "seed": result.match.seed,
        "sides": names,
        "winner": None if result.winner is None else names[result.winner],
        "scores": result.scores,
        "forfeits": {names[side]: reason for side, reason in sorted(result.forfeits.items())},
        "folder": match_folder(result.match),
        "round": result.round,
    }


def describe_tournament(
    entrants: Sequence[Entrant],
    conditions: Conditions,
    ranking: Sequence[Standing],
    results: Sequence[Result],
    planned: int,
) -> dict[str, Any]:
    """It holds no date, duration or absolute path, so that two runs can be compared by diff."""
    return {
        "format": FORMAT,
        "complete": len(results) == planned,
        "ranking": [standing._asdict() for standing in ranking],
        "entrants": {entrant.name: entrant.command for entrant in sorted(entrants)},
        "settings": dict(conditions.settings),
        "team_size": len(conditions.sides) // 2,
        "time_bank": conditions.time_bank,
        "time_per_view": conditions.time_per_view,
        "matches": [describe_result(result) for result in results],
    }


def json_text(value: object) -> str:
    return json.dumps(value, indent=1) + "\n"


def _candidates(path: Path, suffix: str = "") -> Iterator[Path]:
    yield path
    for number in itertools.count(2):
        yield path.with_name(f"{path.name.removesuffix(suffix)}-{number}{suffix}")


def make_folder(wanted: Path) -> Path:
    """Takes `wanted` if it is new or empty, and otherwise the first free name with a number."""
    wanted = wanted.resolve() if wanted.name in ("", "..") else wanted
    wanted.parent.mkdir(parents=True, exist_ok=True)
    candidates = _candidates(wanted)
    while True:
        folder = next(candidates)
        try:
            folder.mkdir(exist_ok=folder.is_dir() and not any(folder.iterdir()))
            (folder / "matches").mkdir()  # Of two runs that start together, only one can.
        except FileExistsError:
            continue
        return folder


def is_stream(path: Path) -> bool:
    return path.is_char_device() or path.is_fifo() or path == Path("/dev/stdout")


def check_json_file(path: Path) -> None:
    """Raises ValueError now for what would otherwise go wrong after the last match."""
    if is_stream(path):
        return
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
        start = b""
        if path.exists():
            with path.open("rb") as file:
                start = file.read(4096).strip()
    except OSError as cause:
        raise ValueError(f"--json: cannot write {path}: {cause.strerror}") from cause
    if start and b'"ranking"' not in start:
        raise ValueError(f"--json: {path} holds something other than results; choose another name")


def save_json_file(path: Path, text: str) -> Path | None:
    """Returns the name under which the results that were there are kept, if they differ."""
    if is_stream(path):
        with path.open("a") as stream:
            stream.write(text)
        return None
    path, kept = path.resolve(), None
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text)
        if path.exists() and path.read_bytes().strip() not in (b"", text.strip().encode()):
            written = time.strftime("%Y%m%d-%H%M%S", time.localtime(path.stat().st_mtime))
            names = _candidates(path.with_stem(f"{path.stem}-{written}"), path.suffix)
            kept = next(name for name in names if not os.path.lexists(name))
            path.rename(kept)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return kept
