"""Shots. The players' fall in pitch and are bright; the enemies' are hollow and warble."""

from ..drums import snap, thump
from ..kit.filters import bandpass, in_hall, lowpass
from ..kit.signal import Signal, driven, drop, glide, layered, struck
from ..kit.sources import PLATE, fm, pulse, ring, saw, saw_choir, wobble
from .layers import arc, blast, chime, whoosh


def blaster() -> Signal:
    pitch = drop(0.2, 2600, 190, 0.045)
    bolt = struck(lowpass(saw(pitch) + fm(pitch, 1.5, 1.2), drop(0.2, 9000, 1200, 0.07), 1.5))
    layers = layered(0.6 * bolt, 0.7 * thump(0.11, 280, 85), 0.5 * snap(0.035, 3600))
    return in_hall(driven(layered(layers, 0.1 * ring(0.16, 1250, PLATE)), 1.7), 0.45, 0.14)


def charged() -> Signal:
    beam = saw_choir(drop(0.7, 1900, 73, 0.13), 45) * wobble(0.7, 34, 0.35)
    beam = driven(struck(lowpass(beam, drop(0.7, 10000, 700, 0.25), 2), fall=4), 3)
    layers = layered(beam, thump(0.45, 240, 46), 0.5 * blast(0.4, 70), 0.3 * struck(arc(0.5, 400)))
    return in_hall(driven(layers, 1.6), 1.1, 0.22)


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


EFFECTS = (blaster, charged, rapid, round_shot, needle, star, charge_full, missile_launch)
