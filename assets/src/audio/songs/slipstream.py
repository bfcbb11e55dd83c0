"""Slipstream: four to the floor in A minor."""

from .. import drums
from ..instruments import bell, driving_bass, flute, lead, pad, pluck, round_bass, stab
from ..kit.score import Part, Song
from .form import ALL, BARS, CALM, CLIMAX, FIGHTING, FIRST, SECOND, STRAINS, THIRD
from .transitions import transitions

TEMPO = 128

AM = "A1 A3 C4 E4 A4"
F = "F1 A3 C4 F4 A4"
G = "G1 G3 B3 D4 G4"
DM = "D2 A3 D4 F4 A4"
C = "C2 G3 C4 E4 G4"
E = "E2 G#3 B3 E4 G#4"

GROOVE = [AM, AM, F, G, AM, AM, DM, E]
CHORUS = [F, G, AM, C, F, G, DM, E]
BRIDGE = [DM, DM, AM, AM, F, F, E, E]
CHORDS = GROOVE + CHORUS + BRIDGE

HINT = "E5 - . A4 | C5 - - . | C5 - . A4 | D5 - - . | E5 - . G5 | A5 - E5 . | F5 - D5 A4 | B4 ."
DRIFT = """A4 - C5 F5 | D5 - - B4 | C5 - B4 A4 | G4 - - . |
           A4 - C5 F5 | G5 - D5 B4 | A4 - D5 F5 | E5 - - ."""
LULL = "D5 - F5 A5 | - - F5 . | E5 - C5 A4 | - . | C5 - F5 A5 | - - C6 A5 | G#5 - E5 B4 | - ."

RIFF = """E5 - . E5 - . A4 - C5 - D5 - E5 - G5 - | E5 - - D5 - - C5 - A4 - - - . . . . |
          C5 - . C5 - . A4 - C5 - D5 - F5 - E5 - | D5 - - B4 - - G4 - B4 - - - . . . . |
          E5 - . E5 - . A4 - C5 - D5 - E5 - G5 - | A5 - - G5 - - E5 - C5 - - - . . . . |
          F5 - . F5 - . E5 - D5 - A4 - D5 - F5 - | E5 - - B4 - - G#4 - B4 - - - . . . ."""
REPLY = """C5 - A4 C5 - F5 E5 C5 | D5 - B4 G4 - . G4 B4 | C5 - A4 C5 - E5 D5 C5 |
           E5 - - G4 - - . . | C5 - A4 C5 - F5 G5 A5 | G5 - D5 B4 - . B4 C5 |
           D5 - F5 D5 - C5 B4 A4 | B4 - G#4 ."""
PROWL = """D4 . F4 A4 . F4 D5 - | A4 - . . . F4 G4 A4 | E4 . A4 C5 . A4 E5 - | C5 - . . . A4 B4 C5 |
           F4 . A4 C5 . A4 F5 - | C5 - . . . F5 E5 D5 | E5 - - B4 - - D5 - | B4 - G#4 ."""

SURGE = """A5 - - E5 - - A5 B5 | C6 - B5 - A5 - E5 - | F5 - - A5 - - C6 - | B5 - - - G5 - D5 - |
           A5 - - E5 - - A5 B5 | C6 - D6 - E6 - C6 - | D6 - - A5 - - F5 A5 | G#5 - E5 G#5"""
ANTHEM = """A5 - - G5 - - F5 - | G5 - - D5 - - B4 D5 | E5 - - - - - C5 D5 | E5 - G5 - E5 - C5 - |
            A5 - - G5 - - A5 C6 | B5 - - G5 - - D5 - | F5 - - A5 - - F5 E5 | E5 - G#5 B5"""
SUMMIT = """D6 - - A5 - - F5 - | D5 E5 F5 G5 A5 - D6 - | C6 - - A5 - - E5 - |
            C5 D5 E5 G5 A5 - C6 - | A5 - - C6 - - A5 - | F5 G5 A5 B5 C6 - D6 - |
            E6 - - B5 - - G#5 - | B5 - - ."""

RIPPLE = "1' 3? 2' 3? 4 3' 2? 4? 1' 3? 2' 3? 4 3' 2'? 4?"
OFFBEATS = ". . * . . * . . * - . . . . *? . | . . * . . * . . * . . * - . . ."


def calm() -> Song:
    parts = [
        Part(-23, pump=0.3).figure(round_bass, 0, CHORDS, "0 - - 0? | 0 - - - - - 0'? 0?"),
        Part(-23, reverb=0.5, pump=0.3).figure(pad, 0, CHORDS, "*"),
        Part(-29, reverb=0.3, echo=0.7, pan=0.3).figure(pluck, 0, CHORDS, "1 3? 2' 3? 4 3? 2' 4?"),
        Part(-23, reverb=0.6, echo=0.6).melody(bell, 0, HINT).melody(bell, 16, LULL),
        Part(-23, reverb=0.5, echo=0.4, pan=-0.15).melody(flute, 8, DRIFT),
        Part(-37, pan=-0.2).beat(drums.hat(), ALL, ".x.x.x.x"),
    ]
    return Song(TEMPO, BARS, Part(-25).beat(drums.kick(), ALL, "X.x."), parts, CALM)


def fighting() -> Song:
    bass = Part(-19.5, pump=0.55)
    bass.figure(driving_bass, 0, GROOVE + CHORUS, "0 . 0 0' . 0 0 . 0 . 0 0' . 0 0' 0")
    bass.figure(driving_bass, 16, BRIDGE, "0 - 0' 0 - 0' 0 - 0 - 0' 0 - 0' 0 0'")
    stabs = Part(-25, reverb=0.3, echo=0.45, pump=0.3)
    stabs.figure(stab, 0, GROOVE, OFFBEATS).figure(stab, 16, BRIDGE, OFFBEATS)
    riff = Part(-22, reverb=0.25, echo=0.5, pan=-0.15)
    yard = Part(-31, reverb=0.5, echo=0.6, pan=0.5)
    parts = [
        bass,
        stabs,
        Part(-25, reverb=0.4, pump=0.6).figure(pad, 8, CHORUS, "*"),
        Part(-28, reverb=0.2, echo=0.6, pump=0.4, pan=0.3).figure(pluck, 8, CHORUS, RIPPLE),
        riff.melody(pluck, 0, RIFF).melody(pluck, 16, PROWL),
        Part(-22, reverb=0.3, echo=0.4).melody(lead, 8, REPLY),
        Part(-25, reverb=0.3).beat(drums.clap(), ALL, ".X.X"),
        Part(-32, pan=-0.2).beat(drums.hat(), ALL, "xoXoxoXoxoXoxoXx"),
        yard.beat(drums.anvil(880, 0.3), [*FIRST, *THIRD], "...x......X.....|.......x......X."),
        *transitions(TEMPO, STRAINS, -27),
    ]
    return Song(TEMPO, BARS, Part(-18.5).beat(drums.kick(), ALL, "XXXX"), parts, FIGHTING)


def climax() -> Song:
    bass = Part(-19.5, pump=0.55)
    snare = Part(-23.5, reverb=0.3).beat(drums.clap(), ALL, ".X.X")
    snare.beat(drums.snare(), [*FIRST, *SECOND], ".x.x")
    snare.beat(drums.snare(), THIRD, "....x.......x...|....x.....o.xoxx")
    hats = Part(-30, pan=-0.2).beat(drums.hat(), ALL, "xoXoxoXoxoXoxoXx")
    parts = [
        bass.figure(driving_bass, 0, CHORDS, "0? 0? 0' 0 0? 0? 0' 0 0? 0? 0' 0 0? 0? 0' 0"),
        Part(-24, reverb=0.4, pump=0.6).figure(pad, 0, CHORDS, "*"),
        Part(-24.5, reverb=0.3, echo=0.45, pump=0.3).figure(stab, 8, CHORUS + BRIDGE, OFFBEATS),
        Part(-27, reverb=0.2, echo=0.6, pump=0.4, pan=0.3).figure(pluck, 0, CHORDS, RIPPLE),
        Part(-20.5, reverb=0.3, echo=0.4).melody(lead, 0, f"{SURGE}|{ANTHEM}|{SUMMIT}"),
        snare,
        hats.beat(drums.hat(0.22), ALL, ".x.x.x.x"),
        *transitions(TEMPO, STRAINS, -24),
    ]
    return Song(TEMPO, BARS, Part(-18.5).beat(drums.kick(), ALL, "XXXX"), parts, CLIMAX)


LOOPS = (calm, fighting, climax)
