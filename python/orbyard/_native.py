"""Loads the two C libraries, and guards what is passed to them."""

import copy
import ctypes
import operator
import os
import threading
import weakref
from collections.abc import Callable, Sequence
from ctypes import c_bool, c_char_p, c_double, c_float, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, Self, TypeVar

_FOLDER = Path(__file__).parent / "_files" / "lib"
_WORLD = (c_void_p, c_int)
_Result = TypeVar("_Result")

# The result, and then the arguments.
_ENV_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "env_error": (c_char_p,),
    "env_create": (c_void_p, c_void_p),
    "env_destroy": (None, c_void_p),
    "env_worlds": (c_int, c_void_p),
    "env_agents": (c_int, c_void_p),
    "env_map_size": (c_bool, *_WORLD, c_void_p, c_void_p),
    "map_load": (c_void_p, c_void_p, c_char_p),
    "map_generate": (c_void_p, c_void_p, c_int, c_int, c_uint64),
    "map_of_cells": (c_void_p, c_void_p, c_int, c_int, c_void_p),
    "map_destroy": (None, c_void_p),
    "env_configure": (c_bool, *_WORLD, c_void_p, c_void_p),
    "env_teams": (c_int, *_WORLD),
    "env_reset": (c_bool, *_WORLD, c_void_p),
    "env_observe": (c_bool, c_void_p, c_void_p),
    "env_observe_extras": (c_bool, c_void_p, c_void_p, c_int),
    "env_advise": (c_bool, c_void_p, c_char_p, c_char_p, c_void_p),
    "env_overview": (c_bool, c_void_p, c_int, c_void_p),
    "env_event": (c_void_p, *_WORLD, c_int),
    "env_has_ended": (c_int, *_WORLD),
    "env_step": (c_bool, c_void_p, c_void_p, c_void_p),
    "env_tally": (c_bool, c_void_p, c_char_p, c_void_p),
    "env_clone": (c_void_p, *_WORLD),
    "env_restore": (c_bool, *_WORLD, c_void_p),
    "env_state_destroy": (None, c_void_p),
    "env_save": (c_void_p, c_void_p, c_void_p),
    "env_load": (c_void_p, c_char_p, c_size_t),
    "env_state_save": (c_void_p, c_void_p, c_void_p),
    "env_state_load": (c_void_p, c_char_p, c_size_t),
    "env_free": (None, c_void_p),
    "env_entities": (c_int, *_WORLD, c_void_p, c_int),
    "env_piece": (c_void_p, *_WORLD, c_int),
    "env_agent_id": (c_int, *_WORLD, c_int),
    "env_chassis": (c_char_p, *_WORLD, c_int),
    "env_choose_module": (c_bool, *_WORLD, c_int, c_char_p),
    "env_choose_chassis": (c_bool, *_WORLD, c_int, c_char_p),
    "env_add_character_in": (c_int, *_WORLD, c_char_p, c_char_p, c_double, c_double),
    "env_add_pickup": (c_int, *_WORLD, c_char_p, c_double, c_double),
    "env_remove": (c_bool, *_WORLD, c_int),
    "env_teleport": (c_bool, *_WORLD, c_int, c_double, c_double),
    "env_set_health": (c_bool, *_WORLD, c_int, c_int),
    "env_set_cell": (c_bool, *_WORLD, c_int, c_int, c_char_p),
    "env_cell": (c_char_p, *_WORLD, c_int, c_int),
    "env_cells": (c_bool, *_WORLD, c_char_p, c_void_p),
    "env_set_wall": (c_bool, *_WORLD, c_int, c_int, c_bool),
    "env_walls": (c_bool, *_WORLD, c_void_p),
    "env_set_rule": (c_bool, *_WORLD, c_char_p, c_double),
    "env_rule": (c_bool, *_WORLD, c_char_p, c_void_p),
    "env_record": (c_bool, *_WORLD, c_char_p),
    "env_stop_recording": (c_bool, *_WORLD),
    "replay_open": (c_void_p, c_char_p),
    "replay_close": (None, c_void_p),
    "replay_players": (c_int, c_void_p),
    "replay_player": (c_char_p, c_void_p, c_int),
    "replay_follow": (c_bool, c_void_p, c_void_p, c_void_p, c_int, c_void_p),
    "replay_read": (c_int, c_void_p),
    "env_render": (c_bool, *_WORLD, c_int, c_void_p, c_int, c_int),
}
_BOT_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "server_open": (c_void_p, c_char_p),
    "server_set_password": (None, c_void_p, c_char_p),
    "server_set_chassis": (c_bool, c_void_p, c_char_p),
    "server_connect": (c_void_p, c_void_p, c_char_p),
    "server_close": (None, c_void_p),
    "bot_close": (None, c_void_p),
    "bot_poll": (c_int, c_void_p, c_double),
    "bot_error": (c_char_p, c_void_p),
    "bot_view": (c_void_p, c_void_p),
    "bot_cell": (c_char_p, c_void_p, c_int, c_int),
    "bot_choose_module": (c_bool, c_void_p, c_char_p),
    "bot_choose_chassis": (c_bool, c_void_p, c_char_p),
    "bot_observe": (c_bool, c_void_p, c_void_p, c_void_p),
    "bot_observe_extras": (c_bool, c_void_p, c_void_p, c_int),
    "bot_configure": (c_bool, c_void_p, c_void_p),
    "bot_tally": (c_bool, c_void_p, c_char_p, c_void_p),
    "bot_reward": (c_float, c_void_p),
    "bot_act": (c_bool, c_void_p, c_void_p),
    "bot_send": (None, c_void_p),
}


def _load(name: str, functions: dict[str, tuple[Any, ...]]) -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(str(_FOLDER.absolute() / f"liborbyard-{name}.so"))
    except OSError as cause:
        raise ImportError(
            f"{cause}. Install this package with pip, or after `./run build` put build/python on "
            "PYTHONPATH: the source folder alone has no libraries"
        ) from cause
    for short_name, (result, *arguments) in functions.items():
        function = getattr(library, f"orbyard_{short_name}")
        function.restype, function.argtypes = result, arguments
    return library


env = _load("env", _ENV_FUNCTIONS)
bot = _load("bot", _BOT_FUNCTIONS)


def checked(result: _Result) -> _Result:
    """Raises what a call of the env library failed with."""
    if not result:
        raise ValueError(env.orbyard_env_error().decode(errors="replace"))
    return result


def integer(value: int) -> int:
    """ctypes would silently cut a large one short."""
    if not -(2**31) <= operator.index(value) < 2**31:
        raise ValueError(f"{value} is far out of range")
    return operator.index(value)


def text(value: str) -> bytes:
    """C would silently stop at a NUL."""
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise ValueError(f"{value!r} holds a NUL character")
    return encoded


def text_list(values: Sequence[str]) -> ctypes.Array[c_char_p]:
    """It ends with NULL."""
    return (c_char_p * (len(values) + 1))(*map(text, values))


class Handle:
    """Owns a C object. `with handle as pointer` lends it to one thread, and never once freed."""

    def __init__(self, pointer: int, destroy: Callable[[int], None]) -> None:
        self._pointer = pointer
        self._lock = threading.RLock()
        self._destroy = weakref.finalize(self, destroy, pointer)
        # Not at exit, when a daemon thread may still be using it.
        self._destroy.atexit = False  # type: ignore[misc, unused-ignore]

    def __enter__(self) -> int:
        self._lock.acquire()
        if not self._destroy.alive:
            self._lock.release()
            raise ValueError("it has been closed")
        return self._pointer

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    @property
    def closed(self) -> bool:
        return not self._destroy.alive

    def close(self) -> None:
        with self._lock:
            self._destroy()

    def _saved(self, save: Any) -> bytes:
        size = c_size_t()
        with self as pointer:
            address = checked(save(pointer, ctypes.byref(size)))
        try:
            return bytes((ctypes.c_char * size.value).from_address(address))
        finally:
            env.orbyard_env_free(address)


class EnvHandle(Handle):
    """An orbyard_env. Pickling or copying it saves all its worlds."""

    def __init__(self, pointer: int) -> None:
        super().__init__(checked(pointer), env.orbyard_env_destroy)

    def __reduce__(self) -> tuple[Any, ...]:
        return load_env, (self._saved(env.orbyard_env_save),)


class StateHandle(Handle):
    """An orbyard_env_state, which can be pickled."""

    def __init__(self, pointer: int) -> None:
        super().__init__(checked(pointer), env.orbyard_env_state_destroy)

    def __reduce__(self) -> tuple[Any, ...]:
        return load_state, (self._saved(env.orbyard_env_state_save),)


# Pickles name these two, so another release needs them in order to say why it refuses one.
def load_env(saved: bytes) -> EnvHandle:
    return EnvHandle(env.orbyard_env_load(saved, len(saved)))


def load_state(saved: bytes) -> StateHandle:
    return StateHandle(env.orbyard_env_state_load(saved, len(saved)))


class CopiedDeeply:
    """A shallow copy would share its worlds, so that stepping or closing one changed both."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
