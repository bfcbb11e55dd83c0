"""What `gymnasium.make_vec("Orbyard-v0", num_envs)` makes."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from orbyard import layout, spaces
from orbyard.interface import each_array
from orbyard.world import seed_pointer
from orbyard.worlds import Batch

Array = NDArray[Any]


class OrbyardVectorEnv(VectorEnv[layout.Observation, ArrayLike, Array], spaces.Copyable):
    """`num_envs` agents, stepped in one call. Each run of `agents` of them shares a world.

    It takes the settings of `Worlds`. Every step is written straight into new arrays.
    """

    metadata = {**spaces.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}
    closed = True  # Gymnasium closes it on deletion, even if making or unpickling it failed.

    def __init__(
        self,
        num_envs: int = 1,
        agents: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        **settings: Any,
    ) -> None:
        self._autoreset = AutoresetMode(autoreset_mode)
        limits = [limit for limit in (max_episode_steps, settings.get("max_steps")) if limit]
        settings["max_steps"] = min(limits, default=None)
        self.worlds = spaces.worlds_for(num_envs, agents, settings)
        self.num_envs, self.closed = num_envs, False
        self.metadata = spaces.metadata(render_mode, settings) | {"autoreset_mode": self._autoreset}
        self.render_mode = render_mode
        self.single_observation_space = spaces.observation_space(self.worlds.interface)
        self.single_action_space = spaces.action_space(self.worlds.interface)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def _observation(self, batch: Batch) -> layout.Observation:
        return each_array(batch.observation(), spaces.by_agent)

    def _info(self, counts: Array, mask: Array) -> dict[str, Any]:
        """As in Gymnasium's own vector environments, `_NAME` says which agents have a NAME."""
        info = dict(zip(spaces.INFO_NAMES, counts.T.copy(), strict=True))
        if spaces.has_masks(self.worlds.interface):
            info["action_mask"] = self.action_masks().astype(np.int8)
        return info | {f"_{name}": mask.copy() for name in info}

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        count = len(self.worlds)
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = [None] * count if seed is None else range(seed, seed + count)
        if len(seed) != count:
            raise ValueError(f"there are {len(seed)} seeds for {count} worlds")
        for each in seed:
            seed_pointer(each)  # A bad one raises before any world has been reset.
        return seed

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[layout.Observation, dict[str, Any]]:
        """`options["reset_mask"]` picks agents, whose worlds alone are reset."""
        spaces.check_options(options, "reset_mask")
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs)))
        if mask.shape != (self.num_envs,) or not np.isin(mask, (False, True)).all():
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, one for each agent")
        seeds = self._seeds(seed)
        chosen = np.asarray(mask.reshape(len(seeds), -1).any(axis=1))
        for number in np.flatnonzero(chosen).tolist():
            self.worlds[number].reset(seeds[number])
        batch = self.worlds.observe(self.worlds.new_batch())
        # The other worlds' last steps have been reported already.
        nothing = np.zeros((self.num_envs, len(spaces.INFO_NAMES)), np.int32)
        return self._observation(batch), self._info(nothing, chosen.repeat(self.worlds.agents))

    def _restart(
        self, batch: Batch, counts: Array, ended: Array
    ) -> tuple[layout.Observation, dict[str, Any]]:
        """The last observation and info of an episode go where Gymnasium's own would put them."""
        last, final = self._observation(batch), np.full(self.num_envs, None, object)
        for number in np.flatnonzero(ended).tolist():
            final[number] = each_array(last, itemgetter(number))
        finals = {"final_obs": final, "final_info": self._info(counts * ended[:, None], ended)}
        observation = self._observation(self.worlds.restart(batch))
        info = self._info(counts * ~ended[:, None], np.ones_like(ended))
        return observation, info | finals | {f"_{name}": ended.copy() for name in finals}

    def step(
        self, actions: ArrayLike
    ) -> tuple[layout.Observation, Array, Array, Array, dict[str, Any]]:
        worlds = self.worlds
        if self._autoreset == AutoresetMode.DISABLED and any(world.ended for world in worlds):
            raise ValueError("an episode has ended; call reset() with a reset_mask")
        batch = worlds.step(spaces.regrouped(worlds, actions, (self.num_envs,)), worlds.new_batch())
        flags = batch.terminated.repeat(worlds.agents), batch.truncated.repeat(worlds.agents)
        counts, ended = spaces.counts_of(worlds, batch), flags[0] | flags[1]
        if self._autoreset == AutoresetMode.SAME_STEP and ended.any():
            observation, info = self._restart(batch, counts, ended)
        else:
            observation, info = self._observation(batch), self._info(counts, np.ones_like(ended))
        return observation, spaces.by_agent(batch.rewards), *flags, info

    def action_masks(self) -> NDArray[np.bool_]:
        """As `Worlds.action_masks`, with a row for each agent."""
        return spaces.by_agent(self.worlds.action_masks())

    def state(self) -> NDArray[np.float32]:
        """For a centralised critic, the whole of each agent's world."""
        return self.worlds.state().repeat(self.worlds.agents, axis=0)

    def render(self) -> tuple[Any, ...] | None:
        if not self.render_mode:
            return None
        agents = range(self.worlds.agents)
        return tuple(world.render(agent) for world in self.worlds for agent in agents)

    def close_extras(self, **kwargs: Any) -> None:
        self.worlds.close()
