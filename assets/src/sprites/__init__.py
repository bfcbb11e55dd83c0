"""Draws every sprite sheet in assets/sprites. The same code always gives the same files."""

from pathlib import Path

from . import (
    badges,
    boosters,
    boss,
    callouts,
    cells,
    chassis,
    emblems,
    enemies,
    explosion,
    icons,
    lights,
    lines,
    logo,
    markers,
    module_icons,
    orbs,
    overseer,
    panels,
    particles,
    pickups,
    pieces,
    shots,
    smelter,
    status,
    touch,
    vacuum,
    zones,
)
from .kit.sheet import write

SHEET_MAKERS = (
    chassis.sheets,
    shots.sheets,
    zones.sheets,
    lines.sheets,
    lights.sheets,
    particles.sheets,
    status.sheets,
    explosion.sheets,
    markers.sheets,
    icons.sheets,
    badges.sheets,
    panels.sheets,
    logo.sheets,
    orbs.sheets,
    pickups.sheets,
    boosters.sheets,
    enemies.sheets,
    boss.sheets,
    smelter.sheets,
    overseer.sheets,
    module_icons.sheets,
    touch.sheets,
    callouts.sheets,
    cells.sheets,
    pieces.sheets,
    vacuum.sheets,
)


def generate(root: Path) -> None:
    """Writes each sheet's PNG and INI file under the repository at `root`."""
    folder = root / "assets" / "sprites"
    folder.mkdir(parents=True, exist_ok=True)
    sheets = {sheet.name: sheet for make_sheets in SHEET_MAKERS for sheet in make_sheets()}
    for sheet in (*sheets.values(), emblems.sheet(sheets)):
        write(sheet, folder)
    write(cells.still_sheet(), root / "assets" / "tiles")
