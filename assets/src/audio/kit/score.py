"""Writing music down, and mixing it into a loop.

A pattern is bars divided by "|", and the words of a bar share its time equally. "." is a rest, "-"
holds the note before, and a note that ends in "?" is soft. A chord is note names, the bass first.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from .filters import around_loop, hall, laplace
from .levels import at_level, limited
from .signal import RATE, Signal, frames, panned
from .sources import hertz

Instrument = Callable[[float, float], Signal]  # Of a frequency, and the seconds that it is held.
RUMBLE = 34  # Below this frequency, sound only uses up headroom.
SOFT = 0.55
STROKES = {"X": 1.0, "x": 0.65, "o": 0.33}
PART_WINDOW = 1.5  # Seconds over which a part's level is measured.
LEAD_IN = frames(0.4)  # It is MUSIC_LEAD_IN in client/ui/sound/music.h.


def _notes(pattern: str) -> Iterator[tuple[str, float, float]]:
    """Each word that sounds, with its start and length in bars."""
    steps = [
        (word, number + index / len(bar.split()))
        for number, bar in enumerate(pattern.split("|"))
        for index, word in enumerate(bar.split())
    ]
    onsets = [step for step in steps if step[0] != "-"]
    ends = [start for _, start in onsets[1:]] + [pattern.count("|") + 1]
    for (word, start), end in zip(onsets, ends, strict=True):
        if word != ".":
            yield word, start, end - start


@dataclass
class Part:
    """One player's notes, and its channel on the mixing desk."""

    level: float  # In dB, where it is loudest.
    reverb: float = 0
    echo: float = 0
    pump: float = 0  # How far it ducks under each kick.
    pan: float = 0
    # Each has a start in bars, a strength, and a sound that depends on the seconds in a bar.
    sounds: list[tuple[float, float, Callable[[float], Signal]]] = field(default_factory=list)

    def _note(self, voice: Instrument, pitch: float, start: float, bars: float, word: str) -> None:
        strength = SOFT if word.endswith("?") else 1
        self.sounds.append(
            (start, strength, lambda bar: _played(voice, pitch, round(bars * bar, 4)))
        )

    def melody(self, voice: Instrument, bar: int, pattern: str, octave: int = 0) -> "Part":
        for word, start, bars in _notes(pattern):
            self._note(voice, hertz(word.rstrip("?")) * 2**octave, bar + start, bars, word)
        return self

    def figure(self, voice: Instrument, bar: int, chords: Sequence[str], pattern: str) -> "Part":
        """Repeats a pattern over chords, one a bar. A digit picks a note of the chord, "*" is all
        but the bass, and each "'" after either raises it an octave."""
        for number, (chord, figure) in enumerate(zip(chords, cycle(pattern.split("|"))), bar):
            tones = chord.split()
            for word, start, bars in _notes(figure):
                for tone in tones[1:] if word[0] == "*" else [tones[int(word[0])]]:
                    self._note(
                        voice, hertz(tone) * 2 ** word.count("'"), number + start, bars, word
                    )
        return self

    def beat(self, drum: Signal, bars: Sequence[int], pattern: str) -> "Part":
        """Repeats a pattern with one letter a step: "X", "x" and "o" are ever softer strokes."""
        for number, strokes in zip(bars, cycle(pattern.split("|"))):
            for index, stroke in enumerate(strokes):
                if stroke != ".":
                    self.sounds.append(
                        (number + index / len(strokes), STROKES[stroke], lambda _: drum)
                    )
        return self


@cache
def _played(voice: Instrument, pitch: float, seconds: float) -> Signal:
    return voice(pitch, seconds)


@dataclass
class Song:
    tempo: int
    bars: int
    kick: Part
    parts: list[Part]
    level: float = -13
    hall_seconds: float = 2.4
    swing: float = 0  # How late every second sixteenth comes, as a part of one.

    @property
    def bar_seconds(self) -> float:
        return 240 / self.tempo

    @property
    def length(self) -> int:
        return frames(self.bars * self.bar_seconds)

    def _positions(self, start: float, count: int) -> NDArray[np.int64]:
        if start * 16 % 2 == 1:
            start += self.swing / 16
        return (frames(start * self.bar_seconds) + np.arange(count)) % self.length

    def _record(self, part: Part) -> Signal:
        track = np.zeros((2, self.length))
        for start, strength, sound in part.sounds:
            signal = strength * panned(sound(self.bar_seconds), part.pan)
            positions = self._positions(start, signal.shape[-1])
            for channel, samples in zip(track, signal, strict=True):
                channel[positions] += samples
        return at_level(track, part.level, PART_WINDOW)

    def _kick_dips(self) -> Signal:
        elapsed = np.arange(frames(0.24)) / RATE
        dip = np.interp(elapsed, [0, 0.006, 0.05, 0.24], [0, 1, 0.85, 0])
        dips = np.zeros(self.length)
        for start, strength, _ in self.kick.sounds:
            where = self._positions(start, len(dip))
            dips[where] = np.maximum(dips[where], strength * dip)
        return dips

    def _echoed(self, send: Signal) -> Signal:
        """Dotted eighths that bounce from side to side, each duller than the last."""
        s = laplace(self.length)
        bounce = 0.55 * np.exp(-2 * np.pi * s * self.bar_seconds * 3 / 16) / (1 + s / 3500)
        sides = np.stack([bounce, 1.4 * bounce**2]) / (1 - bounce**2)
        return around_loop(send.mean(axis=0), sides * s / (s + 250))

    def mix(self) -> Signal:
        dry, to_echo, to_hall = (np.zeros((2, self.length)) for _ in range(3))
        dips = self._kick_dips()
        for part in [self.kick, *self.parts]:
            track = self._record(part) * (1 - part.pump * dips)
            dry += track
            to_echo += part.echo * track
            to_hall += part.reverb * track
        echoes = self._echoed(to_echo)
        reverb = around_loop(
            to_hall + 0.3 * echoes, np.fft.rfft(hall(self.hall_seconds), self.length)
        )
        s = laplace(self.length)
        without_rumble = s * s / (s * s + 1.4 * RUMBLE * s + RUMBLE**2)
        whole = around_loop(dry + (echoes + reverb) * (1 - 0.3 * dips), without_rumble)
        return limited(at_level(whole, self.level, PART_WINDOW))


def track_of(loops: Sequence[Song]) -> Signal:
    """The loops in turn. Each is led in by its own end, over which the game fades into it."""
    mixes = (loop.mix() for loop in loops)
    return np.hstack([stretch for mix in mixes for stretch in (mix[:, -LEAD_IN:], mix)])
