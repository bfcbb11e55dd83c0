#!/usr/bin/python3
"""Agent steps a second through Python, with 16 agents a world in a deathmatch, one tick a step."""

import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

BUILD = Path(os.environ.get("ORBYARD_BIN", Path(__file__).parents[2] / "build" / "bin")).parent
sys.path.insert(0, str(BUILD / "python"))
sys.dont_write_bytecode = True

import orbyard  # noqa: E402

WORLDS_A_THREAD, AGENTS = 64, 16
WARM_UP_BLOCKS, BLOCKS, BLOCK_STEPS = 3, 21, 100


class Workload:
    """Every agent acts at random at every step, and gets its whole observation."""

    def __init__(self, threads, **settings):
        count = WORLDS_A_THREAD * threads
        self.worlds = orbyard.Worlds(
            count, agents=AGENTS, frame_skip=1, threads=threads, **settings
        )
        self.worlds.reset(seed=1)
        shape = (BLOCK_STEPS, count, AGENTS, len(orbyard.ACTION_CHOICES))
        self.actions = np.random.default_rng(1).integers(orbyard.ACTION_CHOICES, size=shape)

    def run_block(self):
        """Returns the agent steps taken."""
        for actions in self.actions:
            self.worlds.step(actions)
        return BLOCK_STEPS * len(self.worlds) * AGENTS


def rate(run):
    began = time.perf_counter()
    return run() / (time.perf_counter() - began)


def main():
    alone, threaded, pair = Workload(1), Workload(2), [Workload(1), Workload(1)]
    with ThreadPoolExecutor(len(pair)) as pool:
        # The third shares nothing and never waits, so it shows what two of these cores can do.
        runs = [
            alone.run_block,
            threaded.run_block,
            lambda: sum(pool.map(Workload.run_block, pair)),
        ]
        rates = [[rate(run) for run in runs] for _ in range(WARM_UP_BLOCKS + BLOCKS)]
    one, two, apart = map(statistics.median, zip(*rates[WARM_UP_BLOCKS:], strict=True))
    print(f"training through Python, one core\t{one:,.0f} agent steps/s\t-\tat least 1,000,000")
    print(
        f"the same, on two threads\t{two:,.0f} agent steps/s, {two / one:.2f} times"
        f"\t{apart / one:.2f} times, as two separate runs\tclose to 2 times"
    )


if __name__ == "__main__":
    main()
