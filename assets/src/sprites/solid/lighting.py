"""Turns traced surfaces into colours: key light, shadow, occlusion, rim, gloss and wear."""

import math
from dataclasses import dataclass

import numpy as np

from ..kit.noise import turbulence
from ..kit.raster import Field, blur, dilate, rgb, smoothstep
from .model import Model, Transform, placed
from .tracer import FAR, Surfaces, trace

KEY_COLOUR = np.array([1.14, 1.08, 0.96], np.float32)
SKY_COLOUR = np.array([0.19, 0.22, 0.33], np.float32)
RIM_COLOUR = np.array([0.30, 0.55, 0.90], np.float32)
GAMMA = 2.0
SHADOW_BIAS = 1.2
# A step in depth larger than this gets an ink line, which separates limbs at game size.
CONTOUR_DEPTH = 3.5


@dataclass(frozen=True)
class Shading:
    colour: Field
    highlight: Field  # white gloss, kept apart so that it can stay white on tinted paint
    emissive: Field
    team_paint: Field


def shade(model: Model, seen: Surfaces, points: Field, key: Transform, scale: float) -> Shading:
    """`key` turns view space to face the key light; `scale` is samples per model unit."""
    covered = seen.part_index >= 0
    materials = [each.material for each in model]
    index, normal = seen.part_index[covered], seen.normal[covered]
    albedo = np.array([rgb(each.colour) for each in materials], np.float32)[index]
    gloss, wear, translucency, emissive, team_paint = np.array(
        [(m.gloss, m.wear, m.translucency, m.emissive, m.team_paint) for m in materials], np.float32
    )[index].T

    to_light = key[2, :3].astype(np.float32)
    halfway = (to_light + (0, 0, 1)) / np.linalg.norm(to_light + (0, 0, 1))
    lit = _unshadowed(model, points[covered] + normal * 0.6, key)
    openness = _openness(seen, scale)[covered]
    ink = _contours(seen, scale)[covered] * (1 - emissive)
    diffuse = smoothstep(-0.2, 1.1, normal @ to_light) * (0.25 + 0.75 * lit)
    rim = smoothstep(0.55, 1.0, normal @ np.array([0.9, -0.25, -0.05])) * openness

    light = (SKY_COLOUR + KEY_COLOUR * diffuse[:, None]) * (0.48 + 0.52 * openness[:, None])
    linear = _weathered(albedo, seen.local[covered], index, wear) ** GAMMA * light
    linear += RIM_COLOUR * rim[:, None] * (0.12 + 0.35 * albedo)
    # Light that passes through leaves each facet at its own strength, deepened in colour.
    refracted = translucency * (1 - diffuse) * (0.8 + 0.6 * np.sin(9 * normal[:, 0]))
    linear += albedo**5 * refracted[:, None]
    colour = linear ** (1 / GAMMA) * (1 - 0.72 * ink[:, None])
    # Lamps burn towards white where they face the viewer.
    lamp = albedo + (np.sqrt(albedo) * 1.1 - albedo + 0.1) * smoothstep(0.7, 1.05, normal[:, 2:])
    colour = np.where(emissive[:, None] > 0, lamp, colour)

    facing = np.clip(normal @ halfway, 0, 1)
    highlight = 0.8 * smoothstep(0.962, 0.99, facing) + 0.16 * facing**14
    # A flat plate that happened to face the light would be washed out from edge to edge.
    highlight *= 0.15 + 0.85 * _curvature(seen, scale)[covered]
    highlight *= gloss * lit * (1 - ink) * (1 - emissive)

    def spread(values: Field) -> Field:
        whole = np.zeros(covered.shape + values.shape[1:], np.float32)
        whole[covered] = np.clip(values, 0, 1)
        return whole

    return Shading(spread(colour), spread(highlight), spread(emissive), spread(team_paint))


def _weathered(albedo: Field, local: Field, index: Field, wear: Field) -> Field:
    if not wear.any():
        return albedo
    # The pattern follows each part's own coordinates, so it stays put as the part moves.
    u, v = local[:, 0] + 0.6 * local[:, 2] + 7 * index, local[:, 1] + 0.4 * local[:, 2]
    grime = smoothstep(-0.2, 0.7, turbulence(u / 7, v / 6, 1)) * wear
    chips = smoothstep(0.5, 0.6, turbulence(u / 3.5, v / 2, 5)) * wear
    stained = albedo * (1 - grime[:, None] * np.array([0.42, 0.5, 0.52]))
    weathered: Field = stained + (0.62 - stained) * chips[:, None] * 0.55
    return weathered


def _unshadowed(model: Model, points: Field, key: Transform) -> Field:
    """Looks each point up in a depth map traced from the light."""
    x, y, depth = key[:3, :3] @ points.T
    left, bottom = math.floor(x.min()) - 2, math.floor(y.min()) - 2
    columns = np.arange(left, x.max() + 3, dtype=np.float32)
    rows = np.arange(bottom, y.max() + 3, dtype=np.float32)
    casters = [each for each in model if not each.material.emissive]
    nearest = trace(placed(key, casters), columns, rows).depth
    lit = np.zeros(len(points), np.float32)
    taps = [
        (math.cos(2.4 * i) * (i / 8) ** 0.5, math.sin(2.4 * i) * (i / 8) ** 0.5) for i in range(9)
    ]
    for dx, dy in taps:
        row, column = np.rint(y - bottom + dy).astype(int), np.rint(x - left + dx).astype(int)
        lit += nearest[row, column] < depth + SHADOW_BIAS
    return lit / len(taps)


def _openness(seen: Surfaces, scale: float) -> Field:
    """Ambient occlusion: a point that lies deeper than its surroundings is in a crevice."""
    covered = (seen.part_index >= 0).astype(np.float32)
    radius = round(2 * scale)
    surroundings = blur(seen.depth * covered, radius) / np.maximum(blur(covered, radius), 1e-3)
    return smoothstep(3.5, -0.2, surroundings - seen.depth)


def _curvature(seen: Surfaces, scale: float) -> Field:
    bend = np.linalg.norm(np.gradient(seen.normal, axis=1), axis=2)
    bend += np.linalg.norm(np.gradient(seen.normal, axis=0), axis=2)
    return smoothstep(0.01, 0.05, blur(bend, 1) * scale)


def _contours(seen: Surfaces, scale: float) -> Field:
    nearest = dilate(seen.depth - FAR, 0.75 * scale) + FAR
    return smoothstep(CONTOUR_DEPTH * 0.6, CONTOUR_DEPTH * 1.3, nearest - seen.depth)
