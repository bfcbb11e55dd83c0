"""A sketch: a plan drawn in characters and a list of dressing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from .legend import (
    BARREL,
    CRATE,
    KINDS,
    LOOKS,
    MATERIALS,
    PICKUP,
    PIT,
    SPAWN,
    TELEPORTERS,
    WALLS,
    Look,
)

Cell = tuple[int, int]
SYMMETRIES = ("none", "turn", "mirror")
FLOORED = {*MATERIALS, SPAWN, PICKUP, *KINDS} - {PIT}


@dataclass(frozen=True)
class Placement:
    """A named picture at a cell, repeated `across` and `down` times."""

    name: str
    x: int
    y: int
    across: int = 1
    down: int = 1
    flips: str = ""


@dataclass(frozen=True)
class Marker:
    left: int
    top: int
    width: int = 1
    height: int = 1
    label: str = ""
    look: str = ""  # a district may have its own

    def cells(self) -> set[Cell]:
        columns = range(self.left, self.left + self.width)
        return set(product(columns, range(self.top, self.top + self.height)))


@dataclass(frozen=True)
class Sketch:
    name: str
    title: str
    look: Look
    plan: list[str]
    symmetry: str  # one of SYMMETRIES
    bases: list[Marker]  # one for each team, as are the cores
    cores: list[Marker]
    zones: list[Marker]
    districts: list[Marker]
    dressing: list[Placement]
    mode: str = ""  # the script that it is for alone, and is kept beside

    @property
    def width(self) -> int:
        return len(self.plan[0])

    @property
    def height(self) -> int:
        return len(self.plan)

    @cached_property
    def _district_looks(self) -> dict[Cell, Look]:
        restyled = (district for district in self.districts if district.look)
        return {cell: LOOKS[district.look] for district in restyled for cell in district.cells()}

    def look_at(self, x: int, y: int) -> Look:
        return self._district_looks.get((x, y), self.look)

    def at(self, x: int, y: int) -> str:
        return self.plan[y][x] if 0 <= x < self.width and 0 <= y < self.height else PIT

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def find(self, symbol: str) -> list[Cell]:
        return [cell for cell in self.cells() if self.at(*cell) == symbol]

    def teleporter_pairs(self) -> list[list[Cell]]:
        return [pads for digit in TELEPORTERS if (pads := self.find(digit))]

    def is_floor(self, x: int, y: int) -> bool:
        """Whether there is floor here, though a crate or a barrel may stand on it."""
        return self.at(x, y) in FLOORED

    def is_walkable(self, x: int, y: int) -> bool:
        return self.is_floor(x, y) and self.at(x, y) not in (CRATE, BARREL)

    def is_pit(self, x: int, y: int) -> bool:
        return self.at(x, y) == PIT

    def is_wall(self, x: int, y: int) -> bool:
        return self.at(x, y) in WALLS

    def is_clear(self, x: int, y: int) -> bool:
        """Whether nothing stands here for good, to cast a shadow."""
        return self.is_floor(x, y) or self.is_pit(x, y)
