"""Reads the TOML form of a sketch."""

import tomllib

from .legend import DRESSING, LOOKS, PIT, PROPS, WALLS
from .sketch import FLOORED, SYMMETRIES, Marker, Placement, Sketch


def parse_sketch(name: str, text: str) -> Sketch:
    source = tomllib.loads(text)
    plan = [line.strip("|") for line in source["plan"].splitlines()]
    if len({len(line) for line in plan}) != 1:
        raise ValueError(f"{name}: the lines of the plan differ in length")
    dressing = [Placement(*entry) for entry in source["dressing"]]
    bases, cores, zones, districts = (
        [Marker(*entry) for entry in source.get(key, [])]
        for key in ("bases", "cores", "zones", "districts")
    )
    unknown = set("".join(plan)) - {PIT, *FLOORED, *WALLS, *PROPS}
    unknown |= {placement.name for placement in dressing} - set(DRESSING)
    unknown |= {source["look"], *(each.look for each in districts if each.look)} - set(LOOKS)
    unknown |= {source["symmetry"]} - set(SYMMETRIES)
    if unknown:
        raise ValueError(f"{name}: not in the legend: {sorted(unknown)}")
    return Sketch(
        name,
        source["title"],
        LOOKS[source["look"]],
        plan,
        source["symmetry"],
        bases,
        cores,
        zones,
        districts,
        dressing,
        source.get("mode", ""),
    )
