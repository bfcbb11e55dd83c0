"""The layers that many effects are made of. Each peaks at about 1."""

import numpy as np

from ..drums import snap, thump
from ..kit.filters import bandpass, highpass, lowpass
from ..kit.signal import (
    Signal,
    driven,
    drop,
    faded,
    glide,
    in_turn,
    later,
    layered,
    normalised,
    panned,
    steady,
    struck,
)
from ..kit.sources import (
    PLATE,
    crackle,
    fm,
    hertz,
    jitter,
    noise,
    ring,
    saw,
    saw_choir,
    wide_noise,
    wobble,
)


def whoosh(seconds: float, *centres: float) -> Signal:
    air = bandpass(noise(seconds), glide(seconds, *centres), 1.8)
    return normalised(faded(air, seconds * 0.2, seconds * 0.8))


def arc(seconds: float, frequency: float) -> Signal:
    """Electricity: a buzz that cannot hold its pitch, and the sparks off it."""
    buzz = saw(frequency * np.exp2(1.2 * jitter(seconds, 140))) * (1 + jitter(seconds, 90, 1))
    sparks = normalised(bandpass(crackle(seconds, 900), 4200))
    return lowpass(driven(highpass(buzz, 500) + 3 * sparks, 3), 8000)


def shards(
    seconds: float, count: int, frequency: float, overtones: tuple[float, ...] = PLATE
) -> Signal:
    """Small pieces that land all around, ever fewer and fainter."""
    chances = np.random.default_rng(count).random((count, 3))
    pieces = (
        later(seconds * when**1.6, panned(ring(0.16, frequency * 3**size, overtones), side - 0.5))
        * (1 - 0.85 * when)
        for when, size, side in chances
    )
    return normalised(layered(*pieces))


def blast(seconds: float, depth: float) -> Signal:
    """A crack, a punch down to `depth`, and a rolling ball of fire."""
    churn = 1 + 0.6 * lowpass(jitter(seconds, 45), 70)
    fire = lowpass(wide_noise(seconds), drop(seconds, 5000, depth * 4, seconds / 5)) * churn
    rumble = normalised(lowpass(noise(seconds, 7), depth * 3))
    embers = normalised(bandpass(crackle(seconds, 160), 1700))
    body = struck(driven(fire, 3) + 0.8 * rumble + 0.3 * embers, 0.002, 4)
    return driven(layered(0.7 * snap(0.04, 2200), thump(seconds / 2, depth * 4, depth), body), 1.5)


def chime(notes: str, interval: float, seconds: float, ratio: float = 2) -> Signal:
    """Clean tones in turn. A whole `ratio` sounds like a console, and any other like a bell."""
    glint = drop(seconds, 1.6, 0.15, seconds / 4)
    tones = (
        struck(fm(steady(seconds, hertz(note)), ratio, glint), 0.002) for note in notes.split()
    )
    return in_turn(interval, *tones)


def latch(frequency: float) -> Signal:
    """Machinery that clicks home."""
    click = layered(ring(0.07, frequency * 1.4, PLATE), snap(0.015, 3500))
    clack = layered(ring(0.12, frequency, PLATE), snap(0.03, 1800), thump(0.09, 260, 120))
    return normalised(in_turn(0.055, 0.7 * click, clack))


def power_down(seconds: float, frequency: float) -> Signal:
    motor = saw_choir(glide(seconds, frequency, frequency / 3, frequency / 14), 30)
    motor = lowpass(motor, glide(seconds, 4500, 250), 3) * wobble(seconds, 17, 0.5)
    return faded(driven(motor, 2), 0.02, seconds * 0.8)
