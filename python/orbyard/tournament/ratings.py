"""Bradley-Terry ratings, on the Elo scale. They are fitted to all the matches at once."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from orbyard.tournament.model import Result

MEAN_RATING = 1500
_SCALE = 400 / math.log(10)  # A lead of 400 is odds of ten to one.
_STEPS_MAX = 200

Floats = NDArray[np.float64]


class Standing(NamedTuple):
    """`error` is the rating's standard error. A forfeit also counts among the `losses`."""

    name: str
    rating: float
    error: float
    wins: int
    losses: int
    draws: int
    forfeits: int


def fit(points: Floats) -> tuple[Floats, Floats]:
    """Gives the likeliest ratings, and their errors, if i took `points[i, j]` from j.

    Everyone is also given one draw against an average player, or else the rating of one who never
    lost would be infinite.
    """
    count, games = len(points), points + points.T
    strength = np.zeros(count)
    for _ in range(_STEPS_MAX):  # This is Newton's method.
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        prior = 1 / (1 + np.exp(-strength))
        gradient = (points - games * chance).sum(axis=1) + 0.5 - prior
        weights = games * chance * chance.T
        information = np.diag(weights.sum(axis=1) + prior * (1 - prior)) - weights
        step = np.linalg.solve(information, gradient)
        strength += step / max(1, np.abs(step).max())  # A long step could overshoot.
        if np.abs(step).max() < 1e-9:
            break
    centring = np.eye(count) - 1 / count
    variance = np.diag(centring @ np.linalg.inv(information) @ centring)
    return MEAN_RATING + _SCALE * (strength - strength.mean()), _SCALE * np.sqrt(variance)


def rank(names: Sequence[str], results: Sequence[Result]) -> list[Standing]:
    """Best first. A match that both forfeit tells no more about them than a draw does."""
    index = {name: number for number, name in enumerate(sorted(names))}
    points = np.zeros((len(index), len(index)))
    tallies = {name: Counter[str]() for name in index}
    for result in results:
        for side, entrant in enumerate(result.match.entrants):
            rival = result.match.entrants[1 - side]
            earned = 0.5 if result.winner is None else float(result.winner == side)
            points[index[entrant.name], index[rival.name]] += earned
            tallies[entrant.name][result.outcome(side)] += 1
            tallies[entrant.name]["forfeits"] += side in result.forfeits
    ratings, errors = fit(points)
    standings = [
        Standing(
            name,
            round(float(ratings[number]), 1),
            round(float(errors[number]), 1),
            *(tallies[name][key] for key in ("wins", "losses", "draws", "forfeits")),
        )
        for name, number in index.items()
    ]
    return sorted(standings, key=lambda each: (-each.rating, each.forfeits, each.name))


def places(ranking: Sequence[Standing]) -> list[int]:
    """From 1. Those whom only their names set apart share a place."""
    merits = [(each.rating, each.forfeits) for each in ranking]
    return [merits.index(merit) + 1 for merit in merits]
