"""Arithmetic on two-dimensional fields of numbers."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Colour = NDArray[np.floating[Any]]
Image = NDArray[np.uint8]

TILE = 64  # pixels along a cell of the sheet
OVERSAMPLE = 2
SAMPLES = TILE * OVERSAMPLE  # samples along a cell while painting


def rgb(code: int) -> Colour:
    return np.array([code >> 16, code >> 8 & 255, code & 255], np.float32) / 255


def ramp(field: Field, start: float, end: float) -> Field:
    """0 at `start`, 1 at `end` and level beyond them. Either may be the greater."""
    return np.asarray(np.clip((field - start) / (end - start), 0, 1))


def smooth(field: Field, start: float, end: float) -> Field:
    weight = ramp(field, start, end)
    return weight * weight * (3 - 2 * weight)


def mix(first: Colour, second: Colour, weight: Field) -> Colour:
    return np.asarray(first + (second - first) * weight[..., None])


def repeat(field: Field, period: float, centre: float = 0.0) -> Field:
    """The distance to the nearest value that is a whole number of periods from `centre`."""
    return np.asarray(np.abs((field - centre + period / 2) % period - period / 2))


def blur(field: Field, radius: int) -> Field:
    """Two box filters along each axis, which is round enough and costs the same at any radius."""
    width = 2 * radius + 1
    for _ in range(4):
        padding = [(radius + 1, radius)] + [(0, 0)] * (field.ndim - 1)
        sums = np.cumsum(np.pad(field, padding, mode="edge"), axis=0)
        field = ((sums[width:] - sums[:-width]) / width).swapaxes(0, 1)
    return field


@cache
def noise(rows: int, columns: int, size: float, seed: int, roughness: float = 1.3) -> Field:
    """Seamless fractal noise of deviation 1, whose largest features are about `size` samples."""
    white = np.random.RandomState(seed).standard_normal((rows, columns))
    frequency = np.hypot(np.fft.fftfreq(rows, 1)[:, None], np.fft.rfftfreq(columns, 1)[None, :])
    gain = (1 + (frequency * size) ** 2) ** (-1 / roughness)
    gain[0, 0] = 0
    field = np.fft.irfft2(np.fft.rfft2(white) * gain, (rows, columns))
    return np.asarray(field / field.std(), np.float32)


def to_image(colour: Colour, alpha: Field) -> Image:
    """Quantises straight colour and alpha; a single colour is spread over the whole image."""
    channels = np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])
    return np.asarray(np.clip(channels, 0, 1) * 255 + 0.5, np.uint8)


def downsample(field: Field) -> Field:
    steps = range(OVERSAMPLE)
    parts = [field[row::OVERSAMPLE, column::OVERSAMPLE] for row in steps for column in steps]
    return np.asarray(np.mean(parts, axis=0))
