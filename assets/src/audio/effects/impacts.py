"""Things that hit, break and blow up."""

from ..drums import anvil, snap, thump
from ..kit.filters import in_hall, lowpass
from ..kit.signal import Signal, driven, drop, faded, glide, in_turn, later, layered, struck
from ..kit.sources import GLASS, PLATE, fm, pulse, ring, saw_choir, wobble
from .layers import arc, blast, chime, shards


def step() -> Signal:
    heel = layered(
        0.6 * thump(0.07, 210, 105), 0.3 * ring(0.11, 410, PLATE), 0.3 * snap(0.025, 1700)
    )
    return in_hall(layered(heel, later(0.035, 0.15 * snap(0.03, 3200))), 0.25, 0.1)


def wall_hit() -> Signal:
    layers = layered(snap(0.06, 2600), 0.5 * ring(0.17, 980, PLATE), 0.6 * thump(0.06, 400, 170))
    return in_hall(driven(layers, 2), 0.4, 0.2)


def wall_blast() -> Signal:
    return in_hall(layered(blast(0.4, 75), 0.5 * anvil(210), 0.2 * shards(0.3, 6, 1300)), 0.9, 0.25)


def hit() -> Signal:
    layers = layered(
        0.55 * thump(0.11, 380, 120), 0.7 * ring(0.2, 540, PLATE), 0.8 * snap(0.07, 1700)
    )
    return in_hall(driven(layered(layers, 0.3 * struck(arc(0.14, 700))), 2.5), 0.4, 0.14)


def hit_given() -> Signal:
    """Dry and high, in a band that the shots leave free."""
    return layered(ring(0.13, 1760, (1, 1.5, 2, 3)), 0.4 * snap(0.012, 5000))


def hit_taken() -> Signal:
    fault = struck(lowpass(pulse(drop(0.26, 310, 110, 0.08)) * wobble(0.26, 55, 0.7), 2400))
    crunch = driven(layered(0.7 * ring(0.3, 330, PLATE), snap(0.16, 1300), fault), 4)
    return in_hall(layered(crunch, 0.8 * thump(0.26, 210, 56)), 0.45, 0.12)


def block() -> Signal:
    ricochet = struck(fm(drop(0.24, 3100, 1300, 0.09), 0.5, 0.8))
    layers = layered(ring(0.3, 1175, GLASS), 0.45 * ricochet, 0.6 * snap(0.02, 4500))
    return in_hall(layered(layers, 0.5 * thump(0.06, 500, 250)), 0.6, 0.22)


def _power_down(seconds: float, frequency: float) -> Signal:
    motor = saw_choir(glide(seconds, frequency, frequency / 3, frequency / 14), 30)
    motor = lowpass(motor, glide(seconds, 4500, 250), 3) * wobble(seconds, 17, 0.5)
    return faded(driven(motor, 2), 0.02, seconds * 0.8)


def wreck() -> Signal:
    scrap = later(0.09, 0.3 * shards(0.65, 14, 620))
    layers = layered(blast(0.6, 62), 0.5 * anvil(260), 0.25 * _power_down(0.6, 900), scrap)
    return in_hall(layers, 1, 0.22)


def kill_given() -> Signal:
    bells = layered(chime("D6 A6", 0.075, 0.5, 3), 0.7 * chime("D5 A5", 0.075, 0.4))
    return in_hall(layered(bells, 0.9 * thump(0.16, 220, 73)), 0.9, 0.25)


def scored() -> Signal:
    """Short, since the enemies fall by the dozen."""
    return in_hall(chime("A5 D6", 0.04, 0.16, 3), 0.5, 0.18)


def death() -> Signal:
    layers = layered(thump(0.9, 150, 36), 0.7 * _power_down(1.5, 590), 0.3 * struck(arc(0.6, 220)))
    return in_hall(layers, 1.8, 0.35)


def explosion_small() -> Signal:
    return in_hall(blast(0.42, 85), 0.7, 0.2)


def explosion() -> Signal:
    return in_hall(layered(blast(1.0, 52), later(0.12, 0.17 * shards(0.7, 11, 750))), 1.3, 0.25)


def explosion_huge() -> Signal:
    chain = in_turn(
        0.19, 0.8 * blast(0.7, 60), 0.55 * blast(0.5, 80), 0.6 * blast(0.6, 68), blast(2.8, 36)
    )
    hull = later(0.57, layered(0.4 * anvil(82, 2.6), 0.17 * shards(2.0, 36, 420)))
    return in_hall(layered(chain, hull, 0.22 * _power_down(2.4, 440)), 2.4, 0.3)


EFFECTS = (
    step,
    wall_hit,
    wall_blast,
    hit,
    hit_given,
    hit_taken,
    block,
    wreck,
    kill_given,
    scored,
    death,
    explosion_small,
    explosion,
    explosion_huge,
)
