"""The HUD's glyphs for a mode's pieces. Each is named as its look is."""

from collections.abc import Callable

from .kit.pen import Pen, mirrored_left_to_right, pairs, polar, regular


def _core(pen: Pen) -> None:
    pen.loop(regular(6, 25, 90), 5.5)
    pen.disc(12)
    for degrees in (30, 150, 270):
        pen.line([(0, 0), polar(24, degrees)], 5)


def _ball(pen: Pen) -> None:
    pen.disc(26)
    with pen.inked(0):
        pen.polygon(regular(5, 10, -90))
        for corner in regular(5, 28, -90):
            pen.line([(0, 0), corner], 3)


def _key(pen: Pen) -> None:
    with pen.placed(-45):
        with pen.placed(at=(-17, 0)):
            pen.arc(10.5, 7)
        pen.line(pairs(-5, 0, 25, 0, 25, 9), 7)
        pen.line(pairs(14, 0, 14, 8), 6)


def _flag(pen: Pen) -> None:
    pen.line(pairs(-18, -25, -18, 26), 6)
    pen.polygon(pairs(-16, -24, 24, -24, 14, -10, 24, 4, -16, 4), 1)


def _zone(pen: Pen) -> None:
    for degrees in range(0, 360, 90):
        with pen.placed(degrees):
            pen.line(pairs(9, 23, 23, 23, 23, 9), 6)
    pen.disc(10)


def _stand(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(5, -27, 5, -12, 14, -12, 0, 5), 1)
    pen.polygon(mirrored_left_to_right(16, 12, 26, 25), 1.5)


def _net(pen: Pen) -> None:
    pen.line(pairs(-25, 22, -25, -19, 25, -19, 25, 22), 6)
    for along in (-12, 0, 12):
        pen.line(pairs(along, -19, along, 19), 2.6)
    for along in (-6, 7):
        pen.line(pairs(-25, along, 25, along), 2.6)


def _door(pen: Pen) -> None:
    pen.box(-22, -26, 22, 26, 4)
    with pen.inked(0):
        pen.line(pairs(-4, -28, -4, -7, 5, 0, 5, 28), 4)


def _beacon(pen: Pen) -> None:
    pen.disc(18, (0, -9))
    pen.polygon(mirrored_left_to_right(15, 1, 0, 27), 0.6)
    with pen.inked(0):
        pen.disc(7.5, (0, -9))


def _sign(pen: Pen) -> None:
    pen.line(pairs(-2, -25, -2, 26), 6)
    pen.polygon(pairs(-22, -18, 16, -18, 26, -7, 16, 4, -22, 4), 1)


def _base(pen: Pen) -> None:
    pen.polygon(pairs(-23, 25, -23, -23, -13, -23, -13, -13, -5, -13, -5, -23, 5, -23, 5, 25), 1)
    pen.polygon(pairs(5, 25, 5, -13, 13, -13, 13, -23, 23, -23, 23, 25), 1)
    with pen.inked(0):
        pen.box(-8, 3, 8, 36, 7)


def _vacuum(pen: Pen) -> None:
    for degrees in range(0, 360, 90):
        pen.line([polar(8 + 1.9 * step, degrees + 11 * step) for step in range(10)], 5.5)
    pen.disc(4)


def _hazard(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(0, -23, 25, 21), 3)
    with pen.inked(0):
        pen.line(pairs(0, -8, 0, 6), 6)
        pen.disc(3.6, (0, 16))


def _throw(pen: Pen) -> None:
    pen.disc(13, (14, -11))
    with pen.placed(at=(8, 24)):
        pen.arc(32, 5.5, 180, 243)
        pen.arc(19, 5.5, 180, 245)


GLYPHS: dict[str, Callable[[Pen], None]] = {
    "core": _core,
    "ball": _ball,
    "key": _key,
    "flag": _flag,
    "zone": _zone,
    "stand": _stand,
    "net": _net,
    "door": _door,
    "beacon": _beacon,
    "sign": _sign,
    "base": _base,
    "vacuum": _vacuum,
    "hazard": _hazard,
    "throw": _throw,
}
