"""Gantry: a work song in twelve-eight and F sharp minor, for marimba, anvils and big drums."""

from .. import drums
from ..instruments import brass, flute, lead, mallet, organ, pad, round_bass, snarling_bass
from ..kit.score import Part, Song
from .form import ALL, BARS, CALM, CLIMAX, FIGHTING, STRAINS

TEMPO = 125

FSM = "F#1 F#3 A3 C#4 F#4"
E = "E2 G#3 B3 E4 G#4"
D = "D2 F#3 A3 D4 F#4"
A = "A1 A3 C#4 E4 A4"
BM = "B1 F#3 B3 D4 F#4"
CSM = "C#2 G#3 C#4 E4 G#4"

HAUL = [FSM, FSM, E, FSM, FSM, A, BM, CSM]
HOIST = [A, E, BM, FSM, D, A, E, E]
SWAY = [D, CSM, BM, A, D, E, FSM, CSM]
CHORDS = HAUL + HOIST + SWAY

DAWN = """C#5 - - - - B4 A4 - - B4 - - | C#5 - F#4 . | B4 - - - - A4 G#4 - - E4 - - | F#4 - - . |
          C#5 - - - - E5 F#5 - - E5 - - | E5 - C#5 . | D5 - - - - C#5 B4 - - A4 - - | G#4 - - ."""
CHIME = """E5 . A5 C#6 . A5 | B5 . G#5 E5 . . | D5 . F#5 B5 . F#5 | A5 . F#5 C#5 . . |
           D5 . F#5 A5 . D6 | C#6 . A5 E5 . A5 | B5 . G#5 E5 . F#5 | G#5 ."""
REST = """F#5 - - A5 - F#5 | E5 - - G#5 - E5 | D5 - - F#5 - D5 | C#5 - - . |
          A4 - D5 F#5 - A5 | G#5 - E5 B4 - G#4 | A4 - B4 C#5 - F#5 | E5 - C#5 ."""

SHANTY = """F#4 - F#4 A4 - B4 C#5 - - C#5 - B4 | A4 - F#4 A4 - B4 C#5 - - . . . |
            B4 - B4 G#4 - E4 G#4 - A4 B4 - G#4 | A4 - G#4 F#4 - E4 F#4 - - . . . |
            F#4 - F#4 A4 - B4 C#5 - - F#5 - - | E5 - C#5 A4 - C#5 E5 - - . . . |
            D5 - C#5 B4 - D5 F#5 - - D5 - B4 | C#5 - G#4 ."""
JIG = """A5 E5 C#5 A4 C#5 E5 A5 - G#5 A5 - B5 | G#5 E5 B4 G#4 B4 E5 G#5 - - . . . |
         F#5 D5 B4 F#4 B4 D5 F#5 - E5 F#5 - G#5 | A5 F#5 C#5 A4 C#5 F#5 A5 - - . . . |
         A5 F#5 D5 A5 F#5 D5 B5 - A5 F#5 - D5 | E5 C#5 A4 E5 C#5 A4 A5 - G#5 E5 - C#5 |
         B4 E5 G#5 B5 - G#5 A5 - F#5 G#5 - E5 | B4 E5 G#5 ."""
HEAVE = """A4 - - D5 - - F#5 - E5 D5 - - | G#4 - - C#5 - - E5 - D5 C#5 - - |
           F#4 - - B4 - - D5 - C#5 B4 - - | C#5 - A4 . | A4 - D5 F#5 - - F#5 - E5 D5 - F#5 |
           E5 - - B4 - - E5 - F#5 G#5 - - | A5 - G#5 F#5 - E5 F#5 - - C#5 - - | E5 C#5 G#4 ."""

LAUNCH = """F#5 - - - - C#5 F#5 - G#5 A5 - B5 | C#6 - A5 F#5 | G#5 - - - - E5 G#5 - A5 B5 - G#5 |
            A5 - F#5 . | F#5 - - - - A5 C#6 - B5 A5 - B5 | C#6 - E6 C#6 |
            D6 - - B5 - - F#5 - B5 D6 - - | C#6 - G#5 ."""
ALOFT = """C#6 - - E6 - C#6 | B5 - - G#5 - E5 | F#5 - B5 D6 - C#6 | C#6 - A5 F#5 |
           A5 - - D6 - A5 | C#6 - B5 A5 - E5 | G#5 - A5 B5 - E6 | B5 - - ."""
AWAY = """D6 - C#6 D6 - A5 F#5 - - A5 - - | C#6 - B5 C#6 - G#5 E5 - - G#5 - - |
          B5 - A5 B5 - F#5 D5 - - F#5 - - | A5 - E5 A5 | F#5 G#5 A5 D6 - - A5 - - D6 - - |
          G#5 A5 B5 E6 - - B5 - - G#5 - - | A5 - B5 C#6 - - F#5 - - A5 - - | G#5 - E5 C#5"""

WHEEL = "1' 2? 3? 4 3? 2? 2' 3? 4? 3' 4? 3?"


def _turns(level: float) -> list[Part]:
    """The toms tumble into each strain in threes."""
    before = [bar - 1 for bar in STRAINS]
    toms = Part(level, reverb=0.3).beat(drums.tom(185), before, "......Xxx...")
    toms.beat(drums.tom(139), before, ".........XxX")
    return [toms, Part(level - 4, reverb=0.3).beat(drums.crash(), STRAINS, "X")]


def calm() -> Song:
    parts = [
        Part(-24).figure(round_bass, 0, CHORDS, "0 - - - - 0'?"),
        Part(-26, reverb=0.6).figure(pad, 8, HOIST + SWAY, "*"),
        Part(-24, reverb=0.4, pan=0.3).figure(mallet, 0, CHORDS, "1 . 3? 4 . 3? 2 . 3? 4 3? 2?"),
        Part(-22.5, reverb=0.6, pan=-0.15).melody(flute, 0, DAWN).melody(flute, 16, REST),
        Part(-23, reverb=0.6, pan=-0.25).melody(mallet, 8, CHIME),
        Part(-35, reverb=1.2, pan=0.5).beat(drums.anvil(740, 1), ALL, "....|..X."),
    ]
    drum = Part(-27, reverb=0.4).beat(drums.tom(69), ALL, "X....ox.....")
    return Song(TEMPO, BARS, drum, parts, CALM, hall_seconds=3)


def fighting() -> Song:
    wheel = Part(-27, reverb=0.3, pan=0.35)
    parts = [
        Part(-20, pump=0.35).figure(snarling_bass, 0, CHORDS, "0 - 0 0 - 0 0 - 0 0' - 0"),
        wheel.figure(mallet, 0, HAUL, WHEEL).figure(mallet, 16, SWAY, WHEEL),
        Part(-27, reverb=0.35, pump=0.3).figure(organ, 8, HOIST, ". . * . . * . . * * - ."),
        Part(-21, reverb=0.4).melody(brass, 0, SHANTY).melody(brass, 16, HEAVE),
        Part(-21, reverb=0.35, pan=-0.2).melody(mallet, 8, JIG),
        Part(-24, reverb=0.4).beat(drums.snare(), ALL, "......X.....|......X....o"),
        Part(-27, reverb=0.3, pan=-0.2).beat(drums.tom(92), ALL, "..xX.x..xX.x"),
        Part(-30, reverb=0.5, pan=0.5).beat(drums.anvil(740, 0.4), ALL, ".X.x"),
        Part(-35, pan=-0.3).beat(drums.shaker(), ALL, "XoxXoxXoxXox"),
        *_turns(-26),
    ]
    kick = Part(-19.5).beat(drums.kick(), ALL, "X....xX.....|X....xX..x..")
    return Song(TEMPO, BARS, kick, parts, FIGHTING)


def climax() -> Song:
    tune = f"{LAUNCH}|{ALOFT}|{AWAY}"
    cymbals = Part(-30, pan=-0.25).beat(drums.hat(), ALL, "XoxXoxXoxXox")
    parts = [
        Part(-19.5, pump=0.45).figure(snarling_bass, 0, CHORDS, "0 0 0' 0 0 0' 0 0 0' 0 0' 0'"),
        Part(-25, reverb=0.4, pump=0.5).figure(organ, 0, CHORDS, "*"),
        Part(-26, reverb=0.3, pan=0.35).figure(mallet, 0, CHORDS, WHEEL),
        Part(-21.5, reverb=0.45).melody(brass, 0, tune, octave=-1),
        Part(-22, reverb=0.45).melody(lead, 0, tune),
        Part(-22, reverb=0.35).beat(drums.snare(), ALL, "...X.o...X..|...X.o...Xox"),
        Part(-26, reverb=0.3, pan=0.2).beat(drums.tom(92), ALL, ".xx..x.xx..x"),
        Part(-29, reverb=0.5, pan=0.5).beat(drums.anvil(740, 0.4), ALL, ".X.X"),
        cymbals.beat(drums.hat(0.25), ALL, "xxxx"),
        *_turns(-23),
    ]
    return Song(TEMPO, BARS, Part(-18.5).beat(drums.kick(), ALL, "XXXX"), parts, CLIMAX)


LOOPS = (calm, fighting, climax)
