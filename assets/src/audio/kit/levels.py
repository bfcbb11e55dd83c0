"""Measuring loudness, and bringing a sound to a level without clipping."""

import numpy as np

from .filters import highpass
from .signal import Signal, duration, faded, frames, gain, padded

CEILING = gain(-2)  # Vorbis overshoots a little.
BLOCK = frames(0.002)


def _blocks(signal: Signal) -> Signal:
    """Indexed by channel, block and sample."""
    rows = np.atleast_2d(padded(signal, 0, -signal.shape[-1] % BLOCK))
    return rows.reshape(len(rows), -1, BLOCK)


def loudness(signal: Signal, window: float) -> float:
    """The RMS of the loudest `window` seconds, with the ear's deafness to bass allowed for."""
    power = np.mean(_blocks(highpass(signal, 70, 0.5)) ** 2, axis=(0, 2))
    count = frames(window) // BLOCK
    return float(np.sqrt(np.convolve(power, np.ones(count) / count).max()))


def at_level(signal: Signal, decibels: float, window: float) -> Signal:
    return signal * gain(decibels) / loudness(signal, window)


def limited(signal: Signal, reach: int = 6) -> Signal:
    """Dips the gain smoothly for `reach` blocks round each peak. The two ends count as joined."""
    peaks = np.abs(_blocks(signal)).max(axis=(0, 2))
    needed = CEILING / np.maximum(peaks, CEILING)
    held = np.min([np.roll(needed, shift) for shift in range(-reach - 1, reach + 2)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-reach, reach + 1)], axis=0)
    return signal * np.interp(np.arange(signal.shape[-1]) / BLOCK, np.arange(len(smooth)), smooth)


def trimmed(signal: Signal) -> Signal:
    """Without the end of its tail, which nobody would hear."""
    peaks = np.abs(_blocks(signal)).max(axis=(0, 2))
    last = int(np.flatnonzero(peaks > peaks.max() * gain(-54))[-1])
    kept = signal[..., : (last + 1) * BLOCK]
    return faded(kept, 0.0003, duration(kept) / 6)
