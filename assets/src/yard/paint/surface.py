"""A canvas that keeps colour, height, gloss and emitted light apart until it is lit."""

import numpy as np

from . import shading
from .fields import SAMPLES, Colour, Field, Image, blur, downsample, mix, noise, ramp, to_image
from .shapes import Plane, coverage

MARGIN = 24  # samples painted beyond the picture, so that blurs agree across tile borders
CLEAR = 0.002  # an alpha that rounds to nothing


class Surface(Plane):
    def __init__(self, columns: int, rows: int, seed: int = 0) -> None:
        super().__init__(columns, rows, MARGIN)
        self.seed = seed
        self.albedo: Colour = np.zeros((*self.size, 3), np.float32)  # premultiplied by alpha
        self.emission: Colour = np.zeros((*self.size, 3), np.float32)
        self.height: Field = np.zeros(self.size, np.float32)
        self.gloss: Field = np.zeros(self.size, np.float32)
        self.alpha: Field = np.zeros(self.size, np.float32)

    def noise(self, size: float, salt: int = 0, roughness: float = 1.3) -> Field:
        """Noise that repeats with the picture, so a tile matches copies of itself."""
        shape = (self.rows * SAMPLES, self.columns * SAMPLES)
        field = noise(*shape, size * SAMPLES, self.seed * 100 + salt, roughness)
        return np.pad(field, MARGIN, mode="wrap")

    def solid(
        self, shape: Field, colour: Colour, level: float, bevel: float = 0.03, gloss: float = 0.4
    ) -> None:
        """Covers what is there with a part whose edges round off over `bevel` cells."""
        cover = np.broadcast_to(coverage(shape), self.size)
        inside = cover > 0
        weight = cover[inside]
        slope = 1 - ramp(np.broadcast_to(shape, self.size)[inside], 0, -bevel)
        height = level - 0.7 * bevel * slope**2
        colours = np.broadcast_to(colour, self.albedo.shape)[inside]
        self.albedo[inside] = mix(self.albedo[inside], colours, weight)
        self.emission[inside] *= 1 - weight[:, None]
        self.height[inside] += (height - self.height[inside]) * weight
        self.gloss[inside] += (gloss - self.gloss[inside]) * weight
        self.alpha[inside] += (1 - self.alpha[inside]) * weight

    def tint(self, weight: Field, colour: Colour) -> None:
        self.albedo = mix(self.albedo, colour * self.alpha[..., None], weight)

    def paint(self, shape: Field, colour: Colour, opacity: float = 1.0) -> None:
        self.tint(coverage(shape) * opacity, colour)

    def stencil(self, shape: Field, colour: Colour, opacity: float = 0.9) -> None:
        """Paint that has chipped."""
        self.tint(coverage(shape) * ramp(self.noise(0.2, 7), 1.9, 1.0) * opacity, colour)

    def scale(self, factor: Field) -> None:
        self.albedo *= factor[..., None]

    def emboss(self, shape: Field, rise: float, bevel: float = 0.02, tone: float = 1.0) -> None:
        """Raises a shape (or sinks it, if `rise` is negative) and scales its colour by `tone`."""
        self.height += rise * ramp(shape, 0, -bevel)
        if tone != 1:
            self.scale(1 + (tone - 1) * coverage(shape))

    def glow(self, shape: Field, colour: Colour) -> None:
        cover = coverage(shape)
        self.scale(1 - 0.85 * cover)
        self.emission = mix(self.emission, colour, cover)

    def spill(self, weight: Field, colour: Colour) -> None:
        """Light from a lamp nearby, falling on what has been painted so far."""
        self.emission += weight[..., None] * colour * (self.albedo + 0.15 * self.alpha[..., None])

    def render(self, grime: float = 1.0, wear: float = 1.0) -> Image:
        dirt = 1 + grime * (0.032 * self.noise(0.9, 1) + 0.014 * self.noise(0.03, 2))
        scuffs = wear * ramp(self.noise(0.25, 3), -1.0, 1.5)
        colour = shading.light(self.albedo * dirt[..., None], self.height, self.gloss, scuffs)
        alpha = self.alpha
        if self.emission.any():
            halo = 0.55 * blur(self.emission, 8)
            colour = colour + self.emission + halo
            alpha = np.maximum(alpha, np.clip(colour.max(axis=2), 0, 1))
        return self._resolve(colour, alpha)

    def _resolve(self, colour: Colour, alpha: Field) -> Image:
        crop = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
        colour, alpha = downsample(np.clip(colour[crop], 0, 1)), downsample(alpha[crop])
        # Clear pixels borrow their neighbours' colour, or filtering would darken every edge.
        borrowed = _straight(blur(colour, 1), blur(alpha, 1))
        colour = np.where(alpha[..., None] < CLEAR, borrowed, _straight(colour, alpha))
        return to_image(colour, alpha)


def _straight(premultiplied: Colour, alpha: Field) -> Colour:
    return np.asarray(premultiplied / np.maximum(alpha, CLEAR)[..., None])
