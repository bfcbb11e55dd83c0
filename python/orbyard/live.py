"""Plays a policy on a live server, with the observations and actions that it was trained on."""

import ctypes
import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn, Self

import numpy as np
from numpy.typing import ArrayLike

from orbyard import layout
from orbyard._native import Handle, bot, integer, text

_CLOSED, _VIEW = -1, 1
_POLL_SECONDS = 0.1  # Python handles signals only between calls.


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
        ("mode_and_phase", ctypes.c_char_p * 2),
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


class Live:
    """One player on a server. Call `observe` and `act` in turn, and keep calling them.

    Give it the `chassis`, `frame_skip`, `grid` and `extras` of its training. A server shows every
    second tick, so an odd `frame_skip` is rounded up. Without a password, it takes
    ORBYARD_PASSWORD's.
    """

    def __init__(
        self,
        address: str = "localhost",
        name: str = "policy",
        *,
        password: str | None = None,
        chassis: str = "ranger",
        frame_skip: int = 2,
        grid: bool = True,
        extras: str | Sequence[str] = (),
    ) -> None:
        if frame_skip < 1:
            raise ValueError(f"frame_skip is {frame_skip}, and must be 1 or more")
        self._extras = layout.check_extras(extras)
        self._handle = _connect(address, name, password, chassis)
        self._frame_skip, self._grid = frame_skip, grid
        self._action = np.empty(len(layout.ACTION_PARTS), np.int32)
        self._owes_answer = False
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
        self.assists = view.assists

    def _await_view(self, pointer: int, deadline: float) -> _View:
        """Answers each view that it passes over, because a lockstep server waits for that."""
        while (left := deadline - time.monotonic()) > 0:
            if self._owes_answer:
                bot.orbyard_bot_send(pointer)
            state = bot.orbyard_bot_poll(pointer, min(left, _POLL_SECONDS))
            self._owes_answer = state == _VIEW
            if state == _CLOSED:
                raise ConnectionError(_error(pointer))
            if state == _VIEW:
                view = _View.from_address(bot.orbyard_bot_view(pointer))
                self._note_standing(view)
                if self.tick is None or not 0 <= view.tick - self.tick < self._frame_skip:
                    return view
        raise TimeoutError("the server sent no new view in time")

    def observe(self, timeout: float = math.inf) -> layout.Observation:
        """Waits for the next observation. Raises ConnectionError, with the reason, once closed."""
        observation: layout.Observation = {"features": np.empty(layout.FEATURE_COUNT, np.float32)}
        if self._grid:
            observation["grid"] = np.empty(layout.GRID_SHAPE, np.uint8)
        grid = observation["grid"].ctypes.data if self._grid else None
        extras = layout.new_extras(self._extras)
        with self._handle as pointer:
            self.tick = self._await_view(pointer, time.monotonic() + timeout).tick
            bot.orbyard_bot_observe(pointer, grid, observation["features"].ctypes.data)
            bot.orbyard_bot_observe_pieces(pointer, *layout.addresses_of_pieces(extras))
            if "modules" in extras:
                bot.orbyard_bot_observe_modules(pointer, extras["modules"].ctypes.data)
        return observation | extras

    def act(self, action: ArrayLike) -> None:
        """Takes six integers, which hold until the next call."""
        with self._handle as pointer:
            layout.copy_actions(action, self._action)
            if not bot.orbyard_bot_act(pointer, self._action.ctypes.data):
                raise ValueError(_error(pointer))
            bot.orbyard_bot_send(pointer)
            self._owes_answer = False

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

    def __exit__(self, *_: object) -> None:
        self.close()


def play(
    policy: Callable[[layout.Observation], ArrayLike],
    address: str = "localhost",
    name: str = "policy",
    *,
    duration: float = math.inf,
    password: str | None = None,
    chassis: str = "ranger",
    frame_skip: int = 2,
    grid: bool = True,
    extras: str | Sequence[str] = (),
) -> Standing:
    """Joins, plays for `duration` seconds from the first view, and returns its `Live.total`."""
    with Live(
        address,
        name,
        password=password,
        chassis=chassis,
        frame_skip=frame_skip,
        grid=grid,
        extras=extras,
    ) as player:
        observation = player.observe()
        end = time.monotonic() + duration
        while True:
            player.act(policy(observation))
            try:
                observation = player.observe(end - time.monotonic())
            except TimeoutError:
                return player.total
