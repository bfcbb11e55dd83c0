"""The four companion orbs. Each has its own silhouette, so colour is never the only cue."""

import math

import numpy as np

from .kit.noise import seeded
from .kit.pen import Pen, polar, star
from .kit.raster import INK, Image, bell, grid, layer, neon, rgb, shrink, stack
from .kit.sheet import Sheet, State, phases
from .solid.camera import Camera
from .solid.materials import CERAMIC, GUNMETAL, RUBBER, STEEL, lamp
from .solid.model import Material, around, both_sides, move, part, placed, turn
from .solid.shapes import ball, box, drum, gem, rod, torus

SIZE = (56, 56)
CAMERA = Camera(SIZE)
GAUGE_SIZE, GAUGE_CELLS = (72, 72), 6

VIOLET = Material(0x8040F8, gloss=1.0, translucency=0.5)
AMBER = Material(0xFFAE26, gloss=0.9)
GREEN = Material(0x20C058, gloss=0.9)
ICE = Material(0x96E2FF, gloss=1.0, translucency=0.6)


def sheets() -> list[Sheet]:
    orbs = {"lightning": _lightning, "rapid": _rapid, "magnetic": _magnetic, "crystal": _crystal}
    states = {name: State([draw(p) for p in phases(8)], fps=14) for name, draw in orbs.items()}
    # The gauge's time is its level: from one cell at 0 seconds, it fills within 1.
    gauge = State([_gauge(lit + 1) for lit in range(GAUGE_CELLS)], fps=GAUGE_CELLS, loop=False)
    return [Sheet("orb", states), Sheet("gauge", {"energy": gauge})]


def _gauge(lit: int) -> Image:
    """An arc of cells under the orb, which the game tints."""
    sockets, cells, pitch = Pen(GAUGE_SIZE), Pen(GAUGE_SIZE), 170 / GAUGE_CELLS
    sockets.arc(29, 10, 2, 178)
    for cell in range(GAUGE_CELLS):
        with cells.inked(1 if cell < lit else 0.2):
            cells.arc(29, 6, 175 - pitch * (cell + 1) + 2, 175 - pitch * cell - 2)
    return shrink(stack(layer(0.9 * sockets.mask(), INK), layer(cells.mask())))


def _lightning(phase: float) -> Image:
    spin = 120 * phase - 90
    electrode = [
        part(torus(17, 2).within(box(20, 17, 9), (16, 0, 0)), GUNMETAL),
        part(rod(2.6, 5), CERAMIC, (18.6, 0, 0)),
        part(ball(3.4), STEEL, (21.4, 0, 0)),
    ]
    model = [part(ball(16.5), VIOLET), *around(3, *electrode, start=-spin)]
    random, pen = seeded(round(100 * phase)), Pen(SIZE)
    for arm in range(3):
        gap = spin + 120 * arm + 60
        filament = [polar(r, gap - 60 + random.uniform(-200, 200) / r) for r in (4, 8, 12, 16)]
        pen.line([(0, 0), *filament], 1.5)
        if arm != round(8 * phase) % 3:
            leap = range(-48, 49, 16)
            pen.line([polar(21 + random.uniform(-3, 3), gap + degrees) for degrees in leap], 1.3)
    pen.disc(4.5)
    plasma = layer(0.9 * bell(np.hypot(*grid(SIZE, scale=1)), 9.5), rgb(0xF090FF))
    return stack(CAMERA.render(model), plasma, neon(pen.mask(), 0xB860FF, 0xF0D4FF))


def _rapid(phase: float) -> Image:
    barrel = [
        part(drum(3.3, 20).without(drum(2, 30)), GUNMETAL, (6, 0, 19)),
        part(drum(2.1, 2), lamp(0xFF9418), (6, 0, 28)),
    ]
    model = [
        part(ball(17), AMBER),
        part(torus(16.4, 1.5), RUBBER, (0, 0, -1)),
        part(drum(12, 5, 1.5), GUNMETAL, (0, 0, 13.5)),
        part(drum(10.2, 2.6, 1), STEEL, (0, 0, 23)),
        part(drum(5, 16), RUBBER, (0, 0, 19)),
        *around(5, *barrel, start=-72 * phase),
        *around(4, part(box(7, 8, 11, 2), GUNMETAL, (16.5, 0, -1)), start=45),
        *around(4, part(ball(2.4), lamp(0xFFC040), (17.5, 0, 4.5)), start=45),
    ]
    # Seen at an angle, the barrels break the outline; head on, they would pass for a wheel.
    return CAMERA.render(placed(move(-1.5, 1.5) @ turn(-40, 47), model))


def _magnetic(phase: float) -> Image:
    bend = drum(19, 13, 3.5).without(drum(9, 20)).within(box(30, 50, 20), (-14, 0, 0))
    model = [
        part(bend, GREEN, (-1, 0, 0)),
        part(box(6, 9, 14.5, 1.5), GUNMETAL, (-16.5, 0, 0)),
        *both_sides(
            part(box(14, 10, 13, 3), GREEN, (3, 14, 0)),
            part(box(9, 11, 14, 2), CERAMIC, (13.5, 14, 0)),
        ),
        part(ball(11.5), RUBBER, (-1, 0, 1)),
        part(ball(6 + 0.5 * math.cos(math.tau * phase)), lamp(0x70FF90), (0, 0, 10)),
    ]
    rock = 7 * math.sin(math.tau * phase)
    pen = Pen(SIZE)
    # Waves shrink towards the core, because this orb pulls.
    for wave in range(2):
        age = (phase + wave / 2) % 1
        with pen.placed(-90 - rock), pen.inked(math.sin(math.pi * age) ** 0.5):
            pen.arc(24.5 - 12 * age, 1.6, -24 - 10 * age, 24 + 10 * age)
    body = CAMERA.render(placed(turn(roll=-16) @ turn(90 + rock), model))
    return stack(body, neon(pen.mask(), 0x20E860, 0xA0FFC0))


def _crystal(phase: float) -> Image:
    heart = gem(5, 26, ((-38, 13.5), (-8, 13.6), (14, 13.6), (38, 13.5)))
    splinter = gem(4, 9, ((-25, 3), (25, 3)))
    model = [
        part(heart, ICE, yaw=72 * phase),
        *around(3, part(splinter, ICE, (20.5, 0, 0)), start=-120 * phase),
        part(torus(20.5, 0.5), lamp(0x70D8FF)),
    ]
    pen = Pen(SIZE)
    twinkle = 3 + 5 * math.sin(math.pi * phase) ** 2
    with pen.placed(at=(-6, -9)):
        pen.polygon(star(4, twinkle, twinkle / 5))
    body = CAMERA.render(placed(turn(-10) @ turn(roll=-66), model))
    return stack(body, neon(pen.mask(), 0x90E0FF, 0xFFFFFF))
