"""Scrapline: swung funk in E Dorian, for electric piano, organ and horns."""

from .. import drums
from ..instruments import brass, driving_bass, flute, keys, organ, pluck, reed, round_bass
from ..kit.score import Part, Song
from .form import ALL, BARS, CALM, CLIMAX, FIGHTING, SECOND, STRAINS, THIRD
from .transitions import transitions

TEMPO = 120
SWING = 0.22

# After its four upper notes, each chord has the fifth that the bass steps to.
EM = "E2 G3 B3 D4 E4 B1"
A = "A1 G3 A3 C#4 E4 E2"
G = "G1 G3 B3 D4 F#4 D2"
FSM = "F#1 F#3 A3 C#4 E4 C#2"
BM = "B1 F#3 A3 B3 D4 F#2"
D = "D2 F#3 A3 D4 E4 A1"

VAMP = [EM, EM, A, A, EM, EM, G, A]
STAIRS = [G, FSM, EM, A, G, FSM, BM, BM]
DETOUR = [BM, A, G, D, EM, FSM, G, A]
STEPS = VAMP + STAIRS + DETOUR
CHORDS = [chord.rpartition(" ")[0] for chord in STEPS]

IDLE = """. . B4 D5 E5 - - - | G5 - E5 D5 B4 - . . | . . A4 B4 C#5 - - - | E5 - C#5 B4 A4 - . . |
          . . B4 D5 E5 - G5 - | B5 - A5 G5 E5 - . . | D5 - F#5 G5 | E5 - - ."""
SMOKE = """B5 - - A5 F#5 - D5 - | A5 - - F#5 E5 - C#5 - | G5 - - F#5 E5 - B4 - | C#5 - E5 . |
           D5 - F#5 - B5 - D6 - | C#6 - - A5 F#5 - E5 - | F#5 - D5 B4 | - ."""
DUSK = """F#5 . D5 F#5 | E5 . C#5 . | D5 . B4 D5 | A4 - - . |
          G4 B4 E5 . | A4 C#5 F#5 . | B4 D5 G5 F#5 | E5 - - ."""

STRUT = """E4 . G4 A4 . B4 . D5 - . B4 . A4 G4 E4 . | G4 - . E4 - . . . . . . . B3 . D4 . |
           E4 . G4 A4 . C#5 . E5 - . C#5 . B4 A4 G4 . | A4 - . E4 - . . . . . . . A4 . B4 . |
           E5 . D5 B4 . D5 . E5 - . G5 . E5 D5 B4 . | D5 - . B4 - . . . . . . . G4 . A4 . |
           B4 - . D5 - . F#5 - - . D5 . B4 . A4 . | C#5 - . A4 - . E4 - - - . . . . . ."""
BANTER = """D5 - B4 D5 . F#5 - D5 | C#5 - A4 C#5 . E5 - C#5 | B4 - G4 B4 . D5 E5 G5 | E5 - C#5 . |
            D5 - B4 D5 . G5 - F#5 | E5 - C#5 E5 . A5 - F#5 | F#5 - E5 D5 B4 - A4 - | B4 - . ."""
SWAGGER = """B4 B4 . D5 . B4 F#5 - | E5 - . C#5 . A4 . . | G4 G4 . B4 . G4 D5 - |
             A4 - . F#4 . D4 . . | E4 G4 B4 E5 - D5 B4 . | F#4 A4 C#5 F#5 - E5 C#5 . |
             G5 - F#5 D5 - B4 D5 - | E5 . A4 ."""

SHOUT = """B5 - - B5 - - A5 - G5 - E5 - G5 - A5 - | B5 - - D6 - - B5 - - - - - . . . . |
           A5 - - A5 - - G5 - E5 - C#5 - E5 - G5 - | A5 - - C#6 - - A5 - - - - - . . . . |
           B5 - - B5 - - D6 - E6 - D6 - B5 - A5 - | G5 - - A5 - - B5 - - - - - E5 - F#5 - |
           G5 - B5 D6 | C#6 - - A5 - - E5 -"""
REVEL = """D6 - - B5 - G5 A5 B5 | C#6 - - A5 - F#5 G5 A5 | B5 - - G5 - E5 F#5 G5 | A5 - E5 A5 |
           B5 - - D6 - B5 A5 G5 | A5 - - C#6 - A5 F#5 E5 | F#5 - A5 - B5 - D6 - | B5 - - ."""
ENCORE = """F#5 B5 - F#5 B5 - D6 - | C#6 - A5 - E5 - . . | D5 G5 - D5 G5 - B5 - |
            A5 - F#5 - D5 - . . | E5 G5 B5 - G5 B5 E6 - | C#6 - A5 F#5 A5 - C#6 - |
            D6 - B5 G5 B5 - D6 - | E6 C#6 A5 ."""

WALK = "0 - . 0? . . 0' . . 0 . 5 - . 0 . | 0 - . 0? . . 5 . 0' . 0'? 5 . . 0 5?"
CHOPS = ". . * . . . . * . . *? . . . . . | * . . *? . . * . . . . . *? . . ."


def calm() -> Song:
    piano = Part(-22, reverb=0.35, pump=0.15)
    parts = [
        Part(-23).figure(round_bass, 0, STEPS, "0 - - . . 5? 0 . | 0 - - . . . 5? ."),
        piano.figure(keys, 0, CHORDS, "* - - *? - - - . | * - - - - . *? ."),
        Part(-23, reverb=0.45, echo=0.4, pan=-0.15).melody(flute, 0, f"{IDLE}|{SMOKE}"),
        Part(-24, reverb=0.4, echo=0.6, pan=0.2).melody(keys, 16, DUSK),
        Part(-33, reverb=0.4).beat(drums.rim(), ALL, "....X.......X...|....X..o....X..."),
        Part(-38, pan=0.3).beat(drums.shaker(), ALL, "x.Xox.Xox.Xox.Xx"),
    ]
    kick = Part(-26).beat(drums.kick(), ALL, "X.........x.....")
    return Song(TEMPO, BARS, kick, parts, CALM, swing=SWING)


def fighting() -> Song:
    scratch = Part(-30, echo=0.2, pan=-0.45)
    voice = Part(-22, reverb=0.25, echo=0.25, pan=-0.1)
    parts = [
        Part(-19.5, pump=0.25).figure(driving_bass, 0, STEPS, WALK),
        Part(-25, reverb=0.25, pan=0.25).figure(keys, 0, CHORDS, CHOPS),
        scratch.figure(pluck, 8, CHORDS[8:], ". 4? 3' . 4? . 3' 4? . 4? 2' . 4? . 3' ."),
        voice.melody(reed, 0, STRUT).melody(reed, 16, SWAGGER),
        Part(-22, reverb=0.3, echo=0.2).melody(organ, 8, BANTER),
        Part(-23, reverb=0.15).beat(drums.snare(), ALL, "....X..o.o..X..o|.o..X..o.o..X.o."),
        Part(-32, pan=0.25).beat(drums.hat(), ALL, "X.x.X.xoX.x.X.xo"),
        Part(-33, reverb=0.3, pan=0.5).beat(drums.anvil(659, 0.2), SECOND, "X..x..X...x.X..."),
        *transitions(TEMPO, STRAINS, -28),
    ]
    kick = Part(-19.5).beat(drums.kick(), ALL, "X..x..X...X.....|X.x...X...X..x..")
    return Song(TEMPO, BARS, kick, parts, FIGHTING, hall_seconds=1.6, swing=SWING)


def climax() -> Song:
    tune = f"{SHOUT}|{REVEL}|{ENCORE}"
    snare = Part(-22, reverb=0.25).beat(drums.snare(), ALL, "....X..o.o..X..o|.o..X..o.o..X.xx")
    hats = Part(-30, pan=0.25).beat(drums.hat(), ALL, "XoxoXoxoXoxoXoxo")
    parts = [
        Part(-19, pump=0.4).figure(driving_bass, 0, STEPS, "0 . 0' 0? 0 . 0' . 0 0? 0' . 5 . 0' 5"),
        Part(-25, reverb=0.3, pump=0.4).figure(organ, 0, CHORDS, "* - - * - - - ."),
        Part(-27, reverb=0.25, pan=0.35).figure(keys, 0, CHORDS, CHOPS.replace("*", "*'")),
        Part(-20.5, reverb=0.35, echo=0.15).melody(brass, 0, tune, octave=-1),
        Part(-24, reverb=0.3, echo=0.3, pan=-0.2).melody(reed, 0, tune),
        snare.beat(drums.clap(), ALL, ".X.X"),
        hats.beat(drums.hat(0.2), ALL, ".x.x.x.x"),
        Part(-31, reverb=0.3, pan=0.5).beat(drums.anvil(659, 0.2), THIRD, "X..x..X...x.X..."),
        *transitions(TEMPO, STRAINS, -24),
    ]
    kick = Part(-18.5).beat(drums.kick(), ALL, "X...X...X...X...|X...X...X.x.X...")
    return Song(TEMPO, BARS, kick, parts, CLIMAX, hall_seconds=1.6, swing=SWING)


LOOPS = (calm, fighting, climax)
