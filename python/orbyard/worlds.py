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
from orbyard._native import CopiedDeeply, EnvHandle, checked, env, text, text_list
from orbyard.interface import Extras, Interface, Parts, new_extras
from orbyard.maps import GENERATED_SIZE, Map, is_one_map, open_map
from orbyard.world import World, assignments_of, seed_pointer

_EVERY_WORLD = -1
_USUAL_PLAYERS = 8
_STATE_SPARE_ROWS = 24

Teams = str | Sequence[str] | Sequence[Sequence[str]]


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

    extras: Mapping[str, NDArray[Any]] = MappingProxyType({})
    """Those that were asked for. They are no part of the tuple, and are new arrays each time."""
    outcomes: NDArray[np.int32]
    """Likewise. 1 where an agent has just won its episode, -1 where it has lost, otherwise 0."""
    _interface = Interface()

    def observation(self) -> layout.Observation:
        """In the style of the setting `observation`."""
        grid = {"grid": self.grid} if self.grid.size else {}
        return self._interface.observation_of({"features": self.features, **grid, **self.extras})


def _check_rules(rules: Mapping[str, float]) -> None:
    """The library takes rules and settings in one list, so it cannot tell one from the other."""
    for name in map(str, rules):
        if name.startswith("reward_"):
            part = name.removeprefix("reward_")
            raise ValueError(f"{name} is not a rule; give it as rewards={{{part!r}: ...}}")
        if name in inspect.signature(Worlds).parameters:
            raise ValueError(f"{name} is a setting and not a rule; give it as {name}=...")


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence | np.ndarray) and not isinstance(value, str)


def is_by_world(name: str, value: Any) -> bool:
    """Whether a setting lists a value for each world. One world's teams are a list already."""
    if name in ("agent_teams", "bot_teams", "bot_chassis"):
        return _is_list(value) and len(value) > 0 and _is_list(value[0])
    return not is_one_map(value) if name == "map" else _is_list(value)


def _plain(value: Any) -> Any:
    return list(value) if _is_list(value) else value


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
        map: Map | Sequence[Map] | None = None,
        map_size: tuple[int, int] = GENERATED_SIZE,
        bots: int | Sequence[int] | None = None,
        bot_chassis: Teams | None = None,
        brain: str | Sequence[str] = "hunter",
        skill: str | Sequence[str] = "normal",
        agent_teams: Teams | None = None,
        bot_teams: Teams | None = None,
        npcs: int | None = None,
        spare: int = 16,
        frame_skip: int = 2,
        max_steps: int | None = None,
        latency: float | tuple[float, float] = 0,
        rewards: Mapping[str, float] | None = None,
        team_spirit: float = 0,
        rules: Mapping[str, float] | None = None,
        observation: str = "dict",
        actions: str = "absolute",
        grid: bool = True,
        extras: Extras = (),
        in_sight: bool = False,
        threads: int = 1,
    ) -> None:
        self.interface = Interface(
            observation=observation,
            actions=actions,
            grid=grid,
            extras=extras,
            in_sight=in_sight,
            rewards=rewards,
        )
        own: dict[str, Any] = {
            "map": map,
            "bots": bots,
            "brain": brain,
            "skill": skill,
            "bot_chassis": bot_chassis,
            "agent_teams": agent_teams,
            "bot_teams": bot_teams,
        }
        by_world = {name: own.pop(name) for name in list(own) if is_by_world(name, own[name])}
        if isinstance(own.get("map"), os.PathLike):
            own["map"] = os.fspath(own["map"])
        elif not isinstance(own.get("map"), str | None):
            by_world["map"] = [own.pop("map")]
        settings = own | {
            "worlds": worlds,
            "agents": agents,
            "chassis": chassis,
            "mode": os.fspath(mode),
            "npcs": npcs,
            "spare": spare,
            "frame_skip": frame_skip,
            "max_steps": max_steps,
            "latency": latency,
            "team_spirit": team_spirit,
            "threads": threads,
        }
        _check_rules(rules or {})
        assignments = [
            *(f"{name}={value}" for name, value in (rules or {}).items()),
            *self.interface.assignments,
            *assignments_of({name: _plain(value) for name, value in settings.items()}),
        ]
        self._handle = EnvHandle(env.orbyard_env_create(text_list(assignments)))
        self._make_buffers()
        self._deal(by_world, map_size)
        most_bots = max(_USUAL_PLAYERS - self.agents, 0) if bots is None else np.max(bots)
        self._state_rows = self.agents + int(most_bots) + _STATE_SPARE_ROWS
        self.reset(secrets.randbits(64))

    def _deal(self, by_world: dict[str, Any], map_size: tuple[int, int]) -> None:
        for name, values in by_world.items():
            if not 1 <= len(values) <= len(self):
                raise ValueError(
                    f"{name} lists {len(values)} values, and there is room for 1 to {len(self)}: "
                    "one for each world. Change them between episodes with a world's configure()"
                )
        sources = list(by_world.pop("map", []))
        unique = {id(each): each for each in sources}
        opened = {key: open_map(self._handle, each, map_size) for key, each in unique.items()}
        maps = [opened[id(each)] for each in sources]
        for world in self if by_world or maps else ():
            dealt = {name: values[world.number % len(values)] for name, values in by_world.items()}
            own_map = maps[world.number % len(maps)] if maps else None
            world._configure(own_map, {name: _plain(value) for name, value in dealt.items()})

    def _make_buffers(self) -> None:
        channels = layout.GRID_SHAPE[0] if self.interface.grid else 0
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
        if not -len(self) <= operator.index(number) < len(self):
            raise IndexError(f"there is no world {number}; they run from 0 to {len(self) - 1}")
        return World(self._handle, operator.index(number) % len(self))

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

    def _extras(self, lengths: Mapping[str, int]) -> Parts:
        arrays, *listed = new_extras(lengths, self._actions.shape[:2])
        with self._handle as pointer:
            checked(env.orbyard_env_observe_extras(pointer, *listed))
        return arrays

    def _complete(self, batch: Batch) -> Batch:
        """Adds what is no part of the tuple."""
        batch._interface = self.interface
        if self.interface.extras:
            batch.extras = self._extras(self.interface.extras)
        if np.count_nonzero(batch.terminated):
            batch.outcomes = np.subtract(*self.tallies(["wins", "losses"]))
        else:
            batch.outcomes = np.zeros(batch.rewards.shape, np.int32)
        return batch

    def reset(self, seed: int | None = None, out: Batch | None = None) -> Batch:
        """Starts a new episode everywhere: in each world from `seed` plus its number."""
        batch, addresses = self._destination(out)
        with self._handle as pointer:
            checked(env.orbyard_env_reset(pointer, _EVERY_WORLD, seed_pointer(seed)))
            checked(env.orbyard_env_observe(pointer, addresses))
            return self._complete(batch)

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
            return self._complete(batch)

    def step(self, actions: ArrayLike, out: Batch | None = None) -> Batch:
        """Takes integers of the shape (worlds, agents, 6) or, if discrete, (worlds, agents).

        A world whose episode had ended starts its next one instead. Without `out`, every call
        returns the same arrays, which the next overwrites.
        """
        batch, addresses = self._destination(out)
        with self._handle as pointer:
            self.interface.actions.copy(actions, self._actions)
            checked(env.orbyard_env_step(pointer, self._actions_address, addresses))
            return self._complete(batch)

    def restart(self, ended: Batch) -> Batch:
        """Starts the next episode at once in each world that `ended` shows to be over.

        Returns how all the worlds then stand, in new arrays; or `ended` itself, if none was over.
        """
        numbers = np.flatnonzero(ended.terminated | ended.truncated).tolist()
        for number in numbers:
            self[number].reset()
        return self.observe(self.new_batch()) if numbers else ended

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

    def action_masks(self) -> NDArray[np.bool_]:
        """By world and agent, whether each choice could do anything now.

        There is a flag for each discrete action, or else for each value of each part in turn.
        """
        return self.interface.actions.masks(self._extras({"allowed": 1})["allowed"])

    def advise(self, skill: str = "hard", brain: str = "hunter") -> NDArray[np.int32]:
        """The actions that a built-in bot would now take in each agent's place."""
        parts = np.empty_like(self._actions)
        with self._handle as pointer:
            checked(env.orbyard_env_advise(pointer, text(brain), text(skill), parts.ctypes.data))
        return self.interface.actions.of_parts(parts)

    def state(self) -> NDArray[np.float32]:
        """A row of floats for each world, of what no one player knows. `named_state` reads it."""
        numbers = np.empty((len(self), layout.state_size(self._state_rows)), np.float32)
        with self._handle as pointer:
            checked(env.orbyard_env_overview(pointer, self._state_rows, numbers.ctypes.data))
        return numbers

    def close(self) -> None:
        """Frees the worlds. Arrays and states that they gave stay good."""
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
