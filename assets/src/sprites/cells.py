"""The cells that the game draws from their kind, over any map's own tiles.

They stand among the scenery, so they are painted and lit as it is.
"""

from collections.abc import Callable

import numpy as np

from yard import blob
from yard.art import deck, edges, parts, walls
from yard.art.markings import overlay
from yard.art.palette import DARK_STEEL, INK, STEEL, YELLOW
from yard.paint.fields import Colour, Field, Image, mix, ramp, repeat, rgb, smooth
from yard.paint.shapes import coverage, outline, overlap, stripes, union
from yard.paint.surface import Surface

from .kit.sheet import Sheet, State

WOOD = rgb(0x8A6640)
FUEL_RED = rgb(0xB23A2C)
FLAME = rgb(0xFFC850)
VAPOUR = rgb(0xC4D2DC)


def still_sheet() -> Sheet:
    """What is painted into the ground. It goes with the tiles, so it takes no room in the atlas."""
    pictures = {
        "floor": [deck.small_plate(0)],
        "wall": [walls.wall(walls.STEEL_WALL, 0)],
        "pit": [edges.pit(mask) for mask in blob.MASKS],
        "crate": [_crate(cracked=False)],
        "crate_cracked": [_crate(cracked=True)],
        "crate_broken": [_splinters()],
        "barrel": [_barrel(lit=False)],
        "barrel_lit": [_barrel(lit=True)],
        "barrel_broken": [_burst_barrel()],
        "belt": _turned(_belt()),
        "belt_arrow": _turned(_belt_arrow()),
        "steam": [_steam(mask) for mask in blob.MASKS],
        "teleporter": [_teleporter(rgb(colour), emblem) for colour, emblem in PAIRS],
    }
    return _sheet(pictures)


def sheets() -> list[Sheet]:
    """What moves over the ground."""
    pictures = {
        "belt_arrow": _turned(_belt_arrow()),
        "puff": [_puff(seed) for seed in range(3)],
        "teleporter_ring": [_teleporter_ring(rgb(colour)) for colour, _ in PAIRS],
    }
    return [_sheet(pictures)]


def _sheet(pictures: dict[str, list[Image]]) -> Sheet:
    states = {name: State([*map(_premultiplied, images)], 1) for name, images in pictures.items()}
    return Sheet("cells", states, has_border=False)


def _turned(image: Image) -> list[Image]:
    """Up, right, down and left, as the kinds of conveyor are ordered."""
    return [np.rot90(image, turns) for turns in (1, 0, 3, 2)]


def _premultiplied(image: Image) -> Field:
    pixels = image / 255
    pixels[..., :3] *= pixels[..., 3:]
    return pixels


def _stain(s: Surface, weight: Field) -> None:
    """Darkens the floor that will show through, and so must come before anything solid."""
    s.alpha = np.maximum(s.alpha, weight * smooth(s.inset(0), 0.01, -0.03))


def _crate(cracked: bool) -> Image:
    """Nothing else that stands up is of wood."""
    s = Surface(1, 1, 800)
    _stain(s, 0.6 * smooth(s.box(0.07, 0.1, 0.97, 0.98), 0.06, -0.02))
    rect = (0.06, 0.05, 0.94, 0.95)
    s.solid(s.box(*rect, 0.03) - 0.02, INK, 0.2, 0.01, gloss=0)
    top, face = parts.block(s, rect, 0.3, WOOD * (0.9 if cracked else 1), 0.3, 0.03)
    s.gloss *= 0.2
    s.scale(1 + 0.035 * np.sin(s.y * 70 + 2 * s.noise(0.8, 5, 0.7)))
    panel = top + 0.11
    s.emboss(panel, -0.02, 0.01, 0.74)
    s.emboss(overlap(panel, stripes(s.x, 0.165, 0.018, 0.5)), -0.008, 0.01, 0.62)
    s.emboss(overlap(panel, s.line([(0.15, 0.56), (0.85, 0.14)], 0.12)), 0.02, 0.015, 1.36)
    s.emboss(overlap(face + 0.02, abs(s.x - 0.5) - 0.33), -0.012, 0.01, 0.8)
    s.emboss(overlap(face, stripes(s.y, 0.1, 0.016, 0.75), abs(s.x - 0.5) - 0.33), 0, tone=0.6)
    s.paint(s.dots((0.115, 0.885), (0.11, 0.59, 0.8), 0.018), INK, 0.7)
    if cracked:
        split = s.line(
            [(0.62, 0.04), (0.5, 0.2), (0.6, 0.32), (0.42, 0.5), (0.5, 0.66), (0.4, 0.93)], 0.06
        )
        fork = s.line([(0.08, 0.3), (0.26, 0.38), (0.42, 0.5)], 0.04)
        hole = s.disc(0.66, 0.36, 0.14) + 0.035 * s.noise(0.2, 6, 0.6)
        damage = overlap(union(split, fork, hole), s.box(*rect))
        s.paint(overlap(damage - 0.022, s.box(*rect)), rgb(0xC0A070), 0.7)
        s.paint(damage, rgb(0x120C0A))
    return s.render(wear=0.4)


def _splinters() -> Image:
    """Flat and dull, since it is floor now. The corners show where the crate will come back."""
    s = Surface(1, 1, 810)
    _stain(s, 0.14 * smooth(s.inset(0.08), 0.03, -0.05))
    corners = overlap(outline(s.inset(0.1), 0.03), 0.26 - abs(s.x - 0.5), 0.26 - abs(s.y - 0.5))
    s.solid(corners, WOOD * 0.52, 0.005, 0.005, gloss=0)
    for ends, width in (
        ([(0.22, 0.62), (0.48, 0.74)], 0.07),
        ([(0.55, 0.26), (0.76, 0.44)], 0.06),
        ([(0.3, 0.38), (0.4, 0.28)], 0.045),
        ([(0.6, 0.66), (0.7, 0.62)], 0.04),
    ):
        s.solid(s.line(ends, width), WOOD * 0.6, 0.015, 0.01, gloss=0)
    return s.render(wear=0)


def _flame(s: Surface, x: float, y: float, size: float) -> Field:
    rise = (y - s.y) / size
    sway = s.x - x - 0.16 * size * np.sin(rise * 3.2) * ramp(rise, 0, 0.6)
    tongue = overlap(abs(sway) - size * 0.62 * (1 - rise / 1.45), -rise * size)
    return overlap(
        union(s.disc(x, y, size * 0.62), tongue), -s.disc(x, y + size * 0.3, size * 0.27)
    )


def _barrel(lit: bool) -> Image:
    """Nothing else that stands up is red."""
    s = Surface(1, 1, 820)
    _stain(s, 0.62 * smooth(s.disc(0.53, 0.6, 0.44), 0.06, -0.08))
    squash, radius, lid_y, foot_y = 1.55, 0.37, 0.28, 0.72

    def hoop(y: float) -> Field:
        return np.asarray(np.hypot(s.x - 0.5, (s.y - y) * squash) - radius)

    lid = hoop(lid_y)
    body = union(lid, hoop(foot_y), s.box(0.5 - radius, lid_y, 0.5 + radius, foot_y))
    paint = rgb(0xF07838) if lit else FUEL_RED
    s.solid(body - 0.028, INK, 0.2, 0.01, gloss=0)
    shade = 1.02 - 0.56 * ramp(abs(s.x - 0.36), 0, 0.5)
    s.solid(body, paint * shade[..., None], 0.28, 0.012, gloss=0.1)
    for y in (0.33, 0.7):
        s.paint(overlap(outline(hoop(y), 0.045), y - s.y, body), INK, 0.45)
    s.paint(_flame(s, 0.5, 0.8, 0.17), INK if lit else FLAME * 0.92)
    s.solid(lid, paint * 1.12, 0.32, 0.03, gloss=0.6)
    s.emboss(lid + 0.06, -0.015, 0.012, 0.72)
    s.paint(overlap(outline(lid + 0.03, 0.05), s.spokes(0.5, lid_y, 10, 0.09)), YELLOW, 0.9)
    s.solid(s.disc(0.62, 0.25, 0.05), DARK_STEEL, 0.33, 0.02)
    if lit:
        s.spill(coverage(body) * 0.3, FLAME)
        s.glow(lid + 0.07, mix(rgb(0xFF9A30), rgb(0xFFF4D0), ramp(lid, -0.08, -0.28)))
    return s.render(wear=0.5)


def _burst_barrel() -> Image:
    s = Surface(1, 1, 830)
    reach = s.disc(0.5, 0.54, 0) * (1 + 0.12 * np.sin(s.angle(0.5, 0.54) * 18 * np.pi))
    _stain(s, 0.4 * smooth(reach + 0.03 * s.noise(0.3, 5), 0.5, 0.15))
    foot = outline(s.disc(0.5, 0.54, 0.25), 0.04)
    s.solid(overlap(foot, s.noise(0.3, 6, 0.6) * 0.03 - 0.012), FUEL_RED * 0.55, 0.015, 0.01, 0)
    return s.render(wear=0)


def _belt() -> Image:
    """It runs to the right. Its grooves run lengthwise, so that only its arrows need to move."""
    s = Surface(1, 1, 840)
    s.solid(s.everywhere(), rgb(0x30343A), 0, gloss=0.1)
    s.emboss(stripes(s.y, 0.125, 0.03, 0.5), -0.003, 0.012, 0.86)
    s.scale(1 - 0.3 * ramp(abs(s.y - 0.5), 0.3, 0.44))
    rails = 0.43 - abs(s.y - 0.5)
    s.solid(rails, STEEL * 0.9, 0.01, 0.015)
    s.paint(overlap(rails + 0.015, stripes(s.x, 0.5, 0.16, 0.25)), DARK_STEEL, 0.7)
    return s.render(grime=0.3, wear=0)


def _belt_arrow() -> Image:
    s = Surface(1, 1, 845)
    arrow = overlap(outline(s.x + 0.75 * abs(s.y - 0.5) - 0.6, 0.13), abs(s.y - 0.5) - 0.27)
    return overlay(rgb(0xA89468), coverage(arrow) * 0.62)


def _steam(mask: int) -> Image:
    """A haze with a soft edge, through which the floor still shows."""
    s = Surface(1, 1, 850)
    depth = edges.neighbours(s, mask)
    for corner, sides in blob.CORNER_EDGES.items():
        if not mask & sides:
            dx, dy = blob.OFFSETS[corner]
            across, down = np.maximum((s.x - 0.5) * dx, 0), np.maximum((s.y - 0.5) * dy, 0)
            depth = np.minimum(depth, 0.5 - np.hypot(across, down))
    billows = 0.06 * (1 - repeat(s.x + s.y, 0.5) * 4) ** 2
    return overlay(VAPOUR, 0.24 * smooth(depth - billows, -0.02, 0.3))


def _puff(seed: int) -> Image:
    s = Surface(1, 1, 860 + seed)
    chance = np.random.RandomState(seed)
    density, sunlit = np.zeros(s.size, np.float32), np.zeros(s.size, np.float32)
    for turn in np.arange(7) * 2.4 + seed:
        reach, radius = chance.uniform(0.1, 0.25), chance.uniform(0.16, 0.22)
        x, y = 0.5 + reach * np.cos(turn), 0.5 + reach * np.sin(turn)
        lobe = smooth(s.disc(x, y, radius) + 0.012 * s.noise(0.2, 1, 0.7), 0.03, -0.09)
        sunlit += (ramp(x - s.x + y - s.y, -radius, radius) - sunlit) * lobe
        density += (1 - density) * lobe * 0.8
    return overlay(
        mix(VAPOUR * 0.66, VAPOUR * 1.08, sunlit), density * smooth(s.inset(0), 0, -0.05)
    )


Emblem = Callable[[Field, Field], Field]

# Each pair has a shape as well as a colour, for those who cannot tell the colours apart.
PAIRS: tuple[tuple[int, Emblem], ...] = (
    (0xE070F0, lambda x, y: overlap(abs(x) * 0.866 - y * 0.5, y) - 0.105),  # triangle
    (0x58E8C0, lambda x, y: np.hypot(abs(x) - 0.11, abs(y) - 0.11) - 0.07),  # four dots
    (0xF0D060, lambda x, y: overlap(abs(x), abs(y)) - 0.15),  # square
    (0x68B0FF, lambda x, y: outline(np.hypot(x, y) - 0.14, 0.075)),  # ring
    (0xFF8C90, lambda x, y: (abs(x) * 1.3 + abs(y) - 0.21) * 0.6),  # diamond
    (0xB0E860, lambda x, y: overlap(abs(abs(x) - 0.09) - 0.045, abs(y) - 0.16)),  # two bars
    (0xE8E8F4, lambda x, y: overlap(abs(x) - abs(y), abs(y) - 0.16) - 0.015),  # hourglass
    (0xA890FF, lambda x, y: overlap(np.hypot(x, y) - 0.19, 0.15 - np.hypot(x - 0.1, y))),  # moon
)


def _teleporter(colour: Colour, emblem: Emblem) -> Image:
    s = Surface(1, 1, 870)
    pad = s.disc(0.5, 0.5, 0.49)
    s.solid(pad, STEEL * 1.2, 0.04)
    s.solid(pad + 0.06, INK, 0.02, 0.01)
    s.glow(pad + 0.07, colour * (0.1 + 0.22 * ramp(pad, -0.25, -0.07))[..., None])
    s.glow(outline(pad + 0.09, 0.04), colour * 0.75)
    s.glow(emblem((s.x - 0.5) / 1.25, (s.y - 0.5) / 1.25), colour * 0.82)
    return s.render()


def _teleporter_ring(colour: Colour) -> Image:
    s = Surface(1, 1, 880)
    tails = (s.angle(0.5, 0.5) * 3 % 1) ** 2
    return overlay(colour, tails * smooth(abs(s.disc(0.5, 0.5, 0.44)), 0.04, 0.008))
