"""Which of two policies is the better, and how sure that is."""

import math
from collections.abc import Callable, Sequence
from operator import itemgetter
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from orbyard import layout
from orbyard.interface import each_array
from orbyard.world import World
from orbyard.worlds import Batch, Worlds, is_by_world

Policy = Callable[[layout.Observation], ArrayLike]
Side = Policy | str
"""A policy, or the built-in bots of a skill or a brain, such as "normal" or "idle"."""

_BRAINS = ("hunter", "wanderer", "idle")
_WORLDS_AT_ONCE = 128
_DEALT = ("map", "bot_chassis")
_TAKEN = ("agents", "bots", "brain", "skill", "agent_teams", "bot_teams")


class Evaluation(NamedTuple):
    """The rounds, as they went for the first side."""

    wins: int
    losses: int
    draws: int

    @property
    def score(self) -> float:
        """Its share of the rounds, where a draw counts as half."""
        return (self.wins + self.draws / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for `score`. It is the better if both are above 0.5."""
        rounds, z = sum(self), NormalDist().inv_cdf(0.975)
        middle = self.score + z**2 / (2 * rounds)
        reach = z * math.sqrt(self.score * (1 - self.score) / rounds + (z / (2 * rounds)) ** 2)
        scale = 1 + z**2 / rounds
        return max((middle - reach) / scale, 0), min((middle + reach) / scale, 1)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"{self.wins} won, {self.losses} lost, {self.draws} drawn: "
            f"{self.score:.0%} (95% interval {low:.0%} to {high:.0%})"
        )


def _built_in(name: str) -> dict[str, str]:
    return {"brain": name} if name in _BRAINS else {"skill": name}


def _act(
    side: Side, worlds: Worlds, batch: Batch, seats: NDArray[np.bool_], batched: bool
) -> ArrayLike:
    """The actions for the agents in `seats`, which is by world and agent."""
    if isinstance(side, str):
        return worlds.advise(**_built_in(side))[seats]
    seen = each_array(batch.observation(), itemgetter(seats))
    if batched:
        return side(seen)
    answers = (side(each_array(seen, itemgetter(i))) for i in range(seats.sum()))
    return np.array([worlds.interface.actions.checked(each, ()) for each in answers])


def _in_pairs(values: Any, first_round: int, rounds: int) -> list[Any]:
    """A list that is meant to be dealt by world, so that both rounds of a pair get the same."""
    return [
        values[number // 2 % len(values)] for number in range(first_round, first_round + rounds)
    ]


def _check_are_rivals(world: World, first: NDArray[np.bool_]) -> None:
    sides: tuple[set[str], set[str]] = set(), set()
    for each in world.entities():
        if each.type in ("agent", "bot"):
            sides[each.agent is None or not first[each.agent]].add(each.team)
    if sides[0] & sides[1] - {"none"}:
        raise ValueError("this mode puts players of both sides on one team, so neither can win")


def _seat(worlds: Worlds, seed: int, size: int, chassis: Sequence[str]) -> NDArray[np.bool_]:
    """Starts pairs of worlds alike but for the sides, and returns which agents the first has."""
    seats = np.ones((len(worlds), worlds.agents), np.bool_)
    for world in worlds:
        swapped = world.number % 2
        if worlds.agents > size:
            seats[world.number] = np.repeat([not swapped, swapped], size)
        if world.teams and worlds.agents > size:
            world.configure(agent_teams=["a"] * size + ["b"] * size)
        elif world.teams:
            world.configure(agent_teams="ab"[swapped], bot_teams="ba"[swapped])
        for agent in range(worlds.agents):
            world.choose_chassis(chassis[agent % size % len(chassis)], agent)
        world.reset(seed + world.number // 2)
        _check_are_rivals(world, seats[world.number])
    return seats


def _play(
    a: Side, b: Side, worlds: Worlds, first: NDArray[np.bool_], batched: bool
) -> NDArray[np.int32]:
    """Plays each world's episode out, and returns the outcome for the side that has `first`."""
    action_set = worlds.interface.actions
    actions = np.zeros((*first.shape, *action_set.shape), np.int64)
    results, playing = np.zeros(len(worlds), np.int32), np.ones(len(worlds), np.bool_)
    batch = worlds.observe()
    while playing.any():
        for side, seats in ((a, first & playing[:, None]), (b, ~first & playing[:, None])):
            if seats.any():
                chosen = _act(side, worlds, batch, seats, batched)
                actions[seats] = action_set.checked(chosen, (int(seats.sum()),))
        batch = worlds.step(actions)
        ended = playing & (batch.terminated | batch.truncated)
        results[ended] = np.where(first, batch.outcomes, -1).max(axis=1)[ended]
        playing &= ~ended
    return results


def evaluate(
    a: Side,
    b: Side = "normal",
    rounds: int = 100,
    seed: int = 0,
    *,
    team_size: int = 4,
    batched: bool = False,
    **settings: Any,
) -> Evaluation:
    """Plays `team_size` of `a` against as many of `b`. Each seed is played from both sides.

    A policy takes one agent's observation, as in `play`; or if `batched`, a row for each of many
    agents. The settings are those of `Worlds`, but the mode is "teams", and a round lasts a minute,
    unless they say otherwise.
    """
    if rounds < 1:
        raise ValueError(f"rounds is {rounds}, and must be 1 or more")
    if taken := [name for name in _TAKEN if name in settings]:
        raise ValueError(f"evaluate chooses {taken[0]} itself, from the two sides and team_size")
    if isinstance(a, str) and not isinstance(b, str):
        turned = evaluate(b, a, rounds, seed, team_size=team_size, batched=batched, **settings)
        return Evaluation(turned.losses, turned.wins, turned.draws)

    settings = {"mode": "teams"} | settings
    settings["rules"] = {"time_limit": 60} | dict(settings.get("rules") or {})
    if not (settings["rules"]["time_limit"] or settings.get("max_steps")):
        raise ValueError("with no time_limit a round may never end; give max_steps")
    # Two names both play by advice, since that is not quite how a bot of its own would.
    if isinstance(b, str) and not isinstance(a, str):
        settings |= {"agents": team_size, "bots": team_size, **_built_in(b)}
    else:
        settings |= {"agents": 2 * team_size, "bots": 0}
    chassis = settings.get("chassis", "ranger")
    listed = {
        name: value
        for name, value in settings.items()
        if name in _DEALT and is_by_world(name, value)
    }
    results: list[int] = []
    for done in range(0, rounds, _WORLDS_AT_ONCE):
        count = min(rounds - done, _WORLDS_AT_ONCE)
        dealt: dict[str, Any] = {
            name: _in_pairs(values, done, count) for name, values in listed.items() if len(values)
        }
        with Worlds(count, **{**settings, **dealt}) as worlds:
            own = [chassis] if isinstance(chassis, str) else chassis
            first = _seat(worlds, seed + done // 2, team_size, own)
            results += _play(a, b, worlds, first, batched).tolist()
    return Evaluation(results.count(1), results.count(-1), results.count(0))
