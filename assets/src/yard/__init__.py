"""Generates the tile sheet, the backdrops, the shipped maps and the table of scenery."""

from dataclasses import replace
from pathlib import Path

import PIL.Image

from .art import backdrop
from .level.builder import Builder
from .level.checks import check
from .level.export import map_files
from .level.parser import parse_sketch
from .paint.fields import Image
from .scenery import scenery_source
from .theme import themed_atlas

SKETCHES = Path(__file__).parent / "sketches"


def generate(root: Path) -> None:
    """Writes assets/tiles/, assets/backdrop/, the maps and common/map/scenery.c under `root`."""
    paths = sorted(SKETCHES.glob("*.toml"))
    sketches = [parse_sketch(path.stem, path.read_text(encoding="utf-8")) for path in paths]
    for sketch in sketches:
        check(sketch)
    # A room is no arena, so it need not be fair, and lies where the menus do not list it.
    rooms = [
        parse_sketch(f"rooms/{path.stem}", path.read_text(encoding="utf-8"))
        for path in sorted(SKETCHES.glob("rooms/*.toml"))
    ]
    rooms = [replace(room, name=Path(room.name).name) if room.mode else room for room in rooms]
    # The maps and the sheet only make sense together, so nothing is written until all are built.
    atlas = themed_atlas()
    scenery = scenery_source(atlas)
    files: dict[Path, str] = {}
    for sketch in sorted(sketches + rooms, key=lambda each: each.mode):
        builder = Builder(sketch)
        builder.build()
        folder = Path("modes", sketch.mode) if sketch.mode else Path("maps")
        files |= {folder / path: text for path, text in map_files(builder, atlas).items()}
    for path, text in files.items():
        _with_folder(root / path).write_text(text, encoding="utf-8", newline="\n")
    (root / "common/map/scenery.c").write_text(scenery, encoding="utf-8", newline="\n")
    _save(atlas.image, root / "assets/tiles/shipyard.png")
    _save(backdrop.stars(), root / "assets/backdrop/stars.png")
    for look, planet in backdrop.PLANETS.items():
        _save(planet(), root / f"assets/backdrop/{look}.png")


def _save(image: Image, path: Path) -> None:
    PIL.Image.fromarray(image).save(_with_folder(path), optimize=True)


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
