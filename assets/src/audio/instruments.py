"""The pitched instruments. Each plays a frequency for some seconds, and then rings out."""

import numpy as np

from .kit.filters import highpass, lowpass
from .kit.signal import Signal, driven, drop, faded, glide, layered, steady, struck, times
from .kit.sources import fm, pulse, saw, saw_choir, sine, wobble


def _sung(frequency: float, seconds: float) -> Signal:
    """A pitch that scoops up to its note, and gains vibrato as it is held."""
    vibrato = (wobble(seconds, 5.4, 0.007) - 1) * np.clip(times(seconds) * 3 - 0.5, 0, 1)
    return drop(seconds, frequency * 0.975, frequency, 0.018) * (1 + vibrato)


def pad(frequency: float, held: float) -> Signal:
    seconds = held + 0.7
    tone = lowpass(saw_choir(steady(seconds, frequency), 13), glide(seconds, 900, 2000, 1100))
    return faded(highpass(tone, 170), 0.35, 0.9)


def brass(frequency: float, held: float) -> Signal:
    seconds = held + 0.2
    blare = drop(seconds, 500, 4500, 0.025) * drop(seconds, 1, 0.45, 0.4)
    return faded(lowpass(saw_choir(_sung(frequency, seconds), 9), blare, 1), 0.015, 0.22)


def stab(frequency: float, held: float) -> Signal:
    seconds = held + 0.1
    tone = lowpass(saw_choir(steady(seconds, frequency), 20), drop(seconds, 9000, 1500, 0.1), 1.1)
    return struck(highpass(tone, 200), 0.003, 2)


def pluck(frequency: float, held: float) -> Signal:
    seconds = held + 0.22
    pitch = steady(seconds, frequency)
    tone = pulse(pitch, 0.3) + 0.5 * saw(pitch * 1.004)
    return struck(lowpass(tone, drop(seconds, 7000, frequency * 1.5, 0.07), 1.6), 0.002)


def lead(frequency: float, held: float) -> Signal:
    seconds = held + 0.07
    pitch = _sung(frequency, seconds)
    tone = saw_choir(pitch, 11) + 0.45 * pulse(pitch, 0.4) + 0.25 * saw(pitch / 2)
    sustain = drop(seconds, 1, 0.72, 0.15)
    return faded(lowpass(tone, drop(seconds, 6500, 3200, 0.2), 1) * sustain, 0.008, 0.1)


def flute(frequency: float, held: float) -> Signal:
    seconds = held + 0.12
    tone = fm(_sung(frequency, seconds), 2, drop(seconds, 0.9, 0.35, 0.1))
    return faded(tone * drop(seconds, 1, 0.65, 0.5), 0.035, 0.2)


def bell(frequency: float, held: float) -> Signal:
    seconds = held + 0.9
    pitch = steady(seconds, frequency)
    return struck(fm(pitch, 3.5, drop(seconds, 1.5, 0.1, 0.3)) + 0.3 * sine(pitch * 2.003), 0.002)


def keys(frequency: float, held: float) -> Signal:
    """An electric piano."""
    seconds = held + 0.25
    pitch = steady(seconds, frequency)
    body = highpass(fm(pitch, 1, drop(seconds, 2.2, 0.6, 0.4)), frequency / 2)
    tone = body + sine(pitch * 7) * drop(seconds, 0.14, 0.001, 0.3)
    sway = wobble(seconds, 3, 0.25)
    return struck(tone * np.stack([sway, 2 - sway]), 0.003, 1.2 * seconds)


def round_bass(frequency: float, held: float) -> Signal:
    pitch = steady(held, frequency)
    tone = sine(pitch) + 0.8 * lowpass(saw(pitch), drop(held, 1000, 320, 0.15))
    return faded(tone * drop(held, 1, 0.6, 0.5), 0.006, 0.05)


def driving_bass(frequency: float, held: float) -> Signal:
    pitch = steady(held, frequency)
    growl = lowpass(saw(pitch) + 0.6 * saw(pitch * 2.008), drop(held, 3200, 380, 0.07), 1.8)
    return faded(driven(growl + 0.7 * sine(pitch), 1.8), 0.003, 0.03)


def snarling_bass(frequency: float, held: float) -> Signal:
    pitch = steady(held, frequency)
    strings = saw(pitch * 0.994) + saw(pitch * 1.5) + saw(pitch * 2.01)
    snarl = driven(lowpass(strings, drop(held, 3000, 600, 0.09), 2.2), 6)
    return faded(0.75 * highpass(lowpass(snarl, 3200), 110) + 0.7 * sine(pitch), 0.003, 0.03)


def deep_bass(frequency: float, held: float) -> Signal:
    """Two saws beat slowly against each other, over a sine."""
    pitch = steady(held, frequency)
    beating = lowpass(saw(pitch * 1.988) + saw(pitch * 2.012), glide(held, 1500, 600), 1.2)
    return faded(0.7 * driven(beating, 2.5) + 0.8 * sine(pitch), 0.005, 0.04)


def mallet(frequency: float, held: float) -> Signal:
    """A marimba, whose bars ring for the same time however long the note."""
    del held
    pitch = steady(0.6, frequency)
    return struck(sine(pitch) + sine(pitch * 4) * drop(0.6, 0.6, 0.001, 0.25), 0.002)


def organ(frequency: float, held: float) -> Signal:
    seconds = held + 0.05
    pitch = steady(seconds, frequency)
    drawbars = {1: 1.0, 2: 0.7, 3: 0.55, 4: 0.3, 6: 0.18, 8: 0.1}
    tone = layered(*(weight * sine(pitch * ratio) for ratio, weight in drawbars.items()))
    rotor = wobble(seconds, 6.3, 0.2)
    return faded(driven(tone, 1.3) * np.stack([rotor, 2 - rotor]), 0.006, 0.06)


def reed(frequency: float, held: float) -> Signal:
    seconds = held + 0.06
    tone = lowpass(pulse(_sung(frequency, seconds), 0.25), 3800)
    return faded(tone * drop(seconds, 1, 0.6, 0.2), 0.006, 0.08)
