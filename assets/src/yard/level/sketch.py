"""A sketch: a plan drawn in characters and a list of dressing."""

from collections.abc import Iterator
from dataclasses import dataclass

from .legend import GAP, MATERIALS, PICKUP, SPAWN, WALLS

Cell = tuple[int, int]
FLOORS = {*MATERIALS, SPAWN, PICKUP}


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
class Sketch:
    name: str
    title: str
    plan: list[str]
    dressing: list[Placement]

    @property
    def width(self) -> int:
        return len(self.plan[0])

    @property
    def height(self) -> int:
        return len(self.plan)

    def at(self, x: int, y: int) -> str:
        return self.plan[y][x] if 0 <= x < self.width and 0 <= y < self.height else GAP

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def find(self, symbol: str) -> list[Cell]:
        return [cell for cell in self.cells() if self.at(*cell) == symbol]

    def is_floor(self, x: int, y: int) -> bool:
        return self.at(x, y) in FLOORS

    def is_gap(self, x: int, y: int) -> bool:
        return self.at(x, y) == GAP

    def is_wall(self, x: int, y: int) -> bool:
        return self.at(x, y) in WALLS

    def is_clear(self, x: int, y: int) -> bool:
        """Whether nothing stands here to cast a shadow."""
        return self.is_floor(x, y) or self.is_gap(x, y)
