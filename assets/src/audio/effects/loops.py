"""Sounds that last while something goes on. Every tone fits its loop a whole number of times."""

import numpy as np

from ..drums import thump
from ..kit.filters import bandpass, lowpass
from ..kit.signal import (
    Signal,
    driven,
    faded,
    frames,
    glide,
    later,
    layered,
    looped,
    padded,
    steady,
)
from ..kit.sources import crackle, fm, jitter, noise, pulse, saw, sine, wobble
from .layers import arc, chime


def _repeating(seconds: float, sound: Signal) -> Signal:
    return padded(sound, 0, frames(seconds) - sound.shape[-1])


def charging() -> Signal:
    """As at full charge. The game plays it up to an octave lower."""
    coil = saw(steady(2, 220)) + saw(steady(2, 222)) + 0.8 * fm(steady(2, 880), 0.5, 1.5)
    hum = lowpass(coil, 2400, 2) * wobble(2, 18, 0.35) + 0.7 * sine(steady(2, 110))
    return looped(hum + 0.22 * arc(2, 600), 1)


def magnet() -> Signal:
    field = saw(steady(2, 73)) + saw(steady(2, 75)) + 0.7 * saw(steady(2, 110))
    sweep = 700 * np.exp2(1.2 * sine(steady(2, 6)))
    return looped(driven(lowpass(field, sweep, 4), 2) + 0.4 * sine(steady(2, 74)), 1)


def missile_flight() -> Signal:
    exhaust = bandpass(noise(2), 1900, 1.2) * wobble(2, 47, 0.4) + lowpass(noise(2, 1), 400)
    return looped(exhaust + 0.09 * sine(1320 * wobble(2, 7, 0.015)), 1)


def wind_up() -> Signal:
    """One climb takes as long as the usual wind-up, so that its top marks the blow."""
    pitch = glide(0.6, 294, 1175)
    ratchet = 1 + 0.85 * sine(glide(0.6, 12, 38))
    siren = lowpass(pulse(pitch, 0.3) + 0.7 * saw(pitch * 1.414) + saw(pitch / 4), 4000)
    return faded(driven(siren * ratchet, 2) * glide(0.6, 0.55, 1), 0.006, 0.02)


def low_health() -> Signal:
    heart = driven(layered(thump(0.2, 150, 58), later(0.2, 0.7 * thump(0.2, 130, 52))), 2.5)
    return _repeating(0.9, layered(heart, 0.45 * chime("A5 F5", 0.2, 0.16)))


def aiming() -> Signal:
    """A thin, quick pip, which nothing else sounds like."""
    pips = np.clip(3 * sine(steady(2, 16)), 0, 1)
    return looped(fm(steady(2, 2093), 0.5, 0.6) * (0.2 + pips), 1)


def shell_flight() -> Signal:
    """The game lowers its pitch as the shell comes down."""
    whistle = sine(1480 * wobble(2, 11, 0.008)) + 3 * bandpass(noise(2), 1480, 9)
    return looped(whistle, 1)


def burning() -> Signal:
    roar = lowpass(noise(3), 520) * (1 + 0.5 * lowpass(jitter(3, 14), 20))
    return looped(driven(roar + 1.2 * bandpass(crackle(3, 130), 2400), 2), 1.5)


def siren() -> Signal:
    """The game raises its pitch as the time runs out."""
    pitch = glide(1.3, 311, 466, 523, 494)
    return _repeating(1.6, faded(lowpass(saw(pitch) + pulse(pitch * 1.5, 0.4) / 2, 1700), 0.1, 0.4))


def airless() -> Signal:
    """The last of the air whistles out, over the groan of the hull."""
    gusts = 1 + 0.5 * sine(steady(4, 0.5))
    whistle = 2.2 * bandpass(noise(4, 3), 1150 * wobble(4, 0.5, 0.2), 14)
    groan = 0.12 * lowpass(saw(steady(4, 49)) + saw(steady(4, 52)), 240)
    return looped(2 * lowpass(noise(4), 260) + whistle * gusts + groan, 2)


def progress() -> Signal:
    """A zone is being taken, or an ally revived. The game raises its pitch as that goes on."""
    beats = np.clip(2 * sine(steady(2, 6)), 0, 1)
    return looped(fm(steady(2, 440), 2, 0.7) * beats + 0.3 * sine(steady(2, 220)), 1)


LOOPS = (
    charging,
    magnet,
    missile_flight,
    wind_up,
    low_health,
    aiming,
    shell_flight,
    burning,
    siren,
    airless,
    progress,
)
