"""Clones recorded players with a small network, improves it by DAgger, and tries it on the bots.

    python3 imitate.py                    records the built-in hard bots, and learns from them
    python3 imitate.py match.replay ada   learns from one player of a server's replay

It needs NumPy and PyTorch. docs/imitation.md explains it.
"""

import argparse
import copy
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

import orbyard

SETTINGS: dict[str, Any] = {
    "observation": "flat",
    "grid": False,
    "actions": "relative",
    "frame_skip": 4,
}
MASKED_FEATURES = ("vx", "vy", "aim_x", "aim_y", "trigger")
"""These give away the last action. A network that sees them learns only to go on as it was."""
TEMPERATURE = 0.5
"""Always to take the likeliest action would seldom fire, and would never get out of a corner."""
FIRE_WEIGHTS = (0.15, 1.0, 0.5)
"""For holding fire, firing and charging. To miss a chance to shoot costs more than a stray shot."""
Dataset = tuple[NDArray[np.float32], NDArray[np.int32]]
"""Observations, and the action to take at each."""


class Policy:
    """A network that scores each value of each part of an action."""

    def __init__(self, width: int = 128) -> None:
        self.network = torch.nn.Sequential(
            torch.nn.Linear(orbyard.FEATURE_COUNT, width),
            torch.nn.ReLU(),
            torch.nn.Linear(width, width),
            torch.nn.ReLU(),
            torch.nn.Linear(width, sum(orbyard.RELATIVE_CHOICES)),
        )
        self.optimizer = torch.optim.Adam(self.network.parameters(), 2e-3)
        self.mean, self.gain = torch.zeros(1), torch.ones(1)

    def scale_to(self, observations: NDArray[np.float32]) -> None:
        self.mean = torch.from_numpy(observations.mean(axis=0))
        gain = np.asarray(1 / (observations.std(axis=0) + 0.05), np.float32)
        for name in MASKED_FEATURES:
            orbyard.named(gain)["own"][name] = 0
        self.gain = torch.from_numpy(gain)

    def scores(self, observations: NDArray[np.float32]) -> list[torch.Tensor]:
        scores = self.network((torch.from_numpy(observations) - self.mean) * self.gain)
        return list(scores.split(orbyard.RELATIVE_CHOICES, dim=-1))

    def __call__(self, observations: orbyard.Observation) -> NDArray[np.int32]:
        with torch.no_grad():
            parts = self.scores(np.asarray(observations))
        # The best score, once each has Gumbel's noise added, is a fair draw from their softmax.
        noisy = [part / TEMPERATURE - torch.empty_like(part).exponential_().log() for part in parts]
        return np.stack([each.argmax(-1).numpy() for each in noisy], axis=-1).astype(np.int32)

    def learn(self, dataset: Dataset, updates: int, random: np.random.Generator) -> None:
        weights = [torch.ones(count) for count in orbyard.RELATIVE_CHOICES]
        weights[orbyard.ACTION_PARTS.index("fire")] = torch.tensor(FIRE_WEIGHTS)
        for _ in range(updates):
            batch = random.integers(len(dataset[0]), size=256)
            wanted = torch.from_numpy(dataset[1][batch]).long().T
            parts = zip(self.scores(dataset[0][batch]), wanted, weights, strict=True)
            loss = torch.stack([torch.nn.functional.cross_entropy(*part) for part in parts]).sum()
            self.optimizer.zero_grad()
            torch.autograd.backward(loss)
            self.optimizer.step()


def joined(datasets: list[Dataset]) -> Dataset:
    seen, done = zip(*datasets, strict=True)
    return np.concatenate(seen), np.concatenate(done)


def read_dataset(file: Path, name: str | None) -> Dataset:
    """What a player does while it is dead, or between rounds, teaches nothing."""
    players = orbyard.Replay(file).trajectories(name, **SETTINGS).values()
    seen, done = joined([(np.asarray(each.observations), each.actions) for each in players])
    features = orbyard.named(seen)
    counts = (features["own"]["dead"] == 0) & (features["match"]["playing"] == 1)
    if not counts.any():
        raise ValueError(f"{file} has no play to learn from")
    return seen[counts], done[counts]


def record_bots(minutes: int) -> Dataset:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "bots.replay")
        match: dict[str, Any] = {"bots": 8, "skill": "hard", "rounds": minutes, "seed": 1}
        match["rules"] = {"time_limit": 60, "score_limit": 0, "overtime": 0}
        with orbyard.Server("teams", record=file, unpaced=True, **match) as server:
            server.wait()
        return read_dataset(file, None)


def ask_for_advice(policy: Policy, steps: int, seed: int) -> Dataset:
    """The policy plays, and a hard bot says what it would have done in each place."""
    datasets: list[Dataset] = []
    with orbyard.Worlds(16, mode="teams", agents=4, bots=4, **SETTINGS) as worlds:
        batch = worlds.reset(seed)
        for _ in range(steps):
            seen = np.asarray(batch.observation())
            alive = orbyard.named(seen)["own"]["dead"] == 0
            datasets.append((seen[alive], worlds.advise("hard")[alive]))
            batch = worlds.step(policy(seen))
    return joined(datasets)


def report(title: str, policy: Policy, rivals: dict[str, str | Policy], rounds: int) -> None:
    for name, rival in rivals.items():
        result = orbyard.evaluate(policy, rival, rounds, batched=True, **SETTINGS)
        print(f"{title} against {name}: {result}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("replay", nargs="?", type=Path, help="by default, it records hard bots")
    parser.add_argument("name", nargs="?", help="the player to imitate; by default, all")
    parser.add_argument("--minutes", type=int, default=20, help="of bots' play to record")
    parser.add_argument("--updates", type=int, default=3000, help="in each round of learning")
    parser.add_argument("--dagger", type=int, help="rounds of advice: 3, or 0 with a replay")
    parser.add_argument("--rounds", type=int, default=40, help="in each evaluation")
    options = parser.parse_args()
    iterations = (0 if options.replay else 3) if options.dagger is None else options.dagger

    torch.set_num_threads(1)
    torch.manual_seed(1)
    policy, random = Policy(), np.random.default_rng(1)
    try:
        if options.replay:
            dataset = read_dataset(options.replay, options.name)
        else:
            dataset = record_bots(options.minutes)
    except ValueError as cause:
        parser.error(str(cause))
    print(f"{len(dataset[0])} transitions")
    policy.scale_to(dataset[0])
    rivals: dict[str, str | Policy] = {"easy": "easy", "normal": "normal"}
    report("untrained", policy, rivals, options.rounds)
    rivals["untrained"] = copy.deepcopy(policy)
    policy.learn(dataset, options.updates, random)
    report("cloned", policy, rivals, options.rounds)
    for iteration in range(iterations):
        advice = ask_for_advice(policy, options.updates // 3 + 1, seed=1000 * (iteration + 1))
        policy.learn(dataset := joined([dataset, advice]), options.updates, random)
    if iterations:
        report("after DAgger", policy, rivals, options.rounds)


if __name__ == "__main__":
    main()
