"""The shared palette: clean, cool metals for the players; rust and crimson for the yard."""

from .model import Material


def lamp(colour: int) -> Material:
    return Material(colour, emissive=True)


TEAM_PAINT = Material(0xF4F4F4, gloss=0.75, team_paint=True)
CERAMIC = Material(0xEEF0F0, gloss=0.6)
STEEL = Material(0x9FACC0, gloss=0.7)
GUNMETAL = Material(0x58637A, gloss=0.45)
RUBBER = Material(0x2E3444, gloss=0.2)
GLASS = Material(0x0C1426, gloss=0.5)
BRASS = Material(0xF2B33A, gloss=0.7)
CYAN_LAMP = lamp(0x30DCFF)

CRIMSON = Material(0xDC2434, gloss=0.55, wear=0.5)
RUST = Material(0xBC5E2E, gloss=0.35, wear=0.6)
HAZARD = Material(0xF5B82A, gloss=0.35, wear=0.6)
IRON = Material(0x5A5664, gloss=0.45, wear=0.5)
BLADE = Material(0xC0C0C8, gloss=0.7, wear=0.35)
SOOT = Material(0x28222C, gloss=0.2)
EMBER_LAMP = lamp(0xFF5A12)
EYE_LAMP = lamp(0xFFB428)
