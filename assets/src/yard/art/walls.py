"""Walls: a lit top and, where the cell to the south is open, a face."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from .. import blob
from ..paint.fields import Colour, Field, Image, ramp, rgb, smooth
from ..paint.shapes import coverage, outline, overlap, stripes, union
from ..paint.surface import Surface
from . import parts
from .palette import COOL_LAMP, CORE_LIGHT, INK, LIGHT_STEEL, ORANGE, RUST, WARM_LAMP

EAVES = 0.56  # where the top ends and the face begins
COPING = 0.17
CORNER_CUT = 0.13


@dataclass(frozen=True)
class WallStyle:
    coping: int
    roof: int
    face: int
    accent: int


STEEL_WALL = WallStyle(coping=0xA9B5C4, roof=0x6C7A91, face=0x505D78, accent=0xB5804C)
FOUNDRY_WALL = WallStyle(coping=0xB3A9A2, roof=0x7A6C69, face=0x604A44, accent=0xC4623A)
HABITAT_WALL = WallStyle(coping=0xD6D0C0, roof=0x6B9492, face=0x77706B, accent=0x3F8C8E)


@cache
def wall(style: WallStyle, mask: int, fitting: int | None = None) -> Image:
    s = parts.footing(1, 1, 200)
    body, top = _footprint(s, mask, 1), _footprint(s, mask, EAVES)
    _face(s, style, body)
    if fitting is not None:
        FITTINGS[fitting](s)
    _top(s, style, mask, top)
    return s.render(grime=0.7)


def _footprint(s: Surface, mask: int, south_edge: float) -> Field:
    """The wall and its neighbours, ending at `south_edge` wherever it is open to the south."""
    shape = s.everywhere()
    for dx, dy in blob.strangers(mask):
        top = south_edge if dy == 1 else dy
        if dx and dy:
            hole = s.box(dx, top, dx + 1, dy + 1)
        else:
            hole = s.box(dx, -2, dx + 1, 3) if dx else s.box(-2, top, 3, dy + 1)
        shape = overlap(shape, -hole)
    for corner, edges in blob.CORNER_EDGES.items():
        if not mask & edges:
            dx, dy = blob.OFFSETS[corner]
            across = s.x - 1 if dx > 0 else -s.x
            down = s.y - south_edge if dy > 0 else -s.y
            shape = overlap(shape, (across + down + CORNER_CUT) * 0.7071)
    return shape + 0.012


def _face(s: Surface, style: WallStyle, body: Field) -> None:
    s.solid(body, rgb(style.face), 0.26, 0.02, gloss=0.1)
    s.stencil(abs(s.y - 0.715) - 0.026, rgb(style.accent) * 0.85)
    s.emboss(overlap(stripes(s.x, 0.5, 0.3, 0.25), abs(s.y - 0.845) - 0.05), -0.012, tone=0.85)
    s.emboss(overlap(stripes(s.x, 1, 0.12), body), 0.02, tone=1.12)
    s.emboss(0.93 - s.y, 0.01, tone=0.62)
    s.scale(0.5 + 0.55 * smooth(s.y, EAVES, EAVES + 0.12) - 0.36 * ramp(s.y, EAVES, 1))


def _top(s: Surface, style: WallStyle, mask: int, top: Field) -> None:
    s.solid(top, rgb(style.coping), 0.3, 0.05, gloss=0.7)
    roof = top + COPING
    s.solid(roof, rgb(style.roof), 0.272, 0.005, gloss=0.3)
    s.paint(outline(roof, 0.022), rgb(style.face) * 0.7, 0.7)
    upright = mask & (blob.N | blob.S) and not mask & (blob.E | blob.W)
    ribs = stripes(s.y if upright else s.x, 0.25, 0.13, 0.125)
    s.emboss(overlap(roof + 0.045, ribs), 0.009, 0.025, 1.05)
    joints = union(stripes(s.x, 1, 0.022), stripes(s.y, 1, 0.022))
    s.emboss(overlap(joints, top + 0.03, -roof), -0.006, 0.01, 0.8)
    s.tint(smooth(s.noise(0.5, 4), 0.8, 2.6) * coverage(top) * 0.18, RUST)
    if mask.bit_count() <= 1:
        # A wall's free end is capped in colour, which marks the doorways.
        s.stencil(overlap(roof + 0.02, s.box(0, 0, 1, 0.82)), rgb(style.accent), 0.72)


def _lamp(s: Surface, colour: Colour) -> None:
    s.spill(smooth(s.disc(0.5, 0.8, 0), 0.5, 0.05) * 0.9, colour)
    s.solid(s.box(0.22, 0.65, 0.78, 0.83, 0.04), INK * 2, 0.29)
    s.glow(s.box(0.27, 0.7, 0.73, 0.79, 0.025), colour * 0.9)


def _warm_lamp(s: Surface) -> None:
    _lamp(s, WARM_LAMP)


def _cool_lamp(s: Surface) -> None:
    _lamp(s, COOL_LAMP)


def _terminal(s: Surface) -> None:
    parts.screen(s, (0.18, 0.68, 0.64, 0.88), CORE_LIGHT)
    s.glow(s.dots((0.77,), (0.8, 0.87), 0.022), WARM_LAMP * 0.7)


def _louvre(s: Surface) -> None:
    s.solid(s.box(0.16, 0.64, 0.84, 0.92, 0.03), LIGHT_STEEL * 0.55, 0.28, 0.02)
    parts.vent(s, s.box(0.2, 0.67, 0.8, 0.89), s.y, 0.07)


def _pipes(s: Surface) -> None:
    for left, colour in ((0.26, LIGHT_STEEL), (0.46, ORANGE), (0.72, LIGHT_STEEL)):
        s.solid(s.line([(left, 0.5), (left, 0.92)], 0.12), colour * 0.68, 0.32, 0.06, gloss=0.9)
    s.solid(s.box(0.16, 0.77, 0.82, 0.82), INK * 2.5, 0.33, 0.015)


def _warning(s: Surface) -> None:
    parts.hazard(s, s.box(0.08, 0.66, 0.92, 0.9), 0.7)


def _window(s: Surface) -> None:
    frame = s.box(0.14, 0.66, 0.86, 0.89, 0.05)
    s.paint(frame - 0.025, INK)
    panes = overlap(frame, -stripes(s.x, 0.25, 0.035, 0.375))
    s.glow(panes, WARM_LAMP * (0.38 + 0.3 * ramp(s.y, 0.66, 0.9))[..., None])


def _fuse_box(s: Surface) -> None:
    s.solid(s.line([(0.5, 0.84), (0.8, 0.84), (0.8, 0.5)], 0.04), INK * 2, 0.28, 0.02)
    s.solid(s.box(0.2, 0.65, 0.58, 0.92, 0.02), LIGHT_STEEL * 0.62, 0.3, 0.02)
    s.glow(s.dots((0.29, 0.39), (0.73,), 0.024), CORE_LIGHT * 0.75)


FITTINGS: tuple[Callable[[Surface], None], ...] = (
    _warm_lamp,
    _cool_lamp,
    _terminal,
    _louvre,
    _pipes,
    _warning,
    _window,
    _fuse_box,
)
WARM_LAMP_FITTING = FITTINGS.index(_warm_lamp)
COOL_LAMP_FITTING = FITTINGS.index(_cool_lamp)
WINDOW_FITTING = FITTINGS.index(_window)
