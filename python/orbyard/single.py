"""What `gymnasium.make("Orbyard-v0")` makes."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from orbyard import layout, spaces
from orbyard.interface import each_array
from orbyard.worlds import Batch, Worlds


class OrbyardEnv(gymnasium.Env[layout.Observation, ArrayLike], spaces.Copyable):
    """One agent, against the built-in bots. It takes the settings of `Worlds`."""

    metadata = spaces.METADATA

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.worlds = Worlds(1, **settings)
        if self.worlds.agents != 1:
            raise ValueError("for several agents, use gymnasium.make_vec or orbyard.parallel_env")
        self.world = self.worlds[0]
        self.metadata = spaces.metadata(render_mode, settings)
        self.render_mode = render_mode
        self.observation_space = spaces.observation_space(self.worlds.interface)
        self.action_space = spaces.action_space(self.worlds.interface)

    @staticmethod
    def _observation(batch: Batch) -> layout.Observation:
        # For one agent, a copy costs less than handing the library new arrays.
        return each_array(batch.observation(), lambda array: array[0, 0].copy())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[layout.Observation, dict[str, Any]]:
        spaces.check_options(options)
        super().reset(seed=seed)
        batch = self.worlds.reset(self._seed_for(seed))
        return self._observation(batch), spaces.infos_of(self.worlds, batch)[0]

    def step(
        self, action: ArrayLike
    ) -> tuple[layout.Observation, float, bool, bool, dict[str, Any]]:
        batch = self.worlds.step(spaces.regrouped(self.worlds, action, ()))
        ended = bool(batch.terminated[0]), bool(batch.truncated[0])
        info = spaces.infos_of(self.worlds, batch)[0]
        return self._observation(batch), batch.rewards.item(), *ended, info

    def observe(self) -> layout.Observation:
        """The observation as it stands now, as after a change to `world`."""
        return self._observation(self.worlds.observe())

    def action_masks(self) -> NDArray[np.bool_]:
        """As `Worlds.action_masks`, which is the form that MaskablePPO asks for."""
        return np.asarray(self.worlds.action_masks()[0, 0])

    def state(self) -> NDArray[np.float32]:
        """The whole world, for a critic."""
        return np.asarray(self.worlds.state()[0])

    def render(self) -> Any:
        return self.world.render(0) if self.render_mode else None

    def close(self) -> None:
        self.worlds.close()
