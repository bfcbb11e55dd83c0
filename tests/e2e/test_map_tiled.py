"""orbyard-map beside Tiled itself: each must see what the other saved."""

import json
import random
import re

import pytest
from harness import SAMPLES
from PIL import Image, ImageChops

SPACE = (7, 10, 20, 255)
H, V, D = 1 << 31, 1 << 30, 1 << 29


@pytest.fixture
def tool(programs):
    return lambda *arguments: programs.run("orbyard-map", *arguments)


@pytest.fixture
def tiled(programs, tmp_path):
    """Runs one of Tiled's programs, away from the user's settings."""

    def run(*command):
        homes = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"], str(tmp_path))
        process = programs.launch(command, env={"QT_QPA_PLATFORM": "offscreen", **homes})
        assert process.wait() == 0, process.stderr

    return run


def difference(ours, theirs):
    """The most that any channel of any pixel differs. Tiled leaves empty space clear."""
    theirs = Image.open(theirs).convert("RGBA")
    theirs = Image.alpha_composite(Image.new("RGBA", theirs.size, SPACE), theirs).convert("RGB")
    ours = Image.open(ours).convert("RGB")
    assert ours.size == theirs.size
    return max(high for _, high in ImageChops.difference(ours, theirs).getextrema())


def noise(dice, path, width, height):
    picture = Image.new("RGBA", (width, height))
    alphas = [0, 128, 255, 255]
    picture.putdata([(*dice.randbytes(3), dice.choice(alphas)) for _ in range(width * height)])
    picture.save(path)


@pytest.fixture
def busy_map(tmp_path):
    """Several tilesets of each kind, on more layers than we have, with all that Tiled can draw."""
    dice = random.Random(1)
    noise(dice, tmp_path / "plain.png", 16, 16)
    noise(dice, tmp_path / "spaced.png", 20, 20)
    noise(dice, tmp_path / "tree.png", 12, 20)
    keyed = Image.new("RGB", (8, 8), (255, 0, 255))
    keyed.paste((0, 200, 0), (1, 2, 4, 7))
    keyed.save(tmp_path / "keyed.png")
    (tmp_path / "spaced.tsx").write_text(
        '<tileset name="spaced" tilewidth="8" tileheight="8" margin="1" spacing="2">'
        '<image source="spaced.png"/></tileset>'
    )

    def layer(name, percent, attributes=""):
        gids = [
            dice.randint(1, 10) | dice.choice([0, H]) | dice.choice([0, V]) | dice.choice([0, D])
            if dice.randrange(100) < percent
            else 0
            for _ in range(48)
        ]
        data = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
        return f'<layer name="{name}" width="8" height="6" {attributes}>{data}</layer>'

    (tmp_path / "busy.tmx").write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
        <map orientation="orthogonal" width="8" height="6" tilewidth="8" tileheight="8">
         <tileset firstgid="1" name="plain" tilewidth="8" tileheight="8">
          <image source="plain.png"/></tileset>
         <tileset firstgid="5" source="spaced.tsx"/>
         <tileset firstgid="9" name="keyed" tilewidth="8" tileheight="8">
          <tileoffset x="3" y="-2"/><image source="keyed.png" trans="ff00ff"/></tileset>
         <tileset firstgid="10" name="trees" tilewidth="12" tileheight="20">
          <tile id="0"><image source="tree.png" width="12" height="20"/></tile></tileset>
         {layer("floor", 80)}{layer("walls", 20)}{layer("hidden", 50, 'visible="0"')}
         <group opacity="0.5">{layer("mist", 20, 'opacity="0.8"')}</group>
         {"".join(layer(f"trim{i}", 6) for i in range(7))}
         <objectgroup name="props">
          <object id="1" gid="{10 | H}" x="13" y="37" width="12" height="20"/>
          <object id="2" gid="2" x="9" y="25" width="16" height="16"/>
          <object id="3" gid="10" x="35" y="5" width="12" height="20" rotation="90"/>
         </objectgroup>
        </map>""")
    return "busy.tmx"


def test_we_draw_what_tiled_draws_from_tmx_and_from_its_json(tool, tiled, busy_map, tmp_path):
    tiled("tmxrasterizer", "--no-smoothing", busy_map, "theirs.png")
    tiled("tiled", "--export-map", "json", busy_map, "busy.json")
    tool("convert", "busy.json", "packed.csv")
    for name in (busy_map, "packed.csv"):
        tool("render", name, "ours.png", "--scale", 8)
        assert difference(tmp_path / "ours.png", tmp_path / "theirs.png") <= 6  # Of rounding.


@pytest.mark.parametrize("order", ["right-up", "left-down", "left-up"])
def test_we_follow_tileds_render_order(tool, tiled, busy_map, tmp_path, order):
    text = (tmp_path / busy_map).read_text()
    (tmp_path / busy_map).write_text(text.replace("<map ", f'<map renderorder="{order}" '))
    tiled("tmxrasterizer", "--no-smoothing", busy_map, "theirs.png")
    tool("render", busy_map, "ours.png", "--scale", 8)
    assert difference(tmp_path / "ours.png", tmp_path / "theirs.png") <= 6


def test_tileds_csv_export_gives_the_walls_of_the_map(tool, tiled, busy_map):
    tiled("tiled", "--export-map", "csv", busy_map, "busy.csv")
    exported = tool("check", "busy_floor.csv", "--json")
    assert "walls come from the layer busy_walls.csv" in exported.stderr
    assert exported.stdout == tool("check", busy_map, "--json").stdout
    assert json.loads(exported.stdout)["floor"] < 48


@pytest.mark.parametrize(("name", "size"), [(SAMPLES / "map" / "dock.csv", 8), ("crucible", 64)])
def test_tiled_draws_what_we_convert(tool, tiled, tmp_path, name, size):
    """Tiled cannot fit the edges of special cells to their neighbours, so these become floor."""
    tool("convert", name, "in.csv")
    cells, settings = tmp_path / "in.csv", tmp_path / "in.ini"
    bare = re.sub(r":[a-z]+", "", cells.read_text())
    cells.write_text(re.sub(r"\b[a-z]+", "_", bare))
    settings.write_text(re.sub(r"(?m)^pair = .*", "", settings.read_text()))
    tool("convert", "in.csv", "out.tmx")
    pins = [word for each in ("spawns", "pickups", "markers") for word in ("--hide-layer", each)]
    tiled("tmxrasterizer", *pins, "out.tmx", "theirs.png")
    tool("render", "in.csv", "ours.png", "--scale", size)
    assert difference(tmp_path / "ours.png", tmp_path / "theirs.png") <= 6


def test_a_map_that_tiled_saves_again_converts_back_unchanged(tool, tiled, tmp_path):
    cells = "2-1,2-1,-\n3_1hd,_,40_7\n"
    (tmp_path / "in.csv").write_text(cells)
    (tmp_path / "in.ini").write_text("title = In & out\nspawn = 1, 1\n")
    tool("convert", "in.csv", "ours.tmx")
    tiled("tiled", "--export-map", "tmx", "ours.tmx", "theirs.tmx")
    tool("convert", "theirs.tmx", "out.csv")
    assert (tmp_path / "out.csv").read_text() == cells
    settings = "[map]\ntitle = In & out\n\n[spawns]\nspawn = 1, 1\n"
    assert (tmp_path / "out.ini").read_text() == settings


@pytest.mark.parametrize("tileset", ["", "tileset = builtin\n"])
@pytest.mark.parametrize("form", ["tmx", "json"])
def test_special_cells_pairs_and_markers_survive_tiled(tool, tiled, tmp_path, tileset, form):
    cells = (SAMPLES / "map" / "works.csv").read_text().replace("right,down", "3_1hd:right,down")
    (tmp_path / "in.csv").write_text(cells)
    settings = (SAMPLES / "map" / "works.ini").read_text().replace("Works\n", "Works\n" + tileset)
    (tmp_path / "in.ini").write_text(settings)
    tool("convert", "in.csv", "ours.tmx")
    tiled("tiled", "--export-map", form, "ours.tmx", f"theirs.{form}")
    tool("convert", f"theirs.{form}", "out.csv")
    assert (tmp_path / "out.csv").read_text() == cells
    assert (tmp_path / "out.ini").read_text() == settings
