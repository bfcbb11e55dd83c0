"""Pieces that several pictures share."""

from ..paint.fields import Colour, Field, ramp
from ..paint.shapes import coverage, outline, overlap, stripes
from ..paint.surface import Surface
from .palette import DARK_STEEL, INK, LIGHT_STEEL, STEEL, YELLOW

Rect = tuple[float, float, float, float]  # left, top, right, bottom


def footing(columns: int, rows: int, seed: int) -> Surface:
    """The dark ground under a prop, which meets the contact shadow of the cells round it."""
    s = Surface(columns, rows, seed)
    s.solid(s.everywhere(), INK * 1.35, 0, gloss=0)
    return s


def block(
    s: Surface, rect: Rect, drop: float, colour: Colour, level: float, cut: float = 0.04
) -> tuple[Field, Field]:
    """A box whose south face takes the lowest `drop` of `rect`. Returns its top and its face."""
    left, north, right, south = rect
    body, top = s.box(*rect, cut), s.box(left, north, right, south - drop, cut)
    shade = 0.62 - 0.26 * ramp(s.y, south - drop, south)
    s.solid(body, colour * shade[..., None], level - 0.04, 0.02, gloss=0.1)
    s.solid(top, colour, level, 0.04, gloss=0.6)
    return top, overlap(body, -top)


def cylinder(
    s: Surface, x: float, y: float, radius: float, drop: float, colour: Colour, level: float
) -> Field:
    """An upright cylinder whose top is centred on x, y. Returns its top."""
    shade = 0.78 - 0.48 * ramp(abs(s.x - x + 0.45 * radius), 0, 1.4 * radius)
    body = s.line([(x, y), (x, y + drop)], 2 * radius)
    s.solid(body, colour * shade[..., None], level - 0.03, 0.015, gloss=0.1)
    top = s.disc(x, y, radius)
    s.solid(top, colour, level, min(0.05, radius / 5), gloss=0.7)
    return top


def plinth(columns: int, rows: int, seed: int, colour: Colour = STEEL) -> Surface:
    """A slab that fills its cells, so that a round machine reads as the square that it blocks."""
    s = footing(columns, rows, seed)
    top, face = block(s, (0.02, 0.02, columns - 0.02, rows - 0.01), 0.24, colour, 0.1, 0.09)
    hazard(s, overlap(face, abs(s.y - rows + 0.14) - 0.06), 0.62)
    s.emboss(outline(top + 0.1, 0.025), -0.012, 0.012, 0.75)
    s.emboss(s.dots((0.22, columns - 0.22), (0.22, rows - 0.45), 0.045), 0.025, 0.03, 1.4)
    return s


def hazard(s: Surface, area: Field, brightness: float = 1.0) -> None:
    s.paint(area, INK * 1.8, 0.85)
    s.stencil(overlap(area, stripes(s.x + s.y, 0.25, 0.125)), YELLOW * brightness)


def vent(s: Surface, area: Field, along: Field, pitch: float = 0.1) -> None:
    s.emboss(area, -0.03, 0.015, 0.4)
    s.emboss(overlap(area + 0.015, stripes(along, pitch, pitch / 2)), 0.02, 0.02, 2.3)


def fan(s: Surface, x: float, y: float, radius: float, level: float) -> None:
    well = s.disc(x, y, radius)
    s.solid(well, INK, level - 0.1, gloss=0)
    twist = (s.angle(x, y) * 9 + well / radius * 0.9) % 1
    blades = overlap(well + 0.04, (twist - 0.72) * 0.1)
    s.solid(blades, STEEL * (0.45 + twist)[..., None], level - 0.05, 0.01)
    s.solid(overlap(well, s.spokes(x, y, 4, 0.035, 0.5)), DARK_STEEL, level, 0.015)
    s.solid(outline(well, radius * 0.16), LIGHT_STEEL, level + 0.04, radius * 0.08, gloss=0.9)
    s.solid(s.disc(x, y, radius * 0.24), LIGHT_STEEL, level + 0.05, radius * 0.2, gloss=0.9)


def screen(s: Surface, rect: Rect, colour: Colour) -> None:
    glass = s.box(*rect, 0.015)
    s.paint(glass - 0.03, INK)
    s.glow(glass, colour * 0.22)
    text = overlap(glass + 0.025, stripes(s.y, 0.06, 0.028), s.noise(0.12, 9) * 0.05 - 0.02)
    s.emission += coverage(text)[..., None] * colour * 0.5
