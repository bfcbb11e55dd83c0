"""Signals, the curves that shape them, and ways to put them together."""

import numpy as np
from numpy.typing import NDArray

RATE = 48000

# Samples run along the last axis. A stereo signal has two rows.
Signal = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def duration(signal: Signal) -> float:
    return signal.shape[-1] / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def times(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def steady(seconds: float, value: float) -> Signal:
    return np.full(frames(seconds), value, dtype=np.float64)


def glide(seconds: float, *stops: float) -> Signal:
    """Passes through evenly spaced frequencies, at an even musical pace between each two."""
    places = np.linspace(0, seconds, len(stops))
    return np.asarray(np.exp(np.interp(times(seconds), places, np.log(stops))))


def drop(seconds: float, start: float, end: float, pace: float) -> Signal:
    """Leaves `start` quickly and settles on `end`, with the time constant `pace`."""
    return np.asarray(end * np.power(start / end, np.exp(-times(seconds) / pace)))


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Starts and ends at zero, so that it cannot click."""
    elapsed = times(duration(signal))
    ramps = np.minimum(elapsed / attack, 1) * np.minimum(elapsed[::-1] / release, 1)
    return np.asarray(signal * np.square(np.sin(ramps * np.pi / 2)))


def struck(signal: Signal, attack: float = 0.001, fall: float = 5) -> Signal:
    """Dies away over its length, by `fall` time constants."""
    seconds = duration(signal)
    return faded(signal * np.exp(-fall * times(seconds) / seconds), attack, seconds / 5)


def swelled(signal: Signal) -> Signal:
    """Grows to its end, like a struck sound played backwards."""
    return faded(signal * np.linspace(0, 1, signal.shape[-1]) ** 2.5, 0.001, 0.012)


def padded(signal: Signal, before: int, after: int) -> Signal:
    return np.pad(signal, [(0, 0)] * (signal.ndim - 1) + [(before, after)])


def later(seconds: float, signal: Signal) -> Signal:
    return padded(signal, frames(seconds), 0)


def layered(*layers: Signal) -> Signal:
    """The sum, as long as the longest layer, and in stereo if any is."""
    length = max(layer.shape[-1] for layer in layers)
    return sum((padded(layer, 0, length - layer.shape[-1]) for layer in layers), np.zeros(length))


def in_turn(interval: float, *sounds: Signal) -> Signal:
    return layered(*(later(index * interval, sound) for index, sound in enumerate(sounds)))


def panned(signal: Signal, pan: float) -> Signal:
    """In stereo, from -1 (left) to 1, at the same power."""
    return np.asarray(signal * np.sqrt(np.array([[1 - pan], [1 + pan]], dtype=np.float64)))


def normalised(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def driven(signal: Signal, amount: float) -> Signal:
    """Saturated: denser, with harmonics that let a small speaker suggest the bass."""
    return normalised(np.tanh(amount * normalised(signal)))


def looped(signal: Signal, seconds: float) -> Signal:
    """`seconds` from the end of the signal, blended into what came before so that it repeats."""
    length = frames(seconds)
    blend = np.clip(np.linspace(-3, 1, length), 0, 1)
    last, earlier = signal[..., -length:], signal[..., -2 * length : -length]
    return np.add(last * (1 - blend), earlier * blend)
