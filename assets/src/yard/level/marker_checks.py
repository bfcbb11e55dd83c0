"""Rules that a sketch's markers must keep, so that they are fair to both teams."""

import heapq
from collections.abc import Iterator
from itertools import product
from math import hypot, inf

from .sketch import Cell, Marker, Sketch

TEAMS = 2
ZONES = 3
CORE_WALK = (6, 10)  # from its own base, in cells
# The two teams' walks may differ by this many cells, or by this share. Where a map's halves differ,
# the side with the better cover needs the longer walk; `modes_bench sides` shows if that is enough.
UNFAIR_CELLS, UNFAIR_SHARE = 4, 0.08


def walks_from(sketch: Sketch, start: Marker, closed: Marker) -> dict[Cell, float]:
    """Each cell's distance on foot from the nearest of a marker's, by ways round another."""
    floor = {cell for cell in sketch.cells() if sketch.is_walkable(*cell)} - closed.cells()
    queue = [(0.0, cell) for cell in sorted(start.cells() & floor)]
    walks: dict[Cell, float] = {}
    while queue:
        walk, (x, y) = heapq.heappop(queue)
        if (x, y) in walks:
            continue
        walks[x, y] = walk
        for dx, dy in product((-1, 0, 1), repeat=2):
            if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= floor:
                heapq.heappush(queue, (walk + hypot(dx, dy), (x + dx, y + dy)))
    return walks


def marker_faults(sketch: Sketch) -> Iterator[str]:
    for marker in sketch.bases + sketch.cores + sketch.zones:
        if 2 * sum(sketch.is_walkable(*cell) for cell in marker.cells()) < len(marker.cells()):
            yield f"the marker at {marker.left, marker.top} is mostly not floor"
    if not all(marker.label for marker in sketch.zones + sketch.districts):
        yield "every zone and district needs a label"
    covered = sorted(cell for district in sketch.districts for cell in district.cells())
    if covered and covered != sorted(sketch.cells()):
        yield "the districts do not tile the map"
    if (len(sketch.bases), len(sketch.cores), len(sketch.zones)) != (TEAMS, TEAMS, ZONES):
        yield f"it needs {TEAMS} bases, {TEAMS} cores and {ZONES} zones"
    else:
        yield from _unfair_walks(sketch)


def _walks_of(sketch: Sketch, team: int) -> dict[str, float]:
    walks = walks_from(sketch, sketch.bases[team], sketch.bases[1 - team])

    def walk_to(marker: Marker) -> float:
        return min(walks.get(cell, inf) for cell in marker.cells())

    zones = sorted(map(walk_to, sketch.zones))
    return {
        "their own cores": walk_to(sketch.cores[team]),
        "the other's core": walk_to(sketch.cores[1 - team]),
        "the nearest zone": zones[0],
        "the second zone": zones[1],
        "the farthest zone": zones[2],
    }


def _unfair_walks(sketch: Sketch) -> Iterator[str]:
    first, second = _walks_of(sketch, 0), _walks_of(sketch, 1)
    for goal, walk in first.items():
        allowed = max(UNFAIR_CELLS, UNFAIR_SHARE * walk)
        if inf in (walk, second[goal]) or abs(walk - second[goal]) > allowed:
            yield f"the teams walk {walk:.1f} and {second[goal]:.1f} cells to {goal}"
    for walk in (first["their own cores"], second["their own cores"]):
        if not CORE_WALK[0] <= walk <= CORE_WALK[1]:
            yield f"a core is {walk:.1f} cells from its base"
