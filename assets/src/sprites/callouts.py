"""The glyphs of the pings and the emotes, drawn within 28 pixels of the centre."""

from collections.abc import Callable

from .kit.pen import Pen, mirrored_left_to_right, pairs
from .kit.raster import Image, layer, shrink
from .kit.sheet import Sheet, still

SIZE = (64, 64)


def sheets() -> list[Sheet]:
    return [Sheet("callout", {name: still(_drawn(draw)) for name, draw in GLYPHS.items()})]


def _drawn(draw: Callable[[Pen], None]) -> Image:
    pen = Pen(SIZE)
    draw(pen)
    return shrink(layer(pen.mask()))


def pin(pen: Pen) -> None:
    pen.disc(19, (0, -9))
    pen.polygon(mirrored_left_to_right(15, 1, 0, 27), 1)
    with pen.inked(0):
        pen.disc(7.5, (0, -9))


def _enemy(pen: Pen) -> None:
    pen.arc(19, 5.5)
    pen.disc(5.5)
    for degrees in range(0, 360, 90):
        with pen.placed(degrees):
            pen.line(pairs(13, 0, 26, 0), 5.5)


def _objective(pen: Pen) -> None:
    pen.line(pairs(-17, -25, -17, 25), 6)
    pen.polygon(pairs(-15, -24, 23, -24, 13, -11, 23, 2, -15, 2), 1.5)


def _help(pen: Pen) -> None:
    pen.box(-8, -25, 8, 25, 3)
    pen.box(-25, -8, 25, 8, 3)


def _hello(pen: Pen) -> None:
    with pen.placed(14, (2, 1)):
        pen.box(-13, -2, 18, 26, 10)
        for x, top in ((-9.5, -19), (-1.5, -25), (6.5, -22), (14.5, -14)):
            pen.line(pairs(x, top, x, 6), 6.6)
        pen.line(pairs(-23, 2, -9, 18), 7.5)


def _thanks(pen: Pen) -> None:
    for x in (-12.5, 12.5):
        pen.disc(14.5, (x, -9))
    pen.polygon(mirrored_left_to_right(22.5, 0.5, 0, 24), 1)
    pen.box(-8, -8, 8, 8)


def _laugh(pen: Pen) -> None:
    pen.disc(28)
    with pen.inked(0):
        for x in (-10.5, 10.5):
            pen.line(pairs(x - 5, -7, x, -13, x + 5, -7), 4)
        with pen.placed(at=(0, 3)):
            pen.arc(8.5, 17, 0, 180)


def _no(pen: Pen) -> None:
    for side in (-1, 1):
        pen.line(pairs(-18 * side, -18, 18 * side, 18), 11)


def _good_game(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(15, -25, 14, -6, 9, 3, 3, 7, 3, 18, 13, 21, 13, 25), 1)
    for side in (-1, 1):
        pen.line(pairs(15 * side, -20, 25 * side, -20, 23 * side, -9, 13 * side, -2), 4.5)


GLYPHS: dict[str, Callable[[Pen], None]] = {
    "place": pin,
    "enemy": _enemy,
    "objective": _objective,
    "help": _help,
    "hello": _hello,
    "thanks": _thanks,
    "laugh": _laugh,
    "yes": lambda pen: pen.line(pairs(-21, 2, -7, 17, 21, -16), 11),
    "no": _no,
    "gg": _good_game,
}
