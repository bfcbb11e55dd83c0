"""A crowd plays over a path of 1,280 bytes, as Tailscale's is, and nothing is ever fragmented."""

import random
import sys
from pathlib import Path

from harness import BIN, wait_until
from namespaces import HOSTS, PLAYER, make_lan

MTU, IP_AND_UDP_HEADERS, CROWD = 1280, 28, 256
STATUS_QUERY = f"""
import socket
line = socket.socket(type=socket.SOCK_DGRAM)
line.sendto(b"\\xff\\xffOYSTA?".ljust(512, b"\\0"), ("{HOSTS}", 7460))
assert line.recv(2048).startswith(b"\\xff\\xffOYSTA!")
"""
OVERSIZED_DATAGRAM = f"""
import socket
line = socket.socket(type=socket.SOCK_DGRAM)
line.sendto(bytes({MTU - IP_AND_UDP_HEADERS + 1}), ("{PLAYER}", 9))
"""


def counter(machine, protocol, name):
    lines = Path(f"/proc/{machine.pid}/net/snmp").read_text().splitlines()
    names, values = (line.split() for line in lines if line.startswith(f"{protocol}:"))
    return int(values[names.index(name)])


def write_noisy_map(path, side):
    """Scattered walls compress badly, so the map takes many datagrams."""
    chance = random.Random(1)
    rows = (",".join(chance.choices("_-", [9, 1], k=side)) for _ in range(side))
    path.write_text("\n".join(rows) + "\n")


def test_a_map_a_crowd_and_a_status_all_fit(programs):
    player, hosts = make_lan(programs, MTU)
    write_noisy_map(programs.folder / "noise.csv", 400)
    server = hosts.server("--port", 7461, "--map", "noise.csv")
    loader = player.launch(BIN / "orbyard-bot", f"{HOSTS}:7461", "--brain", "idle")
    server.wait_for(" joined")
    assert loader.stop() == server.stop() == 0
    (pack,) = (programs.folder / "cache" / "orbyard" / "maps").iterdir()
    assert pack.stat().st_size > 5 * MTU

    programs.run("orbyard-map", "generate", "--plain", "screen.csv", "--size", "40x24", "--seed", 1)
    rules = ["--set=warmup_time=0", "--set=score_limit=0", "--set=max_per_address=0"]
    server = hosts.server("--map", "screen.csv", "--max-players", CROWD, *rules)
    crowd = player.launch(BIN / "orbyard-bot", HOSTS, "--count", CROWD, stats=True)
    wait_until(lambda: server.stderr.count(" joined") >= CROWD, "the crowd to join")
    sent = counter(hosts, "Udp", "OutDatagrams")
    wait_until(lambda: counter(hosts, "Udp", "OutDatagrams") > sent + 30 * CROWD, "some play")
    assert player.launch(sys.executable, "-c", STATUS_QUERY).wait() == 0
    assert crowd.stop() == 0
    assert crowd.stats()["snapshots"] > 10 * CROWD
    assert crowd.stats()["dropped"] == crowd.stats()["snapshot_errors"] == 0
    assert counter(hosts, "Ip", "FragCreates") == counter(player, "Ip", "FragCreates") == 0

    assert hosts.launch(sys.executable, "-c", OVERSIZED_DATAGRAM).wait() == 0
    assert counter(hosts, "Ip", "FragCreates") == 2  # So a fragment would have been seen.
