"""What the players of a replay saw and did, for a learner to imitate."""

import ctypes
import itertools
import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from orbyard import layout
from orbyard._native import Handle, checked, env, integer, text, text_list
from orbyard.interface import Interface, Parts, each_array, new_extras

_TRANSITION = np.dtype(
    [
        ("reward", np.float64),
        ("action", np.int32, (len(layout.ACTION_PARTS),)),
        ("player", np.int32),
        ("tick", np.int32),
        ("terminated", np.bool_),
        ("last", np.bool_),
    ],
    align=True,
)
_NUMBERS_AT_ONCE = 1 << 20


class _Buffers(ctypes.Structure):
    _fields_ = [
        ("transitions", ctypes.c_void_p),
        ("grids", ctypes.c_void_p),
        ("features", ctypes.c_void_p),
        ("extras", ctypes.c_void_p),
        ("extra_count", ctypes.c_int32),
        ("capacity", ctypes.c_int32),
    ]


class Trajectory(NamedTuple):
    """All of one player's transitions, with a row for each in every array."""

    observations: layout.Observation
    actions: NDArray[np.int32]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    """The round was decided in this step. On a server, the steps of its results follow."""
    last: NDArray[np.bool_]
    """The next row does not go on from this one: the round is over, or the player has left."""
    ticks: NDArray[np.int32]
    """The world's, at each observation."""


def _count(result: int) -> int:
    checked(result >= 0)
    return result


def _joined(pieces: Sequence[Parts]) -> Parts:
    return {name: np.concatenate([piece[name] for piece in pieces]) for name in pieces[0]}


def _trajectory(parts: Parts, interface: Interface) -> Trajectory:
    rows = parts["transitions"]
    return Trajectory(
        interface.observation_of({name: parts[name] for name in interface.forms}),
        interface.actions.of_parts(rows["action"].copy()),
        *(rows[name].copy() for name in ("reward", "terminated", "last", "tick")),
    )


class Replay:
    """A replay file. Any replay opens, but only one that holds inputs has transitions.

    `transitions` and `trajectories` take the settings that a policy keeps wherever it plays:
    `observation`, `actions`, `grid`, `extras`, `in_sight`, `rewards` and `frame_skip`.
    """

    def __init__(self, file: str | os.PathLike[str]) -> None:
        self.file = os.path.abspath(file)
        self._open().close()

    def _open(self) -> Handle:
        """Each reading has a handle of its own, so that several can be under way at once."""
        return Handle(checked(env.orbyard_replay_open(text(self.file))), env.orbyard_replay_close)

    @cached_property
    def players(self) -> tuple[str, ...]:
        """The names of all who played, sorted."""
        with self._open() as pointer:
            count = _count(env.orbyard_replay_players(pointer))
            return tuple(env.orbyard_replay_player(pointer, i).decode() for i in range(count))

    def _read(self, names: Sequence[str], interface: Interface, frame_skip: int) -> Iterator[Parts]:
        """Yields views of arrays that the next piece overwrites. The last piece is empty."""
        capacity = 2 * len(names) + _NUMBERS_AT_ONCE // interface.flat_size
        parts, extras, extra_count = new_extras(interface.extras, (capacity,))
        parts["transitions"] = np.empty(capacity, _TRANSITION)
        parts["features"] = np.empty((capacity, layout.FEATURE_COUNT), np.float32)
        if interface.grid:
            parts["grid"] = np.empty((capacity, *layout.GRID_SHAPE), np.uint8)
        addresses = (
            parts[name].ctypes.data if name in parts else None
            for name in ("transitions", "grid", "features")
        )
        out = _Buffers(*addresses, ctypes.addressof(extras), extra_count, capacity)
        lists = text_list(names), text_list(interface.assignments)
        handle, count = self._open(), None
        with handle as pointer:
            checked(
                env.orbyard_replay_follow(pointer, *lists, integer(frame_skip), ctypes.byref(out))
            )
        while count != 0:
            with handle as pointer:
                count = _count(env.orbyard_replay_read(pointer))
            yield {name: array[:count] for name, array in parts.items()}

    def transitions(
        self, name: str, *, frame_skip: int = 2, **settings: Any
    ) -> Iterator[tuple[layout.Observation, Any, float]]:
        """Yields what the player saw, what it then did, and the reward that followed.

        It needs little memory, however long the replay. On reaching damage, it raises ValueError.
        """
        interface = Interface(**settings)
        pieces = (
            _trajectory(_joined([piece]), interface)
            for piece in self._read([name], interface, frame_skip)
        )
        first = next(pieces)  # A wrong name or setting is refused now, and not when first used.
        return (
            (each_array(piece.observations, itemgetter(i)), piece.actions[i], reward)
            for piece in itertools.chain([first], pieces)
            for i, reward in enumerate(piece.rewards.tolist())
        )

    def trajectories(
        self, names: str | Sequence[str] | None = None, *, frame_skip: int = 2, **settings: Any
    ) -> dict[str, Trajectory]:
        """Whole arrays for each of these players, or for all, from one pass over the file."""
        interface = Interface(**settings)
        if names is None:
            names = self.players
        names = list(dict.fromkeys([names] if isinstance(names, str) else names))
        kept: dict[str, list[Parts]] = {name: [] for name in names}
        for piece in self._read(names, interface, frame_skip) if names else ():
            players = piece["transitions"]["player"]
            for number, name in enumerate(names):
                own = np.flatnonzero(players == number)
                kept[name].append({part: array[own] for part, array in piece.items()})
        return {name: _trajectory(_joined(kept.pop(name)), interface) for name in names}
