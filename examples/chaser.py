"""Hunts the nearest opponent. Run: orbyard-bot localhost --exec "python3 chaser.py" """

import json
import math
import sys

for line in sys.stdin:
    view = json.loads(line)
    if view["type"] != "view":
        continue
    me = view["self"]
    foes = [c for c in view["characters"] + view["enemies"] if c["hostile"] and c["hp"] > 0]
    if foes:
        prey = min(foes, key=lambda foe: math.hypot(foe["x"] - me["x"], foe["y"] - me["y"]))
        spot = [prey["x"], prey["y"]]
        command = {"goto": spot, "aim": spot, "fire": view["tick"] % 12 < 6}
    else:
        command = {"fire": False}
    print(json.dumps(command), flush=True)  # One command for each view, as --lockstep needs.
