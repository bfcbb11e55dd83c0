"""Redshift: drum and bass in B minor, with long lines over a racing beat."""

from .. import drums
from ..instruments import bell, deep_bass, flute, keys, lead, pad, pluck, reed, round_bass, stab
from ..kit.score import Part, Song
from .form import ALL, BARS, CALM, CLIMAX, FIGHTING, STRAINS, THIRD
from .transitions import transitions

TEMPO = 160

BM = "B1 F#3 B3 D4 F#4"
G = "G1 G3 B3 D4 F#4"
D = "D2 F#3 A3 D4 F#4"
A = "A1 A3 C#4 E4 A4"
EM = "E2 G3 B3 E4 G4"
FSM = "F#1 F#3 A3 C#4 E4"

ORBIT = [BM, BM, G, G, EM, EM, FSM, FSM]
ESCAPE = [G, G, A, A, D, FSM, BM, BM]
FALL = [EM, BM, G, D, EM, G, A, A]
CHORDS = ORBIT + ESCAPE + FALL

STARS = "F#5 . . B5 | . . C#6 D6 | B5 . | . . F#5 D5 | G5 . . B5 | . . A5 G5 | F#5 . | C#5 ."
GLIDE = "D5 - - B4 | F#5 - - . | E5 - - C#5 | A5 - - . | F#5 - A5 - | E5 - C#5 - | D5 C#5 | B4 ."
EMBER = """B4 E5 G5 - | F#5 - D5 . | B4 D5 G5 - | F#5 - A4 . |
           G4 B4 E5 - | D5 - G5 - | E5 - - C#5 | A4 ."""

PULSAR = """B4 . F#5 . B4 D5 . F#5 | . E5 D5 . C#5 D5 . . | B4 . G5 . B4 D5 . G5 |
            . F#5 D5 . B4 . . . | B4 . E5 . B4 E5 . G5 | . A5 G5 . F#5 E5 . . |
            F#5 . C#5 . A4 C#5 . E5 | F#5 - . ."""
WAKE = """B4 - - D5 - - G5 - | F#5 - - - D5 - B4 - | C#5 - - E5 - - A5 - | E5 - - - C#5 - A4 - |
          D5 - - F#5 - - A5 - | A5 - - F#5 - - E5 - | D5 - - C#5 - - D5 - | B4 - - ."""
STATIC = """E5 E5 . B4 . G4 B4 . | D5 D5 . B4 . F#4 B4 . | D5 D5 . B4 . G4 B4 D5 |
            F#5 - - D5 - - A4 . | G5 G5 . E5 . B4 E5 . | G5 G5 . D5 . B4 D5 G5 |
            A5 - - E5 - - C#5 - | E5 - . ."""

FLARE = """B5 - - - - - F#5 - | B5 - C#6 - D6 - C#6 - | B5 - - - - - G5 - | D5 - G5 - B5 - A5 - |
           G5 - - - - - E5 - | G5 - A5 - B5 - E6 - | C#6 - - A5 - - F#5 - | A5 - C#6 -"""
HORIZON = """D6 - - B5 - - G5 - | B5 - D6 - E6 - D6 - | C#6 - - A5 - - E5 - |
             A5 - C#6 - E6 - C#6 - | D6 - - A5 - - F#5 - | C#6 - - A5 - - C#6 - |
             D6 - C#6 - B5 - A5 - | B5 - - ."""
REENTRY = """E6 - D6 B5 - G5 B5 - | D6 - C#6 B5 - F#5 B5 - | B5 - A5 G5 - D5 G5 - | A5 - F#5 D5 |
             E5 F#5 G5 - B5 - G5 - | G5 A5 B5 - D6 - B5 - | C#6 - - E6 - - C#6 - | A5 - E5 A5"""

TWO_STEP = "X.........X.....|X.x.......X....."
SPARKS = "2' 4? 3' 2'? 4' 3'? 2' 4? 3' 2'? 4' 3'? 2' 4? 3' 4'?"


def calm() -> Song:
    parts = [
        Part(-24).figure(round_bass, 0, CHORDS, "0"),
        Part(-22, reverb=0.7).figure(pad, 0, CHORDS, "*"),
        Part(-28, reverb=0.4, echo=0.6, pan=-0.3).figure(keys, 0, CHORDS, "1 - - 3? - - 4 -"),
        Part(-24, reverb=0.7, echo=0.8, pan=0.2).melody(bell, 0, STARS).melody(bell, 16, EMBER),
        Part(-23, reverb=0.6, echo=0.5).melody(flute, 8, GLIDE),
        Part(-34, reverb=0.9, echo=0.4).beat(drums.rim(), ALL, "..X."),
    ]
    kick = Part(-27).beat(drums.kick(), ALL, "X.......|.....x..")
    return Song(TEMPO, BARS, kick, parts, CALM, hall_seconds=3.4)


def fighting() -> Song:
    blips = Part(-22.5, reverb=0.3, echo=0.6, pan=0.15)
    parts = [
        Part(-19.5, pump=0.35).figure(deep_bass, 0, CHORDS, "0 - - - - 0 - - | 0 - - 0 - - 0' -"),
        Part(-25, reverb=0.6, pump=0.3).figure(pad, 0, ORBIT + ESCAPE, "*"),
        Part(-26, reverb=0.4, echo=0.5, pan=-0.2).figure(keys, 16, FALL, "* - . * - . . ."),
        blips.melody(pluck, 0, PULSAR).melody(pluck, 16, STATIC),
        Part(-22.5, reverb=0.45, echo=0.5).melody(reed, 8, WAKE),
        Part(-22, reverb=0.2).beat(drums.snare(), ALL, "....X..o....X...|....X..o.o..X..o"),
        Part(-32, pan=-0.25).beat(drums.hat(0.05), ALL, "X.x.X.xoXox.X.x."),
        Part(-35, pan=0.4).beat(drums.shaker(), THIRD, "xoXoxoXoxoXoxoXo"),
        *transitions(TEMPO, STRAINS, -28),
    ]
    return Song(TEMPO, BARS, Part(-20).beat(drums.kick(), ALL, TWO_STEP), parts, FIGHTING)


def climax() -> Song:
    rolls = "....X..o.x..X..o|.o..X..o.x..X.x.|....X..o.x..X..o|.o..X..x.xX.xoXx"
    ride = Part(-30, pan=-0.25).beat(drums.hat(0.05), ALL, "XoxoXoxoXoxoXoxo")
    parts = [
        Part(-19, pump=0.35).figure(deep_bass, 0, CHORDS, "0 - 0 0' - 0 0' 0"),
        Part(-24, reverb=0.5, pump=0.4).figure(pad, 0, CHORDS, "*"),
        Part(-25, reverb=0.35, echo=0.4).figure(stab, 8, ESCAPE + FALL, "*' . . * . * . ."),
        Part(-27, reverb=0.2, echo=0.5, pump=0.3, pan=0.35).figure(pluck, 0, CHORDS, SPARKS),
        Part(-20.5, reverb=0.4, echo=0.45).melody(lead, 0, f"{FLARE}|{HORIZON}|{REENTRY}"),
        Part(-21, reverb=0.2).beat(drums.snare(), ALL, rolls),
        ride.beat(drums.hat(0.3), ALL, "xxxx"),
        *transitions(TEMPO, STRAINS, -24),
    ]
    kick = Part(-19).beat(drums.kick(), ALL, "X.x.......Xx....|X.x...x...X.....")
    return Song(TEMPO, BARS, kick, parts, CLIMAX)


LOOPS = (calm, fighting, climax)
