"""What `gymnasium.make_vec("Orbyard-v0", num_envs)` makes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from orbyard import layout, spaces
from orbyard.world import seed_pointer
from orbyard.worlds import Batch, Worlds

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
        **settings: Any,
    ) -> None:
        if agents < 1 or num_envs % agents:
            raise ValueError(f"num_envs is {num_envs}, and must be a multiple of agents, {agents}")
        limits = [limit for limit in (max_episode_steps, settings.get("max_steps")) if limit]
        settings["max_steps"] = min(limits, default=None)
        self.worlds = Worlds(num_envs // agents, agents=agents, **settings)
        self.num_envs, self.closed = num_envs, False
        self.metadata = {**self.metadata, **spaces.metadata(render_mode, settings)}
        self.render_mode = render_mode
        self.single_observation_space = spaces.observation_space(self.worlds.observe())
        self.single_action_space = spaces.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def _by_agent(self, array: Array) -> Array:
        return array.reshape(self.num_envs, *array.shape[2:])

    def _observation(self, batch: Batch) -> layout.Observation:
        return {name: self._by_agent(part) for name, part in batch.observation().items()}

    def _info(self, batch: Batch, mask: Array) -> dict[str, Any]:
        """As in Gymnasium's own vector environments, `_NAME` says which agents have a NAME."""
        info = dict(zip(layout.TALLIES, self._by_agent(batch.tallies).T, strict=True))
        info |= {name: self._by_agent(self.worlds.tally(name)) for name in layout.NAMED_TALLIES}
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
        info = self._info(batch, chosen.repeat(self.worlds.agents))
        for name in (*layout.TALLIES, *layout.NAMED_TALLIES):
            info[name].fill(0)  # The other worlds' last steps have been reported already.
        return self._observation(batch), info

    def step(
        self, actions: ArrayLike
    ) -> tuple[layout.Observation, Array, Array, Array, dict[str, Any]]:
        agents = self.worlds.agents
        by_world = spaces.shaped(actions, (self.num_envs,), (len(self.worlds), agents))
        batch = self.worlds.step(by_world, self.worlds.new_batch())
        ended = batch.terminated.repeat(agents), batch.truncated.repeat(agents)
        info = self._info(batch, np.ones(self.num_envs, np.bool_))
        return self._observation(batch), self._by_agent(batch.rewards), *ended, info

    def render(self) -> tuple[Any, ...] | None:
        if not self.render_mode:
            return None
        agents = range(self.worlds.agents)
        return tuple(world.render(agent) for world in self.worlds for agent in agents)

    def close_extras(self, **kwargs: Any) -> None:
        self.worlds.close()
