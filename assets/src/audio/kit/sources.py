"""Oscillators and noises. A `pitch` gives the frequency at each sample, and so the length too."""

import numpy as np

from .signal import RATE, Signal, frames, layered, normalised, panned, steady, struck

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

# The overtones of a struck steel plate and of a glass, as ratios.
PLATE = (1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43, 6.79)
GLASS = (1, 2.32, 4.25, 6.63)


def hertz(note: str) -> float:
    """The frequency of a note such as "A4", "F#3" or "Bb2"."""
    semitone = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def _cycles(pitch: Signal) -> Signal:
    return np.cumsum(pitch) / RATE


def sine(pitch: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * _cycles(pitch)))


def wobble(seconds: float, rate: float, depth: float) -> Signal:
    """A factor around 1: vibrato on a pitch, tremolo on a sound."""
    return 1 + depth * sine(steady(seconds, rate))


def saw(pitch: Signal, start: float = 0.5) -> Signal:
    """Each jump is rounded over two samples, which removes most aliasing."""
    phase, step = (_cycles(pitch) + start) % 1, pitch / RATE
    after, before = np.maximum(1 - phase / step, 0), np.maximum(1 - (1 - phase) / step, 0)
    return np.add(2 * phase - 1, after**2 - before**2)


def pulse(pitch: Signal, width: float = 0.5) -> Signal:
    return (saw(pitch, 0) - saw(pitch, width)) / 2


def saw_choir(pitch: Signal, cents: float, count: int = 5) -> Signal:
    """Detuned saws, spread across the stereo field."""
    starts = np.random.default_rng(int(pitch[0])).random(count)
    places = np.linspace(-1, 1, count)
    singers = (
        panned(saw(pitch * 2 ** (place * cents / 1200), start), 0.8 * place * (-1) ** index)
        for index, (place, start) in enumerate(zip(places, starts, strict=True))
    )
    return layered(*singers) / count


def fm(pitch: Signal, ratio: float, depth: Signal | float) -> Signal:
    """A sine whose phase another, at `ratio` times its pitch, bends by `depth` radians."""
    return np.sin(2 * np.pi * _cycles(pitch) + depth * sine(pitch * ratio))


def noise(seconds: float, seed: int = 0) -> Signal:
    return np.random.default_rng([seed, frames(seconds)]).uniform(-1, 1, frames(seconds))


def wide_noise(seconds: float) -> Signal:
    return np.asarray(np.stack([noise(seconds, 1), noise(seconds, 2)]) * 0.7 + noise(seconds) * 0.7)


def jitter(seconds: float, rate: float, seed: int = 0) -> Signal:
    """Jumps to a new value between -1 and 1, `rate` times a second."""
    return np.asarray(noise(seconds, seed)[(np.arange(frames(seconds)) * rate / RATE).astype(int)])


def crackle(seconds: float, per_second: float) -> Signal:
    """Sparse clicks of every size."""
    return noise(seconds, 3) * (np.abs(noise(seconds, 4)) < per_second / RATE)


def ring(seconds: float, frequency: float, overtones: tuple[float, ...]) -> Signal:
    """A struck object. Its higher overtones are weaker and die sooner."""
    modes = (
        struck(sine(steady(seconds / ratio**0.6, frequency * ratio))) / (-1) ** index / ratio**0.7
        for index, ratio in enumerate(overtones)
        if frequency * ratio < 16000
    )
    return normalised(layered(*modes))
