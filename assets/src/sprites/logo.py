"""The title: letters cut from hull plate, and an orb burning inside the O."""

from dataclasses import dataclass

import numpy as np

from .kit.noise import noise, turbulence
from .kit.pen import Pen, mirrored_left_to_right, pairs, polar, star
from .kit.raster import (
    Field,
    Gradient,
    Image,
    Point,
    bell,
    blur,
    faded_to_edges,
    grid,
    layer,
    outlined,
    ramp,
    rgb,
    shrink,
    smoothstep,
    stack,
)
from .kit.sheet import Sheet, still
from .solid.shapes import polygon_distance

SIZE = (780, 176)
ORB_CENTRE = (100, 84)
SLANT = 0.17
LETTER_HEIGHT = 100
BEVEL = 4.5
THICKNESS = 9
FACE = [
    (-60, 0xFFFFFF),
    (-30, 0xDCE8F4),
    (2, 0x98AEC8),
    (4, 0x566C90),
    (30, 0x8098B8),
    (60, 0xD0E4F4),
]
EDGE = [(-1, 0x1C2640), (-0.2, 0x44587C), (0.3, 0xB4C8E0), (0.9, 0xFFFFFF)]
AMBER_FACE = [
    (-60, 0xFFF6C8),
    (-30, 0xFFD468),
    (2, 0xF8A428),
    (4, 0xC05C14),
    (30, 0xE88420),
    (60, 0xFFC858),
]
AMBER_EDGE = [(-1, 0x48180C), (-0.2, 0x8C3C10), (0.3, 0xF8B848), (0.9, 0xFFFAE0)]
PLASMA = [(0, 0x0A2C9C), (0.35, 0x1284FF), (0.65, 0x48E4FF), (1, 0xFFFFFF)]


@dataclass(frozen=True)
class Letter:
    outline: list[Point]
    holes: tuple[list[Point], ...] = ()


R = Letter(
    pairs(0, 0, 70, 0, 88, 18, 88, 48, 73, 62, 92, 100, 61, 100, 45, 67, 27, 67, 27, 100, 0, 100),
    (pairs(27, 23, 57, 23, 62, 28, 62, 39, 57, 44, 27, 44),),
)
B = Letter(
    pairs(0, 0, 68, 0, 85, 17, 85, 39, 76, 48, 88, 59, 88, 83, 71, 100, 0, 100),
    (
        pairs(27, 22, 55, 22, 59, 26, 59, 35, 55, 39, 27, 39),
        pairs(27, 60, 57, 60, 61, 64, 61, 74, 57, 78, 27, 78),
    ),
)
Y = Letter([(x + 49, y) for x, y in mirrored_left_to_right(0, 37, 19, 0, 50, 0, 14, 63, 14, 100)])
A = Letter(
    [(x + 52, y) for x, y in mirrored_left_to_right(17, 0, 53, 100, 24, 100, 18, 82)],
    (pairs(52, 29, 63, 61, 41, 61),),
)
D = Letter(
    pairs(0, 0, 65, 0, 89, 24, 89, 76, 65, 100, 0, 100),
    (pairs(27, 24, 53, 24, 62, 33, 62, 67, 53, 76, 27, 76),),
)
# Each letter's left edge, measured from the orb's centre.
STEEL_LETTERS = ((R, 80), (B, 179))
AMBER_LETTERS = ((Y, 264), (A, 341), (R, 453), (D, 552))


def sheets() -> list[Sheet]:
    x, y = grid(SIZE, ORB_CENTRE)
    radius = np.hypot(x, y)
    ring = np.minimum(67 - radius, radius - 44)
    steel = np.maximum(ring, _letter_depth(STEEL_LETTERS, x, y))
    amber = _letter_depth(AMBER_LETTERS, x, y)
    faces = stack(metal(steel, x, y, FACE, EDGE), metal(amber, x, y, AMBER_FACE, AMBER_EDGE))
    orb_light = layer((steel > 0) * 0.75 * bell(radius - 40, 13), rgb(0x40D0FF))
    word = outlined(stack(_sides(faces[..., 3]), faces, orb_light), 7)
    aura = layer(0.5 * blur(word[..., 3], 16) + 0.8 * bell(radius - 50, 24), rgb(0x1470E0))
    behind, in_front = orbit(x, y)
    image = stack(aura, behind, word, orb(x, y), in_front, _glints())
    return [Sheet("logo", {"idle": still(faded_to_edges(shrink(image), 8))})]


def _letter_depth(letters: tuple[tuple[Letter, int], ...], x: Field, y: Field) -> Field:
    """How far inside the nearest letter each sample lies."""
    depth = np.full_like(x, -BEVEL)
    for letter, left in letters:
        columns = (x[0] > left - 20) & (x[0] < left + 125)
        u, v = (x + SLANT * y - left)[:, columns], y[:, columns] + LETTER_HEIGHT / 2
        holes = [polygon_distance(hole, u, v) for hole in letter.holes]
        inside = np.minimum.reduce([-polygon_distance(letter.outline, u, v), *holes])
        depth[:, columns] = np.maximum(depth[:, columns], inside)
    return depth


def metal(depth: Field, x: Field, y: Field, face: Gradient, edge: Gradient) -> Image:
    slope_y, slope_x = np.gradient(depth, y[1, 0] - y[0, 0])
    bevel = ramp(0.55 * slope_x + 0.83 * slope_y, edge)
    brushing = 0.035 * noise(x / 40, y * 1.3, 2) + 0.06 * turbulence(x / 16, y / 14, 3)
    scratches = bell(noise((x + y) / 60, (y - 0.4 * x) / 9, 4), 0.03) * smoothstep(
        0.3, 0.7, noise(x / 17, y / 17, 5)
    )
    flat = ramp(y, face) * (1 + brushing - 0.3 * scratches)[..., None]
    return layer(depth > 0, np.where(depth[..., None] > BEVEL, flat, bevel))


def _sides(faces: Field) -> Image:
    """The plate's thickness, swept downwards and darkening as it goes."""
    steps = THICKNESS * len(faces) // SIZE[1]
    drop = np.full_like(faces, np.inf)
    for step in range(steps, 0, -1):
        drop[np.roll(faces, (step, step // 4), axis=(0, 1)) > 0] = step / steps
    return layer(drop <= 1, ramp(drop.clip(0, 1), [(0, 0x0C1020), (0.2, 0x34425E), (1, 0x161C30)]))


def orb(x: Field, y: Field) -> Image:
    outward = np.clip(np.hypot(x, y) / 35, 1e-4, 1)
    stretch = np.arcsin(outward) / outward / 17
    veins = bell(turbulence(x * stretch, y * stretch, 12), 0.1)
    heat = 0.12 + 1.05 * bell(outward, 0.55) + 0.3 * veins + 0.55 * outward**8
    gleam = 0.8 * bell(np.hypot(x + 15, y + 18), 7)
    return stack(
        layer(np.hypot(x, y) < 44, rgb(0x061238)),
        layer(bell(np.hypot(x, y) - 33, 8), rgb(0x1C98FF)),
        layer(outward < 1, ramp(heat, PLASMA)),
        layer(gleam),
    )


def orbit(x: Field, y: Field) -> tuple[Image, Image]:
    """A trail of light round the O: the half behind it, and the half in front."""
    cosine, sine = polar(1, -32)
    along, across = x * cosine + y * sine, y * cosine - x * sine
    off_path = (np.hypot(along / 98, across / 27) - 1) * (
        27 + 71 * np.abs(along / 98).clip(0, 1) ** 6
    )
    width = 1.2 + 1.6 * smoothstep(-20, 27, across)
    trail = stack(
        layer(0.7 * bell(off_path, 2.4 * width), rgb(0x20A8FF)),
        layer(1.3 * bell(off_path, width), rgb(0xD8FAFF)),
    )
    return trail * (across < 0)[..., None], trail * (across >= 0)[..., None]


def _glints() -> Image:
    pen = Pen(SIZE)
    for at, size in (((-207, -57), 20), ((335, -52), 15)):
        with pen.placed(at=at):
            pen.polygon(star(4, size, size / 7))
    return stack(layer(2 * blur(pen.mask(), 9), rgb(0xA0E8FF)), layer(pen.mask()))
