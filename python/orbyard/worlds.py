"""Many worlds, stepped in one call. The Gymnasium and PettingZoo classes are thin layers on it."""

import ctypes
import inspect
import operator
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from orbyard import layout
from orbyard._native import CopiedDeeply, EnvHandle, checked, env, text
from orbyard.world import World, seed_pointer

_EVERY_WORLD = -1


class _Arrays(NamedTuple):
    grid: NDArray[np.uint8]
    """It has no channels where `grid` is off."""
    features: NDArray[np.float32]
    rewards: NDArray[np.float32]
    tallies: NDArray[np.int32]
    """What each agent did during the step, in the order of `TALLIES`."""
    terminated: NDArray[np.bool_]
    """By world alone, as is `truncated`."""
    truncated: NDArray[np.bool_]


class Batch(_Arrays):
    """Results, by world and then by agent. The library writes straight into these arrays."""

    extras: Mapping[str, NDArray[np.float32]] = MappingProxyType({})
    """Those that were asked for. They are no part of the tuple, and are new arrays each time."""

    def observation(self) -> layout.Observation:
        if self.grid.size:
            return {"features": self.features, "grid": self.grid, **self.extras}
        return {"features": self.features, **self.extras}


def _assignments(
    settings: Mapping[str, object], rules: Mapping[str, float], rewards: Mapping[str, float]
) -> list[str]:
    """The library takes all three in one list, so it cannot tell a setting given as a rule."""
    for name in map(str, rules):
        if name.startswith("reward_"):
            part = name.removeprefix("reward_")
            raise ValueError(f"{name} is not a rule; give it as rewards={{{part!r}: ...}}")
        if name in inspect.signature(Worlds).parameters:
            raise ValueError(f"{name} is a setting and not a rule; give it as {name}=...")
    return [
        *(f"{name}={value}" for name, value in rules.items()),
        *(f"reward_{name}={weight}" for name, weight in rewards.items()),
        *(f"{name}={value}" for name, value in settings.items() if value is not None),
    ]


def _listed(names: str | Sequence[str] | None) -> str | None:
    return names if names is None or isinstance(names, str) else ",".join(names)


class Worlds(CopiedDeeply):
    """`worlds` matches of `agents` agents each. docs/training.md describes the settings.

    A setting left at None takes the mode's default. The worlds start from a random seed. A copy,
    or a pickle, has the same worlds at the same point, and goes on by itself.
    """

    def __init__(
        self,
        worlds: int = 1,
        *,
        agents: int = 1,
        chassis: str | Sequence[str] = "ranger",
        mode: str | os.PathLike[str] = "deathmatch",
        map: str | os.PathLike[str] | None = None,
        bots: int | None = None,
        bot_chassis: str | Sequence[str] | None = None,
        brain: str = "hunter",
        skill: str = "normal",
        npcs: int | None = None,
        spare: int = 16,
        frame_skip: int = 2,
        max_steps: int | None = None,
        rewards: Mapping[str, float] | None = None,
        rules: Mapping[str, float] | None = None,
        grid: bool = True,
        extras: str | Sequence[str] = (),
        threads: int = 1,
    ) -> None:
        if grid not in (True, False):
            raise ValueError(f"grid is {grid!r}, and must be True or False")
        self._extras = layout.check_extras(extras)
        settings = {
            "worlds": worlds,
            "agents": agents,
            "chassis": _listed(chassis),
            "mode": os.fspath(mode),
            "map": None if map is None else os.fspath(map),
            "bots": bots,
            "bot_chassis": _listed(bot_chassis),
            "brain": brain,
            "skill": skill,
            "npcs": npcs,
            "spare": spare,
            "frame_skip": frame_skip,
            "max_steps": max_steps,
            "threads": threads,
        }
        texts = [text(each) for each in _assignments(settings, rules or {}, rewards or {})]
        listed = (ctypes.c_char_p * (len(texts) + 1))(*texts)
        self._handle, self._has_grid = EnvHandle(env.orbyard_env_create(listed)), grid
        self._make_buffers()
        self.reset(secrets.randbits(64))

    def _make_buffers(self) -> None:
        channels = layout.GRID_SHAPE[0] if self._has_grid else 0
        with self._handle as pointer:
            shape = env.orbyard_env_worlds(pointer), env.orbyard_env_agents(pointer)
        self._forms: list[tuple[tuple[int, ...], type[Any]]] = [
            ((*shape, channels, *layout.GRID_SHAPE[1:]), np.uint8),
            ((*shape, layout.FEATURE_COUNT), np.float32),
            (shape, np.float32),
            ((*shape, len(layout.TALLIES)), np.int32),
            (shape[:1], np.bool_),
            (shape[:1], np.bool_),
        ]
        self._actions = np.empty((*shape, len(layout.ACTION_PARTS)), np.int32)
        self._actions_address = self._actions.ctypes.data
        # Views, which unlike their bases cannot be resized and so move.
        self._batch = Batch._make(np.asarray(array)[:] for array in self.new_batch())
        self._addresses = self._addresses_of(self._batch)

    def __getstate__(self) -> dict[str, Any]:
        """The buffers stay behind, since their addresses are this object's alone."""
        buffers = ("_forms", "_actions", "_actions_address", "_batch", "_addresses")
        return {name: value for name, value in vars(self).items() if name not in buffers}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_buffers()

    @property
    def closed(self) -> bool:
        return self._handle.closed

    @property
    def agents(self) -> int:
        """In each world."""
        return int(self._actions.shape[1])

    def __len__(self) -> int:
        return len(self._actions)

    def __getitem__(self, number: int) -> World:
        return World(self._handle, range(len(self))[operator.index(number)])

    def __iter__(self) -> Iterator[World]:
        return (self[number] for number in range(len(self)))

    def new_batch(self) -> Batch:
        """Uninitialised arrays of the right shapes, to pass as `out`."""
        return Batch(*(np.empty(shape, dtype) for shape, dtype in self._forms))

    def _addresses_of(self, batch: Batch) -> ctypes.Array[ctypes.c_void_p]:
        for name, array, (shape, dtype) in zip(Batch._fields, batch, self._forms, strict=True):
            if not (
                isinstance(array, np.ndarray)
                and (array.shape, array.dtype) == (shape, np.dtype(dtype))
                and array.flags.carray
            ):
                raise ValueError(
                    f"out.{name} must be a writable, contiguous {dtype.__name__} array of {shape}"
                )
        return (ctypes.c_void_p * len(batch))(*(a.ctypes.data if a.size else None for a in batch))

    def _destination(self, out: Batch | None) -> tuple[Batch, ctypes.Array[ctypes.c_void_p]]:
        return (self._batch, self._addresses) if out is None else (out, self._addresses_of(out))

    def _add_extras(self, pointer: int, batch: Batch) -> None:
        if self._extras:
            batch.extras = layout.new_extras(self._extras, self._actions.shape[:2])
            env.orbyard_env_observe_pieces(pointer, *layout.addresses_of_pieces(batch.extras))
            if "modules" in batch.extras:
                env.orbyard_env_observe_modules(pointer, batch.extras["modules"].ctypes.data)

    def reset(self, seed: int | None = None, out: Batch | None = None) -> Batch:
        """Starts a new episode everywhere: in each world from `seed` plus its number."""
        batch, addresses = self._destination(out)
        with self._handle as pointer:
            checked(env.orbyard_env_reset(pointer, _EVERY_WORLD, seed_pointer(seed)))
            checked(env.orbyard_env_observe(pointer, addresses))
            self._add_extras(pointer, batch)
        return batch

    def observe(self, out: Batch | None = None) -> Batch:
        """How the worlds stand now, as after a change or a restore.

        The rewards, tallies and flags are those of the step that brought each world here. Without
        `out` they come in new arrays, so that what the last step returned stays true of it.
        """
        if out is None:
            out = self.new_batch()._replace(grid=self._batch.grid, features=self._batch.features)
        batch, addresses = self._destination(out)
        with self._handle as pointer:
            checked(env.orbyard_env_observe(pointer, addresses))
            self._add_extras(pointer, batch)
        return batch

    def step(self, actions: ArrayLike, out: Batch | None = None) -> Batch:
        """Takes integers of the shape (worlds, agents, 6).

        A world whose episode had ended starts its next one instead. Without `out`, every call
        returns the same arrays, which the next overwrites.
        """
        batch, addresses = self._destination(out)
        with self._handle as pointer:
            layout.copy_actions(actions, self._actions)
            checked(env.orbyard_env_step(pointer, self._actions_address, addresses))
            self._add_extras(pointer, batch)
        return batch

    def tally(self, name: str) -> NDArray[np.int32]:
        """Any tally of the last step, by world and agent, in a new array."""
        return np.asarray(self.tallies([name])[0])

    def tallies(self, names: Sequence[str]) -> NDArray[np.int32]:
        """Several at once: by name, world and agent."""
        counts = np.empty((len(names), *self._actions.shape[:2]), np.int32)
        address = counts.ctypes.data
        with self._handle as pointer:
            for name in names:
                checked(env.orbyard_env_tally(pointer, text(name), address))
                address += counts.strides[0]
        return counts

    def close(self) -> None:
        """Frees the worlds. Arrays and states that they gave stay good."""
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
