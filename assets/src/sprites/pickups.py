"""Hovering supply capsules. All share one case, so that they read as things to collect."""

import math

import numpy as np

from .icons import SIZE, glyph
from .kit.raster import (
    SUPERSAMPLE,
    Image,
    bell,
    blur,
    faded_to_edges,
    grid,
    layer,
    rgb,
    shrink,
    stack,
)
from .kit.sheet import Sheet, State, phases
from .solid.camera import Camera
from .solid.materials import CERAMIC, GLASS, GUNMETAL, STEEL, lamp
from .solid.model import Material, Model, around, part, placed, turn
from .solid.shapes import box, drum

COLOURS = {
    "health": 0xFF5470,
    "lightning": 0xB070FF,
    "rapid": 0xFFB428,
    "magnetic": 0x40E878,
    "crystal": 0x88E0FF,
    "booster": 0x4C8CFF,
}
TILT = 17
SCREEN_DEPTH = 7.5


def sheets() -> list[Sheet]:
    states = {name: State([_frame(name, p) for p in phases(6)], fps=8) for name in COLOURS}
    return [Sheet("pickup", states)]


def _case(colour: int) -> Model:
    """Built face up, and then tilted so that its lid shows."""
    paint = Material(colour, gloss=0.8)
    shell = box(42, 40, 19, 8).without(box(31, 30, 30, 5), (0, 0, 12))
    corner = box(45, 43, 21, 8.5).without(box(33, 32, 40, 5))
    model = [
        part(shell, CERAMIC),
        part(corner.without(box(20, 60, 40)).without(box(60, 19, 40)), paint),
        part(box(33, 32, 2 * SCREEN_DEPTH, 2), GLASS),
        *around(
            2,
            part(box(7, 14, 12, 2.5), GUNMETAL, (23, 0, 0)),
            part(box(2.6, 9, 3), lamp(colour), (23.6, 0, 5.4)),
        ),
        part(drum(7, 6, 2), STEEL, (0, -22, 0), roll=90),
    ]
    return placed(turn(roll=TILT), model)


def _frame(name: str, phase: float) -> Image:
    colour = rgb(COLOURS[name])
    drop = -2.5 + 1.6 * math.sin(math.tau * phase)
    pulse = 0.5 + 0.5 * math.cos(math.tau * phase)
    case = Camera(SIZE, (SIZE[0] / 2, SIZE[1] / 2 + drop)).render(_case(COLOURS[name]))

    screen_drop = drop + SCREEN_DEPTH * math.sin(math.radians(TILT))
    mask = np.roll(glyph(name, scale=0.45), round(screen_drop * SUPERSAMPLE), axis=0)
    bright = np.array(colour) + (1 - np.array(colour)) * (0.3 + 0.35 * pulse)
    emblem = stack(layer(blur(mask, 7) * (0.9 + 0.4 * pulse), colour), layer(mask, bright))

    x, y = grid(SIZE, scale=1)
    jet = bell(np.hypot(x / 1.5, y - drop - 25), 5 + pulse)
    aura = layer(0.45 * blur(case[..., 3], 3) + 1.3 * jet, colour)
    return faded_to_edges(stack(aura, layer(jet**2), case, shrink(emblem)), 3)
