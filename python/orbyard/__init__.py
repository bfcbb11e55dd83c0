"""Train a policy on Orbyard's own game step, and then play it on a live server.

`Worlds` and `play` need only NumPy. Where Gymnasium is installed, importing this package also
registers "Orbyard-v0" for `gymnasium.make` and `gymnasium.make_vec`.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from orbyard.actions import DISCRETE_ACTIONS, RELATIVE_CHOICES, ActionSet
from orbyard.evaluation import Evaluation, evaluate
from orbyard.layout import (
    ACTION_CHOICES,
    ACTION_PARTS,
    ALLOWED,
    CELL_CHANNELS,
    CELLS,
    CHANNELS,
    CHASSIS,
    ENEMIES,
    EXTRAS,
    FEATURE_COUNT,
    FEATURES,
    GRID_SHAPE,
    HAZARD,
    MODULE,
    MODULES,
    OBJECTIVE,
    ORDERS,
    SHOTS,
    TALLIES,
    Observation,
    aim_towards,
    move_towards,
    named,
    named_state,
)
from orbyard.live import Live, Standing, play
from orbyard.replay import Replay, Trajectory
from orbyard.server import Rule, Server, ServerError, rules
from orbyard.world import Entity, Event, Piece, State, World
from orbyard.worlds import Batch, Worlds

if TYPE_CHECKING:
    from orbyard.parallel import ParallelEnv

__all__ = [
    "ACTION_CHOICES",
    "ACTION_PARTS",
    "ALLOWED",
    "CELLS",
    "CELL_CHANNELS",
    "CHANNELS",
    "CHASSIS",
    "DISCRETE_ACTIONS",
    "ENEMIES",
    "EXTRAS",
    "FEATURES",
    "FEATURE_COUNT",
    "GRID_SHAPE",
    "HAZARD",
    "MODULE",
    "MODULES",
    "OBJECTIVE",
    "ORDERS",
    "RELATIVE_CHOICES",
    "SHOTS",
    "TALLIES",
    "ActionSet",
    "Batch",
    "Entity",
    "Evaluation",
    "Event",
    "Live",
    "Observation",
    "Piece",
    "Replay",
    "Rule",
    "Server",
    "ServerError",
    "Standing",
    "State",
    "Trajectory",
    "World",
    "Worlds",
    "aim_towards",
    "evaluate",
    "move_towards",
    "named",
    "named_state",
    "parallel_env",
    "play",
    "rules",
]


def parallel_env(**settings: Any) -> "ParallelEnv":
    """One world of several agents, with PettingZoo's parallel API. It needs Gymnasium."""
    from orbyard.parallel import ParallelEnv

    return ParallelEnv(**settings)


def __getattr__(name: str) -> Any:
    """`orbyard.sb3` needs Stable-Baselines3, and so is imported only when it is first used."""
    if name != "sb3":
        raise AttributeError(f"module 'orbyard' has no attribute {name!r}")
    return import_module("orbyard.sb3")


if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "Orbyard-v0",
        entry_point="orbyard.single:OrbyardEnv",
        vector_entry_point="orbyard.vector:OrbyardVectorEnv",
    )
