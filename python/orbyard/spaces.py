"""What the Gymnasium and PettingZoo classes share."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from orbyard import layout
from orbyard._native import CopiedDeeply
from orbyard.worlds import Batch, Worlds

TICK_HZ = 60
METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": TICK_HZ / 2}


class Copyable(CopiedDeeply):
    """An environment whose copy or pickle has the same worlds at the same point."""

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


def metadata(render_mode: str | None, settings: dict[str, Any]) -> dict[str, Any]:
    """Checks the render mode, and gives a frame rate at which a video plays in real time."""
    if render_mode not in (None, *METADATA["render_modes"]):
        raise ValueError(f"render_mode is {render_mode!r}, and must be 'rgb_array' or None")
    return {**METADATA, "render_fps": TICK_HZ / int(settings.get("frame_skip") or 2)}


def observation_space(batch: Batch) -> spaces.Dict:
    parts: dict[str, spaces.Space[Any]] = {
        "features": spaces.Box(-1, 1, (layout.FEATURE_COUNT,), np.float32),
        "grid": spaces.Box(0, 1, layout.GRID_SHAPE, np.uint8),
        **{name: spaces.Box(-1, 1, shape, np.float32) for name, shape in layout.EXTRAS.items()},
    }
    return spaces.Dict({name: parts[name] for name in batch.observation()})


def action_space() -> spaces.MultiDiscrete:
    return spaces.MultiDiscrete(list(layout.ACTION_CHOICES))


def shaped(actions: ArrayLike, given: tuple[int, ...], wanted: tuple[int, ...]) -> NDArray[Any]:
    """Regroups actions, once they are seen to be laid out as `given` says."""
    array, parts = np.asarray(actions), len(layout.ACTION_PARTS)
    if array.shape != (*given, parts):
        raise ValueError(
            f"the actions have the shape {array.shape}, and must have {(*given, parts)}"
        )
    return array.reshape(*wanted, parts)


def observation_of(batch: Batch, agent: int) -> layout.Observation:
    """Of an agent in the first world. It shares the batch's memory."""
    return {name: array[0, agent] for name, array in batch.observation().items()}


def infos_of(worlds: Worlds, batch: Batch) -> list[dict[str, Any]]:
    """Of each agent in the first world, for the step that gave `batch`."""
    names = layout.TALLIES + layout.NAMED_TALLIES
    named = worlds.tallies(layout.NAMED_TALLIES)[:, 0].T
    rows = zip(batch.tallies[0].tolist(), named.tolist(), strict=True)
    return [dict(zip(names, first + rest, strict=True)) for first, rest in rows]
