"""One world, for the experimenter and for tree search. Positions are in cells."""

import contextlib
import ctypes
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self, get_type_hints

import numpy as np
from numpy.typing import NDArray

from orbyard._native import (
    CopiedDeeply,
    EnvHandle,
    Handle,
    StateHandle,
    checked,
    env,
    integer,
    text,
    text_list,
)
from orbyard.maps import GENERATED_SIZE, Map, open_map

_WHOLE_MAP = -1
_PICTURE_SIDE_MAX = 4096


class Entity(NamedTuple):
    kind: str
    """ "character", "enemy", "missile" or "pickup"."""
    type: str
    """Which enemy or pickup; or "agent", "bot" or "npc"."""
    team: str
    x: float
    y: float
    id: int
    agent: int | None
    health: int
    score: int
    deaths: int


class _Entity(ctypes.Structure):
    _fields_ = [
        *((name, ctypes.c_char_p) for name in Entity._fields[:3]),
        *((name, ctypes.c_double) for name in Entity._fields[3:5]),
        *((name, ctypes.c_int32) for name in Entity._fields[5:]),
    ]

    def converted(self) -> Entity:
        words = self.kind.decode(), self.type.decode(), self.team.decode()
        agent = self.agent if self.agent >= 0 else None
        return Entity(*words, self.x, self.y, self.id, agent, self.health, self.score, self.deaths)


class Piece(NamedTuple):
    """An objective, a hazard, a sign, a counter or a notice, as in orbyard/piece.h."""

    id: int
    kind: str
    look: str
    label: str
    team: str
    hostile: bool
    """To agent 0."""
    active: bool
    away: bool
    contested: bool
    x: float
    y: float
    vx: float
    vy: float
    width: float
    height: float
    carrier: int
    seconds: int
    taker: str
    progress: float
    value: int


_C_TYPES: dict[type, Any] = {
    int: ctypes.c_int32,
    str: ctypes.c_char_p,
    bool: ctypes.c_bool,
    float: ctypes.c_double,
}


class Event(NamedTuple):
    """Something that happened, as in orbyard/event.h. docs/bots.md lists the types."""

    type: str
    tick: int
    actor: int
    subject: int
    in_view: bool
    x: float
    y: float
    detail: str
    amount: float
    name: str
    team_only: bool
    team: str


def _structure_for(record: type) -> type[ctypes.Structure]:
    fields = [(name, _C_TYPES[kind]) for name, kind in get_type_hints(record).items()]
    return type(record.__name__, (ctypes.Structure,), {"_fields_": fields})


_STRUCTURES = {record: _structure_for(record) for record in (Piece, Event)}


def _record_at(record: Any, address: int) -> Any:
    found = _STRUCTURES[record].from_address(address)
    values = (getattr(found, name) for name in record._fields)
    return record._make(each.decode() if isinstance(each, bytes) else each for each in values)


def assignments_of(settings: Mapping[str, object]) -> list[str]:
    """As the library takes them. Those that are None are left out, and a list takes commas."""
    return [
        f"{name}={','.join(map(str, value)) if isinstance(value, list | tuple) else value}"
        for name, value in settings.items()
        if value is not None
    ]


class State:
    """All of a world at one moment. It never changes, and can be restored any number of times.

    It can be pickled, for any process of the same release.
    """

    def __init__(self, handle: StateHandle) -> None:
        self._handle = handle

    def __deepcopy__(self, _: object) -> Self:
        return self


def seed_pointer(seed: int | None) -> Any:
    if seed is None:
        return None
    if not isinstance(seed, int | np.integer):
        raise TypeError(f"the seed is {seed!r}, and must be one integer, or None")
    if not 0 <= seed < 2**64:
        raise ValueError(f"the seed is {seed}, and must be from 0 to 2**64 - 1")
    return ctypes.byref(ctypes.c_uint64(seed))


class World(CopiedDeeply):
    """What `worlds[number]` gives. After a change, `Worlds.observe` shows its effect."""

    def __init__(self, handle: EnvHandle, number: int) -> None:
        self._handle, self.number = handle, number

    def _call(self, function: Any, *arguments: object) -> int:
        with self._handle as pointer:
            result: int = checked(function(pointer, self.number, *arguments))
        return result

    def _word(self, function: Any, *arguments: object) -> str:
        with self._handle as pointer:
            return str(checked(function(pointer, self.number, *arguments)).decode())

    def _marks(self, function: Any, *arguments: object) -> NDArray[np.uint8]:
        width, height = ctypes.c_int(), ctypes.c_int()
        with self._handle:
            self._call(env.orbyard_env_map_size, ctypes.byref(width), ctypes.byref(height))
            marks = np.empty((height.value, width.value), np.uint8)
            self._call(function, *arguments, marks.ctypes.data)
        return marks

    def _records(self, record: type, function: Any) -> list[Any]:
        found: list[Any] = []
        with self._handle as pointer:
            while address := function(pointer, self.number, len(found)):
                found.append(_record_at(record, address))
        return found

    def _configure(self, map: Handle | None, settings: Mapping[str, object]) -> None:
        with map or contextlib.nullcontext() as pointer:
            self._call(env.orbyard_env_configure, pointer, text_list(assignments_of(settings)))

    def configure(
        self,
        *,
        map: Map | None = None,
        map_size: tuple[int, int] = GENERATED_SIZE,
        bots: int | None = None,
        brain: str | None = None,
        skill: str | None = None,
        bot_chassis: str | Sequence[str] | None = None,
        agent_teams: str | Sequence[str] | None = None,
        bot_teams: str | Sequence[str] | None = None,
    ) -> None:
        """Changes these settings for this world alone, and starts a new episode in it."""
        settings = {
            "bots": bots,
            "brain": brain,
            "skill": skill,
            "bot_chassis": bot_chassis,
            "agent_teams": agent_teams,
            "bot_teams": bot_teams,
        }
        self._configure(None if map is None else open_map(self._handle, map, map_size), settings)

    @property
    def teams(self) -> tuple[str, ...]:
        """Those that `agent_teams` and `bot_teams` can choose from. Some modes have none."""
        with self._handle as pointer:
            return tuple("abcdefgh"[: env.orbyard_env_teams(pointer, self.number)])

    def reset(self, seed: int | None = None) -> None:
        """Starts a new episode in this world alone."""
        self._call(env.orbyard_env_reset, seed_pointer(seed))

    @property
    def ended(self) -> bool:
        """Whether its episode is terminated or truncated."""
        with self._handle as pointer:
            return bool(env.orbyard_env_has_ended(pointer, self.number) == 1)

    def clone(self) -> State:
        return State(StateHandle(self._call(env.orbyard_env_clone)))

    def restore(self, state: State) -> None:
        """The state may be of any world with the same map, mode and numbers of characters."""
        if not isinstance(state, State):
            raise TypeError("only what clone() returned can be restored")
        with state._handle as saved:
            self._call(env.orbyard_env_restore, saved)

    def entities(self) -> list[Entity]:
        """Everything but the straight shots and the `pieces`, whoever can see it."""
        with self._handle:
            found = (_Entity * self._call(env.orbyard_env_entities, None, 0))()
            self._call(env.orbyard_env_entities, found, len(found))
        return [each.converted() for each in found]

    def pieces(self) -> list[Piece]:
        """What the mode has put in the world, whoever knows of it. It cannot be edited."""
        return self._records(Piece, env.orbyard_env_piece)

    def events(self) -> list[Event]:
        """What has happened since the last step began, whoever saw it."""
        return self._records(Event, env.orbyard_env_event)

    def agent_id(self, agent: int = 0) -> int:
        """An agent's id, for the calls below. It may change with each episode."""
        return self._call(env.orbyard_env_agent_id, integer(agent))

    def chassis(self, id: int) -> str:
        """A character's, which is one of `CHASSIS`."""
        return self._word(env.orbyard_env_chassis, integer(id))

    def choose_chassis(self, chassis: str, agent: int = 0) -> None:
        """The agent takes it at its next respawn or reset, and keeps it."""
        self._call(env.orbyard_env_choose_chassis, integer(agent), text(chassis))

    def choose_module(self, module: str, agent: int = 0) -> None:
        """The agent takes it at once. It must be on offer, which the extra "modules" shows."""
        self._call(env.orbyard_env_choose_module, integer(agent), text(module))

    def add_character(
        self, x: float, y: float, brain: str = "idle", chassis: str = "ranger"
    ) -> int:
        """Adds a "hunter", "wanderer" or "idle" bot for this episode, and returns its id."""
        words = text(brain), text(chassis)
        return self._call(env.orbyard_env_add_character_in, *words, float(x), float(y))

    def add_pickup(self, x: float, y: float, type: str = "health") -> int:
        """Adds "health", a "booster", or an orb by its name, and returns its id."""
        return self._call(env.orbyard_env_add_pickup, text(type), float(x), float(y))

    def remove(self, id: int) -> None:
        """Removes anything but an agent."""
        self._call(env.orbyard_env_remove, integer(id))

    def teleport(self, id: int, x: float, y: float) -> None:
        self._call(env.orbyard_env_teleport, integer(id), float(x), float(y))

    def set_health(self, id: int, health: int) -> None:
        """0 kills, and more raises a dead character where it lies."""
        self._call(env.orbyard_env_set_health, integer(id), integer(health))

    def walls(self) -> NDArray[np.uint8]:
        """A copy, by row and column. 1 is a wall, a pit, or cover that is standing."""
        return self._marks(env.orbyard_env_walls)

    def cell(self, column: int, row: int) -> str:
        """What it is now, such as "floor", "pit" or "crate_broken". Off the map is "wall"."""
        return self._word(env.orbyard_env_cell, integer(column), integer(row))

    def cells(self, kind: str) -> NDArray[np.uint8]:
        """By row and column. 1 is of that kind now."""
        return self._marks(env.orbyard_env_cells, text(kind))

    def set_cell(self, column: int, row: int, kind: str) -> None:
        """Makes it whole and of that kind, in later episodes too."""
        self._call(env.orbyard_env_set_cell, integer(column), integer(row), text(kind))

    def set_wall(self, column: int, row: int, wall: bool = True) -> None:
        """It stays so in later episodes."""
        self._call(env.orbyard_env_set_wall, integer(column), integer(row), bool(wall))

    def rule(self, name: str) -> float:
        """Of those that `orbyard-server --list-rules` shows, in the same units."""
        value = ctypes.c_double()
        self._call(env.orbyard_env_rule, text(name), ctypes.byref(value))
        return value.value

    def set_rule(self, name: str, value: float) -> None:
        """It stays so in later episodes."""
        self._call(env.orbyard_env_set_rule, text(name), float(value))

    @contextlib.contextmanager
    def recording(self, file: str | os.PathLike[str]) -> Iterator[None]:
        """Within it, every tick is written to a replay, in which each episode is a chapter."""
        self._call(env.orbyard_env_record, text(os.fspath(file)))
        try:
            yield
        finally:
            self._call(env.orbyard_env_stop_recording)

    def render(
        self, agent: int | None = None, width: int = 640, height: int = 384
    ) -> NDArray[np.uint8]:
        """An RGB picture of an agent's view or, with None, of the whole map."""
        if not (1 <= width <= _PICTURE_SIDE_MAX and 1 <= height <= _PICTURE_SIDE_MAX):
            raise ValueError(f"each side of a picture must be from 1 to {_PICTURE_SIDE_MAX}")
        picture = np.empty((height, width, 3), np.uint8)
        if agent is not None:
            self.agent_id(agent)  # To the library, -1 would be the whole map.
        viewer = _WHOLE_MAP if agent is None else integer(agent)
        self._call(env.orbyard_env_render, viewer, picture.ctypes.data, *picture.shape[1::-1])
        return picture
