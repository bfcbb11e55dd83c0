"""Renders a model to a finished frame, with its outline and the bloom of its lamps."""

from dataclasses import dataclass

import numpy as np

from ..kit import raster
from ..kit.raster import SUPERSAMPLE, Image, Point, Size, blur, layer, shrink, stack
from .lighting import Shading, shade
from .model import Model, placed, turn
from .tracer import trace

OVERHEAD = 90
OUTLINE_WIDTH = 1.5


@dataclass(frozen=True)
class Camera:
    size: Size
    anchor: Point | None = None  # where the model's origin falls; the frame's centre if None
    elevation: float = OVERHEAD
    zoom: float = 1.0
    bloom: float = 0.9

    def render(self, model: Model) -> Image:
        shading, solid = self._expose(model)
        return stack(shrink(solid), self._halo(shading))

    def render_with_paint(self, model: Model) -> tuple[Image, Image]:
        """The whole model, and the team paint that the game tints and draws over it."""
        shading, solid = self._expose(model)
        halo = self._halo(shading)
        whole = stack(shrink(solid), halo)
        # Gloss and bloom are holes in the paint, so that they keep their own colour.
        paint = shrink(layer(shading.team_paint * (1 - shading.highlight), shading.colour))
        paint *= 1 - halo[..., 3:]
        # Solve `paint over body = whole` for the body; otherwise grey would fringe every panel.
        uncovered = 1 - paint[..., 3:]
        body = np.where(uncovered > 0.02, (whole - paint) / np.maximum(uncovered, 0.02), whole)
        return np.clip(body, 0, 1), paint

    def _expose(self, model: Model) -> tuple[Shading, Image]:
        in_view = placed(turn(roll=self.elevation - OVERHEAD), model)
        x, y = raster.grid(self.size, self.anchor)
        x, y = x / self.zoom, -y / self.zoom
        seen = trace(in_view, x[0], y[:, 0])
        # Overhead sprites rotate in the game, so their light is steeper and betrays it less.
        key = turn(pitch=27, roll=27) if self.elevation == OVERHEAD else turn(pitch=33, roll=42)
        shading = shade(in_view, seen, np.dstack([x, y, seen.depth]), key, SUPERSAMPLE * self.zoom)
        solid = stack(layer(seen.part_index >= 0, shading.colour), layer(shading.highlight))
        return shading, raster.outlined(solid, OUTLINE_WIDTH * SUPERSAMPLE)

    def _halo(self, shading: Shading) -> Image:
        lamps = shrink(layer(shading.emissive, shading.colour**2))
        halo = (0.45 * blur(lamps, 1) + 0.55 * blur(lamps, 3)) * self.bloom
        return raster.faded_to_edges(halo * (1 - lamps[..., 3:]), 3)
