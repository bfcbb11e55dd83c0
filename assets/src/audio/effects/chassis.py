"""Each chassis's two shots, footstep and wreck. The ranger is bright, the bulwark low and blunt,
the lancer high and glassy, and the sapper hollow."""

from ..drums import anvil, snap, thump
from ..kit.filters import bandpass, in_hall, lowpass
from ..kit.signal import Signal, driven, drop, in_turn, later, layered, struck
from ..kit.sources import GLASS, PLATE, fm, noise, ring, saw, saw_choir, sine, wide_noise, wobble
from .layers import arc, blast, latch, power_down, shards, whoosh


def ranger_plain() -> Signal:
    pitch = drop(0.2, 2600, 190, 0.045)
    bolt = struck(lowpass(saw(pitch) + fm(pitch, 1.5, 1.2), drop(0.2, 9000, 1200, 0.07), 1.5))
    layers = layered(0.6 * bolt, 0.7 * thump(0.11, 280, 85), 0.5 * snap(0.035, 3600))
    return in_hall(driven(layered(layers, 0.1 * ring(0.16, 1250, PLATE)), 1.7), 0.45, 0.14)


def ranger_charged() -> Signal:
    beam = saw_choir(drop(0.7, 1900, 73, 0.13), 45) * wobble(0.7, 34, 0.35)
    beam = driven(struck(lowpass(beam, drop(0.7, 10000, 700, 0.25), 2), fall=4), 3)
    layers = layered(beam, thump(0.45, 240, 46), 0.5 * blast(0.4, 70), 0.3 * struck(arc(0.5, 400)))
    return in_hall(driven(layers, 1.6), 1.1, 0.22)


def ranger_step() -> Signal:
    heel = layered(
        0.6 * thump(0.07, 210, 105), 0.3 * ring(0.11, 410, PLATE), 0.3 * snap(0.025, 1700)
    )
    return in_hall(layered(heel, later(0.035, 0.15 * snap(0.03, 3200))), 0.25, 0.1)


def ranger_wreck() -> Signal:
    scrap = later(0.09, 0.3 * shards(0.65, 14, 620))
    layers = layered(blast(0.6, 62), 0.5 * anvil(260), 0.25 * power_down(0.6, 900), scrap)
    return in_hall(layers, 1, 0.22)


def bulwark_plain() -> Signal:
    """A bark, the pellets' rattle, and the pump."""
    bark = struck(lowpass(wide_noise(0.3), drop(0.3, 8000, 700, 0.07)))
    rattle = in_turn(0.008, *(snap(0.03, centre) for centre in (3200, 2100, 4100, 1600)))
    shot = driven(layered(bark, 0.9 * thump(0.2, 210, 62), 0.4 * rattle), 3)
    return in_hall(layered(shot, later(0.33, 0.25 * latch(520))), 0.6, 0.16)


def bulwark_charged() -> Signal:
    growl = struck(lowpass(saw_choir(drop(0.6, 330, 49, 0.09), 30), drop(0.6, 3000, 300, 0.2), 2))
    shot = layered(thump(0.55, 190, 41), 0.8 * blast(0.45, 58), 0.6 * anvil(147), 0.8 * growl)
    return in_hall(layered(driven(shot, 2.5), later(0.48, 0.2 * latch(390))), 1.1, 0.22)


def bulwark_step() -> Signal:
    stamp = layered(thump(0.16, 150, 58), 0.35 * ring(0.2, 196, PLATE), 0.25 * snap(0.04, 800))
    return in_hall(
        layered(driven(stamp, 1.8), later(0.07, 0.08 * whoosh(0.12, 4000, 2500))), 0.35, 0.1
    )


def bulwark_wreck() -> Signal:
    plates = later(0.2, in_turn(0.16, 0.5 * anvil(123), 0.35 * anvil(98)))
    layers = layered(blast(0.8, 48), 0.5 * anvil(147), 0.3 * power_down(0.9, 420), plates)
    return in_hall(layers, 1.2, 0.22)


def _rail(seconds: float, frequency: float) -> Signal:
    whip = struck(fm(drop(seconds / 2, 7000, frequency / 3, seconds / 16), 1.01, 1.6))
    return layered(snap(0.025, 5500), 0.8 * whip, 0.45 * ring(seconds, frequency, GLASS))


def lancer_plain() -> Signal:
    return in_hall(driven(layered(_rail(0.45, 1568), 0.5 * thump(0.09, 420, 130)), 2), 0.9, 0.22)


def lancer_charged() -> Signal:
    tear = layered(_rail(0.9, 1047), 0.4 * struck(arc(0.6, 900)), 0.8 * thump(0.35, 300, 55))
    return in_hall(driven(layered(tear, 0.4 * whoosh(0.5, 8000, 1200)), 2.5), 1.4, 0.28)


def lancer_step() -> Signal:
    tap = layered(
        0.6 * ring(0.1, 1320, GLASS), 0.4 * snap(0.015, 4200), 0.5 * thump(0.05, 420, 240)
    )
    return in_hall(tap, 0.22, 0.1)


def lancer_wreck() -> Signal:
    glass = layered(0.4 * ring(0.5, 1568, GLASS), later(0.05, 0.45 * shards(0.6, 18, 1400, GLASS)))
    return in_hall(layered(blast(0.4, 84), glass, 0.25 * power_down(0.5, 1900)), 1, 0.25)


def _tube(seconds: float, frequency: float) -> Signal:
    """Air that is driven out of a pipe, whose note rises as the shell leaves it."""
    pitch = drop(seconds, frequency / 2, frequency, seconds / 6)
    note = struck(sine(pitch) + 0.4 * sine(3 * pitch) + 4 * bandpass(noise(seconds), 2 * pitch, 6))
    return driven(layered(note, 0.8 * thump(seconds / 2, 200, 70), 0.5 * snap(0.03, 1100)), 1.8)


def sapper_plain() -> Signal:
    return in_hall(
        layered(_tube(0.26, 262), later(0.04, 0.14 * whoosh(0.35, 900, 2600))), 0.5, 0.15
    )


def sapper_charged() -> Signal:
    fuse = later(0.05, 0.35 * whoosh(0.7, 700, 3400, 2200) * wobble(0.7, 31, 0.6))
    return in_hall(layered(_tube(0.5, 165), 0.5 * blast(0.3, 66), fuse), 0.9, 0.2)


def sapper_step() -> Signal:
    """Two of its feet land almost together."""
    feet = (
        layered(0.5 * ring(0.06, pitch, PLATE), 0.3 * snap(0.02, 2400), 0.4 * thump(0.05, 300, 160))
        for pitch in (700, 590)
    )
    return in_hall(in_turn(0.06, *feet), 0.2, 0.1)


def sapper_wreck() -> Signal:
    """Its spare shells go off after it."""
    pops = later(0.2, in_turn(0.12, *(0.45 * blast(0.2, depth) for depth in (110, 135, 95))))
    return in_hall(layered(blast(0.55, 66), pops, 0.25 * power_down(0.6, 700)), 1, 0.22)


EFFECTS = (
    ranger_plain,
    ranger_charged,
    ranger_step,
    ranger_wreck,
    bulwark_plain,
    bulwark_charged,
    bulwark_step,
    bulwark_wreck,
    lancer_plain,
    lancer_charged,
    lancer_step,
    lancer_wreck,
    sapper_plain,
    sapper_charged,
    sapper_step,
    sapper_wreck,
)

# The game plays every chassis at one level, so the slow guns and the heavy feet get their weight
# here, in decibels.
TRIMS = {bulwark_plain: 3, lancer_plain: 2, sapper_plain: 1, bulwark_step: 3, lancer_step: -3}
