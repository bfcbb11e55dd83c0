"""What the classes for Gymnasium, PettingZoo and Stable-Baselines3 share."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import ArrayLike, NDArray

from orbyard import layout
from orbyard._native import CopiedDeeply
from orbyard.actions import DISCRETE_ACTIONS
from orbyard.interface import Interface
from orbyard.worlds import Batch, Worlds

TICK_HZ = 60
INFO_NAMES = (*layout.TALLIES, *layout.NAMED_TALLIES, "outcome")
METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": TICK_HZ / 2}


class Copyable(CopiedDeeply):
    """An environment whose copy or pickle has the same worlds at the same point."""

    _has_been_reset = False

    def _seed_for(self, seed: int | None) -> int | None:
        """Tools copy an environment that is new, and expect each copy to play differently."""
        is_first, self._has_been_reset = not self._has_been_reset, True
        return secrets.randbits(63) if is_first and seed is None else seed

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_ezpickle_args" in state:  # A stored pickle in EzPickle's form holds only settings.
            type(self).__init__(self, *state["_ezpickle_args"], **state["_ezpickle_kwargs"])
        else:
            vars(self).update(state)


def check_options(options: Mapping[str, Any] | None, *known: str) -> None:
    if unknown := [name for name in options or {} if name not in known]:
        raise ValueError(
            f"reset() has no option {unknown[0]!r}; it takes {', '.join(known) or 'none'}. Give "
            "settings when the environment is made, or change a rule with a world's set_rule()"
        )


def metadata(
    render_mode: str | None, settings: dict[str, Any], modes: Sequence[str] = ("rgb_array",)
) -> dict[str, Any]:
    """Checks the render mode, and gives a frame rate at which a video plays in real time."""
    if render_mode not in (None, *modes):
        raise ValueError(
            f"render_mode is {render_mode!r}, and must be None or {' or '.join(modes)}"
        )
    return {
        "render_modes": list(modes),
        "render_fps": TICK_HZ / int(settings.get("frame_skip") or 2),
    }


def observation_space(interface: Interface) -> Space[Any]:
    parts: dict[str, Space[Any]] = {
        name: spaces.Box(form.low, form.high, form.shape, form.dtype)
        for name, form in interface.forms.items()
    }
    if interface.style == "flat":
        return spaces.Box(-1, 1, (interface.flat_size,), np.float32)
    return parts["pixels"] if interface.style == "pixels" else spaces.Dict(parts)


def action_space(interface: Interface) -> Space[Any]:
    if interface.actions.is_discrete:
        return spaces.Discrete(len(DISCRETE_ACTIONS))
    return spaces.MultiDiscrete(list(interface.actions.choices))


def state_space(worlds: Worlds) -> spaces.Box:
    return spaces.Box(-1, 1, worlds.state().shape[1:], np.float32)


def worlds_for(num_envs: int, agents: int, settings: Mapping[str, Any]) -> Worlds:
    """For a vector environment, in which each agent counts as one."""
    if agents < 1 or num_envs % agents:
        raise ValueError(f"num_envs is {num_envs}, and must be a multiple of agents, {agents}")
    return Worlds(num_envs // agents, agents=agents, **settings)


def by_agent(array: NDArray[Any]) -> NDArray[Any]:
    """Joins the first two dimensions, which are the world and the agent."""
    return array.reshape(-1, *array.shape[2:])


def regrouped(worlds: Worlds, actions: ArrayLike, given: tuple[int, ...]) -> NDArray[Any]:
    """Groups actions by world and agent, once they are seen to be laid out as `given` says."""
    action_set = worlds.interface.actions
    return action_set.checked(actions, given).reshape(len(worlds), -1, *action_set.shape)


def has_masks(interface: Interface) -> bool:
    """Whether an info has an "action_mask", which the default actions have never paid for."""
    return interface.actions.name != "absolute"


def sampling_mask(interface: Interface, flags: NDArray[np.bool_]) -> Any:
    """One agent's mask, as the action space's `sample` takes it."""
    mask = flags.astype(np.int8)
    if interface.actions.is_discrete:
        return mask
    return tuple(np.split(mask, np.cumsum(interface.actions.choices[:-1])))


def counts_of(worlds: Worlds, batch: Batch) -> NDArray[np.int32]:
    """For the step that gave `batch`, a row of `INFO_NAMES` for each agent, world by world."""
    named = np.moveaxis(worlds.tallies(layout.NAMED_TALLIES), 0, -1)
    counts = np.concatenate([batch.tallies, named, batch.outcomes[..., None]], axis=-1)
    return counts.reshape(-1, len(INFO_NAMES))


def infos_of(worlds: Worlds, batch: Batch) -> list[dict[str, Any]]:
    """Of each agent of one world."""
    infos = [dict(zip(INFO_NAMES, row, strict=True)) for row in counts_of(worlds, batch).tolist()]
    if has_masks(worlds.interface):
        for info, flags in zip(infos, worlds.action_masks()[0], strict=True):
            info["action_mask"] = sampling_mask(worlds.interface, flags)
    return infos
