"""The sticks and buttons of a touch screen, and the glyphs that only those buttons wear."""

from collections.abc import Callable

from .callouts import pin
from .kit.pen import Pen, mirrored_top_to_bottom, pairs, polar
from .kit.raster import Image, layer, shrink
from .kit.sheet import Sheet, still

SHAPE_SIZE = (192, 192)
GLYPH_SIZE = (64, 64)
RADIUS = 94
DIAL_SEGMENTS = 24

Drawing = Callable[[Pen], None]


def sheets() -> list[Sheet]:
    return [
        Sheet(sheet, {name: still(_drawn(draw, size)) for name, draw in drawings.items()})
        for sheet, size, drawings in (("touch", SHAPE_SIZE, SHAPES), ("glyph", GLYPH_SIZE, GLYPHS))
    ]


def _drawn(draw: Drawing, size: tuple[int, int]) -> Image:
    pen = Pen(size)
    draw(pen)
    return shrink(layer(pen.mask()))


def _stick(pen: Pen) -> None:
    for degrees in range(0, 360, 90):
        with pen.placed(degrees):
            pen.arc(RADIUS - 2, 3, 8, 82)
            pen.line(pairs(72, -9, 81, 0, 72, 9), 4)


def _pointer(pen: Pen) -> None:
    pen.arc(RADIUS - 4, 8, -26, 26)


def _menu(pen: Pen) -> None:
    for y in (-16, 0, 16):
        pen.line(pairs(-21, y, 21, y), 7)


def _chat(pen: Pen) -> None:
    pen.box(-27, -23, 27, 14, 10)
    pen.polygon(pairs(-16, 10, 0, 10, -17, 26), 1)
    with pen.inked(0):
        for x in (-13, 0, 13):
            pen.disc(4, (x, -4.5))


def _scores(pen: Pen) -> None:
    for left, top in ((-26, -6), (-7.5, -24), (11, 4)):
        pen.box(left, top, left + 15, 23, 2.5)


def _swing(pen: Pen) -> None:
    pen.disc(7)
    pen.disc(9.5, polar(20, -45))
    pen.arc(21, 5.5, 0, 255)
    with pen.placed(-15, polar(21, 255)):
        pen.polygon(mirrored_top_to_bottom(10, 0, -3, 8), 0.5)


def _skip(pen: Pen) -> None:
    pen.polygon(mirrored_top_to_bottom(10, 0, -18, 19), 2)
    pen.box(13, -21, 21, 21, 2)


def _previous(pen: Pen) -> None:
    with pen.placed(180):
        _skip(pen)


def _close(pen: Pen) -> None:
    for side in (-1, 1):
        pen.line(pairs(-17, side * 17, 17, side * -17), 7)


def _rotate(pen: Pen) -> None:
    pen.loop(pairs(-25, 1, 17, 1, 17, 24, -25, 24), 4.5)
    pen.arc(23, 4.5, 245, 325)
    with pen.placed(55, polar(23, 325)):
        pen.polygon(mirrored_top_to_bottom(9, 0, -2, 7), 0.5)


SHAPES: dict[str, Drawing] = {
    "disc": lambda pen: pen.disc(RADIUS),
    "rim": lambda pen: pen.arc(RADIUS - 3, 6),
    "segment": lambda pen: pen.arc(RADIUS - 6, 12, 0, 360 / DIAL_SEGMENTS + 0.5),
    "stick": _stick,
    "pointer": _pointer,
}

GLYPHS: dict[str, Drawing] = {
    "menu": _menu,
    "chat": _chat,
    "scores": _scores,
    "swing": _swing,
    "next": _skip,
    "previous": _previous,
    "back": lambda pen: pen.line(pairs(8, -20, -12, 0, 8, 20), 8),
    "close": _close,
    "ping": pin,
    "rotate": _rotate,
}
