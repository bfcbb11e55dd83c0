"""Draws every sprite sheet in assets/sprites. The same code always gives the same files."""

from pathlib import Path

from . import explosion, gun, icons, lights, logo, markers, panels, particles, robot, shots, status
from .kit.sheet import write

SHEET_MAKERS = (
    robot.sheets,
    gun.sheets,
    shots.sheets,
    lights.sheets,
    particles.sheets,
    status.sheets,
    explosion.sheets,
    markers.sheets,
    icons.sheets,
    panels.sheets,
    logo.sheets,
)


def generate(root: Path) -> None:
    """Writes each sheet's PNG and INI file under the repository at `root`."""
    folder = root / "assets" / "sprites"
    folder.mkdir(parents=True, exist_ok=True)
    for make_sheets in SHEET_MAKERS:
        for sheet in make_sheets():
            write(sheet, folder)
