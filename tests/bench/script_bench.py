#!/usr/bin/python3
"""What each shipped script costs beside a mode in C: on a server of 64 players, and in training."""

import statistics
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True

import training_bench  # noqa: E402
from scale_bench import ENDLESS, cpu_shares, programs, row, wait_until  # noqa: E402

PLAYERS = 64
MODES = Path(__file__).parents[2] / "modes"
# The mode in C is played on the script's map or, for the one that it draws, on one as large.
MAPS = {"infection": "stacks", "maze": "hothouse", "football": MODES / "football/pitch.csv"}


def fill_server(running, mode, map, rules):
    settings = [word for rule in ["warmup_time=0", *rules] for word in ("--set", rule)]
    server = running.server("--mode", mode, "--map", map, "--max-players", PLAYERS, *settings)
    bots = running.start("orbyard-bot", server.address, "--count", PLAYERS, stats=True)
    wait_until(lambda: server.stderr.count("' joined") >= PLAYERS, "the bots to join")
    return server, bots


def server_cpus(script, map):
    """The two run at once, because the machine's speed drifts by more than they differ."""
    with programs() as running:
        pairs = [fill_server(running, script, map, []), fill_server(running, "teams", map, ENDLESS)]
        time.sleep(5)
        shares = cpu_shares([server for server, _ in pairs])
        for server, bots in pairs:
            assert bots.stop() == 0 and server.stop() == 0, bots.stderr + server.stderr
            assert "error" not in server.stderr and bots.stats()["snapshot_errors"] == 0
        return shares


def training_rates(script, map):
    pair = [training_bench.Workload(1, mode=mode, map=map) for mode in (script, "deathmatch")]
    rates = [[training_bench.rate(each.run_block) for each in pair] for _ in range(12)]
    return [statistics.median(column) for column in zip(*rates[3:], strict=True)]


def main():
    for script, map in MAPS.items():
        ours, usual = server_cpus(script, map)
        row(
            f"{PLAYERS} players, {script}: server CPU",
            f"{ours:.1%} of a core, {ours / usual:.2f} times",
            f"teams {usual:.1%}",
            "at most 1.1 times",
        )
        ours, usual = training_rates(script, map)
        row(
            f"training in {script}",
            f"{ours:,.0f} agent steps/s, {ours / usual:.2f} times",
            f"deathmatch {usual:,.0f}",
            "at least 0.5 times",
        )


if __name__ == "__main__":
    main()
