"""Walls: a lit top and, where the cell to the south is open, a face."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from .. import blob
from ..paint.fields import Colour, Field, Image, ramp, repeat, rgb, smooth
from ..paint.shapes import coverage, outline, overlap, stripes, union, voronoi
from ..paint.surface import Surface
from . import parts
from .palette import (
    COOL_LAMP,
    CORE_LIGHT,
    EMBER,
    FROST_LIGHT,
    INK,
    LIGHT_STEEL,
    ORANGE,
    RUST,
    WARM_LAMP,
)

EAVES = 0.56  # where the top ends and the face begins
COPING = 0.17
CORNER_CUT = 0.13


@dataclass(frozen=True)
class WallStyle:
    coping: int
    roof: int
    face: int
    accent: int
    finish: Literal["ribs", "plates", "ice", "hedge"] = "ribs"


STEEL_WALL = WallStyle(coping=0xA9B5C4, roof=0x6C7A91, face=0x505D78, accent=0xB5804C)
FOUNDRY_WALL = WallStyle(coping=0xB3A9A2, roof=0x7A6C69, face=0x604A44, accent=0xC4623A)
HABITAT_WALL = WallStyle(coping=0xD6D0C0, roof=0x6B9492, face=0x77706B, accent=0x3F8C8E)
FURNACE_WALL = WallStyle(0xA89C94, roof=0x665C5C, face=0x6B3E2E, accent=0x9A5A32, finish="plates")
ICE_WALL = WallStyle(0xB4C2DE, roof=0x7488B8, face=0x4C5596, accent=0x7F9AD0, finish="ice")
HEDGE_WALL = WallStyle(0x9A9C88, roof=0x47703F, face=0x5E6355, accent=0x3F5C3A, finish="hedge")


@cache
def wall(style: WallStyle, mask: int, fitting: int | None = None) -> Image:
    s = parts.footing(1, 1, 200)
    body, top = _footprint(s, mask, 1), _footprint(s, mask, EAVES)
    (_face if style.finish == "ribs" else _rough_face)(s, style, body)
    if fitting is not None:
        (*FITTINGS, *OTHER_FITTINGS)[fitting](s)
    if style.finish == "ribs":
        _top(s, style, mask, top)
    else:
        {"plates": _plated_top, "ice": _icy_top, "hedge": _hedge_top}[style.finish](s, style, top)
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


def _rough_face(s: Surface, style: WallStyle, body: Field) -> None:
    s.solid(body, rgb(style.face), 0.26, 0.02, gloss=0.1)
    if style.finish == "ice":
        columns = repeat(s.x + 0.05 * s.noise(0.6, 5, 0.7) + 0.2 * s.y, 1 / 3)
        s.scale(0.8 + 3.2 * columns)
    else:
        row = np.floor(s.y / 0.125)
        joints = union(stripes(s.y, 0.125, 0.022), stripes(s.x + row / 6, 1 / 3, 0.022))
        s.emboss(joints, -0.008, 0.01, 0.62)
    s.scale(0.5 + 0.55 * smooth(s.y, EAVES, EAVES + 0.12) - 0.36 * ramp(s.y, EAVES, 1))


def _plated_top(s: Surface, style: WallStyle, top: Field) -> None:
    s.solid(top, rgb(style.coping), 0.3, 0.05, gloss=0.6)
    roof = top + 0.13
    s.solid(roof, rgb(style.roof), 0.275, 0.005, gloss=0.3)
    s.paint(outline(roof, 0.022), INK, 0.5)
    seams = union(stripes(s.x, 1, 0.03), stripes(s.y, 1, 0.03))
    s.emboss(overlap(seams, top + 0.03), -0.008, 0.01, 0.72)
    s.emboss(overlap(s.dots((0.28, 0.72), (0.28, 0.72), 0.035), roof + 0.05), 0.016, 0.03, 1.3)


def _icy_top(s: Surface, style: WallStyle, top: Field) -> None:
    edge = top + 0.016 * (1.6 + s.noise(0.3, 6, 0.6))
    cracks, tones = voronoi(s, 2, 3)
    s.solid(edge, rgb(style.roof) * (0.86 + 0.26 * tones)[..., None], 0.3, 0.06, gloss=0.5)
    s.height += 0.1 * np.minimum(cracks, 0.2) * ramp(edge, -0.04, -0.16)
    snow = smooth(edge + 0.025 * s.noise(0.4, 8, 0.7), -0.2, -0.08) * coverage(edge)
    s.tint(0.9 * snow, rgb(style.coping))


def _hedge_top(s: Surface, style: WallStyle, top: Field) -> None:
    s.solid(top, rgb(style.coping), 0.3, 0.04, gloss=0.2)
    leaves = s.noise(0.16, 6, 0.45)
    hedge = top + 0.085 + 0.02 * leaves
    dapple = 0.72 + 0.42 * smooth(-leaves, -0.4, 0.9)
    s.solid(hedge, rgb(style.roof) * dapple[..., None], 0.4, 0.12, gloss=0)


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


def _firebox(s: Surface) -> None:
    door = s.box(0.22, 0.66, 0.78, 0.9, 0.06)
    s.spill(smooth(door, 0.25, 0) * 0.7, EMBER)
    s.solid(door - 0.035, INK * 1.6, 0.29)
    bars = overlap(door, -stripes(s.x, 0.14, 0.045, 0.43))
    s.glow(bars, EMBER * (0.35 + 0.5 * ramp(s.y, 0.66, 0.9))[..., None])


def _crystal_vein(s: Surface) -> None:
    s.spill(smooth(s.disc(0.5, 0.8, 0), 0.5, 0.05) * 0.8, FROST_LIGHT)
    for x, y, size in ((0.36, 0.82, 0.09), (0.52, 0.77, 0.15), (0.66, 0.83, 0.08)):
        s.glow(2.2 * abs(s.x - x) + abs(s.y - y) - size, FROST_LIGHT * 0.75)


# The fittings of the built-in theme, in the order of their row of the sheet.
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
OTHER_FITTINGS = (_firebox, _crystal_vein)
FIREBOX_FITTING, CRYSTAL_FITTING = len(FITTINGS), len(FITTINGS) + 1
