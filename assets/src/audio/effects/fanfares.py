"""Announcements: rounds, waves and the boss."""

from .. import drums
from ..instruments import brass
from ..kit.filters import in_hall, lowpass
from ..kit.signal import Signal, driven, drop, faded, glide, in_turn, later, layered, normalised
from ..kit.sources import hertz, saw_choir, wobble
from .layers import blast, chime, whoosh


def horns(*chords: tuple[float, str]) -> Signal:
    """Chords one after another, each held for its seconds."""
    start, notes = 0.0, []
    for held, chord in chords:
        notes += [later(start, brass(hertz(note), held * 0.85)) for note in chord.split()]
        start += held
    return normalised(layered(*notes))


def accent() -> Signal:
    return normalised(layered(drums.kick(), 0.7 * drums.tom(73), 0.3 * drums.crash()))


def klaxon(seconds: float, frequency: float) -> Signal:
    pitch = drop(seconds, frequency * 0.7, frequency, 0.06)
    reeds = saw_choir(pitch, 14) + saw_choir(pitch * 1.5, 14) + saw_choir(pitch / 2, 8)
    return faded(lowpass(driven(reeds, 3), glide(seconds, 1200, 2600, 900), 2), 0.02, seconds / 3)


def round_start() -> Signal:
    call = horns((0.7, "D3 A3 D4 A4 D5"))
    return in_hall(layered(call, 0.8 * accent(), 0.35 * chime("A6", 0, 0.8)), 1.6, 0.3)


def wave() -> Signal:
    calls = in_turn(0.36, klaxon(0.3, hertz("D4")), klaxon(0.65, hertz("G4")))
    return in_hall(layered(0.5 * calls, drums.tom(73), later(0.36, accent())), 1.8, 0.4)


def boss_defeated() -> Signal:
    """Waits for the boss to finish exploding."""
    call = horns((0.2, "Eb3 Bb3 G4"), (0.2, "F3 C4 A4"), (0.9, "G3 D4 G4 B4 D5"))
    fanfare = layered(call, later(0.4, 0.3 * chime("G5 D6 G6", 0.07, 0.7, 3.5)))
    return later(1.3, in_hall(fanfare, 1.6, 0.35))


def boss() -> Signal:
    low, high = klaxon(0.75, hertz("D3")), klaxon(0.75, hertz("Eb3"))
    calls = in_turn(0.75, low, high, klaxon(1.4, hertz("D2")))
    blow = layered(drums.thump(0.8, 140, 37), 0.5 * drums.anvil(110, 1.3))
    return in_hall(layered(0.7 * calls, in_turn(0.75, blow, blow, blast(1.5, 37))), 2.4, 0.4)


def boss_phase() -> Signal:
    throat = saw_choir(glide(1.3, 55, 104, 110, 73), 60) * wobble(1.3, 29, 0.6)
    roar = faded(lowpass(driven(throat, 5), glide(1.3, 500, 2800, 1500, 400), 3), 0.05, 0.6)
    layers = layered(0.6 * roar, blast(0.8, 44), 0.4 * whoosh(1.2, 500, 3500, 700))
    return in_hall(layers, 1.8, 0.35)


def victory() -> Signal:
    pickup = [(0.13, "D4 A4")] * 3
    cadence = [(0.39, "Bb2 F4 Bb4 D5"), (0.39, "C3 G4 C5 E5"), (1.6, "D3 A3 F#4 A4 D5 F#5")]
    roll = in_turn(0.39, 0.5 * drums.snare(), drums.tom(117), drums.tom(131), 1.3 * accent())
    glitter = later(1.17, chime("D6 F#6 A6 D7 A6 D7", 0.09, 0.9, 3.5))
    return in_hall(layered(horns(*pickup, *cadence), 0.45 * roll, 0.12 * glitter), 2.2, 0.35)


def defeat() -> Signal:
    call = horns((0.55, "G2 D4 G4 Bb4"), (0.55, "A2 C#4 E4 A4"), (1.7, "D2 D3 A3 D4 F4"))
    toll = later(1.1, layered(drums.thump(1.2, 110, 37), 0.5 * drums.anvil(147, 2.2)))
    return in_hall(layered(lowpass(call, 1500), 0.5 * toll), 2.6, 0.45)


def round_over() -> Signal:
    call = horns((0.3, "Bb2 F4 Bb4 D5"), (0.3, "C3 E4 G4 C5"), (1.2, "D3 A3 E4 A4 D5"))
    return in_hall(layered(call, later(0.6, 0.55 * accent())), 2, 0.35)


EFFECTS = (round_start, wave, boss_defeated, boss, boss_phase, victory, defeat, round_over)
