#!/usr/bin/env python3
"""Players come and go on a server that changes maps, while its memory is sampled each minute.

Usage: soak.py [MINUTES]
"""

import random
import re
import signal
import sys
import time
from pathlib import Path

from scale_bench import programs, row

GROUPS, GROUP_SIZE = 6, 8


def resident_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def soak(running, minutes):
    rotation = "drydock,sprawl:teams,reactor:waves"
    options = ["--rotation", rotation, "--set", "time_limit=30", "--max-players", 128, "--fill", 8]
    server = running.server(*options)
    chance, groups, joins, began = random.Random(1), [], 0, time.monotonic()
    for minute in range(1, minutes + 1):
        samples = []
        while time.monotonic() < began + 60 * minute:
            groups.append(running.start("orbyard-bot", server.address, "--count", GROUP_SIZE))
            if len(groups) > GROUPS:
                leaving = groups.pop(chance.randrange(len(groups)))
                assert leaving.running, leaving.stderr
                leaving.stop(chance.choice([signal.SIGTERM, signal.SIGKILL]))
            time.sleep(2)
            samples.append(resident_megabytes(server))
        joins += GROUP_SIZE * len(samples)
        row(f"minute {minute}", f"{min(samples):.1f} to {max(samples):.1f} MB", f"{joins} joins")
    assert server.stop() == 0
    row(server.stats())


if __name__ == "__main__":
    with programs() as started:
        soak(started, int(sys.argv[1]) if sys.argv[1:] else 20)
