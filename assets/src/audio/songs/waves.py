"""The waves: a gallop over a broken beat in G minor, and horns for those who hold the line."""

from .. import drums
from ..instruments import bell, brass, driving_bass, lead, pad, pluck, stab
from ..kit.score import Part, Song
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

CALL = """G4 - - D4 G4 - A4 - | Bb4 - - A4 G4 - D5 - | Eb5 - - - Bb4 - G4 - | A4 - - - - - F4 - |
          G4 - - D4 G4 - A4 - | Bb4 - - C5 D5 - G5 - | Eb5 - - D5 C5 - G4 - | A4 - F#4 ."""
STAND = """G5 - - Bb5 - - G5 - | A5 - - F5 - - C5 - | D5 - F5 - Bb5 - A5 - | G5 - - - - - D5 - |
           Eb5 - - G5 - - C6 - | Bb5 - - G5 - - Eb5 G5 | A5 - - G5 F#5 - G5 - | A5 - - ."""
SIGNAL = "G5 . Eb5 . | C5 . . D5 | Bb4 . D5 . | G5 . | G5 . Bb5 . | G5 . Eb5 . | F#5 . D5 . | A5 ."


def waves() -> Song:
    bass = Part(-19.5, pump=0.4)
    gallop = "0 - 0 0 0 - 0 0 0 - 0 0 0' - 0 0"
    bass.figure(driving_bass, 0, MARCH * 2 + RALLY, gallop)
    bass.figure(driving_bass, 24, WATCH, "0 - - 0? - - 0? .")
    bass.figure(driving_bass, 32, RALLY, gallop)
    ripple = Part(-25.5, reverb=0.2, echo=0.5, pump=0.3, pan=-0.3)
    song = MARCH * 2 + RALLY + WATCH + RALLY
    ripple.figure(pluck, 0, song, "4 3? 2? 4 3? 2? 2' 3? 4 3? 2? 3' 4? 3? 2' 4?")
    strings = Part(-24.5, reverb=0.4, pump=0.4)
    strings.figure(pad, 8, song[8:], "*")
    stabs = Part(-25, reverb=0.35, echo=0.3)
    stabs.figure(stab, 0, MARCH, "* . . * . . * . | .")
    stabs.figure(stab, 32, RALLY, "* . . * . . * .")

    horn = Part(-20.5, reverb=0.4, echo=0.2)
    horn.melody(brass, 8, CALL)
    horn.melody(brass, 32, STAND, octave=-1)
    voice = Part(-21, reverb=0.3, echo=0.35)
    voice.melody(lead, 16, STAND)
    voice.melody(lead, 32, STAND)
    bells = Part(-24, reverb=0.6, echo=0.7, pan=0.2)
    bells.melody(bell, 24, SIGNAL)

    driving = [*range(24), *range(32, 40)]
    kick, snare, hats = Part(-19.5), Part(-22.5, reverb=0.25), Part(-31.5, pan=0.25)
    kick.beat(drums.kick(), driving, "X.....X...X.....|X.x.......X..x..")
    kick.beat(drums.kick(), range(24, 32), "X.....x.........")
    snare.beat(drums.snare(), driving, "....X..o.o..X...|....X..o....X..o")
    snare.beat(drums.snare(), range(24, 32), "........x.......|........x...o.oo")
    hats.beat(drums.hat(), range(40), "X.xoX.xoX.xoXoxo")
    hats.beat(drums.hat(0.25), driving[16:], "xxxx")
    yard = Part(-30, reverb=0.7, echo=0.5, pan=0.5)
    yard.beat(drums.anvil(587), [*range(8), *range(24, 32)], "........|..X..x..")
    parts = [bass, ripple, strings, stabs, horn, voice, bells, snare, hats, yard]
    return Song(TEMPO, 40, kick, parts + transitions(TEMPO, [0, 8, 16, 24, 32], -24))
