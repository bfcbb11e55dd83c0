"""Writes a built map in the game's CSV and INI formats."""

from functools import partial
from pathlib import Path

from ..atlas import Atlas
from .builder import Builder
from .layer import EXTRA_LAYERS, Layer
from .legend import KINDS, PICKUP, SPAWN
from .sketch import Marker, Sketch

TEAMS = "AB"


def map_files(built: Builder, atlas: Atlas) -> dict[Path, str]:
    """The text of each file, by its path from the map's. Adds the tiles that it uses to `atlas`."""
    sketch = built.sketch
    files = {Path(f"{sketch.name}.csv"): _csv(sketch, built.base, atlas, is_ground=True)}
    layer_lines = []
    for name, key in EXTRA_LAYERS.items():
        if built.layers[name]:
            path = Path(sketch.name, f"{name}.csv")
            files[path] = _csv(sketch, built.layers[name], atlas, is_ground=False)
            layer_lines.append(f"{key} = {path.relative_to(Path(sketch.name).parent).as_posix()}")
    files[Path(f"{sketch.name}.ini")] = _ini(sketch, layer_lines)
    return files


def _csv(sketch: Sketch, layer: Layer, atlas: Atlas, is_ground: bool) -> str:
    def cell(x: int, y: int) -> str:
        separator = "-" if is_ground and not sketch.is_clear(x, y) else "_"
        kind = KINDS.get(sketch.at(x, y)) if is_ground else None
        suffix = f":{kind}" if kind else ""
        if (x, y) not in layer:
            return separator + suffix
        tile = atlas.find(layer[x, y])
        return f"{tile.column}{separator}{tile.row}{tile.flips}{suffix}"

    rows = (",".join(cell(x, y) for x in range(sketch.width)) for y in range(sketch.height))
    return "\n".join(rows) + "\n"


def _listed(*values: object) -> str:
    return ", ".join(map(str, values))


def _marker(kind: str, marker: Marker, team: str = "") -> str:
    box = marker.left, marker.top, marker.width, marker.height
    return f"{kind} = " + _listed(*box, team or f'"{marker.label}"')


def _ini(sketch: Sketch, layer_lines: list[str]) -> str:
    sections = {
        "map": [f"title = {sketch.title}", "tileset = builtin"],
        "layers": layer_lines,
        "spawns": [f"spawn = {x}, {y}" for x, y in sketch.find(SPAWN)],
        "pickups": [f"spot = {x}, {y}" for x, y in sketch.find(PICKUP)],
        "teleporters": [f"pair = {_listed(*a, *b)}" for a, b in sketch.teleporter_pairs()],
        "markers": [
            *map(partial(_marker, "base"), sketch.bases, TEAMS),
            *map(partial(_marker, "core"), sketch.cores, TEAMS),
            *(_marker("zone", zone) for zone in sketch.zones),
            *(_marker("district", district) for district in sketch.districts),
        ],
    }
    heading = f"# Generated from assets/src/yard/sketches/{sketch.name}.toml: edit that instead."
    blocks = ["\n".join([f"[{name}]", *lines]) for name, lines in sections.items() if lines]
    return "\n\n".join([heading, *blocks]) + "\n"
