"""What `orbyard.parallel_env()` makes."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium import Space
from numpy.typing import ArrayLike, NDArray

from orbyard import layout, spaces, window
from orbyard.interface import each_array
from orbyard.worlds import Batch, Worlds

Observations = dict[str, layout.Observation]
Infos = dict[str, dict[str, Any]]

# PettingZoo's own API tests pass this to every environment, and fail one that refuses it.
_API_TEST_OPTIONS = {"options": 1}

# PettingZoo is not needed, but its wrappers and its users' tools ask for its base class.
if TYPE_CHECKING or not find_spec("pettingzoo"):
    _Base = object
else:
    _Base = import_module("pettingzoo").ParallelEnv


class ParallelEnv(spaces.Copyable, _Base):
    """One world of `agents` agents, which all end together: the dead stay in, even if for good.

    It takes the settings of `Worlds`. Every step is written straight into new arrays.
    """

    def __init__(self, agents: int = 8, render_mode: str | None = None, **settings: Any) -> None:
        self.metadata = spaces.metadata(render_mode, settings, ["human", "rgb_array"])
        self.worlds = Worlds(1, agents=agents, **settings)
        self.world = self.worlds[0]
        self.metadata |= {"name": "orbyard_v0", "is_parallelizable": True}
        self.render_mode = render_mode
        names = self.possible_agents = [f"agent_{i}" for i in range(self.worlds.agents)]
        interface = self.worlds.interface
        self.observation_spaces = {name: spaces.observation_space(interface) for name in names}
        self.action_spaces = {name: spaces.action_space(interface) for name in names}
        self.state_space = spaces.state_space(self.worlds)
        self.np_random = np.random.default_rng()
        """The worlds have their own. This is for wrappers, such as SuperSuit's frame_skip."""

    @property
    def agents(self) -> list[str]:
        """They follow the world, which may have been restored or reset by itself."""
        return [] if self.worlds.closed or self.world.ended else list(self.possible_agents)

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> Self:
        return self

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def _unpack(self, batch: Batch) -> tuple[Observations, Infos]:
        names, seen = self.possible_agents, batch.observation()
        return (
            {name: each_array(seen, itemgetter((0, i))) for i, name in enumerate(names)},
            dict(zip(names, spaces.infos_of(self.worlds, batch), strict=True)),
        )

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        if options != _API_TEST_OPTIONS:
            spaces.check_options(options)
        batch = self.worlds.reset(self._seed_for(seed), self.worlds.new_batch())
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        if self.render_mode == "human":
            self.render()
        return self._unpack(batch)

    def step(
        self, actions: Mapping[str, ArrayLike]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        names = self.possible_agents
        if self.world.ended:
            if not actions:  # SuperSuit's black_death learns of the end only from such a step.
                return {}, {}, {}, {}, {}
            raise ValueError("the episode has ended; call reset()")
        if mismatched := set(actions) ^ set(names):
            raise ValueError(f"give one action for each agent, and no more: see {mismatched}")
        rows = [self.worlds.interface.actions.checked(actions[name], ()) for name in names]
        batch = self.worlds.step([rows], self.worlds.new_batch())
        if self.render_mode == "human":
            self.render()
        terminated, truncated = bool(batch.terminated[0]), bool(batch.truncated[0])
        observations, infos = self._unpack(batch)
        rewards = dict(zip(names, batch.rewards[0].tolist(), strict=True))
        ended = dict.fromkeys(names, terminated), dict.fromkeys(names, truncated)
        return observations, rewards, *ended, infos

    def observe(self) -> Observations:
        """The observations as they stand now, as after a change to `world`."""
        return self._unpack(self.worlds.observe(self.worlds.new_batch()))[0]

    def state(self) -> NDArray[np.float32]:
        """The whole world, for a centralised critic. `orbyard.named_state` reads it."""
        return np.asarray(self.worlds.state()[0])

    def render(self) -> NDArray[np.uint8] | None:
        """The whole map. In the mode "human", each reset and step shows it in a window."""
        if self.render_mode == "human":
            window.show(self.world.render(), self.metadata["render_fps"])
        return self.world.render() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self.worlds.close()
        if self.render_mode == "human":
            window.close()
