"""The half-built ship: finished at the stern and the bow, bare ribs between."""

from functools import cache

import numpy as np

from ..paint.fields import Field, Image, mix, ramp, rgb, smooth
from ..paint.shapes import coverage, outline, overlap, stripes, union
from ..paint.surface import Surface
from . import parts
from .palette import (
    COOL_LAMP,
    DARK_STEEL,
    ENAMEL,
    INK,
    LIGHT_STEEL,
    ORANGE,
    STEEL,
    WARM_LAMP,
    YELLOW,
)

LENGTH, BEAM = 14, 5
KEEL = 2.45
PRIMER = rgb(0xA5573C)
PLATING = ENAMEL * 0.9


@cache
def ship() -> Image:
    s = Surface(LENGTH, BEAM, 600)
    abeam = np.abs(s.y - KEEL)
    half_width = np.interp(
        s.x, (1.2, 2.2, 8.6, 10.6, 12.6, 13.8), (0.9, 1.3, 1.3, 1.12, 0.62, 0.16)
    )
    hull = overlap(abeam - half_width.astype(np.float32), 1.2 - s.x, s.x - 13.8)
    _clamps(s, abeam)
    _wings(s, abeam)
    _skeleton(s, hull, abeam)
    _plating(s, hull, abeam)
    _engines(s)
    _bridge(s, abeam)
    return s.render(grime=0.9)


def _clamps(s: Surface, abeam: Field) -> None:
    aside = np.abs(s.x - 11.5)
    s.solid(aside - 0.07, LIGHT_STEEL * 0.8, -0.1, 0.07, gloss=1)
    s.solid(overlap(aside - 0.19, 1.6 - abeam), STEEL * 0.8, -0.05, 0.12)
    jaws = overlap(aside - 0.42, abeam - 1.25, aside + abeam - 1.52)
    s.solid(jaws, YELLOW * 0.75, 0, 0.05)


def _wings(s: Surface, abeam: Field) -> None:
    wing = overlap((s.x + 1.5 * abeam - 6.9) * 0.55, (0.9 + 0.3 * abeam - s.x), abeam - 2.36)
    s.solid(wing, PLATING * 0.8, 0.1, 0.1, gloss=0.6)
    s.stencil(overlap(wing, outline(abeam - 2.08, 0.26)), ORANGE)
    s.emboss(overlap(wing, stripes(s.x + 1.5 * abeam, 1.3, 0.05, 6.35)), -0.012, 0.015, 0.7)
    s.glow(s.dots((1.85,), (KEEL - 2.27, KEEL + 2.27), 0.045), WARM_LAMP)


def _skeleton(s: Surface, hull: Field, abeam: Field) -> None:
    s.solid(overlap(hull, abeam - 0.62), DARK_STEEL, 0.0)
    for offset, colour in ((-0.4, STEEL), (0.38, ORANGE * 0.7), (0.52, STEEL)):
        s.solid(overlap(hull, outline(s.y - KEEL - offset, 0.12)), colour, 0.08, 0.06, gloss=1)
    stringers = union(outline(hull + 0.07, 0.12), overlap(hull, outline(abeam - 0.85, 0.07)))
    s.solid(stringers, PRIMER * 0.8, 0.14, 0.04)
    ribs = overlap(hull - 0.02, stripes(s.x, 0.5, 0.15, 0.25))
    s.solid(ribs, PRIMER, 0.26, 0.04)
    s.solid(overlap(hull, abeam - 0.14), LIGHT_STEEL * 0.85, 0.3, 0.05)
    s.scale(1 - 0.4 * smooth(s.y, KEEL, KEEL + 1.4) * coverage(hull))


def _plating(s: Surface, hull: Field, abeam: Field) -> None:
    # Each strake stops at a different frame, as if the work had ended in mid-shift.
    strake = np.clip((s.y - KEEL) / 0.45 + 3, 0, 5).astype(int)
    stern_end = np.array([5.5, 4.5, 5.0, 4.5, 4.0, 5.0], np.float32)[strake]
    bow_start = np.array([9.0, 10.0, 9.5, 10.0, 10.5, 9.5], np.float32)[strake]
    skin = overlap(hull - 0.03, union(s.x - stern_end, bow_start - s.x))
    s.solid(skin, PLATING, 0.4, 0.03, gloss=0.6)
    s.height += coverage(skin) * 0.55 * (1 - ramp(hull, -0.95, 0.05) ** 2 - 0.15)
    frame = np.floor(s.x + strake % 2 * 0.5).astype(int)
    tones = np.random.RandomState(s.seed).uniform(0.9, 1.05, (6, LENGTH + 2))[strake, frame]
    s.scale(1 + (tones - 1) * coverage(skin))
    s.stencil(overlap(skin, outline(hull + 0.4, 0.2), 2.3 - s.x), ORANGE)
    s.stencil(overlap(skin, 12.9 - s.x - abeam), ORANGE)
    seams = union(stripes(s.x + strake % 2 * 0.5, 1, 0.025), stripes(s.y, 0.45, 0.025, KEEL))
    s.emboss(overlap(skin, seams), -0.006, 0.012, 0.78)
    for x, y in ((5.05, KEEL - 0.3), (9.45, KEEL + 1.0)):
        s.spill(smooth(s.disc(x, y, 0), 0.9, 0) ** 2 * 0.4, COOL_LAMP)
        s.glow(s.disc(x, y, 0.04), COOL_LAMP)


def _engines(s: Surface) -> None:
    for y, nose, radius in ((KEEL - 1.05, 3.3, 0.42), (KEEL + 1.05, 3.3, 0.42), (KEEL, 2.2, 0.46)):
        bell = overlap(np.abs(s.y - y) - radius + 0.22 * (s.x - 0.3), np.abs(s.x - 0.75) - 0.5)
        s.solid(bell, STEEL * 0.9, 0.7, 0.3, gloss=1)
        s.emboss(overlap(bell, stripes(s.x, 0.16, 0.04)), -0.012, tone=0.7)
        s.glow(overlap(bell + 0.02, s.x - 0.33), COOL_LAMP * 0.6)
        pod = overlap(s.line([(0.5, y), (nose, y)], 2 * radius), 1.0 - s.x)
        s.solid(pod, LIGHT_STEEL, 1.0, radius * 0.9, gloss=0.9)
        s.emboss(overlap(pod, outline(s.x - 1.45, 0.3)), 0.015, tone=0.5)
        s.stencil(overlap(pod, outline(s.x - nose + 0.15, 0.28)), ORANGE)
        if nose > 3:
            parts.vent(s, s.box(1.85, y - 0.14, 2.8, y + 0.14, 0.05), s.x, 0.13)


def _bridge(s: Surface, abeam: Field) -> None:
    parts.fan(s, 3.55, KEEL, 0.34, 0.9)
    canopy = overlap(s.box(10.5, KEEL - 0.48, 12.5, KEEL + 0.48, 0.2), abeam + 0.27 * s.x - 3.55)
    s.solid(canopy - 0.08, STEEL, 0.94, 0.06)
    glass = mix(rgb(0x4C93B0), rgb(0x12263F), ramp(s.y + 0.15 * s.x, KEEL + 1.2, KEEL + 2.0))
    s.solid(canopy, glass, 1.12, 0.3, gloss=2)
    s.paint(overlap(canopy, stripes(s.x + 0.5 * abeam, 0.7, 0.06, 11.2)), INK * 2)
