"""Chooses a tile for every cell of a sketch, layer by layer."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count, product
from typing import TypeVar

from .. import blob
from ..art import deck, edges, lights, markings, walls
from ..atlas import cut, flipped, size_in_cells
from ..paint.fields import Image
from . import legend
from .layer import EXTRA_LAYERS, Layer, laid_out
from .sketch import Placement, Sketch

Option = TypeVar("Option")

SMALL_PLATE_CHANCE = 0.14
FEATURE_CHANCE = 0.22
FITTING_CHANCE = 0.6
ROOF_UNIT_CHANCE = 0.45
LITTER_CHANCE = 0.022


class Builder:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.base: Layer = {}
        self.layers: dict[str, Layer] = {name: {} for name in EXTRA_LAYERS}

    def build(self) -> None:
        # What is placed by the sketch goes first, so that lamps and litter can keep clear of it.
        for placement in self.sketch.dressing:
            self._place(placement)
        for x, y in self.sketch.cells():
            if self.sketch.is_floor(x, y):
                self._floor(x, y)
            elif self.sketch.at(x, y) in legend.PROPS and (x, y) not in self.base:
                self._prop(x, y)
        for x, y in self.sketch.cells():
            if self.sketch.is_wall(x, y):
                self._wall(x, y)
                self._roof_unit(x, y)
            elif self._chance("litter", x, y) < LITTER_CHANCE:
                self._litter(x, y)

    def _chance(self, purpose: str, x: int, y: int) -> float:
        """A number in [0, 1) fixed by the cell, so that an edit leaves the rest as it was."""
        digest = hashlib.sha256(f"{self.sketch.name} {purpose} {x} {y}".encode()).digest()
        return int.from_bytes(digest[:4], "big") / 2**32

    def _choose(self, options: Sequence[Option], x: int, y: int) -> Option:
        return options[int(self._chance("choice", x, y) * len(options))]

    def _place(self, placement: Placement) -> None:
        layer, picture = legend.DRESSING[placement.name]
        image = flipped(picture(), placement.flips)
        columns, rows = size_in_cells(image)
        where = {"under": self.sketch.is_pit, "over": None}.get(layer, self.sketch.is_floor)
        for across, down in product(range(placement.across), range(placement.down)):
            x, y = placement.x + across * columns, placement.y + down * rows
            self.layers[layer] |= laid_out(image, x, y, where)

    def _material(self, x: int, y: int) -> str:
        """The cell's own symbol; under anything else, the commonest of the nearest materials."""
        for reach in count():
            steps = range(-reach, reach + 1)
            around = [self.sketch.at(x + dx, y + dy) for dx, dy in product(steps, steps)]
            materials = Counter(near for near in around if near in legend.MATERIALS)
            if materials:
                break
        return materials.most_common(1)[0][0]

    def _floor(self, x: int, y: int) -> None:
        symbol = self._material(x, y)
        self.base[x, y] = self._plate(symbol, x, y)
        shadow = edges.shadow(blob.mask_at(x, y, self.sketch.is_clear))
        self.layers["shadows"] |= laid_out(shadow, x, y)
        edging = self.sketch.look_at(x, y).materials[symbol].edging
        if edging and (x, y) not in self.layers["paint"]:
            mask = blob.mask_at(x, y, partial(self._continues, symbol))
            self.layers["paint"] |= laid_out(markings.border(edging(), mask), x, y)
        pad = legend.PADS.get(self.sketch.at(x, y))
        if pad:
            self.layers["fixtures"][x, y] = pad()

    def _continues(self, symbol: str, x: int, y: int) -> bool:
        return not self.sketch.is_floor(x, y) or self._material(x, y) == symbol

    def _plate(self, symbol: str, x: int, y: int) -> Image:
        material = self.sketch.look_at(x, y).materials[symbol]
        shifted = x + (y // 2 if material.staggered else 0)
        plate = (shifted // 2, y // 2)
        is_deck = material == legend.MATERIALS[legend.DECK]
        if is_deck and self._chance("small", *plate) < SMALL_PLATE_CHANCE:
            rare = self._chance("feature", x, y) < FEATURE_CHANCE
            indices = range(deck.SMALL_PLATES)
            pool = indices[deck.COMMON_PLATES :] if rare else indices[: deck.COMMON_PLATES]
            return deck.small_plate(self._choose(pool, x, y))
        image = material.plate(self._choose(material.variants, *plate))
        columns, rows = size_in_cells(image)
        return cut(image, shifted % columns, y % rows)

    def _wall(self, x: int, y: int) -> None:
        kind = self.sketch.look_at(x, y).walls[self.sketch.at(x, y)]
        mask = blob.mask_at(x, y, self.sketch.is_wall)
        fitting = None
        if mask in (blob.THIN_RUN, blob.THICK_EDGE):
            pool = laid_out(lights.wall_pool(kind.lamp_colour), x - 1, y + 1, self.sketch.is_floor)
            has_room = (x, y + 1) in pool and not pool.keys() & self.layers["lights"].keys()
            if has_room and x % kind.lamp_spacing == 0:
                fitting = kind.lamp
                self.layers["lights"] |= pool
            elif kind.fittings and self._chance("fitting", x, y) < FITTING_CHANCE:
                fitting = self._choose(kind.fittings, x, y)
        self.base[x, y] = walls.wall(kind.style, mask, fitting)

    def _roof_unit(self, x: int, y: int) -> None:
        unit = laid_out(self._choose(legend.ROOF_UNITS, x, y)(), x, y)
        fixtures = self.layers["fixtures"]
        fits = all(self.sketch.is_wall(*cell) and cell not in fixtures for cell in unit)
        is_built = self.sketch.look_at(x, y).walls[self.sketch.at(x, y)].style.finish == "ribs"
        if fits and is_built and self._chance("roof", x, y) < ROOF_UNIT_CHANCE:
            fixtures |= unit

    def _prop(self, x: int, y: int) -> None:
        symbol = self.sketch.at(x, y)
        image = self._choose(legend.PROPS[symbol], x, y)()
        prop = laid_out(image, x, y)
        if any(self.sketch.at(*cell) != symbol or cell in self.base for cell in prop):
            raise ValueError(f"{self.sketch.name}: the {symbol} at {x, y} has the wrong shape")
        self.base |= prop
        if symbol in legend.GLOWS:
            glow = legend.GLOWS[symbol]()
            reach = (size_in_cells(glow)[0] - size_in_cells(image)[0]) // 2
            self.layers["lights"] |= laid_out(glow, x - reach, y - reach, self.sketch.is_floor)

    def _litter(self, x: int, y: int) -> None:
        image = self._choose(self.sketch.look_at(x, y).litter, x, y)()
        litter = laid_out(flipped(image, self._choose(("", "h", "v", "d"), y, x)), x, y)
        materials = [
            self.sketch.look_at(*cell).materials.get(self.sketch.at(*cell)) for cell in litter
        ]
        suits = all(material and material.littered for material in materials)
        if suits and not litter.keys() & self.layers["paint"].keys():
            self.layers["paint"] |= litter
