"""Rules of layout that a sketch must keep."""

from collections.abc import Iterator
from itertools import combinations, product
from math import dist

from .legend import BARREL, KINDS, PICKUP, PIT, SPAWN, TELEPORTERS
from .marker_checks import marker_faults
from .sketch import Cell, Sketch

SHOT_RANGE = 18
# A spawn is at least this many cells from each of these.
SPAWN_CLEARANCE = {BARREL: 3.5, PIT: 1.5}
OPPOSITE_BELTS = {"turn": dict(zip("↑→↓←", "↓←↑→", strict=True)), "mirror": {"→": "←", "←": "→"}}
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def check(sketch: Sketch) -> None:
    faults = [
        *_islands(sketch),
        *_awkward_corners(sketch),
        *_exposed_spawns(sketch),
        *_lone_teleporters(sketch),
        *([] if sketch.mode else marker_faults(sketch)),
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


def _role(sketch: Sketch, x: int, y: int) -> str:
    """What a cell is to a player."""
    symbol = sketch.at(x, y)
    if symbol in TELEPORTERS:
        return KINDS[symbol]
    if symbol in (*KINDS, SPAWN, PICKUP):
        return symbol
    return "floor" if sketch.is_floor(x, y) else "wall"


def _asymmetry(sketch: Sketch) -> Iterator[str]:
    def opposite(x: int, y: int) -> Cell:
        return sketch.width - 1 - x, y if sketch.symmetry == "mirror" else sketch.height - 1 - y

    if sketch.symmetry == "none":
        return
    for cell in sketch.cells():
        role = _role(sketch, *cell)
        expected = OPPOSITE_BELTS[sketch.symmetry].get(role, role)
        if cell < opposite(*cell) and _role(sketch, *opposite(*cell)) != expected:
            yield f"the cell at {cell} differs from the one at {opposite(*cell)}"
    pairs = [sorted(pads) for pads in sketch.teleporter_pairs()]
    if any(sorted(opposite(*pad) for pad in pads) not in pairs for pads in pairs):
        yield "the teleporters are not paired symmetrically"
    for markers in (sketch.bases, sketch.cores, sketch.zones):
        boxes = [marker.cells() for marker in markers]
        if any({opposite(*cell) for cell in box} not in boxes for box in boxes):
            yield "the markers are not symmetric"
