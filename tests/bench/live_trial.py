#!/usr/bin/env python3
"""What a slow link costs the policies of examples/ppo.py, on real servers in real time.

Usage: live_trial.py POLICY.pt..., with a Python that has PyTorch and the package.
Each policy plays deathmatches against seven normal bots, on several servers at once for each link.
"""

import re
import statistics
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import torch

import orbyard

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "examples"))
sys.dont_write_bytecode = True

import ppo  # noqa: E402

SERVERS, MINUTES, ROUND_TRIPS = 7, 6, (0, 100)
RULES = {"time_limit": 60 * MINUTES, "score_limit": 0, "overtime": 0, "warmup_time": 5}


def relay(stack, address, milliseconds):
    faults = [f"--{name}=0" for name in ("jitter", "loss", "duplicates", "reordering")]
    command = [sys.executable, ROOT / "tests/e2e/bad_link.py", address.rpartition(":")[2], *faults]
    command.append(f"--round-trip={milliseconds}")
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(process.terminate)
    return re.search(r"\S+:\d+", process.stdout.readline())[0]


def play_round(file, seed, milliseconds):
    network = ppo.Network()
    network.load_state_dict(torch.load(file))
    with ExitStack() as stack:
        server = stack.enter_context(orbyard.Server(bots=7, rules=RULES, seed=seed))
        address = relay(stack, server.address, milliseconds)
        player = stack.enter_context(orbyard.Live(address, **ppo.SETTINGS))
        observation, counts, lags, has_ended = player.reset()[0], Counter(), [], False
        while not has_ended:
            observation, _, has_ended, _, _ = player.step(network.act(observation))
            counts.update(player.tallies)
            lags.append(player.lag)
        return counts, statistics.median(lags)


def main():
    torch.set_num_threads(1)
    seats = list(enumerate(sys.argv[1:] * SERVERS))
    with ProcessPoolExecutor(len(seats) * len(ROUND_TRIPS)) as pool:
        rounds = {
            milliseconds: [
                pool.submit(play_round, each, seed, milliseconds) for seed, each in seats
            ]
            for milliseconds in ROUND_TRIPS
        }
    for milliseconds, played in rounds.items():
        counts, lags = zip(*(each.result() for each in played), strict=True)
        kills = [each["kills"] / MINUTES for each in counts]
        error = 1.96 * statistics.stdev(kills) / len(kills) ** 0.5
        print(
            f"a round trip of {milliseconds} ms, and a lag of {statistics.median(lags):.3f} s: "
            f"{statistics.mean(kills):.2f} kills a minute, give or take {error:.2f}; "
            f"{statistics.mean(each['deaths'] for each in counts) / MINUTES:.2f} deaths; "
            f"won {sum(each['wins'] for each in counts)} of {len(counts)}"
        )


if __name__ == "__main__":
    main()
