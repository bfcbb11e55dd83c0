"""The turns of a match, and what happens to a mode's pieces. Good news rises, and bad falls."""

from .. import drums
from ..kit.filters import bandpass, in_hall, lowpass
from ..kit.signal import Signal, faded, glide, in_turn, later, layered, normalised, struck, swelled
from ..kit.sources import crackle, hertz, sine, wide_noise
from .fanfares import accent, horns, klaxon
from .layers import blast, chime, latch, power_down, shards, whoosh


def notice_news() -> Signal:
    return in_hall(chime("A5 D6", 0.11, 0.4), 0.8, 0.2)


def notice_taken() -> Signal:
    call = horns((0.11, "D4 A4"), (0.11, "F#4 D5"), (0.4, "A4 E5"))
    return in_hall(layered(call, 0.3 * chime("D6 F#6 A6", 0.11, 0.3)), 1, 0.25)


def notice_stolen() -> Signal:
    calls = (klaxon(0.2, hertz(note)) for note in ("A4", "Eb4", "A4", "Eb4"))
    return in_hall(in_turn(0.19, *calls), 0.9, 0.25)


def notice_dropped() -> Signal:
    return in_hall(layered(chime("A5 E5 C5", 0.09, 0.3, 3.5), 0.6 * drums.tom(98)), 0.8, 0.2)


def notice_returned() -> Signal:
    return in_hall(layered(chime("D5 A5 D6", 0.08, 0.5), later(0.16, 0.6 * latch(520))), 0.9, 0.2)


def notice_scored() -> Signal:
    call = horns((0.12, "A3 E4 A4"), (0.12, "A3 E4 C#5"), (0.8, "D3 A3 F#4 D5 A5"))
    glitter = chime("D6 F#6 A6 D7", 0.07, 0.6, 3.5)
    return in_hall(layered(call, later(0.24, layered(0.7 * accent(), 0.2 * glitter))), 1.5, 0.3)


def notice_conceded() -> Signal:
    call = lowpass(horns((0.28, "Bb2 F3 Db4"), (0.75, "A2 E3 C4")), 1500)
    return in_hall(layered(call, later(0.28, 0.6 * drums.thump(0.7, 110, 37))), 1.5, 0.3)


def notice_captured() -> Signal:
    call = horns((0.14, "G3 D4 G4"), (0.45, "D4 A4 D5"))
    return in_hall(layered(call, later(0.14, 0.35 * chime("A6", 0, 0.5))), 1.1, 0.25)


def notice_ceded() -> Signal:
    call = lowpass(horns((0.16, "D3 A3 F4"), (0.45, "Bb2 F3 Db4")), 1800)
    return in_hall(layered(call, 0.25 * power_down(0.6, 440)), 1.1, 0.25)


def notice_alarm() -> Signal:
    return in_hall(in_turn(0.42, klaxon(0.34, hertz("F3")), klaxon(0.5, hertz("F3"))), 1.5, 0.4)


def notice_overtime() -> Signal:
    call = horns((0.16, "D3 D4"), (0.16, "Eb3 Eb4"), (0.16, "E3 E4"), (0.7, "F3 B3 F4 B4"))
    roll = in_turn(0.16, *[drums.tom(98)] * 3, accent())
    return in_hall(layered(call, 0.6 * roll), 1.4, 0.3)


def notice_revived() -> Signal:
    return in_hall(chime("G5 B5 D6 G6", 0.08, 0.5), 1, 0.3)


def notice_eliminated() -> Signal:
    return in_hall(layered(drums.anvil(147, 1.2), 0.8 * drums.thump(0.7, 120, 40)), 1.5, 0.35)


def item_take() -> Signal:
    return layered(latch(700), 0.5 * struck(sine(glide(0.3, 330, 990)), 0.02, 3))


def item_throw() -> Signal:
    return layered(whoosh(0.35, 500, 2600, 1200), 0.5 * drums.thump(0.12, 240, 110))


def item_drop() -> Signal:
    return in_turn(0.13, drums.anvil(392, 0.3), 0.5 * drums.anvil(415, 0.25))


def door() -> Signal:
    return layered(latch(300), 0.7 * whoosh(0.5, 2600, 900), later(0.4, latch(210)))


def revive() -> Signal:
    surge = swelled(sine(glide(0.35, 110, 880)))
    return layered(0.6 * surge, later(0.33, layered(chime("D6 A6", 0.06, 0.5), 0.6 * latch(600))))


def blowout() -> Signal:
    """The plates go one after another, and then the air does."""
    gale = normalised(bandpass(wide_noise(3.2), glide(3.2, 2600, 1500, 500, 160), 0.9))
    tearing = normalised(bandpass(crackle(1.2, 260), 1400, 3))
    plates = in_turn(0.27, blast(1.6, 34), 0.6 * blast(0.9, 48), 0.5 * blast(0.9, 41))
    rest = layered(0.7 * faded(gale, 0.15, 2.6), 0.4 * struck(tearing), 0.3 * shards(1.6, 22, 700))
    return in_hall(layered(plates, rest, later(0.3, 0.25 * power_down(1.8, 330))), 1.6, 0.3)


EFFECTS = (
    notice_news,
    notice_taken,
    notice_stolen,
    notice_dropped,
    notice_returned,
    notice_scored,
    notice_conceded,
    notice_captured,
    notice_ceded,
    notice_alarm,
    notice_overtime,
    notice_revived,
    notice_eliminated,
    item_take,
    item_throw,
    item_drop,
    door,
    revive,
    blowout,
)
