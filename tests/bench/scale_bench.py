#!/usr/bin/env python3
"""The real server with a crowd of hunter bots on loopback, beside bare ENet with as many peers.

Usage: scale_bench.py [CASE...], where a case is small, large, shots, crowd, spectators, empty,
modes, or a number of players to try.
"""

import json
import os
import random
import re
import resource
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import Programs, wait_until

SETTLE, MEASURE = 2, 20  # Seconds.
PROBES = 16  # As in crowd_probe.c.
ENDLESS = ["score_limit=0", "time_limit=0", "warmup_time=0"]
SLOW_SHOTS = ["blaster_speed=2", "charged_speed=2", "blaster_range=64"]
LONG_STREAMS = ["orb_release=10", "charge_full=0.4", "rapid_damage=1"]


def row(*columns):
    print(*columns, sep="\t", flush=True)


@contextmanager
def programs():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CACHE_HOME"] = folder
        running = Programs(Path(folder))
        try:
            yield running
        finally:
            running.close()


def seconds_run(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def cpu_share(process, wait=time.sleep, measure=MEASURE, settle=SETTLE):
    """The share of a core that it uses, once it has settled."""
    wait(settle)
    before, began = seconds_run(process), time.monotonic()
    wait(measure)
    return (seconds_run(process) - before) / (time.monotonic() - began)


def keep_shots_up(server, least, counts):
    """A way to wait that scatters rapid orbs whenever the shots in flight are getting few."""
    chance = random.Random(1)

    def count():
        answers = server.stdout.count(" shots\n")
        server.type("status")
        wait_until(lambda: server.stdout.count(" shots\n") > answers, "the status")
        return int(re.findall(r"(\d+) shots\n", server.stdout)[-1])

    def tend():
        counts.append(count())
        for _ in range(40 if counts[-1] < 1.15 * least else 0):
            server.type(f"spawn rapid {chance.randrange(256)} {chance.randrange(256)}")
        time.sleep(1)

    def wait(seconds):
        while not counts or (counts[-1] < 1.1 * least and seconds == SETTLE):
            assert len(counts) < 60, f"the shots did not build up: {counts}"
            tend()
        counts[:] = counts[-1:]
        for _ in range(seconds):
            tend()

    return wait


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def bare_enet(peers):
    with programs() as running:
        server = running.start("bare_enet", "--peers", peers)
        port = server.wait_for(r":(\d+)\n")[1]
        running.start("bare_enet", "--peers", peers, "--port", port)
        share = cpu_share(server)
        server.stop()
        assert f"\n{peers} peers" in server.stdout, server.stdout
        return share


def match(players, size, rules=(), probed=False, shots=0):
    with programs() as running:
        running.run("orbyard-map", "generate", "--plain", "arena.csv", "--size", size, "--seed", 1)
        settings = [word for rule in [*ENDLESS, *rules] for word in ("--set", rule)]
        server = running.server(
            "--map", "arena.csv", "--max-players", players, *settings, stdin=PIPE
        )
        hunters, began = players - PROBES * probed, time.monotonic()
        bots = running.start("orbyard-bot", server.address, "--count", hunters, stats=True)
        wait_until(lambda: server.stderr.count("' joined") >= hunters, "the bots to join")
        result = SimpleNamespace(joined=time.monotonic() - began)
        probe = probed and running.start("crowd_probe", "--port", server.port, stats=True)
        result.shots = []
        wait = keep_shots_up(server, shots, result.shots) if shots else time.sleep
        result.cpu, result.megabytes = cpu_share(server, wait), peak_megabytes(server)
        if probe:
            probe.stop()
            result.probe = SimpleNamespace(**probe.stats())
        assert bots.stop() == 0 and server.stop() == 0, bots.stderr + server.stderr
        result.server, result.bots = server.stats(), bots.stats()
        assert result.server["players_peak"] == players and result.server["kills"] > 0
        assert result.bots["dropped"] == result.bots["snapshot_errors"] == 0
        return result


def report_cpu(name, result, peers, target):
    bare = bare_enet(peers)
    ours = f"{result.cpu:.1%} of a core, {result.cpu / bare:.2f} times"
    row(f"{name}: server CPU", ours, f"bare ENet {bare:.1%}", target)


def report_traffic(name, result, target):
    player_seconds = result.bots["snapshots"] / 30
    sent = result.server["bytes_out"] / player_seconds / 1000
    row(f"{name}: sent to each", f"{sent:.1f} kB/s", "-", target)


def report_ticks(name, result):
    stats = result.server
    ours = f"p99 {stats['tick_ms']['p99']:.1f} ms, {stats['late_ticks'] / stats['ticks']:.1%} late"
    row(f"{name}: ticks", ours, "-", "under 16.7 ms and 1%")


def small():
    result = match(64, "96x96")
    report_cpu("64 players", result, 64, "at most 2 times")
    report_traffic("64 players", result, "at most 6 kB/s")


def large(players=1000):
    name = f"{players:,} players"
    side = round(256 * (players / 1000) ** 0.5)
    result = match(players, f"{side}x{side}")
    report_cpu(name, result, players, "at most 3 times")
    report_ticks(name, result)
    report_traffic(name, result, "-")
    row(f"{name}: memory", f"{result.megabytes:.0f} MB", "-", "under 256 MB")
    row(f"{name}: all playing after", f"{result.joined:.1f} s", "-", "within 3 s")


def shots():
    result = match(1000, "256x256", SLOW_SHOTS + LONG_STREAMS, shots=10_000)
    name = f"1,000 players, {min(result.shots):,} to {max(result.shots):,} shots"
    row(f"{name}: server CPU", f"{result.cpu:.1%} of a core", "-", "-")
    report_ticks(name, result)


def crowd():
    name = "256 on one screen"
    result = match(256, "40x24", probed=True)
    probe = result.probe
    report_ticks(name, result)
    row(f"{name}: largest snapshot", f"{probe.largest} bytes", "-", "at most 1184")
    row(f"{name}: within 6 cells, up to date", f"{probe.near_fresh / probe.near:.1%}", "-", "-")
    in_time = probe.forewarned / (probe.hits - probe.point_blank)
    row(f"{name}: hits sent beforehand", f"{in_time:.1%}", "-", "99%")
    row(
        f"{name}: other hits, point-blank", f"{probe.point_blank / probe.hits:.1%} of all", "-", "-"
    )


def spectators():
    """What 100 more clients add to a match of 200, as players and as spectators of all the map."""

    def cost_of(role):
        with programs() as running:
            running.run(
                "orbyard-map", "generate", "--plain", "arena.csv", "--size", "128x128", "--seed", 1
            )
            settings = [word for rule in ENDLESS for word in ("--set", rule)]
            server = running.server("--map", "arena.csv", "--max-players", 300, *settings)
            running.start("orbyard-bot", server.address, "--count", 200)
            wait_until(lambda: server.stderr.count("' joined") >= 200, "the players to join")
            before = cpu_share(server)
            if role == "players":
                more = running.start("orbyard-bot", server.address, "--count", 100)
            else:
                more = running.start("spectator_crowd", "--server", server.address, stats=True)
            wait_until(lambda: server.stderr.count("' joined") >= 300, "100 more to join")
            cost = cpu_share(server) - before
            assert more.stop() == 0, more.stderr
            return cost, more.stats() if role == "spectators" else None

    (playing, _), (watching, seen) = cost_of("players"), cost_of("spectators")
    assert seen["fewest_known"] >= 200, seen
    ours = f"{watching:.1%} of a core, {watching / playing:.2f} times"
    row("100 spectators: server CPU", ours, f"100 players {playing:.1%}", "at most 1 times")
    row("100 spectators: sent to each", f"{seen['download'] / 1000:.1f} kB/s", "-", "-")


def whole_round(mode, players):
    """Plays a round by the mode's own rules and map, and notes the CPU of each ten seconds."""
    with programs() as running:
        results = Path(os.environ["XDG_DATA_HOME"], "results.jsonl")
        server = running.server("--mode", mode, "--max-players", players, "--results", results)
        bots = running.start("orbyard-bot", server.address, "--count", players, stats=True)
        wait_until(lambda: server.stderr.count("' joined") >= players, "the bots to join")
        shares = []
        while not (results.exists() and results.read_text().endswith("\n")):
            assert len(shares) < 80, "the round did not end"
            shares.append(cpu_share(server, measure=10, settle=0))
        result = SimpleNamespace(shares=shares[:-1], round=json.loads(results.read_text()))
        assert bots.stop() == 0 and server.stop() == 0, bots.stderr + server.stderr
        result.server, result.bots = server.stats(), bots.stats()
        assert sum(not row["left"] for row in result.round["standings"]) == players
        assert result.round["winner"] and result.round["standings"][-1]["deaths"] > 0
        assert result.bots["dropped"] == result.bots["snapshot_errors"] == 0
        return result


def modes(players=1000):
    """The machine's speed drifts, so the deathmatch is measured before and after each round."""
    before = match(players, "256x256").cpu
    for mode in ("royale", "control"):
        result, after = whole_round(mode, players), match(players, "256x256").cpu
        name, usual = f"{players:,} players, {mode}", (before + after) / 2
        mean = sum(result.shares) / len(result.shares)
        ours = f"{mean:.1%} of a core, {mean / usual:.2f} times"
        row(f"{name}: server CPU", ours, f"deathmatch {usual:.1%}", "at most 1.2 times")
        row(f"{name}: its busiest 10 s", f"{max(result.shares) / usual:.2f} times", "-", "-")
        row(f"{name}: length", f"{result.round['seconds']:.0f} s", "-", "180 to 720 s")
        report_ticks(name, result)
        report_traffic(name, result, "-")
        before = after


def empty():
    with programs() as running:
        row("an empty server", f"{cpu_share(running.server()):.2%} of a core", "-", "under 0.5%")


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    every = (small, large, shots, crowd, spectators, empty, modes)
    cases = {case.__name__: case for case in every}
    for wanted in sys.argv[1:] or cases:
        cases[wanted]() if wanted in cases else large(int(wanted))
