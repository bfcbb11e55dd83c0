"""Checks what the organiser has asked for, before any match is played."""

import re
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from orbyard.server import rules
from orbyard.tournament import referee
from orbyard.tournament.model import IDLE, Conditions, Match

VIEWS_A_SECOND = 30
_ENDLESS_SECONDS = 3600  # A round with no time limit is a draw after so much play.
_SQUAD_SIZE_MAX = 4
_RESERVED = (
    *referee.SERVER_SETTINGS,
    *("max_players", "record", "record_folder", "results", "stats", "log_format", "config"),
    *("bind", "port", "upnp", "web", "http", "password", "key", "bans"),
    *("rotation", "daily", "duration", "lobby", "unpaced", "watch_maps"),
)


def _bare(key: str) -> str:
    """The server takes no notice of case, hyphens or underscores."""
    return re.sub(r"[-_\s]", "", key).lower()


def parse_settings(assignments: Sequence[str]) -> dict[str, str]:
    """Where a key is given twice, the last counts."""
    settings: dict[str, str] = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise ValueError(f"--set: '{assignment}' is not KEY=VALUE")
        if _bare(key) in map(_bare, _RESERVED):
            raise ValueError(f"--set: a tournament decides '{key}' for itself")
        key = _bare(key) if _bare(key) in ("mode", "map", "seed") else key.strip()
        settings.pop(key, None)
        settings[key] = value.strip()
    return settings


def _find_teams(conditions: Conditions, players: int) -> list[str]:
    """Plays a second with idle bots, and gives the team of each in the order of their entering."""
    brief = {"time_limit": "1", "overtime": "0", "warmup_time": "0"}
    kept = {k: v for k, v in conditions.settings.items() if not _bare(k).endswith("timelimit")}
    sides = tuple(number % 2 for number in range(players))
    trial = replace(conditions, settings=kept | brief, sides=sides, time_bank=60)
    with tempfile.TemporaryDirectory(prefix="orbyard-") as folder:
        result = referee.play(Match(0, 0, (IDLE, IDLE)), trial, Path(folder), threading.Event())
    if not result.round:
        raise ValueError("a trial round between idle bots did not come to an end")
    teams = {referee.seat_number(row["name"]): row["team"] for row in result.round["standings"]}
    return [teams[number] for number in range(1, players + 1)]


def prepare(conditions: Conditions, team_size: int) -> Conditions:
    """Raises ValueError or ServerError for conditions that cannot be played.

    Modes deal players to teams in different ways, so a trial round finds out how this one does.
    """
    if team_size > 1:
        squads = {"squad_size": str(team_size)} if team_size <= _SQUAD_SIZE_MAX else {}
        conditions = replace(
            conditions, settings={"mode": "teams", **squads, **conditions.settings}
        )
    if rules(**conditions.settings)["time_limit"].default == 0:
        conditions = replace(conditions, views_max=_ENDLESS_SECONDS * VIEWS_A_SECOND)
    teams = _find_teams(conditions, 2 * team_size)
    if len(set(teams)) == 1 and teams[0] != "none":
        raise ValueError("this mode puts both entrants on one team, so neither can win")
    if team_size == 1:
        return conditions
    if len(set(teams)) != 2 or teams.count(teams[0]) != team_size:
        raise ValueError(
            f"with these settings, {conditions.settings['mode']} does not make two teams of "
            f"{team_size}; choose a mode that does, such as teams, capture, control or royale"
        )
    return replace(conditions, sides=tuple(int(team != teams[0]) for team in teams))
