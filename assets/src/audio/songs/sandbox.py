"""The sandbox: an easy, swung stroll in F major."""

from .. import drums
from ..instruments import bell, flute, keys, pad, round_bass
from ..kit.score import Part, Song

F = "F2 A3 C4 E4 G4"
AM = "A1 G3 C4 E4 A4"
BB = "Bb1 A3 C4 D4 F4"
CSUS = "C2 G3 Bb3 D4 F4"
DM = "D2 A3 C4 E4 F4"
GM = "G1 A3 Bb3 D4 F4"
C = "C2 G3 Bb3 D4 E4"

STROLL = [F, AM, BB, CSUS, F, DM, GM, C]
VIEW = [BB, C, AM, DM, GM, AM, BB, CSUS]

TUNE = """. C5 F5 G5 A5 - - G5 | E5 - - C5 - - . . | . D5 F5 A5 - G5 F5 D5 | G5 - - . |
          . C5 F5 G5 A5 - C6 - | A5 - - F5 E5 - D5 - | . Bb4 D5 F5 A5 - G5 F5 | E5 - G5 ."""
BRIDGE = """D6 - - C6 A5 - F5 - | G5 - - - E5 - G5 - | C6 - - A5 G5 - E5 - | F5 - - . |
            Bb5 - - A5 F5 - D5 - | E5 - G5 - C6 - - . | A5 - - F5 D5 - F5 - | G5 - - ."""


def sandbox() -> Song:
    song = STROLL * 2 + VIEW
    piano = Part(-21, reverb=0.3, pump=0.15)
    piano.figure(
        keys, 0, song, "* - - - - - *? - - - . . *? - . . | * - - - - - - *? - - - - - - . ."
    )
    bass = Part(-21.5, pump=0.2)
    bass.figure(
        round_bass,
        0,
        song,
        "0 - - - - . . 0? 0 - - . . . 0'? . | 0 - - - - . . 0? 0 - . 0'? - . 0 .",
    )
    strings = Part(-28, reverb=0.6)
    strings.figure(pad, 8, STROLL, "*?")
    strings.figure(pad, 16, VIEW, "*")
    voice = Part(-22, reverb=0.4, echo=0.35, pan=-0.1)
    voice.melody(flute, 8, TUNE)
    voice.melody(flute, 16, BRIDGE)
    bells = Part(-28, reverb=0.6, echo=0.7, pan=0.35)
    bells.figure(bell, 0, STROLL, ". . 2' 3' . 4' . . | . 3'? . 2' . . 1'? .")
    bells.figure(bell, 16, VIEW, ". . . . . 2'? 3'? 4'?")

    kick, rim, shaker = Part(-25), Part(-30, reverb=0.35), Part(-36, pan=0.3)
    kick.beat(drums.kick(), range(24), "X......oX.......|X......oX.x.....")
    rim.beat(drums.rim(), range(4, 24), "....X.......X...|....X....o..X..o")
    shaker.beat(drums.shaker(), range(24), "xoXoxoXoxoXoxoXx")
    parts = [piano, bass, strings, voice, bells, rim, shaker]
    return Song(90, 24, kick, parts, level=-15, swing=0.28)
