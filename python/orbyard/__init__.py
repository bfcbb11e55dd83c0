"""Train a policy on Orbyard's own game step, and then play it on a live server.

`Worlds` and `play` need only NumPy. Where Gymnasium is installed, importing this package also
registers "Orbyard-v0" for `gymnasium.make` and `gymnasium.make_vec`.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from orbyard.layout import (
    ACTION_CHOICES,
    ACTION_PARTS,
    CHANNELS,
    CHASSIS,
    EXTRAS,
    FEATURE_COUNT,
    FEATURES,
    GRID_SHAPE,
    HAZARD,
    MODULE,
    MODULES,
    OBJECTIVE,
    ORDERS,
    TALLIES,
    Observation,
    aim_towards,
    move_towards,
    named,
)
from orbyard.live import Live, Standing, play
from orbyard.server import Rule, Server, ServerError, rules
from orbyard.world import Entity, Piece, State, World
from orbyard.worlds import Batch, Worlds

if TYPE_CHECKING:
    from orbyard.parallel import ParallelEnv

__all__ = [
    "ACTION_CHOICES",
    "ACTION_PARTS",
    "CHANNELS",
    "CHASSIS",
    "EXTRAS",
    "FEATURES",
    "FEATURE_COUNT",
    "GRID_SHAPE",
    "HAZARD",
    "MODULE",
    "MODULES",
    "OBJECTIVE",
    "ORDERS",
    "TALLIES",
    "Batch",
    "Entity",
    "Live",
    "Observation",
    "Piece",
    "Rule",
    "Server",
    "ServerError",
    "Standing",
    "State",
    "World",
    "Worlds",
    "aim_towards",
    "move_towards",
    "named",
    "parallel_env",
    "play",
    "rules",
]


def parallel_env(**settings: Any) -> "ParallelEnv":
    """One world of several agents, with PettingZoo's parallel API. It needs Gymnasium."""
    from orbyard.parallel import ParallelEnv

    return ParallelEnv(**settings)


if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "Orbyard-v0",
        entry_point="orbyard.single:OrbyardEnv",
        vector_entry_point="orbyard.vector:OrbyardVectorEnv",
    )
