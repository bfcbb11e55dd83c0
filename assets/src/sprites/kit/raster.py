"""Images as float arrays.

A Field is one number a pixel. An Image is height x width x 4 with premultiplied alpha, so that
filtering and compositing need no special cases; it becomes straight alpha only when written.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

Field = npt.NDArray[Any]
Image = npt.NDArray[Any]
Colour = tuple[float, float, float]
Size = tuple[int, int]
Point = tuple[float, float]
Gradient = Sequence[tuple[float, int]]  # (position, 0xRRGGBB) stops

SUPERSAMPLE = 3
WHITE: Colour = (1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0)
INK: Colour = (0.03, 0.035, 0.07)


def rgb(code: int) -> Colour:
    return ((code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255)


def grid(size: Size, origin: Point | None = None, scale: int = SUPERSAMPLE) -> tuple[Field, Field]:
    """Each sample's x and y in frame pixels from the origin (the centre by default), y down."""
    left, top = origin or (size[0] / 2, size[1] / 2)
    across = (np.arange(size[0] * scale, dtype=np.float32) + 0.5) / scale - left
    down = (np.arange(size[1] * scale, dtype=np.float32) + 0.5) / scale - top
    x, y = np.meshgrid(across, down)
    return x, y


def smoothstep(start: float, end: float, value: Field) -> Field:
    weight: Field = np.clip((value - start) / (end - start), 0, 1)
    weight = weight * weight * (3 - 2 * weight)
    return weight


def bell(distance: Field, width: float | Field) -> Field:
    height: Field = np.exp(-np.square(distance / width))
    return height


def ramp(value: Field, stops: Gradient) -> Field:
    positions = [position for position, _ in stops]
    channels = zip(*(rgb(code) for _, code in stops), strict=True)
    return np.stack([np.interp(value, positions, channel) for channel in channels], axis=-1)


def layer(alpha: Field, colour: Colour | Field = WHITE) -> Image:
    opacity = np.clip(alpha, 0, 1)[..., None]
    return np.dstack([opacity * np.clip(colour, 0, 1), opacity]).astype(np.float32)


def stack(bottom: Image, *others: Image) -> Image:
    """Composites images, back to front."""
    for image in others:
        bottom = image + bottom * (1 - image[..., 3:])
    return bottom


def shrink(image: Image, factor: int = SUPERSAMPLE) -> Image:
    total = np.zeros_like(image[::factor, ::factor], dtype=np.float32)
    for row in range(factor):
        for column in range(factor):
            total += image[row::factor, column::factor]
    return total / factor**2


def blur(image: Field, radius: int) -> Field:
    """A tent filter, zero beyond the edges. Running sums make any radius cost the same."""
    window = 2 * radius + 1
    padding = [(radius + 1, radius)] + [(0, 0)] * (image.ndim - 1)
    for _ in range(4):
        sums = np.cumsum(np.pad(image, padding), axis=0)
        image = ((sums[window:] - sums[:-window]) / window).swapaxes(0, 1)
    return image


def dilate(field: Field, radius: float) -> Field:
    reach = int(radius)
    height, width = field.shape
    padded = np.pad(field, reach)
    grown = field.copy()
    for row in range(2 * reach + 1):
        for column in range(2 * reach + 1):
            if np.hypot(row - reach, column - reach) <= radius:
                np.maximum(grown, padded[row : row + height, column : column + width], out=grown)
    return grown


def outlined(image: Image, radius: float, colour: Colour = INK, opacity: float = 1.0) -> Image:
    return stack(layer(dilate(image[..., 3], radius) * opacity, colour), image)


def neon(mask: Field, halo: int, edge: int) -> Image:
    """A supersampled mask as a glowing tube, white at heart."""
    glow = layer(1.8 * blur(mask, 6), rgb(halo))
    core = layer(smoothstep(0.55, 0.95, blur(mask, 2)))
    return faded_to_edges(shrink(stack(glow, layer(mask, rgb(edge)), core)), 3)


def faded_to_edges(image: Image, margin: float) -> Image:
    """Tapers a glow over the last few pixels, so that the frame never shows as a box."""
    height, width = image.shape[:2]
    x, y = grid((width, height), scale=1)
    across = smoothstep(0.5, margin, width / 2 - np.abs(x))
    down = smoothstep(0.5, margin, height / 2 - np.abs(y))
    faded: Image = image * (across * down)[..., None]
    return faded
