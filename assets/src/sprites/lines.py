"""The lancer's warning line and the tethers. The game stretches or repeats them along x."""

import numpy as np

from .kit.pen import Pen, mirrored_top_to_bottom
from .kit.raster import Image, bell, grid, layer, outlined, ramp, rgb, shrink, stack
from .kit.sheet import Sheet, still
from .shots import HOSTILE_OUTLINE

SIZE = (32, 32)
RED = rgb(0xFF3028)


def sheets() -> list[Sheet]:
    aside = np.abs(grid(SIZE)[1])
    hot = layer(aside < 3.5, ramp(aside, [(0.5, 0xFFC8A0), (2.5, 0xFF3028)]))
    states = {
        "friendly": layer(0.6 * bell(aside, 2.6), rgb(0x58C8FF)),
        "hostile": stack(layer(0.8 * (aside < 7), HOSTILE_OUTLINE), hot),
        "band": layer((aside < 15) * (0.2 + 0.6 * bell(aside - 14.5, 1.3)), RED),
        "chevron": _chevron(),
        "link": _link(),
        "drop": _drop(),
    }
    frames = {name: still(shrink(frame)) for name, frame in states.items()}
    return [Sheet("line", frames, has_border=False)]


def _chevron() -> Image:
    pen = Pen(SIZE)
    pen.polygon(mirrored_top_to_bottom(10, 0, -1, 12, -8, 12, 2, 0))
    return outlined(layer(pen.mask(), rgb(0xFF7A48)), 5, HOSTILE_OUTLINE)


def _link() -> Image:
    pen = Pen(SIZE)
    pen.box(-11, -7, 7, 7, 6)
    with pen.inked(0):
        pen.box(-7, -3, 3, 3, 3)
    pen.box(2, -2, 14, 2, 2)
    return outlined(layer(pen.mask()), 4)


def _drop() -> Image:
    pen = Pen(SIZE)
    pen.disc(6, (5, 0))
    pen.polygon(mirrored_top_to_bottom(3, 5.6, -12, 0))
    return outlined(layer(pen.mask()), 4)
