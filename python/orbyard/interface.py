"""What a policy sees and does. Training, live play and replays are each given one of these."""

import ctypes
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from orbyard import layout
from orbyard._native import integer, text
from orbyard.actions import ActionSet

Extras = str | Sequence[str] | Mapping[str, int | None]
"""Names, or a length for each name, where None is the usual one."""
Parts = dict[str, NDArray[Any]]

_LENGTH_MAX = 256


class _Extra(ctypes.Structure):
    _fields_ = [("name", ctypes.c_char_p), ("length", ctypes.c_int32), ("data", ctypes.c_void_p)]


def _lengths_of(extras: Extras) -> dict[str, int]:
    if not isinstance(extras, Mapping):
        extras = dict.fromkeys([extras] if isinstance(extras, str) else extras)
    lengths = {}
    for name, length in extras.items():
        if name not in layout.EXTRAS:
            raise ValueError(f"extras: {name!r} is not one of: {', '.join(layout.EXTRAS)}")
        lengths[name] = layout.EXTRAS[name] if length is None else integer(length)
        if not 1 <= lengths[name] <= _LENGTH_MAX:  # The library knows each one's own limits.
            raise ValueError(f"{name}: the length is {length}, and no extra has such a length")
    return lengths


def new_extras(lengths: Mapping[str, int], lead: tuple[int, ...]) -> tuple[Parts, Any, int]:
    """New arrays with that many agents; and the list and its count, for a library to fill them."""
    arrays: Parts = {}
    listed = (_Extra * len(lengths))()
    for index, (name, length) in enumerate(lengths.items()):
        form = layout.form_of(name, length)
        arrays[name] = np.empty((*lead, *form.shape), form.dtype)
        listed[index] = _Extra(text(name), length, arrays[name].ctypes.data)
    return arrays, listed, len(lengths)


class Interface:
    """The settings that a policy keeps, wherever it plays. docs/training.md describes them."""

    def __init__(
        self,
        *,
        observation: str = "dict",
        actions: str = "absolute",
        grid: bool = True,
        extras: Extras = (),
        in_sight: bool = False,
        rewards: Mapping[str, float] | None = None,
    ) -> None:
        if observation not in ("dict", "flat", "pixels"):
            raise ValueError(f"observation: {observation!r} is not one of: dict, flat, pixels")
        for name, value in (("grid", grid), ("in_sight", in_sight)):
            if value not in (True, False):
                raise ValueError(f"{name} is {value!r}, and must be True or False")
        self.style, self.actions = observation, ActionSet(actions)
        self.grid, self.extras = grid and observation != "pixels", _lengths_of(extras)
        if observation == "pixels":
            self.extras.setdefault("pixels", layout.EXTRAS["pixels"])
        self.assignments = [
            f"actions={self.actions.native_name}",
            f"in_sight={int(in_sight)}",
            *(f"reward_{name}={weight}" for name, weight in (rewards or {}).items()),
        ]
        """As the libraries take them."""
        lengths = {"features": 0} | ({"grid": 0} if self.grid else {}) | self.extras
        self.forms = {name: layout.form_of(name, length) for name, length in lengths.items()}
        self.flat_size = sum(math.prod(form.shape) for form in self.forms.values())

    def observation_of(self, parts: Parts) -> layout.Observation:
        """Takes the keys of `forms`, for any number of agents. A flat result is a new array."""
        if self.style == "dict":
            return parts
        if self.style == "pixels":
            return parts["pixels"]
        lead = parts["features"].shape[:-1]
        pieces = [
            (parts[name] / np.float32(form.high) if form.high > 1 else parts[name]).reshape(
                *lead, math.prod(form.shape)
            )
            for name, form in self.forms.items()
        ]
        return np.concatenate(pieces, axis=-1, dtype=np.float32)


def each_array(observation: layout.Observation, change: Any) -> layout.Observation:
    """An observation of the same style, with `change` applied to each of its arrays."""
    if isinstance(observation, dict):
        return {name: change(array) for name, array in observation.items()}
    return change(observation)
