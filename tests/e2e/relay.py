"""The `--exec` program of a Puppet: appends its input to SEEN, and prints what ORDERS gains."""

import sys
from pathlib import Path

with Path(sys.argv[1]).open("ab", 0) as seen, Path(sys.argv[2]).open("rb", 0) as orders:
    for line in sys.stdin.buffer:
        seen.write(line)
        sys.stdout.buffer.write(orders.read())
        sys.stdout.flush()
