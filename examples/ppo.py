"""Trains a policy by PPO against copies of itself, and then plays it on a live server.

python3 ppo.py policy.pt                     # train for ten minutes; print the curve as CSV
python3 ppo.py policy.pt --play localhost    # play what it has learnt

It needs PyTorch. It meets the built-in bots only when it is evaluated.
"""

import argparse
import time
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import orbyard

SETTINGS: dict[str, Any] = {"actions": "discrete", "extras": "allowed", "frame_skip": 6}
REWARDS = {"kills": 1, "deaths": -0.8, "damage_dealt": 0.006, "damage_taken": -0.004}
WORLDS, AGENTS, HORIZON, MINIBATCHES, EPOCHS = 32, 8, 64, 16, 2
DISCOUNT, GAE_LAMBDA, CLIP, ENTROPY, LEARNING_RATE = 0.98, 0.9, 0.2, 0.01, 2e-3
LATENCY = (0.05, 0.2)  # A live player has this much with a round trip of up to 150 ms.
UNSEEN_SEED = 2**40  # Training starts far below it.

PLACES = orbyard.named(np.arange(orbyard.FEATURE_COUNT, dtype=np.float32))
ACTIONS = orbyard.ActionSet("discrete")


def places(**parts: str) -> NDArray[np.int64]:
    """Where these features are."""
    found = [PLACES[part][name].ravel() for part in parts for name in parts[part].split()]
    return np.concatenate(found).astype(np.int64)


NUMBERS = places(
    own="health dead helpless slowed shielded dashing chasing charge reload dash boosters",
    opponents="present distance health charge in_sight shielded helpless winding_up",
    threats="present radius",
    pickups="present health",
)
VECTORS = places(own="vx", opponents="x vx aim_x", threats="x vx", pickups="x")  # Each y is next.
WALL_PROBES = np.outer([1, 2.5], np.exp(2j * np.pi * np.arange(8) / 8)).ravel().astype(np.complex64)
INPUTS = len(NUMBERS) + 2 * len(VECTORS) + len(WALL_PROBES)


def prepare(observations: orbyard.Observation) -> tuple[Tensor, Tensor]:
    """The network's inputs, and the actions' masks, with a row for each agent.

    Moves are relative to the nearest opponent, so the vectors, and some probes for the walls, are
    turned to suit.
    """
    features = observations["features"].reshape(-1, orbyard.FEATURE_COUNT)
    own, nearest = orbyard.named(features)["own"], orbyard.named(features)["opponents"][:, :1]
    ahead = np.where(nearest["present"], nearest["towards_x"] + 1j * nearest["towards_y"], 1)
    vectors = 4 * (features[:, VECTORS] + 1j * features[:, VECTORS + 1]) * ahead.conj()
    tips = (own["cell_x"] + 1j * own["cell_y"])[:, None] + ahead * WALL_PROBES + (7 + 7j)
    walls = observations["grid"].reshape(-1, *orbyard.GRID_SHAPE)[:, 0]
    probed = walls[np.arange(len(walls))[:, None], tips.imag.astype(int), tips.real.astype(int)]
    inputs = np.hstack([features[:, NUMBERS], vectors.real, vectors.imag, probed], dtype=np.float32)
    masks = ACTIONS.masks(observations["allowed"].reshape(len(features), -1))
    return torch.from_numpy(inputs), torch.from_numpy(masks)


class Network(nn.Module):
    """One trunk gives the log probability of each action, and the value of the state."""

    def __init__(self) -> None:
        super().__init__()
        hidden = nn.Linear(INPUTS, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU()
        self.layers = nn.Sequential(*hidden, nn.Linear(128, len(orbyard.DISCRETE_ACTIONS) + 1))

    def forward(self, inputs: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        outputs = self.layers(inputs)
        return outputs[:, 1:].masked_fill(~masks, -1e9).log_softmax(-1), outputs[:, 0]

    @torch.no_grad()
    def act(self, observations: orbyard.Observation) -> NDArray[np.int64]:
        """The likeliest action, for one observation or for a row of each of many agents."""
        log_probs, _ = self(*prepare(observations))
        return np.reshape(log_probs.argmax(-1).numpy(), observations["features"].shape[:-1])


def sample(log_probs: Tensor) -> Tensor:
    bounds = log_probs.exp().cumsum(-1)
    return (bounds < torch.rand(len(bounds), 1) * bounds[:, -1:]).sum(-1)


@torch.no_grad()
def collect(network: Network, worlds: orbyard.Worlds) -> list[Tensor]:
    """Plays HORIZON steps everywhere, and estimates the advantage of each action taken."""
    steps, batch = [], worlds.observe()
    for _ in range(HORIZON):
        inputs, masks = prepare(batch.observation())
        log_probs, values = network(inputs, masks)
        actions = sample(log_probs)
        batch = worlds.step(actions.view(WORLDS, AGENTS).numpy())
        rewards = torch.tensor(batch.rewards.ravel())
        continues = torch.tensor(~batch.terminated.repeat(AGENTS))
        chosen = log_probs.gather(1, actions[:, None])[:, 0]
        steps.append((inputs, masks, actions, chosen, values, rewards, continues))
        batch = worlds.restart(batch)

    next_values, advantage, rows = network(*prepare(batch.observation()))[1], 0, []
    for *taken, values, rewards, continues in reversed(steps):
        td_error = rewards + DISCOUNT * continues * next_values - values
        advantage = td_error + DISCOUNT * GAE_LAMBDA * continues * advantage
        rows.append((*taken, advantage, advantage + values))
        next_values = values
    return [torch.cat(column) for column in zip(*rows, strict=True)]


def update(network: Network, optimiser: torch.optim.Optimizer, experience: list[Tensor]) -> None:
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(experience[0])).chunk(MINIBATCHES):
            inputs, masks, actions, old_log_probs, advantages, returns = (
                x[rows] for x in experience
            )
            log_probs, values = network(inputs, masks)
            ratios = (log_probs.gather(1, actions[:, None])[:, 0] - old_log_probs).exp()
            advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
            surrogate = torch.min(
                ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages
            )
            entropy = -(log_probs.exp() * log_probs).sum(-1)
            loss = ((values - returns) ** 2 - surrogate - ENTROPY * entropy).mean()
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 0.5)
            optimiser.step()


def train(network: Network, options: argparse.Namespace) -> None:
    """Prints how it fares against the normal bots at first, and after each tenth of the time."""
    optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    worlds = orbyard.Worlds(
        WORLDS,
        agents=AGENTS,
        rewards=REWARDS,
        latency=LATENCY,
        threads=options.threads,
        **SETTINGS,
    )
    worlds.reset(options.seed * WORLDS)
    seconds, steps = 0.0, 0
    print("seconds,steps,wins,losses,draws")
    for tenth in range(11):
        while (progress := seconds / (60 * options.minutes)) < tenth / 10:
            began = time.monotonic()
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - progress)
            update(network, optimiser, collect(network, worlds))
            seconds, steps = seconds + time.monotonic() - began, steps + HORIZON * WORLDS * AGENTS
        torch.save(network.state_dict(), options.policy)
        result = orbyard.evaluate(
            network.act, "normal", options.rounds, UNSEEN_SEED, batched=True, **SETTINGS
        )
        print(round(seconds), steps, *result, sep=",", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy, or play it on a live server.")
    parser.add_argument("policy", help="the file that holds it")
    parser.add_argument("--minutes", type=float, default=10, help="of training")
    parser.add_argument("--rounds", type=int, default=100, help="in each evaluation")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--play", metavar="HOST[:PORT]", help="play it, and do not train")
    parser.add_argument("--duration", type=float, default=60, help="of that play, in seconds")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1 if options.play else options.threads)
    network = Network()
    if options.play:
        network.load_state_dict(torch.load(options.policy))
        print(orbyard.play(network.act, options.play, duration=options.duration, **SETTINGS))
    else:
        train(network, options)


if __name__ == "__main__":
    main()
