"""Rules of layout that a sketch must keep."""

from collections.abc import Iterator
from itertools import combinations, product
from math import dist

from .legend import BARREL, BELTS, KINDS, PICKUP, PIT, SPAWN, TELEPORTERS
from .sketch import Cell, Sketch

SHOT_RANGE = 18
# A spawn is at least this many cells from each of these.
SPAWN_CLEARANCE = {BARREL: 3.5, PIT: 1.5}
ZONES = 3
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def check(sketch: Sketch) -> None:
    faults = [
        *_islands(sketch),
        *_awkward_corners(sketch),
        *_exposed_spawns(sketch),
        *_lone_teleporters(sketch),
        *_bad_markers(sketch),
        *_asymmetry(sketch),
    ]
    if faults:
        raise ValueError(f"{sketch.name}: " + "; ".join(faults))


def in_sight(sketch: Sketch, start: Cell, end: Cell) -> bool:
    """Whether a shot from the middle of one cell would reach the middle of the other."""
    distance = dist(start, end)
    steps = round(distance * 4)
    crossed = (
        [round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True)]
        for step in range(1, steps)
    )
    return distance <= SHOT_RANGE and all(
        sketch.is_walkable(*cell) or sketch.is_pit(*cell) for cell in crossed
    )


def _islands(sketch: Sketch) -> Iterator[str]:
    unreached = {cell for cell in sketch.cells() if sketch.is_walkable(*cell)}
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
    floor = sketch.is_walkable
    for x, y in sketch.cells():
        if floor(x, y) == floor(x + 1, y + 1) != floor(x + 1, y) == floor(x, y + 1):
            yield f"a diagonal gap at {x, y}"
        if floor(x, y) and sum(floor(x + dx, y + dy) for dx, dy in SIDES) == 1:
            yield f"a dead end at {x, y}"


def _exposed_spawns(sketch: Sketch) -> Iterator[str]:
    for first, second in combinations(sketch.find(SPAWN), 2):
        if in_sight(sketch, first, second):
            yield f"the spawns at {first} and {second} see each other"
    for symbol, clearance in SPAWN_CLEARANCE.items():
        for spawn, danger in product(sketch.find(SPAWN), sketch.find(symbol)):
            if dist(spawn, danger) < clearance:
                yield f"the spawn at {spawn} is beside the {KINDS[symbol]} at {danger}"


def _lone_teleporters(sketch: Sketch) -> Iterator[str]:
    for pads in sketch.teleporter_pairs():
        if len(pads) != 2:
            yield f"the teleporters at {pads} are not a pair"


def _bad_markers(sketch: Sketch) -> Iterator[str]:
    if len(sketch.bases) != 2 or len(sketch.zones) != ZONES:
        yield f"it needs two bases and {ZONES} zones"
    for left, top, width, height in sketch.bases + sketch.zones:
        cells = product(range(left, left + width), range(top, top + height))
        if 2 * sum(sketch.is_walkable(*cell) for cell in cells) < width * height:
            yield f"the marker at {left, top} is mostly not floor"


def _role(sketch: Sketch, x: int, y: int, turns: int) -> str:
    """What a cell is to a player, after so many quarter turns of the map."""
    symbol = sketch.at(x, y)
    if symbol in BELTS:
        clockwise = list(BELTS)
        return clockwise[(clockwise.index(symbol) + turns) % len(clockwise)]
    if symbol in TELEPORTERS:
        return KINDS[symbol]
    if symbol in (*KINDS, SPAWN, PICKUP):
        return symbol
    return "floor" if sketch.is_floor(x, y) else "wall"


def _asymmetry(sketch: Sketch) -> Iterator[str]:
    def opposite(x: int, y: int, width: int = 1, height: int = 1) -> Cell:
        return sketch.width - x - width, sketch.height - y - height

    if not sketch.symmetric:
        return
    for cell in sketch.cells():
        if cell < opposite(*cell) and _role(sketch, *cell, 2) != _role(sketch, *opposite(*cell), 0):
            yield f"the cell at {cell} differs from the one at {opposite(*cell)}"
    pairs = [sorted(pads) for pads in sketch.teleporter_pairs()]
    if any(sorted(opposite(*pad) for pad in pads) not in pairs for pads in pairs):
        yield "the teleporters are not paired symmetrically"
    for boxes in (sketch.bases, sketch.zones):
        if any([*opposite(*box), *box[2:]] not in boxes for box in boxes):
            yield "the markers are not symmetric"
