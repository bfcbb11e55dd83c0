"""The emblem on each mode's card in the menu, which the game finds by the mode's name."""

import numpy as np

from .kit.raster import Image, rgb, stack
from .kit.sheet import Sheet, still

SIDE = 96

# Each is a state of another sheet, with a tint for it or for its paint.
EMBLEMS = {
    "other": ("icon", "sign", 0xFFFFFF),
    "deathmatch": ("icon", "skull", 0xFFFFFF),
    "teams": ("icon", "assist", 0xFFFFFF),
    "capture": ("piece", "core", 0x33A8FF),
    "control": ("icon", "zone", 0x7DFFB0),
    "royale": ("icon", "crown", 0xFFD060),
    "waves": ("enemy", "gunship", 0xFFFFFF),
    "sandbox": ("orb", "lightning", 0xFFFFFF),
    "football": ("piece", "ball", 0x4CE066),
    "infection": ("icon", "hazard", 0xB8F233),
    "maze": ("piece", "key", 0xFFD829),
    "tutorial": ("marker", "crosshair", 0xFFD060),
}


def sheet(others: dict[str, Sheet]) -> Sheet:
    return Sheet("emblem", {mode: still(_emblem(others, *row)) for mode, row in EMBLEMS.items()})


def _emblem(others: dict[str, Sheet], name: str, state: str, tint: int) -> Image:
    layers = [
        others[each].states[state].frames[0] for each in (name, f"{name}_paint") if each in others
    ]
    image = stack(*layers[:-1], layers[-1] * (*rgb(tint), 1))
    margin = (SIDE - len(image)) // 2
    return np.pad(image, ((margin, margin), (margin, margin), (0, 0)))
