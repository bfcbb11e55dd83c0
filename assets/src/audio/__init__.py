"""Synthesises every sound effect and all the music."""

from pathlib import Path

from .effects import all_effects
from .kit.ogg import write_ogg
from .kit.score import track_of
from .songs import TRACKS

EFFECT_QUALITY = 3
MUSIC_QUALITY = 1.4
FIGHT_MUSIC_QUALITY = -0.3  # There is much more of it, and it is heard under gunfire.


def generate(root: Path) -> None:
    """Writes assets/sounds/ and assets/music/ under the repository root `root`."""
    for name, signal in all_effects():
        write_ogg(root / f"assets/sounds/{name}.ogg", signal, EFFECT_QUALITY)
    for name, loops in TRACKS.items():
        track = track_of([compose() for compose in loops])
        quality = FIGHT_MUSIC_QUALITY if len(loops) > 1 else MUSIC_QUALITY
        write_ogg(root / f"assets/music/{name}.ogg", track, quality)
