#!/usr/bin/env python3
"""The real server with a crowd of hunter bots on loopback, beside bare ENet and the bare kernel.

Usage: scale_bench.py [--runs N] [CASE...], where a case is small, large, shots, threads, memory,
crowd, spectators, empty, modes, or a number of players to try. With several runs, each figure is
their median, with its range.
"""

import argparse
import json
import os
import random
import re
import resource
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import Programs, wait_until

SETTLE, MEASURE = 2, 20  # Seconds.
FULL_CORE = 0.95
FULL_INPUT_RATE = 27  # Of the 30 a second that a client should send.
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


def cpu_shares(processes, wait=time.sleep, measure=MEASURE):
    """The share of a core that each uses."""
    before, began = [seconds_run(each) for each in processes], time.monotonic()
    wait(measure)
    seconds = time.monotonic() - began
    return [
        (seconds_run(each) - was) / seconds for each, was in zip(processes, before, strict=True)
    ]


def cpu_share(process, measure=MEASURE, settle=SETTLE):
    time.sleep(settle)
    return cpu_shares([process], measure=measure)[0]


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


def bare(program, peers):
    """The server's share of a core in a baseline, for half as long as a match is measured."""
    with programs() as running:
        server = running.start(program, "--peers", peers)
        port = server.wait_for(r":(\d+)\n")[1]
        running.start(program, "--peers", peers, "--port", port)
        share = cpu_share(server, MEASURE / 2)
        server.stop()
        assert int(re.search(r"(\d+) peers", server.stdout)[1]) >= 0.95 * peers, server.stdout
        return share


def read_counters(server):
    """How many ticks there have been, how many of them were late, and how many input packets."""
    port = re.search(r"http://127\.0\.0\.1:(\d+)", server.stdout + server.stderr)[1]
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics") as reply:
        page = reply.read().decode()
    names = "tick_duration_seconds_count", "late_ticks_total", "received_datagrams_total"
    return [float(re.search(rf"^orbyard_{name} (\S+)", page, re.MULTILINE)[1]) for name in names]


def are_all_playing(server, players):
    start = len(server.stdout)
    server.type("status")
    wait_until(lambda: server.stdout[start:].count("\n") > players, "the status")
    time.sleep(0.1)  # A long list costs the server something.
    return ", loading" not in server.stdout[start:]


def match(players, size=None, rules=(), probed=False, shots=0, measure=MEASURE, again=False):
    """With `again`, a new round follows the part that is measured."""
    side = round(256 * (players / 1000) ** 0.5)
    with programs() as running:
        size = size or f"{side}x{side}"
        running.run("orbyard-map", "generate", "--plain", "arena.csv", "--size", size, "--seed", 1)
        settings = [word for rule in [*ENDLESS, *rules] for word in ("--set", rule)]
        settings += ["--map", "arena.csv", "--max-players", players, "--http", "127.0.0.1:0"]
        server = running.server(*settings, stdin=PIPE)
        hunters, began = players - PROBES * probed, time.monotonic()
        bots = running.start("orbyard-bot", server.address, "--count", hunters, stats=True)
        wait_until(lambda: server.stderr.count("' joined") >= hunters, "the bots to join")
        result = SimpleNamespace(joined=time.monotonic() - began, shots=[])
        probe = probed and running.start("crowd_probe", "--port", server.port, stats=True)
        wait = keep_shots_up(server, shots, result.shots) if shots else time.sleep
        wait(SETTLE)
        before, counted_at = read_counters(server), time.monotonic()
        result.cpu, result.bots_cpu = cpu_shares([server, bots], wait, measure)
        after, seconds = read_counters(server), time.monotonic() - counted_at
        ticks, late, inputs = (now - was for now, was in zip(after, before, strict=True))
        result.late, result.megabytes = late / ticks, peak_megabytes(server)
        result.tick_rate, result.input_rate = ticks / seconds, inputs / seconds / players
        if probe:
            probe.stop()
            result.probe = SimpleNamespace(**probe.stats())
        if again:
            began = time.monotonic()
            server.type("mode deathmatch")
            wait_until(lambda: server.stderr.count("playing deathmatch") == 2, "the new round")
            wait_until(lambda: are_all_playing(server, players), "the bots to enter it")
            result.rejoined = time.monotonic() - began
        assert bots.stop() == 0 and server.stop() == 0, bots.stderr + server.stderr
        result.server, result.bots = server.stats(), bots.stats()
        assert result.server["players_peak"] == players and result.server["kills"] > 0
        assert result.bots["dropped"] == result.bots["snapshot_errors"] == 0
        return result


figures = {}


def figure(name, value, style, target="-", baseline=("-", 0)):
    """`style` formats the value, and a baseline is its own style and its value."""
    figures.setdefault((name, style, baseline[0], target), []).append((value, baseline[1]))


def print_figures():
    for (name, style, baseline_style, target), runs in figures.items():
        values, baselines = zip(*runs, strict=True)
        text = style.format(statistics.median(values))
        if len(values) > 1:
            low, high = style.format(min(values)), style.format(max(values))
            spread = f"{low} to {high}, " if low != high else ""
            text += f" ({spread}in {len(values)} runs)"
        row(name, text, baseline_style.format(statistics.median(baselines)), target)
    figures.clear()


def report_traffic(name, result, target="-"):
    player_seconds = result.bots["snapshots"] / 30
    sent = result.server["bytes_out"] / player_seconds / 1000
    figure(f"{name}: sent to each", sent, "{:.2f} kB/s", target)


def report_ticks(name, result):
    figure(f"{name}: late ticks", result.late, "{:.1%}", "under 1%")
    figure(f"{name}: 99th percentile tick", result.server["tick_ms"]["p99"], "{:.1f} ms")


def report_load(name, result):
    """A server that fills its core drops ticks, and bots that fill theirs send less."""
    assert result.bots["inputs"] > 1.8 * result.bots["snapshots"], "some bots stopped playing"
    figure(f"{name}: server CPU", result.cpu, "{:.1%} of a core")
    figure(f"{name}: ticks a second", result.tick_rate, "{:.1f}", "60")
    figure(f"{name}: input packets a second, from each", result.input_rate, "{:.1f}", "30")


def report_ratio(name, result, share, usual, target):
    """A program that fills its core does less than was asked, so its share says nothing."""
    if max(result.cpu, share, usual) > FULL_CORE or result.input_rate < FULL_INPUT_RATE:
        figure(name, 0, "none, as a core was full", target)
    else:
        figure(name, share / usual, "{:.2f} times", target)


def beside_bare_enet(name, players, target, **options):
    """The machine's speed drifts, so the baseline is measured before and after."""
    before, result = bare("bare_enet", players), match(players, **options)
    result.bare = (before + bare("bare_enet", players)) / 2
    report_load(name, result)
    figure(f"{name}: bare ENet", result.bare, "{:.1%} of a core")
    report_ratio(f"{name}: against bare ENet", result, result.cpu, result.bare, target)
    return result


def small():
    result = beside_bare_enet("64 players", 64, "at most 1.3 times", size="96x96")
    report_traffic("64 players", result)


def large(players=2000):
    name = f"{players:,} players"
    result = beside_bare_enet(name, players, "at most 1.2 times", again=True)
    floor = bare("bare_socket", players)
    figure(f"{name}: the kernel alone", floor, "{:.1%} of a core")
    report_ratio(f"{name}: against the kernel alone", result, result.cpu, floor, "-")
    report_ticks(name, result)
    report_traffic(name, result, "at most 5 kB/s")
    others = result.server["other_datagrams_out"] / result.bots["snapshots"]
    figure(f"{name}: other datagrams, to a snapshot", others, "{:.3f}")
    figure(f"{name}: memory", result.megabytes, "{:.0f} MB", "under 128 MB")
    figure(f"{name}: all playing after", result.joined, "{:.1f} s", "within 5 s")
    figure(f"{name}: all in a new round after", result.rejoined, "{:.1f} s", "within 5 s")
    figure(f"{name}: longest tick", result.server["tick_ms"]["max"], "{:.0f} ms", "at most 50 ms")
    figure(f"{name}: bots' CPU", result.bots_cpu, "{:.1%} of a core")
    target = "at most 1.3 times"
    report_ratio(f"{name}: bots against bare ENet", result, result.bots_cpu, result.bare, target)


def shots():
    name = "1,000 players and 10,000 shots"
    result = match(1000, rules=SLOW_SHOTS + LONG_STREAMS, shots=10_000)
    figure(f"{name}: the fewest shots", min(result.shots), "{:,.0f}", "at least 10,000")
    report_load(name, result)
    report_ticks(name, result)


def threads(players=4000):
    with programs() as running:
        probe = running.start("threads_probe", "--players", players, stats=True)
        assert probe.wait(timeout=600) == 0, probe.stderr
        result = SimpleNamespace(**probe.stats())
    assert result.same and result.playing == players and result.snapshot_errors == 0, result
    name, gain = f"{players:,} players in one process", result.alone_ms / result.shared_ms
    baseline = ("one thread {:.1f} ms a tick", result.alone_ms)
    figure(f"{name}: two threads", gain, "{:.2f} times", "at least 1.6 times", baseline)
    figure(f"{name}: serial share", result.serial_ms / result.alone_ms, "{:.0%}")


def memory():
    for players in (500, 1000, 2000, 4000):
        figure(
            f"{players:,} players: peak memory", match(players, measure=5).megabytes, "{:.0f} MB"
        )


def crowd():
    name = "256 on one screen"
    result = match(256, "40x24", probed=True)
    probe = result.probe
    report_ticks(name, result)
    figure(f"{name}: largest snapshot", probe.largest, "{:.0f} bytes", "at most 1202")
    figure(f"{name}: within 6 cells, up to date", probe.near_fresh / probe.near, "{:.1%}")
    in_time = probe.forewarned / (probe.hits - probe.point_blank)
    figure(f"{name}: hits sent beforehand", in_time, "{:.1%}", "99%")
    figure(f"{name}: other hits, point-blank", probe.point_blank / probe.hits, "{:.1%} of all")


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
    baseline = ("100 players {:.1%} of a core", playing)
    figure("100 spectators: CPU", watching / playing, "{:.2f} times", "at most 1 times", baseline)
    figure("100 spectators: sent to each", seen["download"] / 1000, "{:.1f} kB/s")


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
        result.late = result.server["late_ticks"] / result.server["ticks"]
        assert result.round["winner"] and result.round["standings"][-1]["deaths"] > 0
        assert result.bots["dropped"] == result.bots["snapshot_errors"] == 0
        return result


def modes(players=1000):
    """The machine's speed drifts, so the deathmatch is measured before and after each round."""
    before = match(players).cpu
    for mode in ("royale", "control"):
        result, after = whole_round(mode, players), match(players).cpu
        name, usual = f"{players:,} players, {mode}", (before + after) / 2
        mean = sum(result.shares) / len(result.shares)
        baseline = ("deathmatch {:.1%} of a core", usual)
        figure(f"{name}: server CPU", mean / usual, "{:.2f} times", "at most 1.2 times", baseline)
        figure(f"{name}: its busiest 10 s", max(result.shares) / usual, "{:.2f} times")
        figure(f"{name}: length", result.round["seconds"], "{:.0f} s", "180 to 720 s")
        report_ticks(name, result)
        report_traffic(name, result)
        before = after


def empty():
    with programs() as running:
        figure("an empty server", cpu_share(running.server()), "{:.2%} of a core", "under 0.5%")


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    every = (small, large, shots, threads, memory, crowd, spectators, empty, modes)
    cases = {case.__name__: case for case in every}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("cases", nargs="*")
    options = parser.parse_args()
    for wanted in options.cases or cases:
        for _ in range(options.runs):
            cases[wanted]() if wanted in cases else large(int(wanted))
        print_figures()
