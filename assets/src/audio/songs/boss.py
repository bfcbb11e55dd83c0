"""The boss: a Phrygian riff on D, and the title's theme turned against the player."""

from .. import drums
from ..instruments import brass, lead, pad, pluck, snarling_bass, stab
from ..kit.score import Part, Song
from .transitions import transitions

TEMPO = 160

DM = "D2 A3 D4 F4 A4"
EB = "Eb2 Bb3 Eb4 G4 Bb4"
BB = "Bb1 Bb3 D4 F4 Bb4"
CM = "C2 G3 C4 Eb4 G4"
GM = "G1 G3 Bb3 D4 G4"
A = "A1 A3 C#4 E4 A4"

MENACE = [DM, DM, DM, EB] * 2
CHASE = [BB, BB, CM, CM, GM, EB, A, A]
LOOMING = [DM, EB, DM, CM, BB, GM, EB, A]

RIFF = """D2 - D2 D2 . D2 D3 - D2 D2 . D2 F2 - Eb2 - | D2 - D2 D2 . D2 D3 - D2 D2 . D2 C3 - A2 - |
          D2 - D2 D2 . D2 D3 - D2 D2 . D2 F2 - G2 - |
          Eb2 - - Eb2 - - Eb3 - Bb2 - G2 - F2 - Eb2 -"""
THEME = """A3 - - - D4 - Eb4 F4 | F4 - - - D4 - - . | A4 - - G4 F4 - D4 - | Eb4 - - . |
           A4 - - - D5 - Eb5 F5 | F5 - - - D5 - A4 - | F5 - - Eb5 D5 - A4 - | Bb4 - G4 Eb4"""
FRENZY = """D5 F5 Bb5 - A5 - F5 - | D5 - - - F5 - D5 - | Eb5 G5 C6 - Bb5 - G5 - |
            Eb5 - - - G5 - Eb5 - | D5 G5 Bb5 - D6 - Bb5 - | G5 - Bb5 - Eb6 - D6 - |
            C#6 - - A5 - - E5 - | A5 G5 F5 E5 F5 E5 D5 C#5"""
DIRGE = (
    "D4 - - F4 | G4 - Eb4 - | F4 - - A4 | G4 - C5 - | D5 - - Bb4 | G4 - Bb4 D5 | Eb5 - Bb4 G4 | A4"
)


def boss() -> Song:
    bass = Part(-19, pump=0.35)
    for bar in range(0, 16, 4):
        bass.melody(snarling_bass, bar, RIFF)
    for bar in (16, 32):
        bass.figure(snarling_bass, bar, CHASE, "0 0 0' 0 0 0' 0 0 0' 0 0 0' 0 0 0' 0'")
    bass.figure(snarling_bass, 24, LOOMING, "0 - - - - - 0 .")
    song = MENACE * 2 + CHASE + LOOMING + CHASE
    strings = Part(-24.5, reverb=0.5, pump=0.4)
    strings.figure(pad, 8, song[8:], "*")
    stabs = Part(-24, reverb=0.4, echo=0.25)
    stabs.figure(
        stab, 0, MENACE, "* . . * . . . . | . . . * . . . . | * . . * . . . . | * . . * . . * ."
    )
    stabs.figure(stab, 32, CHASE, "* . . * . . * .")
    alarm = Part(-27, reverb=0.2, echo=0.4, pan=0.35)
    alarm.figure(pluck, 4, song[4:], "2' 4? 3' 4? 2' 4? 4' 4? 2' 4? 3' 4? 4' 3'? 2' 4?")

    horn = Part(-20, reverb=0.45, echo=0.15)
    horn.melody(brass, 8, THEME)
    horn.melody(brass, 24, DIRGE)
    horn.melody(brass, 24, DIRGE, octave=-1)
    voice = Part(-20.5, reverb=0.3, echo=0.3)
    voice.melody(lead, 16, FRENZY, octave=-1)
    voice.melody(lead, 32, FRENZY)

    riffing, chasing = range(16), [*range(16, 24), *range(32, 40)]
    kick, snare, hats = Part(-19), Part(-22, reverb=0.3), Part(-31, pan=-0.25)
    kick.beat(drums.kick(), riffing, "X..x..X.X..x....|X..x..X.X..x..x.")
    kick.beat(drums.kick(), chasing, "X..xX...X..xX.x.")
    kick.beat(drums.kick(), range(24, 32), "X.....X.")
    snare.beat(drums.snare(), [*riffing, *chasing], "....X.......X...|....X..o....X.ox")
    snare.beat(drums.snare(), range(24, 32), "..X.")
    hats.beat(drums.hat(), [*riffing, *chasing], "XoxoXoxoXoxoXoxo")
    hats.beat(drums.hat(0.25), chasing, ".X.X.X.X")
    war_drums = Part(-25, reverb=0.4)
    war_drums.beat(drums.tom(73), range(24, 32), "X..x..x...x.x.xx")
    yard = Part(-28, reverb=0.7, pan=-0.4)
    yard.beat(drums.anvil(440), [*riffing, *range(24, 32)], "....|...X")
    parts = [bass, strings, stabs, alarm, horn, voice, snare, hats, war_drums, yard]
    return Song(TEMPO, 40, kick, parts + transitions(TEMPO, [0, 8, 16, 24, 32], -23), level=-12)
