"""Bulkhead: a gallop over a broken beat in G minor, and horns for those who hold the line."""

from .. import drums
from ..instruments import bell, brass, driving_bass, lead, pad, pluck, round_bass, stab
from ..kit.score import Part, Song
from .form import ALL, BARS, CALM, CLIMAX, FIGHTING, FIRST, STRAINS, THIRD
from .transitions import transitions

TEMPO = 144

GM = "G1 G3 Bb3 D4 G4"
EB = "Eb2 G3 Bb3 Eb4 G4"
F = "F1 A3 C4 F4 A4"
CM = "C2 G3 C4 Eb4 G4"
BB = "Bb1 Bb3 D4 F4 Bb4"
D = "D2 A3 D4 F#4 A4"

MARCH = [GM, GM, EB, F, GM, GM, CM, D]
RALLY = [EB, F, BB, GM, CM, EB, D, D]
WATCH = [CM, CM, GM, GM, EB, CM, D, D]
CHORDS = MARCH + RALLY + WATCH

VIGIL = """G3 - - D4 | Bb3 - - . | G3 - Bb3 Eb4 | C4 - - . |
           D4 - - G4 | D4 - Bb3 . | C4 - Eb4 C4 | A3 - - ."""
HOPE = "Bb3 - Eb4 G4 | F4 - C4 - | D4 - F4 Bb4 | G4 . | Eb4 - G4 C5 | Bb4 - G4 - | A4 F#4 | D4 ."
SIGNAL = "G5 . Eb5 . | C5 . . D5 | Bb4 . D5 . | G5 . | G5 . Bb5 . | G5 . Eb5 . | F#5 . D5 . | A5 ."

CALL = """G4 - - D4 G4 - A4 - | Bb4 - - A4 G4 - D5 - | Eb5 - - - Bb4 - G4 - | A4 - - - - - F4 - |
          G4 - - D4 G4 - A4 - | Bb4 - - C5 D5 - G5 - | Eb5 - - D5 C5 - G4 - | A4 - F#4 ."""
MUSTER = """G4 - G4 Bb4 Eb5 - D5 Eb5 | C5 - A4 F4 | F4 - F4 Bb4 D5 - C5 D5 | Bb4 - G4 . |
            G4 - G4 C5 Eb5 - D5 C5 | Bb4 - G4 Bb4 Eb5 - G5 - | F#5 - D5 A4 | D5 - - ."""
SORTIE = """C5 - C5 C5 Eb5 - G5 - | Eb5 D5 C5 - G4 - . . | Bb4 - Bb4 Bb4 D5 - G5 - |
            D5 C5 Bb4 - G4 - . . | G4 - Bb4 Eb5 G5 - F5 Eb5 | Eb5 - D5 C5 G5 - Eb5 C5 |
            D5 - A4 D5 F#5 - A5 - | F#5 D5 A4 ."""

CHARGE = """D5 - G5 - Bb5 - A5 G5 | D6 - - - Bb5 - G5 - | G5 - Bb5 - Eb6 - D6 Bb5 | C6 - A5 F5 |
            D5 - G5 - Bb5 - C6 D6 | D6 - C6 Bb5 A5 - G5 - | G5 - C6 - Eb6 - D6 C6 | A5 - D6 ."""
STAND = """G5 - - Bb5 - - G5 - | A5 - - F5 - - C5 - | D5 - F5 - Bb5 - A5 - | G5 - - - - - D5 - |
           Eb5 - - G5 - - C6 - | Bb5 - - G5 - - Eb5 G5 | A5 - - G5 F#5 - G5 - | A5 - - ."""
BANNER = """C6 - - G5 - - Eb5 - | G5 - - - - C6 Bb5 A5 | Bb5 - - G5 - - D5 - |
            G5 - - - - G5 A5 Bb5 | Bb5 - - Eb6 - - D6 - | C6 - - G5 - - C6 - | D6 - - A5 - - F#5 - |
            A5 G5 F#5 D5"""

GALLOP = "0 - 0 0 0 - 0 0 0 - 0 0 0' - 0 0"
RIPPLE = "4 3? 2? 4 3? 2? 2' 3? 4 3? 2? 3' 4? 3? 2' 4?"
BROKEN_KICK, BROKEN_SNARE = "X.....X...X.....|X.x.......X..x..", "....X..o.o..X...|....X..o....X..o"


def calm() -> Song:
    parts = [
        Part(-23).figure(round_bass, 0, CHORDS, "0 - - 0? - - 0? ."),
        Part(-24, reverb=0.5).figure(pad, 0, CHORDS, "*"),
        Part(-22, reverb=0.7, echo=0.2).melody(brass, 0, f"{VIGIL}|{HOPE}"),
        Part(-24, reverb=0.6, echo=0.7, pan=0.2).melody(bell, 16, SIGNAL),
        Part(-33, reverb=0.5, pan=-0.2).beat(
            drums.snare(), ALL, "x...o.o.x.......|x...o.oox.o.o..."
        ),
        Part(-33, reverb=1, echo=0.5, pan=0.5).beat(drums.anvil(587), THIRD, "........|..X..x.."),
    ]
    war_drum = Part(-26, reverb=0.4).beat(drums.tom(73), ALL, "X.....x.........")
    return Song(TEMPO, BARS, war_drum, parts, CALM)


def fighting() -> Song:
    parts = [
        Part(-19.5, pump=0.4).figure(driving_bass, 0, CHORDS, GALLOP),
        Part(-27, reverb=0.2, echo=0.5, pump=0.3, pan=-0.3).figure(pluck, 0, MARCH + RALLY, RIPPLE),
        Part(-25, reverb=0.4, pump=0.4).figure(pad, 8, RALLY, "*"),
        Part(-25, reverb=0.35, echo=0.3).figure(stab, 16, WATCH, "* . . * . . * . | ."),
        Part(-21, reverb=0.4, echo=0.2).melody(brass, 0, f"{CALL}|{MUSTER}"),
        Part(-22, reverb=0.3, echo=0.4, pan=0.15).melody(pluck, 16, SORTIE),
        Part(-23, reverb=0.25).beat(drums.snare(), ALL, BROKEN_SNARE),
        Part(-32, pan=0.25).beat(drums.hat(), ALL, "X.xoX.xoX.xoXoxo"),
        Part(-31, reverb=0.7, pan=0.5).beat(drums.anvil(587), FIRST, "........|..X..x.."),
        *transitions(TEMPO, STRAINS, -26),
    ]
    return Song(TEMPO, BARS, Part(-19.5).beat(drums.kick(), ALL, BROKEN_KICK), parts, FIGHTING)


def climax() -> Song:
    tune = f"{CHARGE}|{STAND}|{BANNER}"
    cymbals = Part(-30.5, pan=0.25).beat(drums.hat(), ALL, "X.xoX.xoX.xoXoxo")
    parts = [
        Part(-19.5, pump=0.4).figure(driving_bass, 0, CHORDS, GALLOP),
        Part(-26, reverb=0.2, echo=0.5, pump=0.3, pan=-0.3).figure(pluck, 8, RALLY + WATCH, RIPPLE),
        Part(-24.5, reverb=0.4, pump=0.4).figure(pad, 0, CHORDS, "*"),
        Part(-25, reverb=0.35, echo=0.3).figure(stab, 0, MARCH + RALLY, "* . . * . . * ."),
        Part(-21.5, reverb=0.4, echo=0.2).melody(brass, 0, tune, octave=-1),
        Part(-21.5, reverb=0.3, echo=0.35).melody(lead, 0, tune),
        Part(-22, reverb=0.25).beat(drums.snare(), ALL, BROKEN_SNARE),
        Part(-27, reverb=0.4).beat(drums.tom(98), THIRD, "X..x..x...x.x.xx"),
        cymbals.beat(drums.hat(0.25), ALL, "xxxx"),
        *transitions(TEMPO, STRAINS, -23),
    ]
    kick = Part(-19).beat(drums.kick(), ALL, "X..x..X.X.X..x..")
    return Song(TEMPO, BARS, kick, parts, CLIMAX)


LOOPS = (calm, fighting, climax)
