#!/usr/bin/python3
"""Agent steps a second through Python, with 16 agents a world in a deathmatch, one tick a step.

ORBYARD_BENCH_RELEASE names the build folder of another release, to be measured turn by turn with
this one.
"""

import os
import statistics
import subprocess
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


def serve():
    """Runs a block for each line that it reads, so that another build's benchmark can time it."""
    workload = Workload(1)
    for _ in sys.stdin:
        print(workload.run_block(), flush=True)


def other_build(folder):
    environment = os.environ | {"ORBYARD_BIN": str(Path(folder) / "bin")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = subprocess.Popen([sys.executable, __file__, "--serve"], env=environment, **pipes)

    def run_block():
        print(file=process.stdin, flush=True)
        return int(process.stdout.readline())

    return run_block


def median_rates(*runs):
    """The machine's speed drifts, so they take turns."""
    rates = [[rate(run) for run in runs] for _ in range(WARM_UP_BLOCKS + BLOCKS)]
    return [statistics.median(each) for each in zip(*rates[WARM_UP_BLOCKS:], strict=True)]


def one_core():
    release = os.environ.get("ORBYARD_BENCH_RELEASE")
    runs = [Workload(1).run_block, Workload(1, observation="pixels").run_block]
    plain, pixels, *old = median_rates(*runs, *([other_build(release)] if release else []))
    beside = f"{old[0]:,.0f} in the other release" if old else "-"
    print(f"training through Python, one core\t{plain:,.0f} agent steps/s\t{beside}\t2,500,000")
    cost = f"{pixels:,.0f} agent steps/s, {plain / pixels:.1f} times the cost"
    print(f"the same, with pixels of 84x84\t{cost}\t-\tunder 10 times")


def two_threads():
    pair = [Workload(1), Workload(1)]
    with ThreadPoolExecutor(len(pair)) as pool:
        # The second shares nothing and never waits, so it shows what two of these cores can do.
        two, apart = median_rates(
            Workload(2).run_block, lambda: sum(pool.map(Workload.run_block, pair))
        )
    print(
        f"training on two threads\t{two:,.0f} agent steps/s, {two / apart:.0%}"
        f"\t{apart:,.0f} as two separate runs\t95%"
    )


if __name__ == "__main__":
    if "--serve" in sys.argv:
        serve()
    else:
        one_core()
        two_threads()
