"""The orbs' releases, and what can be picked up."""

from ..drums import snap, thump
from ..kit.filters import in_hall, lowpass
from ..kit.signal import Signal, driven, drop, faded, glide, later, layered, struck
from ..kit.sources import GLASS, fm, pulse, ring, saw_choir, sine
from .layers import arc, blast, chime, latch, shards, whoosh


def zap() -> Signal:
    return in_hall(layered(struck(arc(0.17, 260), fall=2.5), 0.7 * snap(0.02, 4200)), 0.3, 0.14)


def release_lightning() -> Signal:
    strike = layered(snap(0.12, 3400, 0.5), struck(arc(0.55, 120), fall=4))
    return in_hall(layered(driven(strike, 2), later(0.03, 0.7 * blast(0.9, 48))), 1.3, 0.28)


def release_rapid() -> Signal:
    barrels = 1 + 0.9 * sine(glide(0.45, 18, 70))
    motor = lowpass(pulse(drop(0.45, 150, 880, 0.15), 0.25), 3200, 2) * barrels
    return in_hall(layered(latch(620), 0.4 * faded(motor, 0.04, 0.3)), 0.6, 0.18)


def release_magnetic() -> Signal:
    field = lowpass(saw_choir(drop(0.8, 37, 73.4, 0.12), 28), glide(0.8, 250, 2200, 600, 200), 5)
    layers = layered(faded(driven(field, 2.5), 0.02, 0.55), thump(0.4, 170, 44))
    return in_hall(layered(layers, 0.4 * whoosh(0.6, 5000, 300)), 1, 0.25)


def release_crystal() -> Signal:
    glass = layered(ring(1.0, 1175, GLASS), ring(0.9, 1760, GLASS), ring(0.8, 2637, GLASS))
    frost = layered(0.5 * whoosh(0.7, 9000, 3500), 0.6 * shards(0.6, 30, 2100, GLASS))
    return in_hall(
        layered(0.3 * glass, frost, snap(0.05, 4200), 0.5 * thump(0.25, 300, 73)), 1.5, 0.35
    )


def pickup_health() -> Signal:
    lift = faded(sine(glide(0.25, 294, 587)), 0.01, 0.2)
    return in_hall(layered(chime("D5 F5 A5 D6", 0.055, 0.36), 0.5 * lift), 0.8, 0.25)


def pickup_orb() -> Signal:
    wake = struck(fm(drop(0.5, 110, 294, 0.06), 2, drop(0.5, 4, 0.5, 0.2)), 0.01, 4)
    sparkle = chime("A5 D6 E6 A6 D7", 0.045, 0.5, 3.5)
    return in_hall(layered(wake, 0.6 * sparkle, 0.25 * whoosh(0.45, 2000, 9000)), 1.2, 0.35)


def pickup_booster() -> Signal:
    servo = faded(lowpass(pulse(glide(0.22, 220, 660), 0.2), 2600, 2), 0.02, 0.08)
    ready = later(0.22, layered(0.6 * chime("A5 E6", 0.07, 0.3), 0.7 * latch(760)))
    return in_hall(layered(latch(480), later(0.05, 0.3 * servo), ready), 0.7, 0.2)


EFFECTS = (
    zap,
    release_lightning,
    release_rapid,
    release_magnetic,
    release_crystal,
    pickup_health,
    pickup_orb,
    pickup_booster,
)
