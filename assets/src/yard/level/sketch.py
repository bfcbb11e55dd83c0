"""Reads a sketch: a plan drawn in characters and a list of dressing."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .legend import DRESSING, GAP, MATERIALS, PICKUP, PROPS, SPAWN, WALLS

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


def read_sketch(path: Path) -> Sketch:
    source = tomllib.loads(path.read_text(encoding="utf-8"))
    plan = [line.strip("|") for line in source["plan"].splitlines()]
    if len({len(line) for line in plan}) != 1:
        raise ValueError(f"{path.name}: the lines of the plan differ in length")
    dressing = [Placement(*entry) for entry in source["dressing"]]
    unknown = set("".join(plan)) - {GAP, *FLOORS, *WALLS, *PROPS}
    unknown |= {placement.name for placement in dressing} - set(DRESSING)
    if unknown:
        raise ValueError(f"{path.name}: not in the legend: {sorted(unknown)}")
    return Sketch(path.stem, source["title"], plan, dressing)
