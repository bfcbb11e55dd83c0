"""Trains a linear policy by evolution strategies, and then plays it on a live server.

python3 train.py policy.npy                     # train, and print the learning curve as CSV
python3 train.py policy.npy --play localhost    # play what it has learnt
"""

import argparse
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import orbyard

Floats = NDArray[np.float32]
Actions = NDArray[np.int32]

FRAME_SKIP = 4
STEPS_A_MINUTE = 60 * 60 // FRAME_SKIP
WORLDS, AGENTS = 64, 4  # Each agent tries its own variation of the weights.
NOISE, LEARNING_RATE, DECAY = 0.15, 0.25, 0.998
UNSEEN_SEED = 2**40  # Training stays below it.


PLACES = orbyard.named(np.arange(orbyard.FEATURE_COUNT, dtype=np.float32))
INPUTS = np.array(
    PLACES["own"][["vx", "vy", "health", "trigger", "reload", "charge"]].item()
    + PLACES["opponents"][0][["present", "in_sight", "towards_x", "towards_y", "vx", "vy"]].item()
    + PLACES["threats"][0][["x", "y", "vx", "vy"]].item()
    + PLACES["pickups"][0][["x", "y"]].item(),
    int,
)
IN_SIGHT = int(PLACES["opponents"][0]["in_sight"])


def act(weights: Floats, features: Floats) -> Actions:
    """Six sums of a few features: a direction to walk, one to aim, the trigger and the dash.

    There is one set of weights for all times, and another for when an opponent is in sight.
    """
    inputs = features[..., INPUTS]
    inputs = np.concatenate([inputs, inputs * features[..., IN_SIGHT, None]], axis=-1)
    sums = (weights @ inputs[..., None])[..., 0]
    actions = np.zeros((*sums.shape[:-1], len(orbyard.ACTION_PARTS)), np.int32)
    actions[..., 0] = orbyard.move_towards(sums[..., 0], sums[..., 1])
    actions[..., 1] = orbyard.aim_towards(sums[..., 2], sums[..., 3])
    actions[..., 2:4] = sums[..., 4:] > 0
    return actions


def evaluate(policy: Callable[[Floats], Actions], matches: int, chassis: str) -> str:
    """Kills and deaths a minute, against seven built-in hunters, on seeds never trained on."""
    with orbyard.Worlds(matches, chassis=chassis, frame_skip=FRAME_SKIP, grid=False) as worlds:
        batch, totals = worlds.reset(UNSEEN_SEED), np.zeros(len(orbyard.TALLIES))
        for _ in range(STEPS_A_MINUTE):
            batch = worlds.step(policy(batch.features))
            totals += batch.tallies.mean(axis=(0, 1))
    return ",".join(f"{totals[orbyard.TALLIES.index(name)]:.2f}" for name in ("kills", "deaths"))


def improve(weights: Floats, worlds: orbyard.Worlds, random: np.random.Generator) -> None:
    """Plays variations for 20 seconds, among bots, and moves towards those that did well."""
    noise = random.standard_normal((WORLDS, AGENTS // 2, *weights.shape), np.float32)
    noise = np.concatenate([noise, -noise], axis=1)
    variations = weights + np.float32(NOISE) * noise
    batch, returns = worlds.reset(int(random.integers(2**32))), np.zeros((WORLDS, AGENTS))
    for _ in range(STEPS_A_MINUTE // 3):
        batch = worlds.step(act(variations, batch.features))
        returns += batch.rewards
    advantages = (returns - returns.mean()) / (returns.std() + 1e-6)
    weights *= DECAY
    weights += LEARNING_RATE * np.tensordot(advantages, noise, 2) / advantages.size


def train(generations: int, matches: int, seed: int, chassis: str) -> Floats:
    random = np.random.default_rng(seed)
    weights = np.zeros((6, 2 * len(INPUTS)), np.float32)
    rewards = {"damage_dealt": 0.04, "kills": 1, "deaths": -0.5}
    worlds = orbyard.Worlds(
        WORLDS, agents=AGENTS, chassis=chassis, frame_skip=FRAME_SKIP, rewards=rewards, grid=False
    )

    def at_random(_: Floats) -> Actions:
        return random.integers(orbyard.ACTION_CHOICES, size=(matches, 1, 6), dtype=np.int32)

    baseline = evaluate(at_random, matches, chassis)
    print("generation,cpu_seconds,kills,deaths,random_kills,random_deaths")
    for generation in range(generations + 1):
        if generation > 0:
            improve(weights, worlds, random)
        if generation % 20 == 0 or generation == generations:
            result = evaluate(lambda features: act(weights, features), matches, chassis)
            print(f"{generation},{time.process_time():.1f},{result},{baseline}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy, or play it on a live server.")
    parser.add_argument("policy", help="the .npy file that holds it")
    parser.add_argument("--chassis", choices=orbyard.CHASSIS, default="ranger")
    parser.add_argument("--generations", type=int, default=500)
    parser.add_argument("--matches", type=int, default=32, help="in each evaluation")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", metavar="HOST[:PORT]", help="play it, and do not train")
    parser.add_argument("--duration", type=float, default=60, help="of that play, in seconds")
    options = parser.parse_args()
    if not options.play:
        weights = train(options.generations, options.matches, options.seed, options.chassis)
        with open(options.policy, "wb") as file:  # Given a name, NumPy would add to it.
            np.save(file, weights)
        return
    weights = np.load(options.policy)
    print(
        orbyard.play(
            lambda observation: act(weights, observation["features"]),
            options.play,
            duration=options.duration,
            chassis=options.chassis,
            frame_skip=FRAME_SKIP,
        )
    )


if __name__ == "__main__":
    main()
