"""Tinted cursors, badges and pointers. A dark keyline keeps them clear over explosions."""

from collections.abc import Callable

import numpy as np

from .kit.pen import Pen, mirrored_top_to_bottom, pairs, polar, regular, star
from .kit.raster import BLACK, Image, Point, bell, grid, layer, outlined, shrink, smoothstep
from .kit.sheet import Sheet, still

SIZE = (64, 64)
QUARTERS = (0, 90, 180, 270)
FOOTING_SIZE = (112, 84)
DECK_TILT = 0.68  # How much the deck is foreshortened.


def sheets() -> list[Sheet]:
    states = {
        "cell": _drawn(_cell, keyline=False),
        "goto": _drawn(_goto),
        "blocked": _drawn(_blocked),
        "crosshair": _drawn(_crosshair),
        "arc": _damage_arc(),
        "team_a": _drawn(_triangle_badge),
        "team_b": _drawn(_diamond_badge),
        "team_c": _drawn(lambda pen: pen.arc(21, 11)),
        "team_d": _drawn(lambda pen: pen.polygon(star(5, 27.5, 12.5, -90), 1.5)),
        "team_e": _drawn(lambda pen: pen.polygon(_cross(26, 7), 1.5)),
        "team_f": _drawn(_square_badge),
        "team_g": _drawn(lambda pen: pen.polygon(_crescent(27), 1)),
        "team_h": _drawn(lambda pen: pen.polygon(_bow_tie(25, 21, 3), 1.5)),
        "arrow": _drawn(_arrow),
        "disc": _drawn(lambda pen: pen.disc(30.5), keyline=False),
    }
    footings = {
        "team_a": _footing(regular(3, 54, 90)),
        "team_b": _footing(regular(4, 47, 90)),
        "team_c": _footing(regular(48, 45)),
        "team_d": _footing(star(5, 53, 27, 90)),
        "team_e": _footing(_cross(49, 16)),
        "team_f": _footing(regular(4, 55, 45)),
        "team_g": _footing([(y, -x) for x, y in _crescent(50)]),
        "team_h": _footing(_bow_tie(49, 42, 12)),
        "own": _own_ring(),
    }
    return [
        Sheet("marker", {name: still(frame) for name, frame in states.items()}),
        Sheet("footing", {name: still(frame) for name, frame in footings.items()}),
    ]


def _drawn(draw: Callable[[Pen], None], keyline: bool = True) -> Image:
    pen = Pen(SIZE)
    draw(pen)
    image = layer(pen.mask())
    return shrink(outlined(image, 5, BLACK, 0.65) if keyline else image)


def _cell(pen: Pen) -> None:
    with pen.inked(0.14):
        pen.box(-28, -28, 28, 28, 5)
    for degrees in QUARTERS:
        with pen.placed(degrees):
            pen.line(pairs(29, 14, 29, 24, 24, 29, 14, 29), 3.6)


def _goto(pen: Pen) -> None:
    pen.disc(4)
    for degrees in QUARTERS:
        with pen.placed(degrees + 45):
            pen.polygon(mirrored_top_to_bottom(11, 0, 20, 9, 26, 9, 17.5, 0), 0.5)
            pen.polygon(mirrored_top_to_bottom(23.5, 0, 30, 6.5, 32.5, 6.5, 26.5, 0), 0.3)


def _blocked(pen: Pen) -> None:
    for degrees in QUARTERS:
        with pen.placed(degrees + 45):
            pen.polygon(mirrored_top_to_bottom(0, 4, 23, 5.5, 28, 0), 0.5)


def _crosshair(pen: Pen) -> None:
    pen.disc(3)
    for degrees in QUARTERS:
        with pen.placed(degrees):
            pen.arc(20, 3.2, 22, 68)
            pen.polygon(mirrored_top_to_bottom(12, 0.8, 28, 2.3), 0.5)


def _damage_arc() -> Image:
    x, y = grid(SIZE)
    taper = np.clip(1 - (y / 30) ** 2, 0, 1)
    beyond = np.hypot(x + 36, y) - 52
    blade = (beyond < 13 * np.clip(1 - np.abs(y) / 9, 0, 1) ** 1.2) & (beyond > -5 * taper)
    wake = 0.6 * bell(beyond, 17) * (beyond < 0) * taper
    return shrink(layer(np.maximum(blade * smoothstep(0, 0.4, taper), wake)))


def _badge(pen: Pen, sides: int, radius: float, drop: float) -> None:
    with pen.placed(at=(0, drop)):
        pen.polygon(regular(sides, radius, -90), 3)
        with pen.inked(0):
            pen.loop(regular(sides, radius * 0.66, -90), 3)


def _triangle_badge(pen: Pen) -> None:
    _badge(pen, 3, 29, 5)


def _diamond_badge(pen: Pen) -> None:
    _badge(pen, 4, 25.5, 0)


def _square_badge(pen: Pen) -> None:
    pen.polygon(regular(4, 27, 45), 3)


def _cross(reach: float, half_width: float) -> list[Point]:
    arm = pairs(half_width, -half_width, reach, -half_width, reach, half_width)
    half = arm + [(-y, x) for x, y in arm]
    return half + [(-x, -y) for x, y in half]


def _crescent(radius: float) -> list[Point]:
    """A moon whose horns point to the right."""
    back = [polar(radius, degrees) for degrees in range(50, 311, 5)]
    hollow = [polar(0.77 * radius, degrees) for degrees in range(275, 84, -5)]
    return back + [(x + 0.55 * radius, y) for x, y in hollow]


def _bow_tie(reach: float, height: float, waist: float) -> list[Point]:
    return mirrored_top_to_bottom(-reach, height, 0, waist, reach, height)


def _arrow(pen: Pen) -> None:
    pen.polygon([(26, 0), polar(29, 133), (-9, 0), polar(29, -133)], 2)


def _on_deck(points: list[Point]) -> list[Point]:
    return [(x, y * DECK_TILT) for x, y in points]


def _footing(outline: list[Point]) -> Image:
    """A team's shape, lying on the deck under a robot."""
    pen = Pen(FOOTING_SIZE)
    corners = _on_deck(outline)
    with pen.inked(0.28):
        pen.polygon(corners)
    pen.loop(corners, 4.5)
    return shrink(layer(pen.mask()))


def _own_ring() -> Image:
    pen = Pen(FOOTING_SIZE)
    for quarter in QUARTERS:
        pen.line(_on_deck([polar(39, quarter + step) for step in range(14, 77, 2)]), 3.4)
    return shrink(layer(pen.mask()))
