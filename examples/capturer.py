"""Brings other teams' items home. Run: orbyard-bot localhost --exec "python3 capturer.py" """

import json
import math
import sys
from typing import Any

Thing = dict[str, Any]


def nearest(me: Thing, things: list[Thing]) -> list[float] | None:
    spots = [[thing["x"], thing["y"]] for thing in things]
    return min(spots, key=lambda spot: math.dist(spot, (me["x"], me["y"])), default=None)


for line in sys.stdin:
    view = json.loads(line)
    if view["type"] != "view":
        continue
    me = view["self"]
    if me["carrying"]:
        wanted = [o for o in view["objectives"] if o["kind"] == "goal" and not o["hostile"]]
    else:
        wanted = [o for o in view["objectives"] if o["kind"] == "item" and o["team"] != me["team"]]
    foe = nearest(me, [c for c in view["characters"] if c["hostile"] and not c["dead"]])
    command = {"goto": nearest(me, wanted), "aim": foe, "autofire": foe is not None}
    print(json.dumps({k: v for k, v in command.items() if v is not None}), flush=True)
