"""A glyph for each module, drawn within 28 pixels of the centre."""

from collections.abc import Callable

from .kit.pen import Pen, cog, mirrored_left_to_right, pairs, polar, regular, star
from .kit.raster import Point, layer, shrink
from .kit.sheet import Sheet, State, still

SIZE = (64, 64)
ZOOM = 1.5  # A card shows a glyph larger than the HUD's others.
BOLT = pairs(9, -27, -18, 5, -3, 5, -9, 27, 18, -7, 3, -7)
SHIELD = mirrored_left_to_right(0, -27, 22, -19, 21, 4, 13, 18, 0, 27)
DROP = mirrored_left_to_right(0, -22, 12, -2, 14, 9, 9, 18, 0, 21)
FLAME = pairs(2, -26, 15, -6, 17, 10, 8, 22, -8, 22, -17, 10, -13, -8, -6, 0)


def sheets() -> list[Sheet]:
    return [Sheet("module", {name: _state(draw) for name, draw in GLYPHS.items()})]


def _state(draw: Callable[[Pen], None]) -> State:
    pen = Pen((round(SIZE[0] * ZOOM), round(SIZE[1] * ZOOM)))
    with pen.placed(scale=ZOOM):
        draw(pen)
    return still(shrink(layer(pen.mask())))


def _arrow(pen: Pen, length: float, width: float = 5) -> None:
    """It points up from the origin."""
    pen.line(pairs(0, 0, 0, 10 - length), width)
    pen.polygon(mirrored_left_to_right(0, -length, width * 1.5, 12 - length), 1)


def _cross(pen: Pen, arm: float, width: float) -> None:
    pen.box(-arm, -width, arm, width)
    pen.box(-width, -arm, width, arm)


def _flake(pen: Pen, reach: float, width: float) -> None:
    for degrees in range(0, 360, 60):
        with pen.placed(degrees):
            pen.line(pairs(0, 0, 0, -reach), width)
            barbs = pairs(-0.27, -0.8, 0, -0.55, 0.27, -0.8)
            pen.line([(x * reach, y * reach) for x, y in barbs], width)


def _chevron(pen: Pen, at: Point, size: float, width: float) -> None:
    with pen.placed(at=at):
        pen.line(pairs(-size / 2, -size, size / 2, 0, -size / 2, size), width)


def _rays(pen: Pen, count: int, inner: float, outer: float, width: float) -> None:
    for i in range(count):
        pen.line([polar(inner, 360 * i / count), polar(outer, 360 * i / count)], width)


def _fork(pen: Pen) -> None:
    for degrees, length in ((0, 52), (-33, 45), (33, 45)):
        with pen.placed(degrees, (0, 24)):
            _arrow(pen, length, 4.5)


def _arc(pen: Pen) -> None:
    pen.line(pairs(-20, 19, -13, -4, 0, 9, 2, -12, 20, -19), 4.5)
    for at in ((-20, 19), (20, -19)):
        pen.disc(8, at)


def _shrapnel(pen: Pen) -> None:
    pen.disc(6)
    for degrees in range(0, 360, 60):
        with pen.placed(degrees):
            pen.polygon(pairs(0, -11, 6, -20, 1, -28, -5, -21), 0.6)


def _detonator(pen: Pen) -> None:
    pen.polygon(star(9, 28, 16, -90), 0.5)
    with pen.inked(0):
        pen.polygon(star(9, 14, 8, -70))


def _shatter(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(14, -21, 26, -6, 0, 26), 1.5)
    with pen.inked(0):
        pen.line(pairs(4, -26, -5, -9, 6, 0, -2, 14, 0, 30), 4)
        pen.line(pairs(-5, -9, -28, -4), 3)


def _overclock(pen: Pen) -> None:
    pen.polygon(cog(9, 27, 21), 1)
    with pen.inked(0), pen.placed(scale=0.62):
        pen.polygon(BOLT, 1)


def _capacitor(pen: Pen) -> None:
    pen.box(-17, -21, 17, 28, 4)
    pen.box(-7, -28, 7, -19, 2)
    with pen.inked(0), pen.placed(at=(0, 3), scale=0.66):
        pen.polygon(BOLT, 1)


def _nova(pen: Pen) -> None:
    pen.polygon(star(4, 15, 5), 1)
    pen.arc(19, 3)
    for start in range(12, 360, 45):
        pen.arc(26, 4.5, start, start + 24)


def _point_blank(pen: Pen) -> None:
    pen.box(-28, -8, -6, 8, 2)
    pen.polygon(pairs(-2, -5, 8, -25, 11, -10, 26, -15, 18, 0, 26, 15, 11, 10, 8, 25, -2, 5), 1)


def _longshot(pen: Pen) -> None:
    pen.arc(19, 4.5)
    _rays(pen, 4, 11, 26, 4.5)
    pen.disc(3.5)


def _siege(pen: Pen) -> None:
    pen.line(pairs(0, -14, 0, 24), 5.5)
    pen.line(pairs(-11, -6, 11, -6), 5)
    with pen.placed(at=(0, -20)):
        pen.arc(5.5, 4.5)
    with pen.placed(at=(0, 3)):
        pen.arc(21, 5.5, 10, 170)
    for side in (-1, 1):
        pen.polygon(pairs(22 * side, -1, 28 * side, 11, 14 * side, 9))


def _guillotine(pen: Pen) -> None:
    pen.line(pairs(-21, 26, -21, -24, 21, -24, 21, 26), 5)
    pen.polygon(pairs(-14, -16, 14, -16, 14, -4, -14, 12), 0.5)
    pen.line(pairs(-21, 23, 21, 23), 5)


def _afterburner(pen: Pen) -> None:
    with pen.placed(-90, (-6, 0), 0.82):
        pen.polygon(FLAME, 1)
        with pen.inked(0), pen.placed(at=(0, 13), scale=0.45):
            pen.polygon(DROP)
    _chevron(pen, (18, 0), 15, 6)


def _phase(pen: Pen) -> None:
    pen.disc(16, (11, 0))
    for x, width in ((1, 4), (-9, 3)):
        with pen.placed(at=(x, 0)):
            pen.arc(16, width, 110, 250)
    with pen.inked(0):
        pen.line(pairs(-30, 0, 30, 0), 4)


def _thrusters(pen: Pen) -> None:
    for x, width in ((-17, 4), (-1, 5.5), (15, 7)):
        _chevron(pen, (x, 0), 18, width)


def _repulsor(pen: Pen) -> None:
    with pen.placed(at=(-19, 0)):
        pen.disc(8)
        for radius in (17, 28):
            pen.arc(radius, 5, -52, 52)
    for at in ((21, -17), (24, 0), (21, 17)):
        pen.disc(4, at)


def _cold_snap(pen: Pen) -> None:
    with pen.placed(at=(-9, 0)):
        _flake(pen, 18, 3.2)
    _chevron(pen, (18, 0), 15, 6)


def _plating(pen: Pen) -> None:
    pen.polygon(SHIELD, 1)
    with pen.inked(0):
        for y in (-8, 6):
            pen.line(pairs(-26, y - 3, 0, y + 4, 26, y - 3), 3.2)


def _leech(pen: Pen) -> None:
    pen.polygon(DROP, 6)
    with pen.inked(0), pen.placed(at=(0, 7)):
        _cross(pen, 11, 3.4)


def _barrier(pen: Pen) -> None:
    pen.loop(regular(6, 25, 30), 5)
    pen.polygon(regular(6, 13, 30), 1)


def _thorns(pen: Pen) -> None:
    pen.polygon(star(10, 29, 17, -90))
    with pen.inked(0):
        pen.disc(13)
    pen.disc(8)


def _failsafe(pen: Pen) -> None:
    pen.arc(22, 6, -50, 230)
    pen.line(pairs(0, -25, 0, 0), 7)


def _redline(pen: Pen) -> None:
    with pen.placed(at=(0, 8)):
        pen.arc(25, 4, 160, 300)
        pen.arc(22, 11, 306, 380)
        pen.disc(6.5)
        pen.polygon(pairs(-2, -5, 14, -8, 2, 5), 0.6)


def _medic(pen: Pen) -> None:
    _cross(pen, 16, 5.5)
    for start in range(10, 360, 90):
        pen.arc(25, 4.5, start, start + 70)


def _silo(pen: Pen) -> None:
    for at in ((-13, 3), (13, -3)):
        with pen.placed(at=at):
            pen.polygon(mirrored_left_to_right(0, -24, 5.5, -13, 5.5, 7, 11, 17, 3, 14), 0.5)
            pen.line(pairs(0, 19, 0, 23), 4)


def _turret(pen: Pen) -> None:
    pen.polygon(mirrored_left_to_right(13, 16, 21, 25), 1.5)
    with pen.placed(-38, (-3, 0)):
        pen.disc(13)
        pen.box(0, -4.5, 32, 4.5)
        with pen.inked(0):
            pen.disc(4.5)


def _dynamo(pen: Pen) -> None:
    pen.disc(11)
    for start in (0, 180):
        with pen.placed(start):
            pen.arc(22, 4.5, -150, -30)
            pen.polygon(pairs(11, -10, 27, -18, 24, -1), 0.5)


GLYPHS: dict[str, Callable[[Pen], None]] = {
    "fork": _fork,
    "arc": _arc,
    "shrapnel": _shrapnel,
    "detonator": _detonator,
    "frost": lambda pen: _flake(pen, 26, 4),
    "shatter": _shatter,
    "overclock": _overclock,
    "point_blank": _point_blank,
    "longshot": _longshot,
    "siege": _siege,
    "guillotine": _guillotine,
    "redline": _redline,
    "capacitor": _capacitor,
    "nova": _nova,
    "dynamo": _dynamo,
    "afterburner": _afterburner,
    "phase": _phase,
    "thrusters": _thrusters,
    "repulsor": _repulsor,
    "cold_snap": _cold_snap,
    "plating": _plating,
    "leech": _leech,
    "barrier": _barrier,
    "thorns": _thorns,
    "failsafe": _failsafe,
    "medic": _medic,
    "silo": _silo,
    "turret": _turret,
}
