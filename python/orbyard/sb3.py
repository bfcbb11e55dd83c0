"""A vector environment for Stable-Baselines3, which steps all its worlds in one call."""

import time
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common import vec_env
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvObs, VecEnvStepReturn

from orbyard import spaces
from orbyard.interface import each_array


class VecEnv(vec_env.VecEnv):
    """`num_envs` agents, of which each run of `agents` shares a world.

    It takes the settings of `Worlds`. It reports episodes as a Monitor would, so it needs none.
    """

    def __init__(
        self,
        num_envs: int = 1,
        agents: int = 1,
        render_mode: str | None = None,
        seed: int | None = None,
        **settings: Any,
    ) -> None:
        metadata = spaces.metadata(render_mode, settings)
        self.worlds = spaces.worlds_for(num_envs, agents, settings)
        self.render_mode, interface = render_mode, self.worlds.interface
        super().__init__(
            num_envs, spaces.observation_space(interface), spaces.action_space(interface)
        )
        self.metadata = metadata
        self._seed, self._began = seed, time.monotonic()
        self._returns, self._lengths = np.zeros(num_envs), np.zeros(num_envs, np.int64)

    def seed(self, seed: int | None = None) -> Sequence[int | None]:
        """It holds for the next reset, at which each world takes it plus its own number."""
        self._seed = seed
        worlds = (number // self.worlds.agents for number in range(self.num_envs))
        return [None if seed is None else seed + world for world in worlds]

    def reset(self) -> VecEnvObs:
        for options in self._options:
            spaces.check_options(options)
        batch = self.worlds.reset(self._seed, self.worlds.new_batch())
        self._seed = None
        self._returns[:], self._lengths[:] = 0, 0
        observation: VecEnvObs = each_array(batch.observation(), spaces.by_agent)
        return observation

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = spaces.regrouped(self.worlds, actions, (self.num_envs,))

    def _close_episode(self, number: int, info: dict[str, Any]) -> None:
        info["is_success"] = info["outcome"] == 1
        info["episode"] = {
            "r": float(self._returns[number]),
            "l": int(self._lengths[number]),
            "t": time.monotonic() - self._began,
        }
        self._returns[number] = self._lengths[number] = 0

    def step_wait(self) -> VecEnvStepReturn:
        worlds = self.worlds
        batch = worlds.step(self._actions, worlds.new_batch())
        rewards, truncated = spaces.by_agent(batch.rewards), batch.truncated.repeat(worlds.agents)
        ended = batch.terminated.repeat(worlds.agents) | truncated
        self._returns += rewards
        self._lengths += 1
        rows = zip(spaces.counts_of(worlds, batch).tolist(), truncated.tolist(), strict=True)
        names = (*spaces.INFO_NAMES, "TimeLimit.truncated")
        infos = [dict(zip(names, (*counts, is_cut), strict=True)) for counts, is_cut in rows]
        observation = each_array(batch.observation(), spaces.by_agent)
        if ended.any():
            for number in np.flatnonzero(ended).tolist():
                infos[number]["terminal_observation"] = each_array(observation, itemgetter(number))
                self._close_episode(number, infos[number])
            observation = each_array(worlds.restart(batch).observation(), spaces.by_agent)
        return observation, rewards, ended, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """As `Worlds.action_masks`, with a row for each agent."""
        return spaces.by_agent(self.worlds.action_masks())

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError("the agents share their worlds; change one through `worlds[number]`")

    def env_method(
        self,
        method_name: str,
        *method_args: Any,
        indices: VecEnvIndices = None,
        **method_kwargs: Any,
    ) -> list[Any]:
        """Takes "action_masks", or a method of `World`, which each world is given once."""
        numbers, agents = list(self._get_indices(indices)), self.worlds.agents
        if method_name == "action_masks":
            return list(self.action_masks()[numbers])
        results = {
            world: getattr(self.worlds[world], method_name)(*method_args, **method_kwargs)
            for world in dict.fromkeys(number // agents for number in numbers)
        }
        return [results[number // agents] for number in numbers]

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[NDArray[np.uint8]]:
        return [world.render(agent) for world in self.worlds for agent in range(self.worlds.agents)]

    def close(self) -> None:
        self.worlds.close()
