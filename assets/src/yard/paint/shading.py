"""Lights a height field with one warm sun in the upper left and a cool sky."""

import numpy as np

from .fields import SAMPLES, Colour, Field, blur, ramp

SUN = np.array([-0.46, -0.6, 0.655], np.float32)
HALFWAY = np.array([-0.253, -0.33, 0.909], np.float32)  # between the sun and the eye
SKY_LIGHT = np.array([0.42, 0.47, 0.58], np.float32)
SUN_LIGHT = 1 - SKY_LIGHT  # so level ground in the open keeps exactly its albedo
STEEPEST = 2.0


def light(albedo: Colour, height: Field, gloss: Field, scuffs: Field) -> Colour:
    normal = _normals(height)
    sunlit = 1 - 0.8 * _cast_shadow(height)
    diffuse = np.clip(normal @ SUN, 0, 1) / SUN[2] * sunlit
    glint = ramp(normal @ HALFWAY, 0.92, 1) ** 3 * gloss * sunlit
    hollow = ramp(blur(height, 7) - height, 0, 0.09)
    ridge = ramp(height - blur(height, 2), 0.001, 0.012)
    lit = SKY_LIGHT + SUN_LIGHT * diffuse[..., None]
    shine = 0.5 * glint + 0.22 * ridge * scuffs
    return np.asarray(albedo * (lit * (1 - 0.45 * hollow[..., None]) + shine[..., None]))


def _normals(height: Field) -> Field:
    down, across = np.gradient(height * SAMPLES)
    slopes = np.clip(np.dstack([-across, -down]), -STEEPEST, STEEPEST)
    normal = np.dstack([slopes, np.ones_like(height)])
    return np.asarray(normal / np.sqrt(1 + (slopes**2).sum(axis=2, keepdims=True)))


def _cast_shadow(height: Field) -> Field:
    shadow = np.zeros_like(height)
    for step in range(2, 22, 3):
        nearer_sun = np.pad(height, ((step, 0), (step, 0)), mode="edge")[:-step, :-step]
        shadow = np.maximum(shadow, ramp(nearer_sun - height - 1.1 * step / SAMPLES, 0, 0.04))
    return blur(shadow, 2)
