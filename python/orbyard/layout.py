"""The observations and actions of orbyard/policy.h, in NumPy's terms."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Observation = dict[str, NDArray[Any]]
"""Holds "features", "grid" unless it was switched off, and any `EXTRAS` that were asked for."""

CHANNELS = ("walls", "opponents", "allies", "threats", "pickups")
GRID_SHAPE = (len(CHANNELS), 15, 15)
TALLIES = ("score", "kills", "deaths", "damage_dealt", "damage_taken", "pickups")
"""The columns of a batch's `tallies`."""
NAMED_TALLIES = ("assists", "team_score", "rival_score", "outlasted")
"""Those that only `Worlds.tally` and an `info` have."""

CHASSIS = ("ranger", "bulwark", "lancer", "sapper")
_MODULE_NAMES = """fork arc shrapnel detonator frost overclock guillotine shatter point_blank
    longshot siege redline capacitor nova dynamo afterburner phase thrusters repulsor cold_snap
    plating leech barrier thorns failsafe medic silo turret"""
MODULES = tuple(_MODULE_NAMES.split())
"""The names of the rows of the extra "modules"."""
ORDERS = ("none", "follow", "stun", "slow", "kill", "drain")
ACTION_PARTS = ("move", "aim", "fire", "dash", "swing", "order")
ACTION_CHOICES = (9, 64, 2, 2, 2, len(ORDERS))


def _floats(names: str) -> np.dtype[np.void]:
    return np.dtype([(name, np.float32) for name in names.split()])


def _width(row: np.dtype[np.void]) -> int:
    return row.itemsize // np.dtype(np.float32).itemsize


_OWN = _floats(
    """x y cell_x cell_y vx vy aim_x aim_y health dead helpless slowed shielded dashing chasing
    trigger charge respawn reload dash stun slow kill drain lightning rapid magnetic crystal
    orb_x orb_y boosters"""
)
_MATCH = _floats("playing time_left score lead rank wave reserves boss_health")
_FIGURE = _floats(
    """present x y distance towards_x towards_y vx vy aim_x aim_y health charge in_sight shielded
    helpless winding_up enemy"""
)
_THREAT = _floats("present x y vx vy radius")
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
EXTRAS = {
    "objectives": (8, _width(OBJECTIVE)),
    "hazards": (4, _width(HAZARD)),
    "modules": (32, _width(MODULE)),
}
"""The keys that an observation can be asked for, and their shapes."""

_NAMES_BY_WIDTH = {(_width(row),): row for row in (FEATURES, OBJECTIVE, HAZARD, MODULE)}


def check_extras(extras: str | Sequence[str]) -> tuple[str, ...]:
    names = (extras,) if isinstance(extras, str) else tuple(extras)
    for name in names:
        if name not in EXTRAS:
            raise ValueError(f"extras: {name!r} is not one of: {', '.join(EXTRAS)}")
    return names


def new_extras(names: Sequence[str], shape: tuple[int, ...] = ()) -> Observation:
    return {name: np.empty((*shape, *EXTRAS[name]), np.float32) for name in names}


def addresses_of_pieces(extras: Mapping[str, NDArray[Any]]) -> list[int | None]:
    """In the order in which both libraries take them."""
    return [
        extras[name].ctypes.data if name in extras else None for name in ("objectives", "hazards")
    ]


def named(features: NDArray[np.float32]) -> NDArray[Any]:
    """The same memory, read by name: `named(features)["opponents"]["x"][..., 0]`.

    It takes the extras too: `named(objectives)["x"][..., 0]`.
    """
    if features.dtype != np.float32 or features.shape[-1:] not in _NAMES_BY_WIDTH:
        raise ValueError(
            f"features are float32, with {FEATURE_COUNT} in the last dimension; objectives have "
            f"{_width(OBJECTIVE)}, hazards {_width(HAZARD)}, and modules {_width(MODULE)}"
        )
    return features.view(_NAMES_BY_WIDTH[features.shape[-1:]])[..., 0]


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


def copy_actions(actions: ArrayLike, into: NDArray[np.int32]) -> None:
    """Checks the shape and type. The library checks the ranges."""
    given = np.asarray(actions)
    if given.shape != into.shape:
        raise ValueError(f"the actions have the shape {given.shape}, and must have {into.shape}")
    if given.dtype.kind not in "iub":
        raise TypeError(f"the actions are {given.dtype}, and must be integers")
    np.copyto(into, given, casting="unsafe")
    if given.dtype != np.int32 and not np.array_equal(into, given):
        raise ValueError("an action is far out of range")
