"""Synthesises every sound effect and all the music."""

from pathlib import Path

from .effects import all_effects
from .kit.ogg import write_ogg
from .songs import SONGS

EFFECT_QUALITY = 3
MUSIC_QUALITY = 1.4


def generate(root: Path) -> None:
    """Writes assets/sounds/ and assets/music/ under the repository root `root`."""
    for name, signal in all_effects():
        write_ogg(root / f"assets/sounds/{name}.ogg", signal, EFFECT_QUALITY)
    for compose in SONGS:
        write_ogg(root / f"assets/music/{compose.__name__}.ogg", compose().mix(), MUSIC_QUALITY)
