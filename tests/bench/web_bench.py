#!/usr/bin/env python3
"""What a browser player costs the server beside a native one, and what it sees after a stall."""

import re
import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import scale_bench
from scale_bench import ENDLESS, programs, row

# isort: split
from harness import BIN
from web_harness import Relay, browser, frame, greeting, open_websocket, read_to_end, web_server

PLAYERS = 200
TURNS, SECONDS = 3, 5  # The two kinds take turns, so that both meet the same load on the machine.
STALLS = 5
TICK_HZ = 60
FRESH = 0.1  # A snapshot that is no more seconds later than usual shows the present.


def cost(kind):
    """The share of a core that a server with --web uses, in all its threads."""
    with programs() as running:
        running.run("orbyard-map", "generate", "arena.csv", "--size", "128x128", "--seed", 1)
        rules = [word for rule in ENDLESS for word in ("--set", rule)]
        server = web_server(
            running, "--map", "arena.csv", "--max-players", PLAYERS, "--seed", 1, *rules
        )
        native = ["--native", server.address] if kind == "native" else []
        crowd = browser(running, server.web, "hunter", "--count", PLAYERS, *native)
        joined = time.monotonic()
        share = scale_bench.cpu_share(server, measure=SECONDS)
        played = time.monotonic() - joined
        crowd.stop(), server.stop()
        seen = crowd.stats()
        assert seen["closed"] == seen["snapshot_errors"] == 0 and server.stats()["kills"] > 0, seen
        # Skipped snapshots would make a player look cheap.
        assert seen["snapshots"] > 0.95 * 30 * PLAYERS * played, (kind, seen, played)
        return share


def trace(player):
    lines = re.findall(r"at (\S+) tick (\d+) snapshots (\d+)\n", player.stdout)
    return [(float(at), int(tick), int(count)) for at, tick, count in lines]


def stalls():
    """For each stall, the seconds from its end to the present, and how many snapshots were old."""
    with programs() as running:
        server = web_server(running, "--bots", 8)
        with Relay(server.web, delay=0.02) as relay:
            player = browser(running, relay.port, "ada", "--trace")
            ends = []
            for _ in range(STALLS):
                time.sleep(1.5)
                ends.append(relay.stall(1))
                time.sleep(1)
            time.sleep(1)
            player.stop()
        seen = trace(player)
    usual = statistics.median(at - tick / TICK_HZ for at, tick, _ in seen)
    for end in ends:
        before = max(count for at, _, count in seen if at < end)
        at, _, count = next(s for s in seen if s[0] > end and s[0] - s[1] / TICK_HZ < usual + FRESH)
        yield at - end, count - before - 1


def rate_on_a_slow_link():
    with programs() as running:
        server = web_server(running, "--bots", 8)
        with Relay(server.web, delay=0.2) as relay:
            player = browser(running, relay.port, "ada", "--trace")
            time.sleep(SECONDS)
            player.stop()
        first, *_, last = trace(player)
    return (last[2] - first[2]) / (last[0] - first[0])


def tick_thread_seconds(server):
    return int(Path(f"/proc/{server.pid}/schedstat").read_text().split()[0]) / 1e9


def ticks_under_attack():
    """The server's figures while some download without pause, and others flood WebSockets. What
    they download is the page's largest file or, if the page is not built, the note that says so."""
    files = (BIN / "../share/orbyard/web").glob("*")
    largest = max(((file.stat().st_size, file.name) for file in files), default=(0, ""))[1]

    def download():
        while time.monotonic() < end:
            with socket.create_connection(("127.0.0.1", server.web)) as connection:
                connection.sendall(f"GET /{largest} HTTP/1.0\r\n\r\n".encode())
                read_to_end(connection)

    def flood():
        while time.monotonic() < end:
            with (
                suppress(AssertionError, ConnectionError),
                open_websocket(server.web) as connection,
            ):
                connection.sendall(greeting() + frame(b"", 0x89) * 20_000)
                connection.recv(1)

    with programs() as running:
        # Linux shares out time by session, and the attackers must not spend the server's.
        server = web_server(running, start_new_session=True)
        crowd = browser(running, server.web, "hunter", "--count", 32)
        before, end = tick_thread_seconds(server), time.monotonic() + SECONDS
        with ThreadPoolExecutor(16) as pool:
            for done in [pool.submit(attack) for attack in [download, flood] * 8]:
                done.result()
        share = (tick_thread_seconds(server) - before) / SECONDS
        crowd.stop(), server.stop()
        assert crowd.stats()["closed"] == 0
        return server.stats(), share


def main():
    turns = [(cost("browser"), cost("native")) for _ in range(TURNS)]
    web, native = (statistics.median(shares) for shares in zip(*turns, strict=True))
    row(
        f"{PLAYERS} browser players, server CPU",
        f"{web:.1%} of a core, {web / native:.2f} times",
        f"{native:.1%}, native",
        "at most 2 times",
    )
    waits, old = zip(*stalls(), strict=True)
    row(
        "browser, 1 s stall at 40 ms: to the present",
        f"{1000 * max(waits):.0f} ms, after {max(old)} old snapshots",
        "30 old ones, if queued",
        "no backlog",
    )
    row("browser at 400 ms, snapshots a second", f"{rate_on_a_slow_link():.1f}", "", "30")
    stats, share = ticks_under_attack()
    row(
        "32 browsers beside floods, 99th percentile tick",
        f"{stats['tick_ms']['p99']:.1f} ms, {stats['late_ticks']} late, {share:.0%} of a core",
        "",
        "16.7 ms",
    )


if __name__ == "__main__":
    main()
