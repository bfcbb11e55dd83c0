"""What marks a thing as done, or as still locked."""

from .kit.pen import Pen, pairs
from .kit.raster import layer, shrink
from .kit.sheet import Sheet, still

SIZE = (48, 48)


def sheets() -> list[Sheet]:
    pens = {"tick": _tick(), "lock": _lock()}
    return [Sheet("badge", {name: still(shrink(layer(pen.mask()))) for name, pen in pens.items()})]


def _tick() -> Pen:
    pen = Pen(SIZE)
    pen.line(pairs(-17, 1, -5, 13, 17, -13), 9)
    return pen


def _lock() -> Pen:
    pen = Pen(SIZE)
    with pen.placed(0, (0, -7)):
        pen.arc(11, 6)
    pen.box(-19, -4, 19, 22, 4)
    with pen.inked(0):
        pen.disc(4.5, (0, 9))
    return pen
