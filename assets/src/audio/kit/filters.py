"""Two-pole filters, whose cutoff may move, and the shipyard's echoes."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .signal import RATE, Signal, faded, frames, later, layered, times
from .sources import noise

Spectrum = NDArray[np.complex128]
RINGING = 0.1  # Room for a filter to ring out, rather than wrap round to the start.
CUTOFFS_PER_OCTAVE = 3


def laplace(length: int) -> Spectrum:
    """j times the frequency, for each bin of the spectrum of `length` samples."""
    return np.fft.rfftfreq(length, 1 / RATE).astype(np.complex128) * 1j


def _fast_length(least: int) -> int:
    """The transform is quickest at a small multiple of a power of two."""
    return min(odd << ((least - 1) // odd).bit_length() for odd in (1, 3, 5, 9, 15))


def _filtered(
    signal: Signal, cutoff: Signal | float, q: float, numerator: Callable[[Spectrum], Spectrum]
) -> Signal:
    """A moving cutoff crossfades along a bank of fixed filters, which numpy does quickly."""
    length = signal.shape[-1]
    size = _fast_length(length + frames(RINGING))
    spectrum, s = np.fft.rfft(signal, size), laplace(size)
    lowest = float(np.min(cutoff))
    place = np.log2(cutoff / lowest) * CUTOFFS_PER_OCTAVE
    result = np.zeros_like(signal)
    for step in range(int(np.ceil(np.max(place))) + 1):
        x = s / (lowest * 2 ** (step / CUTOFFS_PER_OCTAVE))
        band = np.fft.irfft(spectrum * numerator(x) / (x * x + x / q + 1), size)[..., :length]
        result += band * np.maximum(1 - np.abs(place - step), 0)
    return result


def lowpass(signal: Signal, cutoff: Signal | float, q: float = 0.7) -> Signal:
    return _filtered(signal, cutoff, q, np.ones_like)


def highpass(signal: Signal, cutoff: Signal | float, q: float = 0.7) -> Signal:
    return _filtered(signal, cutoff, q, np.square)


def bandpass(signal: Signal, centre: Signal | float, q: float = 1) -> Signal:
    return _filtered(signal, centre, q, lambda x: x / q)


@cache
def hall(seconds: float) -> Signal:
    """The stereo response of a steel hall that falls by 60 dB in `seconds`, treble first."""
    air = np.stack([noise(seconds, 5), noise(seconds, 6)])
    fall = np.exp(-6.9 * times(seconds) / seconds)
    tail = lowpass(air, 1800) * fall + 0.4 * bandpass(air[::-1], 4500) * fall**2
    tail = later(0.014, faded(highpass(tail, 220), 0.012, 0.05))
    return np.asarray(tail / float(np.sqrt(np.sum(tail**2) / 2)))


def in_hall(signal: Signal, seconds: float, wet: float) -> Signal:
    response = hall(seconds)
    length = signal.shape[-1] + response.shape[-1]
    size = _fast_length(length)
    tail = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)
    return layered(signal, wet * tail[..., :length])


def around_loop(signal: Signal, response: Spectrum) -> Signal:
    """Filters a loop: what rings past its end comes back at its start, so it has no seam."""
    return np.fft.irfft(np.fft.rfft(signal) * response, signal.shape[-1])
