#!/usr/bin/python3
"""Agent steps a second through Python, with 16 agents a world in a deathmatch, one tick a step."""

import os
import statistics
import sys
import time
from pathlib import Path

import numpy as np

BUILD = Path(os.environ.get("ORBYARD_BIN", Path(__file__).parents[2] / "build" / "bin")).parent
sys.path.insert(0, str(BUILD / "python"))
sys.dont_write_bytecode = True

import orbyard  # noqa: E402

WORLDS_A_THREAD, AGENTS = 128, 16
WARM_UP_STEPS, BLOCKS, BLOCK_STEPS = 300, 15, 100


class Workload:
    """Every agent acts at random at every step, and gets its whole observation."""

    def __init__(self, threads):
        self.worlds = orbyard.Worlds(
            WORLDS_A_THREAD * threads, agents=AGENTS, frame_skip=1, threads=threads
        )
        self.worlds.reset(seed=1)
        shape = (BLOCK_STEPS, len(self.worlds), AGENTS, len(orbyard.ACTION_CHOICES))
        self.actions = np.random.default_rng(1).integers(orbyard.ACTION_CHOICES, size=shape)
        self.rates, self.cpu_rates = [], []
        for step in range(WARM_UP_STEPS):
            self.worlds.step(self.actions[step % BLOCK_STEPS])

    def run_block(self):
        began, cpu_began = time.perf_counter(), time.process_time()
        for actions in self.actions:
            self.worlds.step(actions)
        steps = BLOCK_STEPS * len(self.worlds) * AGENTS
        self.rates.append(steps / (time.perf_counter() - began))
        self.cpu_rates.append(steps / (time.process_time() - cpu_began))


def main():
    one, two = Workload(threads=1), Workload(threads=2)
    for _ in range(BLOCKS):
        one.run_block()
        two.run_block()
    single, double = statistics.median(one.rates), statistics.median(two.rates)
    by_cpu = statistics.median(one.cpu_rates)
    print(
        f"training through Python, one core\t{single:,.0f} agent steps/s ({by_cpu:,.0f} by CPU time)"
        "\t-\tat least 1,000,000"
    )
    print(
        f"the same, on two threads\t{double:,.0f} agent steps/s, {double / single:.2f} times"
        f"\t{single:,.0f}\tclose to 2 times"
    )


if __name__ == "__main__":
    main()
