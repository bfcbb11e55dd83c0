"""HUD glyphs, drawn within 28 pixels of the centre."""

from collections.abc import Callable

from . import piece_glyphs
from .kit.pen import Pen, mirrored_left_to_right, mirrored_top_to_bottom, pairs, polar, star
from .kit.raster import Field, layer, shrink
from .kit.sheet import Sheet, still

SIZE = (64, 64)
BOLT = pairs(9, -27, -18, 5, -3, 5, -9, 27, 18, -7, 3, -7)


def sheets() -> list[Sheet]:
    return [Sheet("icon", {name: still(shrink(layer(_glyph(name)))) for name in GLYPHS})]


def _glyph(name: str) -> Field:
    pen = Pen(SIZE)
    GLYPHS[name](pen)
    return pen.mask()


def _follow(pen: Pen) -> None:
    for at, degrees in (((-12, 6), -10), ((12, -5), 10)):
        with pen.placed(degrees, at):
            pen.polygon(mirrored_left_to_right(2, -15, 3, -8, 1.5, 0), 6.5)
            pen.box(-7, 10, 7, 22, 5)


def _stun(pen: Pen) -> None:
    pen.line([polar(1 + step * 0.27, step * 9) for step in range(84)], 5.5)
    for at, size in (((-22, -21), 8), ((23, -22), 7), ((-23, 22), 6)):
        with pen.placed(at=at):
            pen.polygon(star(4, size, size * 0.36))


def _slow(pen: Pen) -> None:
    pen.box(-20, -28, 20, -21, 2)
    pen.box(-20, 21, 20, 28, 2)
    pen.loop(mirrored_left_to_right(14, -23, 13, -12, 3.5, 0, 13, 12, 14, 23), 4.5)
    pen.polygon(mirrored_left_to_right(10, -11, 0, 2))
    pen.polygon(mirrored_left_to_right(0, 8, 9, 18))


def _kill(pen: Pen) -> None:
    for degrees in (45, -45):
        with pen.placed(degrees):
            blade = mirrored_left_to_right(0, -35, 5, -26, 4.5, 14)
            with pen.inked(0):
                pen.polygon(blade, 2.5)
            pen.polygon(blade)
            pen.box(-10, 15, 10, 20, 2)
            pen.line(pairs(0, 20, 0, 31), 6)


def _drain(pen: Pen) -> None:
    pen.disc(20, (0, 8))
    pen.polygon(mirrored_left_to_right(0, -28, 16, -3), 0.6)
    with pen.inked(0):
        pen.polygon(mirrored_left_to_right(4, -6, 4, 7, 11, 7, 0, 20), 0.5)


def _dash(pen: Pen) -> None:
    for x in (-6, 12):
        with pen.placed(at=(x, 0)):
            pen.polygon(mirrored_top_to_bottom(16, 0, 0, 20, -10, 20, 6, 0), 0.8)
    for y, start, end in ((-9, -24, -15), (0, -27, -8), (9, -24, -15)):
        pen.line(pairs(start, y, end, y), 4)


def _blaster(pen: Pen) -> None:
    pen.polygon(pairs(-26, -11, -20, -17, 8, -17, 13, -12, 13, 1, -26, 1), 1.5)
    pen.polygon(pairs(-19, 0, -8, 0, -13, 21, -24, 21), 1.5)
    pen.line(pairs(3, 2, 1, 10, -10, 10), 3.2)
    pen.box(12, -11, 22, -2)
    pen.box(20, -15, 29, 2, 2.5)
    with pen.inked(0):
        pen.line(pairs(-17, -8, 4, -8), 4.5)


def _charged(pen: Pen) -> None:
    with pen.placed(-45):
        pen.disc(18, (10, 0))
        pen.polygon(mirrored_top_to_bottom(9, 18, -22, 17, -11, 8, -36, 0))
        with pen.inked(0), pen.placed(45, (10, 0)):
            pen.polygon(star(4, 13.5, 4.8))


def _health(pen: Pen) -> None:
    pen.box(-25, -9.5, 25, 9.5, 3.5)
    pen.box(-9.5, -25, 9.5, 25, 3.5)


def _skull(pen: Pen) -> None:
    pen.box(-24, -27, 24, 15, 17)
    pen.box(-14, 5, 14, 27, 4)
    with pen.inked(0):
        for side in (-1, 1):
            pen.polygon(pairs(side * 14, -7, side * 7, -3, side * 9, 0, side * 14, -1), 3.5)
            pen.line(pairs(side * 5, 19, side * 5, 28), 3)
        pen.polygon(mirrored_left_to_right(0, 6, 3, 12), 0.6)


def _crown(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(0, -19, 11, -1, 24, -11, 20, 13), 1)
    pen.box(-21, 17.5, 21, 24.5, 2)
    for at in ((0, -21), (-24, -13), (24, -13)):
        pen.disc(4.5, at)


def _bot(pen: Pen) -> None:
    pen.box(-21, -14, 21, 24, 10)
    pen.line(pairs(0, -14, 0, -22), 3.5)
    pen.disc(4.5, (0, -23))
    for side in (-1, 1):
        pen.line(pairs(side * 26, 0, side * 26, 10), 5)
        with pen.inked(0):
            pen.line(pairs(side * 8.5, -1, side * 8.5, 3), 8.5)
    with pen.inked(0):
        pen.line(pairs(-7, 15, 7, 15), 3.5)


def _eye(pen: Pen) -> None:
    lid = [(x, 18 * (1 - (x / 28) ** 2)) for x in range(-28, 29, 2)]
    pen.polygon([*lid, *((-x, -y) for x, y in lid)], 1)
    with pen.inked(0):
        pen.arc(11, 5.5)
        pen.disc(3.6, (-4, -4))


def _rapid(pen: Pen) -> None:
    for at in ((-18, 4), (0, -4), (18, 4)):
        with pen.placed(at=at):
            pen.polygon(mirrored_left_to_right(0, -23, 4, -17, 6, -9, 6, 13), 0.8)
            pen.box(-7, 17, 7, 22)


def _magnetic(pen: Pen) -> None:
    with pen.placed(at=(0, 3)):
        pen.arc(17, 14, 0, 180)
    for left in (-24, 10):
        pen.box(left, -11, left + 14, 4, 0.1)
        pen.box(left, -26, left + 14, -15, 1.5)


def _crystal(pen: Pen) -> None:
    for degrees in range(30, 390, 60):
        with pen.placed(degrees):
            pen.line(pairs(0, 0, 26, 0), 5)
            pen.line(pairs(21, -8, 14, 0, 21, 8), 4.2)


def _booster(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(6, -11, 11, -4, 11, 11, 6, 16), 1)
    pen.polygon(mirrored_left_to_right(5, 20, 0, 28), 0.6)
    pen.box(-18, 0, 18, 7)
    for x in (-21, 21):
        with pen.placed(at=(x, 0)):
            pen.polygon(mirrored_left_to_right(0, -26, 5, -16, 5, 12, 7, 19), 0.8)
    with pen.inked(0):
        pen.disc(5.5, (0, 2))


def _missile(pen: Pen) -> None:
    with pen.placed(-45):
        body = mirrored_top_to_bottom(34, 0, 27, 5.5, 17, 8, -4, 8, -15, 17, -21, 17, -16, 6)
        pen.polygon(body, 0.8)
        pen.polygon(mirrored_top_to_bottom(-21, 3, -25, 5, -36, 0), 0.6)
        with pen.inked(0):
            pen.line(pairs(16, -10, 16, 10), 3)


def _enemy(pen: Pen) -> None:
    head = mirrored_left_to_right(0, -12, 12, -14, 24, -27, 27, -2, 19, 13, 12, 27, 7, 17, 0, 22)
    pen.polygon(head, 1)
    with pen.inked(0):
        for side in (-1, 1):
            pen.polygon(pairs(side * 18, -5, side * 4, 3, side * 6, 7, side * 14, 5), 1)


def _ranger(pen: Pen) -> None:
    pen.box(-22, -18, 22, 24, 16)
    pen.box(-27, -3, 27, 13, 3)
    pen.line(pairs(20, -8, 22, -22), 3)
    pen.disc(4.2, (22, -24))
    with pen.inked(0):
        pen.box(-17, -4, 17, 15, 6)
    for x in (-8, 8):
        pen.box(x - 4, 0, x + 4, 11, 2.5)


def _bulwark(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(0, -27, 25, -20, 25, 2, 17, 17, 0, 28), 1)
    with pen.inked(0):
        pen.polygon(mirrored_left_to_right(18, -11, 18, -3, 4, -1, 4, 16), 0.6)


def _lancer(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(0, -29, 4, -10, 12, -2, 10, 13, 0, 29), 0.6)
    for side in (-1, 1):
        pen.polygon(pairs(side * 15, 10, side * 16, -4, side * 25, -22, side * 22, 2), 0.6)
    with pen.inked(0):
        pen.disc(6.5, (0, 6))
    pen.disc(2.6, (0, 6))


def _sapper(pen: Pen) -> None:
    pen.arc(11, 22, 180, 360)
    pen.box(-5, -26, 5, -10, 2)
    pen.box(-29, -3, 29, 4, 3)
    for x in (-11, 11):
        with pen.placed(at=(x, 16)):
            pen.arc(7.5, 5)
    with pen.inked(0):
        pen.disc(4.5, (0, -11))


def _scatter(pen: Pen) -> None:
    for degrees, reach in ((-30, 42), (0, 46), (30, 42)):
        with pen.placed(degrees, (-26, 0)):
            pen.disc(7, (reach, 0))
            pen.polygon(mirrored_top_to_bottom(reach - 10, 4, 5, 0), 0.6)


def _slug(pen: Pen) -> None:
    pen.polygon(mirrored_top_to_bottom(27, 4, 21, 12, 10, 16, -6, 16), 1.5)
    pen.box(-17, -18, -11, 18, 1.5)
    for y in (-11, 0, 11):
        pen.line(pairs(-28, y, -22, y), 4)


def _lance(pen: Pen) -> None:
    with pen.placed(-45):
        pen.polygon(mirrored_top_to_bottom(39, 0, 12, 9, 16, 3, -37, 2), 0.6)
        for x in (-4, -19):
            pen.line(pairs(x - 6, -11, x, 0, x - 6, 11), 4)


def _shell(pen: Pen) -> None:
    for x, y, radius in ((-25, 23, 2.6), (-24, 10, 3), (-21, -3, 3.4), (-15, -15, 3.8)):
        pen.disc(radius, (x, y))
    with pen.placed(55, (10, 3)):
        pen.disc(14, (8, 0))
        pen.polygon(mirrored_top_to_bottom(3, 13, -13, 4, -18, 11, -26, 11, -23, 0), 0.6)
        with pen.inked(0):
            pen.line(pairs(5, -16, 5, 16), 3)


def _flame(pen: Pen) -> None:
    pen.disc(20, (0, 8))
    pen.polygon(pairs(-20, 6, -17, -13, -9, -5, -6, -19, 5, -28, 7, -14, 18, -3, 19, 9), 0.8)
    with pen.inked(0):
        pen.disc(8.5, (0, 15))
        pen.polygon(pairs(-8, 12, 1, -2, 8, 12), 0.5)


def _shove(pen: Pen) -> None:
    pen.polygon(mirrored_top_to_bottom(7, 0, -11, 19, -11, 8, -27, 8), 1)
    with pen.placed(14, (17, 0)):
        pen.box(-5, -24, 6, 24, 3)


def _pit(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(5, -27, 5, -8, 14, -8, 0, 10), 1)
    for side in (-1, 1):
        pen.polygon(pairs(side * 28, 6, side * 15, 6, side * 18, 26, side * 28, 26), 1)


def _barrel(pen: Pen) -> None:
    pen.box(-18, -25, 18, 25, 3)
    for y in (-23, 23):
        pen.line(pairs(-19, y, 19, y), 7)
    with pen.inked(0):
        pen.polygon(star(7, 14, 6.5, -90))
        for y in (-18, 18):
            pen.line(pairs(-22, y, 22, y), 2.5)


def _assist(pen: Pen) -> None:
    pen.disc(10.5, (-9, -13))
    with pen.placed(at=(-9, 24)):
        pen.arc(10, 20, 180, 360)
    pen.line(pairs(9, -6, 26, -6), 6)
    pen.line(pairs(17.5, -14.5, 17.5, 2.5), 6)


GLYPHS: dict[str, Callable[[Pen], None]] = {
    "follow": _follow,
    "stun": _stun,
    "slow": _slow,
    "kill": _kill,
    "drain": _drain,
    "dash": _dash,
    "blaster": _blaster,
    "charged": _charged,
    "health": _health,
    "skull": _skull,
    "crown": _crown,
    "bot": _bot,
    "eye": _eye,
    "lightning": lambda pen: pen.polygon(BOLT, 1.2),
    "rapid": _rapid,
    "magnetic": _magnetic,
    "crystal": _crystal,
    "booster": _booster,
    "missile": _missile,
    "enemy": _enemy,
    "ranger": _ranger,
    "bulwark": _bulwark,
    "lancer": _lancer,
    "sapper": _sapper,
    "scatter": _scatter,
    "slug": _slug,
    "lance": _lance,
    "shell": _shell,
    "flame": _flame,
    "shove": _shove,
    "pit": _pit,
    "barrel": _barrel,
    "assist": _assist,
    "fire": _flame,
    **piece_glyphs.GLYPHS,
}
