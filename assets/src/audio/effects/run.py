"""The sounds of a run of waves: its cards, and an enemy's charge."""

from ..drums import thump
from ..kit.filters import in_hall, lowpass
from ..kit.signal import Signal, driven, in_turn, later, layered, looped, steady
from ..kit.sources import noise, saw, sine, wobble
from .layers import chime, latch, whoosh


def offer() -> Signal:
    cards = in_turn(0.08, *(whoosh(0.14, pitch, 2 * pitch) for pitch in (900, 1200, 1600)))
    return in_hall(layered(0.7 * cards, later(0.06, chime("D5 A5 E6", 0.08, 0.35))), 0.7, 0.2)


def module() -> Signal:
    seated = layered(latch(420), later(0.07, latch(640)), later(0.07, 0.8 * thump(0.25, 150, 55)))
    return in_hall(layered(seated, later(0.12, 0.6 * chime("D6 A6 D7", 0.05, 0.35))), 0.7, 0.2)


def stampede() -> Signal:
    engine = (saw(steady(2, 62)) + saw(steady(2, 94))) * wobble(2, 16, 0.6)
    roar = driven(lowpass(engine + 1.2 * noise(2), 900, 2), 3) + 0.5 * sine(steady(2, 48))
    return looped(roar, 1)


EFFECTS = (offer, module)
LOOPS = (stampede,)
