"""Shots but those of the robots' own guns. The enemies' are hollow and warble."""

from ..drums import snap, thump
from ..kit.filters import bandpass, in_hall, lowpass
from ..kit.signal import Signal, driven, drop, glide, layered, struck
from ..kit.sources import fm, pulse, saw, wide_noise, wobble
from .layers import chime, whoosh


def rapid() -> Signal:
    dart = struck(lowpass(pulse(drop(0.08, 3000, 620, 0.02), 0.3), 5500))
    return in_hall(layered(dart, 0.4 * thump(0.05, 380, 160), 0.3 * snap(0.02, 5000)), 0.2, 0.1)


def round_shot() -> Signal:
    blob = fm(drop(0.2, 760, 200, 0.06) * wobble(0.2, 42, 0.08), 2, drop(0.2, 2.5, 0.4, 0.06))
    return in_hall(layered(struck(blob, 0.003), 0.3 * snap(0.04, 900)), 0.4, 0.15)


def needle() -> Signal:
    sting = struck(fm(drop(0.13, 1100, 2100, 0.03), 1.41, drop(0.13, 2.4, 0.3, 0.04)))
    return in_hall(
        layered(sting, 0.6 * whoosh(0.1, 6000, 2500), 0.5 * thump(0.05, 500, 240)), 0.35, 0.15
    )


def star() -> Signal:
    spin = struck(fm(glide(0.34, 880, 440) * wobble(0.34, 26, 0.1), 2.76, 1.4), 0.004)
    return in_hall(layered(spin, 0.5 * thump(0.14, 300, 110), 0.25 * snap(0.05, 2400)), 0.6, 0.2)


def charge_full() -> Signal:
    return in_hall(layered(chime("A5 D6 A6", 0.035, 0.35, 3), 0.3 * snap(0.02, 5000)), 0.7, 0.25)


def missile_launch() -> Signal:
    motor = driven(whoosh(0.55, 600, 2600, 1700) * wobble(0.55, 60, 0.4), 1.5)
    whine = struck(bandpass(saw(glide(0.45, 260, 820)), 1200), 0.04, 3)
    layers = layered(thump(0.12, 320, 100), 0.6 * snap(0.05, 1200), 0.6 * motor, 0.35 * whine)
    return in_hall(layers, 0.6, 0.18)


def ignite() -> Signal:
    gas = lowpass(wide_noise(0.9), glide(0.9, 300, 3800, 1500, 600), 1.5)
    return in_hall(layered(struck(driven(gas, 2), 0.09, 3), 0.5 * thump(0.3, 140, 55)), 0.8, 0.2)


EFFECTS = (rapid, round_shot, needle, star, charge_full, missile_launch, ignite)
