"""Reads the TOML form of a sketch."""

import tomllib

from .legend import DRESSING, GAP, PROPS, WALLS
from .sketch import FLOORS, Placement, Sketch


def parse_sketch(name: str, text: str) -> Sketch:
    source = tomllib.loads(text)
    plan = [line.strip("|") for line in source["plan"].splitlines()]
    if len({len(line) for line in plan}) != 1:
        raise ValueError(f"{name}: the lines of the plan differ in length")
    dressing = [Placement(*entry) for entry in source["dressing"]]
    unknown = set("".join(plan)) - {GAP, *FLOORS, *WALLS, *PROPS}
    unknown |= {placement.name for placement in dressing} - set(DRESSING)
    if unknown:
        raise ValueError(f"{name}: not in the legend: {sorted(unknown)}")
    return Sketch(name, source["title"], plan, dressing)
