"""The observations and actions of orbyard/policy.h, in NumPy's terms."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Observation = Any
"""A dictionary of "features", "grid" unless that was switched off, and any `EXTRAS` that were asked
for; or one array, where the setting `observation` is "flat" or "pixels"."""

CHANNELS = ("walls", "opponents", "allies", "threats", "pickups")
GRID_SHAPE = (len(CHANNELS), 15, 15)
TALLIES = ("score", "kills", "deaths", "damage_dealt", "damage_taken", "pickups")
"""The columns of a batch's `tallies`."""
NAMED_TALLIES = ("assists", "team_score", "rival_score", "outlasted", "wins", "losses")
"""Those that only `Worlds.tally` and an `info` have."""

CHASSIS = ("ranger", "bulwark", "lancer", "sapper")
_MODULE_NAMES = """fork arc shrapnel detonator frost overclock guillotine shatter point_blank
    longshot siege redline capacitor nova dynamo afterburner phase thrusters repulsor cold_snap
    plating leech barrier thorns failsafe medic silo turret"""
MODULES = tuple(_MODULE_NAMES.split())
"""The names of the rows of the extra "modules"."""
_ENEMY_NAMES = """dart spinner gunship mine hulk ram mortar warden hive mite marksman mender phantom
    sentinel boss smelter overseer"""
ENEMIES = tuple(_ENEMY_NAMES.split())
"""The flags of a fighter's `kind`."""
_SHOT_NAMES = "blaster charged rapid round needle star pellet slug lance shell flame"
SHOTS = tuple(_SHOT_NAMES.split())
"""The flags of a threat's `kind`."""
_CONVEYORS = ("conveyor_up", "conveyor_right", "conveyor_down", "conveyor_left")
CELLS = ("floor", "wall", "pit", "crate", "barrel", *_CONVEYORS, "steam")
"""What each number means in a map that is given as an array."""
_CELL_CHANNEL_NAMES = "wall door pit crate barrel damaged steam teleporter"
CELL_CHANNELS = (*_CELL_CHANNEL_NAMES.split(), *_CONVEYORS)
"""Those of the extra "cells"."""
ORDERS = ("none", "follow", "stun", "slow", "kill", "drain")
ACTION_PARTS = ("move", "aim", "fire", "dash", "swing", "order")
ACTION_CHOICES = (9, 64, 2, 2, 2, len(ORDERS))


def _floats(names: str) -> np.dtype[np.void]:
    """A name such as `team:8` is of an array."""
    fields = (name.partition(":") for name in names.split())
    return np.dtype([(name, np.float32, (int(size),) if size else ()) for name, _, size in fields])


def _width(row: np.dtype[np.void]) -> int:
    return row.itemsize // np.dtype(np.float32).itemsize


_OWN = _floats(
    """x y cell_x cell_y vx vy aim_x aim_y health dead helpless slowed shielded dashing chasing
    trigger charge respawn reload dash stun slow kill drain lightning rapid magnetic crystal
    orb_x orb_y boosters"""
)
_MATCH = _floats("playing time_left score lead rank wave reserves boss_health")
_FIGURE_NAMES = """present x y distance towards_x towards_y vx vy aim_x aim_y health charge in_sight
    shielded helpless winding_up enemy"""
_THREAT_NAMES = "present x y vx vy radius"
_FIGURE, _THREAT = _floats(_FIGURE_NAMES), _floats(_THREAT_NAMES)
_PICKUP = _floats("present x y health lightning rapid magnetic crystal booster")

FEATURES = np.dtype(
    [
        ("own", _OWN),
        ("match", _MATCH),
        ("opponents", _FIGURE, (4,)),
        ("allies", _FIGURE, (2,)),
        ("threats", _THREAT, (4,)),
        ("pickups", _PICKUP, (2,)),
    ]
)
FEATURE_COUNT = _width(FEATURES)

OBJECTIVE = _floats(
    """present x y distance towards_x towards_y width height item zone goal door waypoint downed
    ours theirs inside active away contested carried carrying progress seconds"""
)
HAZARD = _floats(
    "present x y distance left top right bottom inside active seconds escape_x escape_y"
)
MODULE = _floats("owned offered")
_STATUS_NAMES = """hit_points chassis:8 team:8 stunned frozen slowed immune pulled shoved dashing
    chasing aiming recovering hidden carrying escorted downed out npc lightning rapid magnetic
    crystal orb_x orb_y boosters"""
_FIGHTER = _floats(f"{_FIGURE_NAMES} {_STATUS_NAMES} kind:24 boss")
_SHOT = _floats(f"{_THREAT_NAMES} end_x end_y seconds missile kind:16")
ALLOWED = _floats("move fire charge dash swing follow stun slow kill drain")

_ROWS = {
    "status": (_floats(_STATUS_NAMES), 1),
    "opponents": (_FIGHTER, 16),
    "allies": (_FIGHTER, 8),
    "threats": (_SHOT, 32),
    "pickups": (_PICKUP, 8),
    "objectives": (OBJECTIVE, 8),
    "hazards": (HAZARD, 4),
    "modules": (MODULE, 32),
    "allowed": (ALLOWED, 1),
}
EXTRAS = {name: length for name, (_, length) in _ROWS.items()} | {"cells": 15, "pixels": 84}
"""The keys that an observation can be asked for, and their usual lengths."""

STATE_HEAD = _floats("time_left wave reserves boss_health team_scores:8")
STATE_ROW = _floats(
    """agent bot objective enemy pickup x y vx vy aim_x aim_y hit_points score charge reload dash
    respawn helpless shielded carrying active progress chassis:8 team:8"""
)

_NAMES_BY_WIDTH = {(_width(row),): row for row in (FEATURES, *(row for row, _ in _ROWS.values()))}


class Form(NamedTuple):
    """Of one agent's array."""

    shape: tuple[int, ...]
    dtype: type[np.float32] | type[np.uint8]
    low: int
    high: int


def form_of(name: str, length: int = 0) -> Form:
    """Of any key of an observation. Only an extra has a length."""
    if name == "features":
        return Form((FEATURE_COUNT,), np.float32, -1, 1)
    if name == "grid":
        return Form(GRID_SHAPE, np.uint8, 0, 1)
    if name == "cells":
        return Form((len(CELL_CHANNELS), length, length), np.uint8, 0, 1)
    if name == "pixels":
        return Form((length, length, 3), np.uint8, 0, 255)
    row, usual_length = _ROWS[name]
    return Form((length, _width(row)) if usual_length > 1 else (_width(row),), np.float32, -1, 1)


def state_size(rows: int) -> int:
    return _width(STATE_HEAD) + rows * _width(STATE_ROW)


def named(features: NDArray[np.float32]) -> NDArray[Any]:
    """The same memory, read by name: `named(features)["opponents"]["x"][..., 0]`.

    It takes the extras that are floats too: `named(objectives)["x"][..., 0]`.
    """
    if not isinstance(features, np.ndarray):
        raise TypeError('named takes one array, such as observation["features"]')
    if features.dtype != np.float32 or features.shape[-1:] not in _NAMES_BY_WIDTH:
        raise ValueError(
            f"features are float32, with {FEATURE_COUNT} in the last dimension, and this array is "
            f"neither those nor an extra of floats: it is {features.dtype} of {features.shape}"
        )
    return features.view(_NAMES_BY_WIDTH[features.shape[-1:]])[..., 0]


def named_state(state: NDArray[np.float32]) -> NDArray[Any]:
    """The same memory as `Worlds.state` gave, as its "head" and its "rows"."""
    rows = (state.shape[-1] - _width(STATE_HEAD)) // _width(STATE_ROW)
    return state.view(np.dtype([("head", STATE_HEAD), ("rows", STATE_ROW, (rows,))]))[..., 0]


def _nearest_direction(x: ArrayLike, y: ArrayLike, count: int) -> NDArray[np.int32]:
    turns = np.arctan2(y, x) / (2 * np.pi)
    if np.isnan(turns).any():
        raise ValueError("a direction is NaN")
    return np.asarray(np.rint(turns * count).astype(np.int32) % count)


def aim_towards(x: ArrayLike, y: ArrayLike) -> NDArray[np.int32]:
    """The `aim` that is nearest to each direction."""
    return _nearest_direction(x, y, ACTION_CHOICES[1])


def move_towards(x: ArrayLike, y: ArrayLike) -> NDArray[np.int32]:
    """The `move` that is nearest to each direction; for (0, 0), standing still."""
    moving = np.logical_or(x, y)
    return np.asarray(moving * (1 + _nearest_direction(x, y, ACTION_CHOICES[0] - 1)), np.int32)
