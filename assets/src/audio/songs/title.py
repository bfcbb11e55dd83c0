"""The title: a slow theme in D minor, heard first from far across the empty yard."""

from .. import drums
from ..instruments import bell, brass, lead, pad, pluck, round_bass
from ..kit.score import Part, Song
from .transitions import transitions

TEMPO = 96

DM = "D2 A3 D4 F4 A4"
BB = "Bb1 Bb3 D4 F4 A4"
F = "F2 A3 C4 F4 A4"
C = "C2 G3 C4 E4 G4"
GM = "G1 Bb3 D4 F4 G4"
ASUS = "A1 A3 D4 E4 A4"
A = "A1 A3 C#4 E4 A4"

VERSE = [DM, BB, F, C, DM, BB, GM, A]
CLIMB = [BB, C, DM, F, GM, BB, ASUS, A]

THEME = """A4 - - - D5 - E5 F5 | F5 - - - D5 - - . | C5 - - A4 C5 - F5 - | E5 - - . |
           A4 - - - D5 - E5 F5 | A5 - F5 D5 | G5 - - F5 E5 - D5 - | E5 - C#5 -"""
ANSWER = """D5 - F5 - Bb5 - - A5 | G5 - E5 C5 | F5 - A5 - D6 - - C6 | A5 - - - - - F5 G5 |
            Bb5 - - A5 G5 - D5 - | F5 - - E5 D5 - F5 - | E5 D5 | C#5 - E5 ."""


def title() -> Song:
    strings = Part(-21, reverb=0.5, pump=0.25)
    strings.figure(pad, 0, VERSE * 2 + CLIMB + VERSE, "*")
    ripple = Part(-26, reverb=0.3, echo=0.7, pump=0.2, pan=-0.25)
    ripple.figure(pluck, 0, VERSE, "2? . 4? . 3? . 2'? .")
    ripple.figure(pluck, 8, VERSE + CLIMB + VERSE, "1 2? 3? 4 2? 3? 2' 3? 1 2? 3? 4 2? 3? 3' 4?")
    bass = Part(-21, pump=0.4)
    bass.figure(round_bass, 0, VERSE, "0?")
    bass.figure(round_bass, 8, VERSE, "0 - - 0 - - 0'? 0")
    bass.figure(round_bass, 16, CLIMB + VERSE, "0 0 0 0 0 0 0' 0")

    bells = Part(-24, reverb=0.6, echo=0.5, pan=0.2)
    bells.melody(bell, 0, THEME)
    bells.melody(bell, 24, THEME, octave=1)
    horn = Part(-20.5, reverb=0.45, echo=0.2)
    horn.melody(brass, 8, THEME, octave=-1)
    voice = Part(-20, reverb=0.4, echo=0.4)
    voice.melody(lead, 16, ANSWER)
    voice.melody(lead, 24, THEME)

    kick, snare, hats = Part(-22), Part(-25, reverb=0.55), Part(-35, pan=0.3)
    kick.beat(drums.kick(), range(8, 16), "X.....x.........")
    kick.beat(drums.kick(), range(16, 31), "X.....x.X.......|X.....x.X.x.....")
    snare.beat(drums.snare(), range(8, 16), "..x.")
    snare.beat(drums.snare(), range(16, 31), ".X.X")
    hats.beat(drums.hat(), range(12, 31), "xoXoxoXoxoXoxoXx")
    yard = Part(-33, reverb=1.6, echo=0.8, pan=-0.5)
    yard.beat(drums.anvil(294, 1.2), range(1, 16, 2), "...X|.x..")
    parts = [strings, ripple, bass, bells, horn, voice, snare, hats, yard]
    return Song(TEMPO, 32, kick, parts + transitions(TEMPO, [0, 8, 16, 24], -26), hall_seconds=3.4)
