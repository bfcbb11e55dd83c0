"""Things that hit, break and blow up."""

from ..drums import anvil, snap, thump
from ..kit.filters import in_hall, lowpass
from ..kit.signal import Signal, driven, drop, glide, in_turn, later, layered, struck
from ..kit.sources import GLASS, PLATE, fm, pulse, ring, sine, wobble
from .layers import arc, blast, chime, power_down, shards, whoosh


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


def kill_given() -> Signal:
    bells = layered(chime("D6 A6", 0.075, 0.5, 3), 0.7 * chime("D5 A5", 0.075, 0.4))
    return in_hall(layered(bells, 0.9 * thump(0.16, 220, 73)), 0.9, 0.25)


def scored() -> Signal:
    """Short, since the enemies fall by the dozen."""
    return in_hall(chime("A5 D6", 0.04, 0.16, 3), 0.5, 0.18)


def death() -> Signal:
    layers = layered(thump(0.9, 150, 36), 0.7 * power_down(1.5, 590), 0.3 * struck(arc(0.6, 220)))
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
    return in_hall(layered(chain, hull, 0.22 * power_down(2.4, 440)), 2.4, 0.3)


def assist() -> Signal:
    """The first half of a kill's chime."""
    return in_hall(layered(chime("A5 D6", 0.07, 0.35, 3), 0.4 * thump(0.1, 220, 110)), 0.7, 0.22)


def shell_burst() -> Signal:
    crump = layered(
        blast(0.55, 66), 0.7 * snap(0.09, 900), later(0.05, 0.3 * whoosh(0.4, 3000, 700))
    )
    return in_hall(layered(crump, later(0.07, 0.14 * shards(0.35, 9, 1500))), 0.9, 0.22)


def barrel_blast() -> Signal:
    drum = layered(anvil(131, 0.9), later(0.42, 0.35 * anvil(196, 0.4)))
    return in_hall(
        layered(blast(1.15, 46), 0.55 * drum, 0.4 * whoosh(0.9, 500, 2400, 500)), 1.4, 0.27
    )


def crate_break() -> Signal:
    cracks = in_turn(0.028, snap(0.05, 1500, 2), 0.8 * snap(0.04, 2300, 2), snap(0.11, 800, 2))
    planks = later(0.08, 0.5 * shards(0.35, 8, 260, (1, 2.7, 5.2)))
    return in_hall(driven(layered(cracks, 0.7 * thump(0.13, 240, 90), planks), 2), 0.5, 0.15)


def shove() -> Signal:
    slam = driven(layered(thump(0.24, 190, 52), 0.6 * anvil(165, 0.25), 0.5 * snap(0.05, 900)), 2.5)
    return in_hall(layered(slam, later(0.03, 0.4 * whoosh(0.32, 2400, 1300, 700))), 0.5, 0.15)


def fall() -> Signal:
    """There is no floor to land on, so it only dwindles."""
    cry = fm(glide(1.1, 1200, 620, 190) * wobble(1.1, 9, 0.035), 2, 0.7)
    rush = layered(struck(cry, 0.03, 3), 0.5 * whoosh(0.9, 2200, 300))
    slip = layered(0.6 * ring(0.15, 480, PLATE), 0.4 * struck(sine(drop(0.2, 160, 70, 0.05))))
    return in_hall(layered(slip, rush), 1.6, 0.35)


EFFECTS = (
    wall_hit,
    wall_blast,
    hit,
    hit_given,
    hit_taken,
    block,
    kill_given,
    scored,
    death,
    explosion_small,
    explosion,
    explosion_huge,
    assist,
    shell_burst,
    barrel_blast,
    crate_break,
    shove,
    fall,
)
