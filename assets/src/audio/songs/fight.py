"""Deathmatch and teams: four to the floor in A minor, with a breakdown to rest the ear."""

from .. import drums
from ..instruments import bell, driving_bass, lead, pad, pluck, round_bass, stab
from ..kit.score import Part, Song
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
BREAKDOWN = [DM, DM, AM, AM, F, F, E, E]

RIFF = """E5 - . E5 - . A4 - C5 - D5 - E5 - G5 - | E5 - - D5 - - C5 - A4 - - - . . . . |
          C5 - . C5 - . A4 - C5 - D5 - F5 - E5 - | D5 - - B4 - - G4 - B4 - - - . . . . |
          E5 - . E5 - . A4 - C5 - D5 - E5 - G5 - | A5 - - G5 - - E5 - C5 - - - . . . . |
          F5 - . F5 - . E5 - D5 - A4 - D5 - F5 - | E5 - - B4 - - G#4 - B4 - - - . . . ."""
ANTHEM = """A5 - - G5 - - F5 - | G5 - - D5 - - B4 D5 | E5 - - - - - C5 D5 | E5 - G5 - E5 - C5 - |
            A5 - - G5 - - A5 C6 | B5 - - G5 - - D5 - | F5 - - A5 - - F5 E5 | E5 - G#5 B5"""
LULL = "D5 - F5 A5 | - - F5 . | E5 - C5 A4 | - . | C5 - F5 A5 | - - C6 A5 | G#5 - E5 B4 | - ."


def fight() -> Song:
    bass = Part(-19.5, pump=0.55)
    bass.figure(driving_bass, 0, GROOVE * 2, "0 . 0 0' . 0 0 . 0 . 0 0' . 0 0' 0")
    for bar in (16, 40):
        bass.figure(driving_bass, bar, CHORUS, "0? 0? 0' 0 0? 0? 0' 0 0? 0? 0' 0 0? 0? 0' 0")
    bass.figure(round_bass, 24, BREAKDOWN, "0?")
    bass.figure(driving_bass, 32, GROOVE, "0 - 0' 0 - 0' 0 - 0 - 0' 0 - 0' 0 0'")

    strings = Part(-24, reverb=0.4, pump=0.6)
    strings.figure(pad, 8, GROOVE, "*?")
    strings.figure(pad, 16, CHORUS + BREAKDOWN, "*")
    strings.figure(pad, 40, CHORUS, "*")
    stabs = Part(-24.5, reverb=0.3, echo=0.45, pump=0.3)
    for bar, chords in ((0, GROOVE), (32, GROOVE + CHORUS)):
        stabs.figure(
            stab, bar, chords, ". . * . . * . . * - . . . . *? . | . . * . . * . . * . . * - . . ."
        )
    ripple = Part(-27, reverb=0.2, echo=0.6, pump=0.4, pan=0.3)
    for bar, chords in ((4, GROOVE[4:]), (16, CHORUS + BREAKDOWN), (40, CHORUS)):
        ripple.figure(pluck, bar, chords, "1' 3? 2' 3? 4 3' 2? 4? 1' 3? 2' 3? 4 3' 2'? 4?")

    riff = Part(-22.5, reverb=0.25, echo=0.5, pan=-0.15)
    riff.melody(pluck, 8, RIFF)
    voice = Part(-20.5, reverb=0.3, echo=0.4, pump=0.15)
    voice.melody(lead, 16, ANTHEM)
    voice.melody(lead, 32, RIFF)
    voice.melody(lead, 40, ANTHEM)
    bells = Part(-24, reverb=0.6, echo=0.6)
    bells.melody(bell, 24, LULL)

    driving = [*range(24), *range(32, 48)]
    kick, snare, hats = Part(-18.5), Part(-24, reverb=0.3), Part(-31, pan=-0.2)
    kick.beat(drums.kick(), driving, "XXXX")
    kick.beat(drums.kick(), range(28, 31), "x.x.")
    snare.beat(drums.clap(), driving, ".X.X")
    snare.beat(drums.snare(), driving[8:], ".x.x")
    snare.beat(drums.snare(), [30, 31], "o.o.o.o.o.o.oooo|ooooooooxxxx....")
    hats.beat(drums.hat(), [*driving, 28, 29, 30], "xoXoxoXoxoXoxoXx")
    hats.beat(drums.hat(0.22), driving[16:], ".x.x.x.x")
    yard = Part(-31, reverb=0.5, echo=0.6, pan=0.5)
    yard.beat(
        drums.anvil(880, 0.3), [*range(16), *range(24, 40)], "...x......X.....|.......x......X."
    )
    parts = [bass, strings, stabs, ripple, riff, voice, bells, snare, hats, yard]
    return Song(TEMPO, 48, kick, parts + transitions(TEMPO, [0, 8, 16, 24, 32, 40], -25))
