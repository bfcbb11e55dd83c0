"""The three sets of actions, and which of their choices could do anything."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from orbyard import layout

RELATIVE_CHOICES = (9, 7, 3, 2, 2, len(layout.ORDERS))
_PARTS = len(layout.ACTION_PARTS)
_MOVE, _AIM, _FIRE, _DASH, _SWING, _ORDER = range(_PARTS)

DISCRETE_ACTIONS = np.array(
    [(move, 0, fire, 0, 0, 0) for fire in range(3) for move in range(9)]
    + [(move, 0, 0, 1, 0, 0) for move in range(1, 9)]
    + [(0, 0, 0, 0, 1, 0)]
    + [(0, 0, 0, 0, 0, order) for order in range(1, len(layout.ORDERS))],
    np.int32,
)
"""The relative action that each discrete one stands for."""
DISCRETE_ACTIONS.flags.writeable = False
_FIRST_DASH, _SWINGING = 27, 35


def _nearest_discrete(parts: NDArray[np.int32]) -> NDArray[np.int32]:
    """Where an action does several things at once, this keeps the rarest."""
    move, order = parts[..., _MOVE], parts[..., _ORDER]
    conditions = [(order > 0) & (move == 0), parts[..., _DASH] > 0, parts[..., _SWING] > 0]
    choices: list[Any] = [_SWINGING + order, _FIRST_DASH + np.maximum(move - 1, 0), _SWINGING]
    return np.asarray(np.select(conditions, choices, 9 * parts[..., _FIRE] + move), np.int32)


def _needs(choices: tuple[int, ...]) -> list[list[str | None]]:
    """For each value of each part, the flag of the extra "allowed" without which it is in vain."""
    triggers: list[str | None] = ["fire", "charge"]
    return [
        [None, *["move"] * (choices[_MOVE] - 1)],
        [None] * choices[_AIM],
        [None, *triggers[: choices[_FIRE] - 1]],
        [None, "dash"],
        [None, "swing"],
        [None, *layout.ORDERS[1:]],
    ]


class ActionSet:
    """Turns one set's actions into the six parts that the libraries take, and back."""

    def __init__(self, name: str) -> None:
        if name not in ("absolute", "relative", "discrete"):
            raise ValueError(f"actions: {name!r} is not one of: absolute, relative, discrete")
        self.name, self.is_discrete = name, name == "discrete"
        self.native_name = "absolute" if name == "absolute" else "relative"
        self.choices = layout.ACTION_CHOICES if name == "absolute" else RELATIVE_CHOICES
        self.shape = () if self.is_discrete else (_PARTS,)

        needs = _needs(self.choices)
        needed = (
            [[needs[part][value] for part, value in enumerate(row)] for row in DISCRETE_ACTIONS]
            if self.is_discrete
            else [[flag] for values in needs for flag in values]
        )
        flags = layout.ALLOWED.names or ()
        self._needed = np.array([[flag in row for row in needed] for flag in flags], np.float32)

    def checked(self, actions: ArrayLike, lead: tuple[int, ...]) -> NDArray[Any]:
        """Checks the shape and type of an array with an action for each place in `lead`."""
        given, wanted = np.asarray(actions), (*lead, *self.shape)
        if given.shape != wanted:
            raise ValueError(f"the actions have the shape {given.shape}, and must have {wanted}")
        if given.dtype.kind not in "iub":
            raise TypeError(f"the actions are {given.dtype}, and must be integers")
        return given

    def copy(self, actions: ArrayLike, into: NDArray[np.int32]) -> None:
        """The library checks the ranges of the six parts."""
        given = self.checked(actions, into.shape[:-1])
        if self.is_discrete:
            if given.min() < 0 or given.max() >= len(DISCRETE_ACTIONS):
                raise ValueError(f"each action must be from 0 to {len(DISCRETE_ACTIONS) - 1}")
            np.take(DISCRETE_ACTIONS, given, axis=0, out=into)
            return
        np.copyto(into, given, casting="unsafe")
        may_be_cut = given.dtype != np.int32 and int(np.bitwise_or.reduce(given, None)) >> 31
        if may_be_cut and not np.array_equal(into, given):
            raise ValueError("an action is far out of range")

    def of_parts(self, parts: NDArray[np.int32]) -> NDArray[np.int32]:
        return _nearest_discrete(parts) if self.is_discrete else parts

    def masks(self, allowed: NDArray[np.float32]) -> NDArray[np.bool_]:
        """From the extra "allowed": a flag for each discrete action, or each value of each part."""
        return np.asarray((1 - allowed) @ self._needed == 0)
