"""Rules of layout that a sketch must keep."""

from collections.abc import Iterator
from itertools import combinations
from math import dist

from .legend import SPAWN
from .sketch import Cell, Sketch

SHOT_RANGE = 18
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def check(sketch: Sketch) -> None:
    faults = [*_islands(sketch), *_awkward_corners(sketch), *_exposed_spawns(sketch)]
    if faults:
        raise ValueError(f"{sketch.name}: " + "; ".join(faults))


def in_sight(sketch: Sketch, start: Cell, end: Cell) -> bool:
    """Whether a shot from the middle of one cell would reach the middle of the other."""
    distance = dist(start, end)
    steps = round(distance * 4)
    return distance <= SHOT_RANGE and all(
        sketch.is_floor(
            *(round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
        )
        for step in range(1, steps)
    )


def _islands(sketch: Sketch) -> Iterator[str]:
    unreached = {cell for cell in sketch.cells() if sketch.is_floor(*cell)}
    frontier = [min(unreached)]
    unreached.remove(frontier[0])
    while frontier:
        x, y = frontier.pop()
        reached = {(x + dx, y + dy) for dx, dy in SIDES} & unreached
        unreached -= reached
        frontier.extend(reached)
    if unreached:
        yield f"the floor at {min(unreached)} is cut off"


def _awkward_corners(sketch: Sketch) -> Iterator[str]:
    floor = sketch.is_floor
    for x, y in sketch.cells():
        if floor(x, y) == floor(x + 1, y + 1) != floor(x + 1, y) == floor(x, y + 1):
            yield f"a diagonal gap at {x, y}"
        if floor(x, y) and sum(floor(x + dx, y + dy) for dx, dy in SIDES) == 1:
            yield f"a dead end at {x, y}"


def _exposed_spawns(sketch: Sketch) -> Iterator[str]:
    for first, second in combinations(sketch.find(SPAWN), 2):
        if in_sight(sketch, first, second):
            yield f"the spawns at {first} and {second} see each other"
