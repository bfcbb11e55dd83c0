"""Dashing, spawning, teleporting, hiding, healing, an orb's end, and the five actions."""

from ..drums import anvil, snap, thump
from ..kit.filters import bandpass, in_hall, lowpass
from ..kit.signal import Signal, driven, drop, faded, glide, later, layered, struck, swelled
from ..kit.sources import GLASS, fm, ring, saw, saw_choir, sine, wobble
from .layers import arc, blast, chime, latch, shards, whoosh


def dash() -> Signal:
    jet = struck(lowpass(saw(drop(0.22, 110, 420, 0.07)), 1400, 2), 0.01)
    layers = layered(whoosh(0.3, 900, 3400, 1300, 600), 0.3 * jet, 0.55 * thump(0.13, 190, 70))
    return in_hall(layers, 0.5, 0.16)


def spawn() -> Signal:
    beam = swelled(fm(glide(0.2, 220, 1175) * wobble(0.2, 45, 0.05), 2, 1))
    arrival = layered(
        0.6 * chime("D5 A5 D6", 0.04, 0.45), 0.8 * thump(0.18, 200, 73), 0.4 * latch(700)
    )
    return in_hall(layered(0.5 * beam, 0.4 * whoosh(0.5, 800, 7000), later(0.19, arrival)), 1, 0.3)


def follow() -> Signal:
    return in_hall(chime("A5 A5 E6", 0.07, 0.12), 0.6, 0.25)


def stun() -> Signal:
    shock = struck(arc(0.5, 170) * wobble(0.5, 24, 0.8), fall=3)
    dizzy = struck(sine(glide(0.7, 1500, 1050) * wobble(0.7, 11, 0.1)), 0.08, 3)
    return in_hall(
        layered(0.7 * shock, 0.22 * dizzy, 0.55 * thump(0.15, 330, 90), snap(0.03, 3000)), 0.7, 0.2
    )


def slow() -> Signal:
    """A machine that winds down: its pitch and its throb both sink."""
    throb = 1 + 0.7 * sine(glide(0.9, 26, 4))
    tone = lowpass(saw_choir(drop(0.9, 660, 82, 0.3), 25), glide(0.9, 3600, 300), 4) * throb
    return in_hall(layered(struck(tone, 0.006, 2), 0.5 * thump(0.2, 260, 70)), 0.9, 0.25)


def execute() -> Signal:
    blade = layered(
        whoosh(0.09, 1500, 7000), later(0.04, 0.5 * ring(0.7, 2350, (1, 1.19, 1.5, 2.1)))
    )
    blow = driven(layered(0.7 * thump(0.5, 260, 46), anvil(220), 0.6 * blast(0.3, 70)), 2.5)
    return in_hall(layered(0.7 * blade, later(0.05, blow)), 1.3, 0.28)


def drain() -> Signal:
    gulps = 1 + 0.8 * sine(glide(0.55, 9, 24))
    suction = bandpass(saw_choir(glide(0.55, 98, 294), 30), glide(0.55, 350, 2600), 3) * gulps
    layers = layered(faded(driven(suction, 2), 0.02, 0.2), 0.6 * thump(0.12, 240, 90))
    return in_hall(layered(layers, later(0.42, 0.35 * chime("F5 A5", 0.06, 0.3))), 0.8, 0.25)


def countered() -> Signal:
    parry = layered(anvil(880, 0.5), 0.6 * ring(0.6, 1320, GLASS), 0.7 * thump(0.1, 420, 150))
    return in_hall(layered(driven(parry, 1.8), 0.4 * whoosh(0.3, 5000, 900)), 1, 0.28)


def teleport() -> Signal:
    warp = fm(glide(0.36, 1760, 220, 2350) * wobble(0.36, 38, 0.07), 1.5, 1.3)
    layers = layered(0.6 * faded(warp, 0.01, 0.12), 0.5 * whoosh(0.4, 6000, 900, 6000))
    return in_hall(layered(layers, later(0.26, 0.4 * ring(0.4, 1760, GLASS))), 0.9, 0.3)


def hide() -> Signal:
    return in_hall(
        layered(whoosh(0.6, 6500, 3000, 1100), 0.12 * chime("D5 A4", 0.12, 0.4)), 0.6, 0.2
    )


def mend() -> Signal:
    return in_hall(layered(chime("F5 A5 C6 F6", 0.045, 0.28, 4), 0.25 * latch(1100)), 0.8, 0.28)


def recover() -> Signal:
    swell = fm(glide(0.7, 294, 440, 440), 2, 0.5) + 0.5 * sine(glide(0.7, 440, 587, 587))
    return in_hall(faded(swell * wobble(0.7, 9, 0.2), 0.2, 0.45), 0.8, 0.25)


def orb_spent() -> Signal:
    fizzle = struck(fm(drop(0.45, 1400, 160, 0.16) * wobble(0.45, 27, 0.1), 1.41, 1.2), fall=3)
    return in_hall(
        layered(0.6 * fizzle, 0.6 * shards(0.3, 7, 1500, GLASS), snap(0.02, 4000)), 0.6, 0.2
    )


EFFECTS = (
    dash,
    spawn,
    follow,
    stun,
    slow,
    execute,
    drain,
    countered,
    teleport,
    hide,
    mend,
    recover,
    orb_spent,
)
