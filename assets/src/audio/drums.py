"""The drum kit, part of it scrap from the yard."""

from .kit.filters import bandpass, highpass, lowpass
from .kit.signal import (
    Signal,
    driven,
    drop,
    glide,
    in_turn,
    layered,
    normalised,
    steady,
    struck,
    swelled,
)
from .kit.sources import PLATE, noise, pulse, ring, sine, wide_noise


def thump(seconds: float, start: float, end: float) -> Signal:
    """The falling sine that gives any blow its weight."""
    return struck(sine(drop(seconds, start, end, seconds / 9)), fall=4)


def snap(seconds: float, centre: float, q: float = 0.8) -> Signal:
    """The burst of noise that gives any blow its edge."""
    return normalised(struck(bandpass(noise(seconds), centre, q), 0.0004))


def _bronze(seconds: float) -> Signal:
    clash = layered(*(pulse(steady(seconds, 317 * ratio)) for ratio in PLATE))
    return 0.35 * clash + wide_noise(seconds)


def kick() -> Signal:
    return driven(layered(thump(0.28, 230, 49), 0.25 * snap(0.015, 3000)), 1.8)


def snare() -> Signal:
    wires = struck(lowpass(highpass(wide_noise(0.26), 1100), 8500))
    return driven(layered(thump(0.14, 330, 180), 0.9 * wires, 0.6 * snap(0.03, 2000)), 2)


def clap() -> Signal:
    return in_turn(0.009, snap(0.02, 1300), snap(0.021, 1500), snap(0.22, 1400, 1.2))


def rim() -> Signal:
    return layered(ring(0.09, 470, (1, 1.7, 3.6)), 0.6 * snap(0.03, 2600))


def hat(seconds: float = 0.07) -> Signal:
    return struck(lowpass(highpass(_bronze(seconds), 7000), 12000))


def shaker() -> Signal:
    return struck(bandpass(wide_noise(0.1), 6500, 1.5), 0.015)


def tom(frequency: float) -> Signal:
    return driven(layered(thump(0.36, frequency * 1.9, frequency), 0.35 * snap(0.05, 1100)), 1.6)


def crash() -> Signal:
    return struck(lowpass(highpass(_bronze(2.4), 3200), glide(2.4, 12000, 6000)))


def anvil(frequency: float, seconds: float = 0.6) -> Signal:
    return layered(ring(seconds, frequency, PLATE), 0.5 * snap(0.02, 4000))


def riser(seconds: float) -> Signal:
    return normalised(swelled(bandpass(wide_noise(seconds), glide(seconds, 400, 7000), 2)))
