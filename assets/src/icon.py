"""The application's icon: the title's O, with its orb, at each size that a desktop asks for."""

from pathlib import Path

import numpy as np
import PIL.Image

from sprites import logo
from sprites.kit.raster import Image, bell, grid, layer, outlined, ramp, rgb, stack
from sprites.kit.sheet import straight_bytes

SIZES = (16, 32, 48, 128, 256)
FRAME = (192, 192)
PLATE_RADIUS = 88
CORNER_RADIUS = 38
SKY = [(-88, 0x1C2C5C), (88, 0x080C20)]


def _draw() -> Image:
    x, y = grid(FRAME)
    radius = np.hypot(x, y)
    straight = PLATE_RADIUS - CORNER_RADIUS
    depth = CORNER_RADIUS - np.hypot((abs(x) - straight).clip(0), (abs(y) - straight).clip(0))
    plate = stack(
        layer(depth > 0, ramp(y, SKY)),
        layer((depth > 0) * 0.7 * bell(radius - 50, 30), rgb(0x1470E0)),
        layer((depth > 0) * (depth < 4), ramp(y, logo.AMBER_FACE)),
    )
    inside_ring = np.minimum(65 - radius, radius - 44)
    ring = stack(
        logo.metal(inside_ring, x, y, logo.FACE, logo.EDGE),
        layer((inside_ring > 0) * 0.75 * bell(radius - 40, 13), rgb(0x40D0FF)),
    )
    behind, in_front = logo.orbit(x, y)
    return stack(plate, behind, outlined(ring, 7), logo.orb(x, y), in_front)


def generate(root: Path) -> None:
    """Writes an icon theme's folders under the repository at `root`."""
    picture = PIL.Image.fromarray(straight_bytes(_draw()))
    for size in SIZES:
        folder = root / "assets" / "icons" / "hicolor" / f"{size}x{size}" / "apps"
        folder.mkdir(parents=True, exist_ok=True)
        small = picture.resize((size, size), PIL.Image.Resampling.LANCZOS)
        small.save(folder / "orbyard.png", optimize=True)
