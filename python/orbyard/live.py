"""Plays a policy on a live server, with the observations and actions that it was trained on."""

import contextlib
import ctypes
import math
import threading
import time
import weakref
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NoReturn, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from orbyard import layout
from orbyard._native import Handle, bot, integer, text, text_list
from orbyard.interface import Extras, Interface, Parts, new_extras

_CLOSED, _VIEW = -1, 1
_TICK_SECONDS = 1 / 60
_POLL_SECONDS = 0.1  # Python handles signals only between calls.
_IDLE_POLLS = 10  # When it has been left alone for so many of those, a thread polls in its place.
_TALLIES = (*layout.TALLIES, *layout.NAMED_TALLIES)

# Only the spaces and `reset` need Gymnasium, so a policy can play without it.
if TYPE_CHECKING or find_spec("gymnasium"):
    from gymnasium import Env

    _Base = Env[layout.Observation, ArrayLike]
else:
    _Base = object


class Standing(NamedTuple):
    """As the scoreboard counts. `rank` is from 1, and equal scores share it."""

    score: int
    deaths: int
    rank: int


class _View(ctypes.Structure):
    """orbyard_view, as far as its `assists`."""

    _fields_ = [
        ("tick", ctypes.c_int32),
        ("lag", ctypes.c_double),
        ("own_id", ctypes.POINTER(ctypes.c_int32)),  # It begins the character that is `self`.
        ("walking", ctypes.c_bool),
        ("action", ctypes.c_char_p),
        *((name, ctypes.c_int32) for name in ("target", *Standing._fields)),
        ("respawn", ctypes.c_double),
        ("match", ctypes.c_int32),
        ("mode", ctypes.c_char_p),
        ("phase", ctypes.c_char_p),
        ("counters", ctypes.c_int32 * 9),
        ("boss_health", ctypes.c_double),
        ("title", ctypes.c_char_p),
        ("size", ctypes.c_int32 * 2),
        ("walls", ctypes.c_void_p),
        ("winner", ctypes.c_char_p),
        ("assists", ctypes.c_int32),
    ]


def _connect(address: str, name: str, password: str | None, chassis: str) -> Handle:
    if chassis not in layout.CHASSIS:
        raise ValueError(f"chassis: {chassis!r} is not one of: {', '.join(layout.CHASSIS)}")
    encoded_name, secret = text(name), None if password is None else text(password)
    server = bot.orbyard_server_open(text(address))
    bot.orbyard_server_set_chassis(server, text(chassis))
    if secret is not None:
        bot.orbyard_server_set_password(server, secret)
    handle = Handle(bot.orbyard_server_connect(server, encoded_name), bot.orbyard_bot_close)
    bot.orbyard_server_close(server)
    return handle


def _error(pointer: int) -> str:
    return str(bot.orbyard_bot_error(pointer).decode(errors="replace"))


def _keep_connected(reference: "weakref.ref[Live]") -> None:
    """A server drops a player that is not polled, as while its policy thinks or learns for long."""
    with contextlib.suppress(ValueError):  # It has been closed.
        while not threading.Event().wait(_POLL_SECONDS) and (player := reference()):
            player._poll_if_idle()
            del player


class Live(_Base):
    """One player on a server. Call `observe` and `act` in turn.

    It is also a Gymnasium environment, in which an episode is a round. Give it the settings of its
    training. A server shows every second tick, so an odd `frame_skip` is rounded up. Without a
    password, it takes ORBYARD_PASSWORD's.
    """

    def __init__(
        self,
        address: str = "localhost",
        name: str = "policy",
        *,
        password: str | None = None,
        chassis: str = "ranger",
        frame_skip: int = 2,
        observation: str = "dict",
        actions: str = "absolute",
        grid: bool = True,
        extras: Extras = (),
        in_sight: bool = False,
        rewards: Mapping[str, float] | None = None,
    ) -> None:
        if frame_skip < 1:
            raise ValueError(f"frame_skip is {frame_skip}, and must be 1 or more")
        self.interface = Interface(
            observation=observation,
            actions=actions,
            grid=grid,
            extras=extras,
            in_sight=in_sight,
            rewards=rewards,
        )
        self._handle = _connect(address, name, password, chassis)
        with self._handle as pointer:
            if not bot.orbyard_bot_configure(pointer, text_list(self.interface.assignments)):
                raise ValueError(_error(pointer))
        if _Base is not object:
            from orbyard import spaces

            self.observation_space = spaces.observation_space(self.interface)
            self.action_space = spaces.action_space(self.interface)
        self._frame_skip = frame_skip
        self._action = np.empty(len(layout.ACTION_PARTS), np.int32)
        self._owes_answer = self._has_unread_view = False
        self._idle_polls = 0
        self._next_reward, self._next_tallies = 0.0, dict.fromkeys(_TALLIES, 0)
        self._phase = b""
        self.lag = 0.0
        """The seconds by which it sees the others late. Train with this as `latency`."""
        self.reward = 0.0
        """For what it did between the last two observations."""
        self.tallies = dict.fromkeys(_TALLIES, 0)
        """What that was."""
        self.tick: int | None = None
        """The server's, at the last observation."""
        self.standing = Standing(0, 0, 0)
        """In the round under way."""
        self.assists = 0
        """Likewise."""
        self._own_id, self._earlier = 0, self.standing

    @property
    def total(self) -> Standing:
        """The score and deaths of every round since it joined, and its rank in the latest."""
        now, earlier = self.standing, self._earlier
        return Standing(earlier.score + now.score, earlier.deaths + now.deaths, now.rank)

    def _note_standing(self, view: _View) -> None:
        if view.own_id[0] != self._own_id:  # Each round gives it a new character.
            self._own_id, self._earlier = view.own_id[0], self.total
        self.standing = Standing(view.score, view.deaths, view.rank)
        self.assists, self._phase = view.assists, view.phase
        self.lag = max(view.lag - _TICK_SECONDS, 0)

    def _poll(self, pointer: int, seconds: float) -> int:
        state: int = bot.orbyard_bot_poll(pointer, seconds)
        if state == _VIEW:
            self._owes_answer = self._has_unread_view = True
            self._next_reward += bot.orbyard_bot_reward(pointer)
            count = ctypes.c_int32()
            for name in _TALLIES:
                bot.orbyard_bot_tally(pointer, text(name), ctypes.byref(count))
                self._next_tallies[name] += count.value
        return state

    def _poll_if_idle(self) -> None:
        with self._handle as pointer:
            self._idle_polls += 1
            if self._idle_polls > _IDLE_POLLS:
                self._poll(pointer, 0)

    def _await_view(self, pointer: int, deadline: float) -> _View:
        """Answers each view that it passes over, because a lockstep server waits for that."""
        self._idle_polls = 0
        while (left := deadline - time.monotonic()) > 0:
            if not self._has_unread_view:
                if self._owes_answer:
                    bot.orbyard_bot_send(pointer)
                self._owes_answer = False
                if self._poll(pointer, min(left, _POLL_SECONDS)) == _CLOSED:
                    raise ConnectionError(_error(pointer))
            is_new, self._has_unread_view = self._has_unread_view, False
            if is_new and (address := bot.orbyard_bot_view(pointer)):
                view = _View.from_address(address)
                self._note_standing(view)
                if self.tick is None or not 0 <= view.tick - self.tick < self._frame_skip:
                    return view
        raise TimeoutError("the server sent no new view in time")

    def _extras(self, lengths: Mapping[str, int]) -> Parts:
        arrays, *listed = new_extras(lengths, ())
        with self._handle as pointer:
            if not bot.orbyard_bot_observe_extras(pointer, *listed):
                raise ValueError(_error(pointer))
        return arrays

    def observe(self, timeout: float = math.inf) -> layout.Observation:
        """Waits for the next observation. Raises ConnectionError, with the reason, once closed."""
        parts: Parts = {"features": np.empty(layout.FEATURE_COUNT, np.float32)}
        if self.interface.grid:
            parts["grid"] = np.empty(layout.GRID_SHAPE, np.uint8)
        grid = parts["grid"].ctypes.data if self.interface.grid else None
        with self._handle as pointer:
            view = self._await_view(pointer, time.monotonic() + timeout)
            if self.tick is None:
                threading.Thread(
                    target=_keep_connected, args=[weakref.ref(self)], daemon=True
                ).start()
            self.tick = view.tick
            self.reward, self._next_reward = self._next_reward, 0.0
            self.tallies, self._next_tallies = self._next_tallies, dict.fromkeys(_TALLIES, 0)
            bot.orbyard_bot_observe(pointer, grid, parts["features"].ctypes.data)
            return self.interface.observation_of(parts | self._extras(self.interface.extras))

    def action_masks(self) -> NDArray[np.bool_]:
        """As `Worlds.action_masks`, at the last observation."""
        return self.interface.actions.masks(self._extras({"allowed": 1})["allowed"])

    def _info(self) -> dict[str, Any]:
        from orbyard import spaces

        info: dict[str, Any] = {
            **self.tallies,
            "outcome": self.tallies["wins"] - self.tallies["losses"],
        }
        if spaces.has_masks(self.interface):
            info["action_mask"] = spaces.sampling_mask(self.interface, self.action_masks())
        return info

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[layout.Observation, dict[str, Any]]:
        """Waits until a round is being played. No seed can reach a server, or restart its round."""
        from orbyard import spaces

        spaces.check_options(options)
        super().reset(seed=seed)
        observation = self.observe()
        while self._phase != b"playing":
            self.act(np.zeros(self.interface.actions.shape, np.int32))
            observation = self.observe()
        self.reward, self.tallies = 0.0, dict.fromkeys(_TALLIES, 0)
        return observation, self._info()

    def step(
        self, action: ArrayLike
    ) -> tuple[layout.Observation, float, bool, bool, dict[str, Any]]:
        """The results terminate an episode. It is truncated if the host starts another round."""
        own_id = self._own_id
        self.act(action)
        observation = self.observe()
        is_replaced = self._own_id != own_id
        has_ended = self._phase == b"results" and not is_replaced
        return observation, self.reward, has_ended, is_replaced, self._info()

    def act(self, action: ArrayLike) -> None:
        """The action holds until the next call."""
        with self._handle as pointer:
            self.interface.actions.copy(action, self._action)
            if self._idle_polls > _IDLE_POLLS and not bot.orbyard_bot_view(pointer):
                return  # The match has gone meanwhile, and `observe` will tell what came of that.
            if not bot.orbyard_bot_act(pointer, self._action.ctypes.data):
                raise ValueError(_error(pointer))
            bot.orbyard_bot_send(pointer)
            self._owes_answer = self._has_unread_view = False

    def choose_chassis(self, chassis: str) -> None:
        """The player takes it at its next respawn, and keeps it."""
        with self._handle as pointer:
            if not bot.orbyard_bot_choose_chassis(pointer, text(chassis)):
                raise ValueError(_error(pointer))

    def choose_module(self, module: str) -> None:
        """The player takes it after the next `act` or, if it is not on offer, once it is."""
        with self._handle as pointer:
            if not bot.orbyard_bot_choose_module(pointer, text(module)):
                raise ValueError(_error(pointer))

    def cell(self, column: int, row: int) -> str:
        """What it was at the last observation, in the words of `World.cell`."""
        with self._handle as pointer:
            if kind := bot.orbyard_bot_cell(pointer, integer(column), integer(row)):
                return str(kind.decode())
        raise ValueError("the player is not in a match")

    def close(self) -> None:
        """Leaves the server."""
        self._handle.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a connection to a server cannot be copied or pickled")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> Literal[False]:
        self.close()
        return False


def play(
    policy: Callable[[layout.Observation], ArrayLike],
    address: str = "localhost",
    name: str = "policy",
    *,
    duration: float = math.inf,
    **settings: Any,
) -> Standing:
    """Joins, plays for `duration` seconds from the first view, and returns its `Live.total`.

    It takes the settings of `Live`.
    """
    with Live(address, name, **settings) as player:
        observation = player.observe()
        end = time.monotonic() + duration
        while True:
            player.act(policy(observation))
            try:
                observation = player.observe(end - time.monotonic())
            except TimeoutError:
                return player.total
