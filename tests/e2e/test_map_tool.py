"""orbyard-map, as a mapper or a script uses it."""

import json
import math
import re
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from harness import BIN, SAMPLES
from PIL import Image

DOCK = SAMPLES / "map" / "dock.csv"
YARD = SAMPLES / "tiled" / "yard.tmx"
CASES = SAMPLES / "tiled" / "cases"
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def tool(programs):
    return lambda *arguments, status=0: programs.run("orbyard-map", *arguments, status=status)


@pytest.fixture
def split(tmp_path):
    """Two rooms with no door."""
    (tmp_path / "split.csv").write_text("_,_,_,-,_\n_,_,_,-,_\n")
    return "split.csv"


def test_help_and_version(tool):
    assert "path FILE X0 Y0 X1 Y1" in tool("--help").stdout
    assert tool("--version").stdout.startswith("orbyard-map 0.")


def test_check_counts_floor_and_regions(tool, split):
    assert tool("check", DOCK, "--json").stdout == '{"width":7,"height":5,"floor":13,"regions":1}\n'
    assert tool("check", DOCK).stdout == "Dock Café: 7x5, 13 floor cells in 1 region, 2 spawns\n"
    assert json.loads(tool("--json", "check", split).stdout)["regions"] == 2


def test_a_long_value_in_an_ini_is_read_whole_or_cut_with_a_warning(tool, split, tmp_path):
    ini = tmp_path / "split.ini"
    (tmp_path / "roof.csv").write_text("_,_,_,_,_\n_,_,_,_,_\n")
    ini.write_text(f"title = {'a' * 63}\nover = {'./' * 1000}roof.csv\n")
    whole = tool("check", split)
    assert whole.stdout.startswith("a" * 63 + ":") and "title" not in whole.stderr

    ini.write_text(f"title = {'é' * 500}\n")
    cut = tool("check", split)
    assert cut.stdout.startswith("é" * 31 + ":")
    assert "split.ini: a title may be at most 63 bytes long" in cut.stderr

    ini.write_text(f"over = {'./' * 3000}roof.csv\n")
    assert "'over' may be at most 4095 bytes long" in tool("check", split, status=1).stderr


def test_check_warns_of_sealed_areas_and_unreachable_places(tool, split, tmp_path):
    assert tool("check", DOCK).stderr == ""
    (tmp_path / "split.ini").write_text("spawn = 0, 0\nspawn = 4, 1\nspot = 4, 0\n")
    assert tool("check", split).stderr.splitlines() == [
        "warning: the area of 2 cells at 4, 0 is sealed off from the main one; "
        "open a door to it, or fill it",
        "warning: the spawn at 4, 1 is unreachable from the main area",
        "warning: the pickup spot at 4, 0 is unreachable from the main area",
    ]
    (tmp_path / "comb.csv").write_text("_,-," * 30)
    assert tool("check", "comb.csv").stderr.splitlines()[10:] == [
        "warning: 19 more areas are sealed off"
    ]


def test_check_warns_of_markers_that_no_match_would_use(tool, tmp_path):
    (tmp_path / "hall.csv").write_text("_," * 20)
    bases = "base = 0, 0, 1, 1\nbase = 19, 0, 1, 1\n"
    cores = "core = 5, 0, 1, 1\ncore = 14, 0, 1, 1"
    for markers, warnings in [
        ("base = 0, 0, 1, 1", ["base at 0"]),
        ("base = 0, 0, 1, 1, a\nbase = 19, 0, 1, 1, a", ["base at 0", "base at 19"]),
        (bases + "base = 10, 0, 1, 1", []),
        (bases + "base = 10, 0, 1, 1, d", ["base at 10"]),
        (bases + "core = 5, 0, 1, 1", ["core at 5"]),
        (bases + "core = 5, 0, 1, 1, b\ncore = 14, 0, 1, 1, b", ["core at 5", "core at 14"]),
        (bases + cores, []),
        (bases + "base = 10, 0, 1, 1\n" + cores, ["core at 5", "core at 14"]),
    ]:
        (tmp_path / "hall.ini").write_text(f"[markers]\n{markers}\n")
        said = tool("check", "hall.csv").stderr
        assert re.findall(r"warning: the (.*), 0 is not used", said) == warnings, markers


def test_a_maps_ini_is_not_taken_for_the_map(tool, tmp_path):
    for text in ("[markers]\n", "# The hall\ntitle = Hall\n"):
        (tmp_path / "hall.INI").write_text(text)
        assert "give the .csv" in tool("check", "hall.INI", status=1).stderr
    (tmp_path / "hall.initial.csv").write_text("[Hall]\n_,_,_\n_,_,_\n")
    assert "3x2" in tool("check", "hall.initial.csv").stdout


def test_check_says_where_a_tiled_maps_walls_came_from(tool):
    said = tool("check", YARD).stderr
    assert "walls come from the tile property 'collides', objects named 'wall'\n" in said
    assert "walls come from objects named 'wall'\n" in tool("check", YARD, "--walls", "Wall").stderr


def test_generate_makes_the_same_connected_arena_from_the_same_seed(tool, tmp_path):
    seed = re.search(r"--seed (\d+)", tool("generate", "a.csv", "--size", "50x31").stderr)[1]
    tool("generate", "b.csv", "--size", "50x31", "--seed", seed)
    assert (tmp_path / "a.csv").read_text() == (tmp_path / "b.csv").read_text()
    summary = json.loads(tool("check", "a.csv", "--json").stdout)
    assert (summary["width"], summary["height"], summary["regions"]) == (50, 31, 1)


def test_render_draws_a_path_and_places_if_asked(tool, split, tmp_path):
    def centres(*options):
        tool("render", DOCK, "dock.png", "--scale", 20, *options)
        picture = Image.open(tmp_path / "dock.png")
        assert picture.size == (140, 100)
        return {
            (x, y): picture.getpixel((20 * x + 10, 20 * y + 10)) for x in range(7) for y in range(5)
        }

    def marked(*options):
        return {cell for cell, colour in centres(*options).items() if colour != plain[cell]}

    plain = centres()
    assert marked("--from", "1,2", "--to", "3,2") == {(1, 2), (2, 2), (3, 2)}
    assert marked("--places") == {(1, 1), (5, 3), (3, 2)}
    assert (
        "no path" in tool("render", split, "a.png", "--from", "0,0", "--to", "4,0", status=1).stderr
    )
    (tmp_path / "wide.csv").write_text("_," * 96)
    assert "--scale 85" in tool("render", "wide.csv", "a.png", "--scale", 86, status=1).stderr
    assert not (tmp_path / "a.png").exists()


@pytest.mark.parametrize(
    "line", ["generate a.csv", "convert crucible a.tmx", "render crucible a.png --scale 2"]
)
def test_a_write_that_is_cut_short_leaves_no_file(programs, tmp_path, line):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    refused = programs.run("orbyard-map", *line.split(), status=1, preexec_fn=limit)
    assert "File too large" in refused.stderr
    assert not list(tmp_path.glob("a*"))


@pytest.mark.parametrize("line", ["generate arena.csv", "convert drydock arena.csv"])
def test_files_are_replaced_only_with_force(tool, tmp_path, line):
    mine = {"arena.csv": "_,-\n", "arena.ini": "[server]\nport = 1\n"}
    for name, text in mine.items():
        (tmp_path / name).write_text(text)
    error = tool(*line.split(), status=1).stderr
    assert "arena.csv, arena.ini already exist" in error and "--force" in error
    assert {file.name: file.read_text() for file in tmp_path.glob("arena*")} == mine
    tool(*line.split(), "--force")
    assert json.loads(tool("check", "arena.csv", "--json").stdout)["floor"] > 100


def test_a_killed_convert_leaves_nothing(tmp_path):
    (tmp_path / "vast.csv").write_text(("0_0," * 2047 + "0-0\n") * 2048)
    out = tmp_path / "out"
    out.mkdir()

    def is_writing(process):
        try:
            return any(
                out in fd.readlink().parents for fd in Path(f"/proc/{process.pid}/fd").iterdir()
            )
        except FileNotFoundError:
            return False

    command = [BIN / "orbyard-map", "convert", tmp_path / "vast.csv", out / "a.csv"]
    with subprocess.Popen(command) as busy:
        while busy.poll() is None and not is_writing(busy):
            pass
        busy.kill()
    assert busy.returncode == -signal.SIGKILL
    assert list(out.iterdir()) == []


def test_render_replaces_only_its_own_pictures_unless_it_is_forced(tool, tmp_path):
    shutil.copy(DOCK.with_suffix(".png"), art := tmp_path / "art.png")
    assert "--force" in tool("render", "crucible", art, "--scale=1", status=1).stderr
    assert art.read_bytes() == DOCK.with_suffix(".png").read_bytes()
    tool("render", "crucible", art, "--scale=1", "--force")
    width = Image.open(art).width
    tool("render", "crucible", art, "--scale=2")
    assert Image.open(art).convert("RGB").width == 2 * width


def test_render_spares_the_images_that_a_map_names_but_does_not_draw(tool, tmp_path):
    shutil.copytree(DOCK.parent, tmp_path, dirs_exist_ok=True)
    tool("generate", "a.tmx")
    for line in [
        "a.tmx a_cells.png --force",
        f"dock.csv dock.png --tileset {DOCK.parent}/dock.png",
    ]:
        assert "is part of the input" in tool("render", *line.split(" ", 3), status=1).stderr


def test_the_warning_of_no_walls_suggests_a_tile(tool):
    level = CASES / "walls-by-tile-number" / "level.csv"
    advice = re.search(r"--walls \d+", tool("check", level).stderr)[0]
    assert json.loads(tool("check", level, "--json", *advice.split()).stdout)["floor"] == 15


def test_what_is_ambiguous_is_said(tool, tmp_path):
    silent = (CASES / "name-suffix" / "silent.tmx").read_text()
    (tmp_path / "a.tmx").write_text(silent.replace("fence_blocking", "enemy_collision"))
    assert "they do not: the layer 'enemy_collision'" in tool("check", "a.tmx").stderr
    objects = (CASES / "name-suffix" / "objects.tmx").read_text().replace("COLLISION", "THING")
    (tmp_path / "a.tmx").write_text(objects.replace("<object ", '<object name="door collider" '))
    assert "they do not: objects such as 'door collider'" in tool("check", "a.tmx").stderr
    assert "not clear" not in tool("check", CASES / "name-suffix" / "silent.tmx").stderr
    (tmp_path / "a.csv").write_text("0,1,2,3\n7,7,7,7\n7,3,3,7\n")
    assert "first row counts up like headings" in tool("check", "a.csv", "--walls", 7).stderr
    (tmp_path / "a.csv").write_text("0,1,2,3\n4,5,6,7\n")
    assert "headings" not in tool("check", "a.csv", "--walls", 7).stderr


@pytest.fixture
def drawn(tool, tmp_path):
    """The cells of a sample that have each colour."""

    def draw(name):
        tool("render", CASES / name, "drawn.png", "--scale", 16)
        picture = Image.open(tmp_path / "drawn.png").convert("RGB")
        cells = {}
        for x in range(picture.width // 16):
            for y in range(picture.height // 16):
                cells.setdefault(picture.getpixel((16 * x + 8, 16 * y + 8)), set()).add((x, y))
        return cells

    return draw


@pytest.mark.parametrize(
    ("name", "colours"),
    [
        ("offset", {RED: {(x, y) for x in (4, 5, 6) for y in (1, 2, 3)}}),
        ("template", {BLUE: {(2, 3)}}),
        ("order", {RED: {(2, 2), (3, 2), (2, 3), (3, 3)}, BLUE: {(2, 4), (3, 4)}}),
        ("fill", {RED: {(3, 3)}}),
        ("opacity", {}),
    ],
)
def test_tiles_are_drawn_as_tiled_places_them(drawn, name, colours):
    cells = drawn(f"tiled-drawing/{name}.tmx")
    del cells[WHITE]
    assert cells == colours


def test_chunks_do_not_change_the_picture(drawn):
    assert drawn("tiled-drawing/chunks.tmx") == drawn("tiled-drawing/finite.tmx")


def test_collision_markers_do_not_cover_the_art(drawn):
    assert drawn("marker-layer-drawn/map.tmx") == drawn("folder-case/map.tmx")


def test_convert_and_render_never_write_over_their_input(tool, tmp_path):
    shutil.copytree(DOCK.parent, tmp_path, dirs_exist_ok=True)
    for command, name in [("convert", "dock.csv"), ("render", "dock.png")]:
        assert "is part of the input" in tool(command, "dock.csv", name, status=1).stderr
        assert (tmp_path / name).read_bytes() == (DOCK.parent / name).read_bytes()


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ([YARD], ["1111", "0001", "1000"]),
        ([YARD.with_suffix(".json"), "--walls", "wall"], ["0000", "0000", "1000"]),
        ([YARD.with_name("yard_Floor.csv"), "--walls", "Walls"], ["1111", "0001", "1000"]),
        (
            [CASES / "walls-by-tile-number" / "level.csv", "--walls", "7"],
            ["1111111", *["1000001"] * 3, "1111111"],
        ),
        ([DOCK.with_name("cave.map")], ["11111", "00001", "11101"]),
    ],
)
def test_the_server_hosts_each_format_directly(programs, options, rows):
    player = programs.puppet(programs.server("--map", *options))
    assert player.welcome["map"]["rows"] == rows


def test_a_shipped_map_is_found_by_name_from_any_folder(tool):
    assert json.loads(tool("check", "drydock", "--json").stdout)["regions"] == 1


def test_the_largest_map_is_checked(tool, tmp_path):
    (tmp_path / "vast.csv").write_text(("-," * 4095 + "_\n") * 4096)
    summary = json.loads(tool("check", "vast.csv", "--json").stdout)
    assert summary == {"width": 4096, "height": 4096, "floor": 4096, "regions": 1}


def test_path_lists_every_cell(tool):
    found = tool("path", DOCK, 1, 2, 3, 2, "--json")
    assert found.stdout == '{"length":2.0,"cells":[[1,2],[2,2],[3,2]]}\n'
    assert tool("path", DOCK, 1, 2, 2, 2).stdout == "length 1.000000\n1 2\n2 2\n"
    assert tool("path", DOCK, 1, 1, 1, 1, "--json").stdout == '{"length":0.0,"cells":[[1,1]]}\n'


def test_path_takes_diagonals_unless_told_not_to(tool):
    def length(*options):
        return json.loads(tool("path", DOCK, 1, 1, 5, 3, "--json", *options).stdout)["length"]

    assert length() == length("--neighbours", 8) == pytest.approx(2 + 2 * math.sqrt(2))
    assert length("--neighbours", 4) == 6


@pytest.mark.parametrize(
    ("x", "cause"), [(4, "walls cut 4, 0 off"), (3, "3, 0 is a wall"), (5, "5, 0 is off the map")]
)
def test_no_path_exits_1_with_the_cause(tool, split, x, cause):
    refused = tool("path", split, 0, 0, x, 0, "--json", status=1)
    assert f"no path: {cause}" in refused.stderr
    assert refused.stdout == ""


def test_a_bad_map_is_refused_with_file_row_column_and_cause(tool, tmp_path):
    (tmp_path / "my map.csv").write_text("2-1;2-1\r\n3_1;1-Feb\r\n")
    error = tool("check", "my map.csv", status=1).stderr
    assert error.startswith("error: my map.csv: row 2, column 2: '1-Feb' is a date")


def test_a_files_text_cannot_steer_the_terminal(tool, tmp_path):
    (tmp_path / "a.csv").write_text('_,_\n_,"\x1b[2J\nx"\n')
    error = tool("check", "a.csv", status=1).stderr
    assert "\x1b" not in error and error.count("\n") == 1


def test_a_missing_tileset_warns_in_the_ini_and_fails_on_the_command_line(tool, split, tmp_path):
    (tmp_path / "split.ini").write_text("tileset = absent.png\n")
    assert "warning: the tileset absent.png is missing" in tool("check", split).stderr
    assert "absent.png: No such" in tool("check", split, "--tileset", "absent.png", status=1).stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_is_a_failure_with_a_reason(tmp_path, number):
    """The path winds through every row, so printing it fills the pipe and waits there."""
    corridor, walls = ["_"] * 400, ["-"] * 399
    rows = [corridor, [*walls, "_"], corridor, ["_", *walls]] * 100
    (tmp_path / "long.csv").write_text("\n".join(",".join(row) for row in rows))
    command = [BIN / "orbyard-map", "path", tmp_path / "long.csv", "0", "0", "0", "399"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as busy:
        assert busy.stdout.readline().startswith(b"length")
        busy.send_signal(number)
        assert busy.communicate()[1] == b"error: stopped by a signal\n"
    assert busy.returncode == 1


def test_a_result_that_cannot_be_written_is_a_failure():
    with open("/dev/full", "wb") as full:
        command = [BIN / "orbyard-map", "check", DOCK]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "cannot write the result" in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "name a command"),
        ("chek a.csv", "'chek' is not one of: check, path"),
        ("check", "check takes FILE"),
        ("convert a.csv b.json", "must end in .csv or .tmx"),
        ("render a.csv b.jpg", "must end in .png"),
        ("render a.csv b.png --from 1,1", "needs both --from and --to"),
        ("generate a.csv --size 4097x9", "from 3 to 4096"),
        ("generate a.csv --teams 2", "needs --players"),
        ("generate a.csv --players 50 --size 64x64", "follows --players"),
        ("check a.csv --jsn", "--jsn: unknown option"),
        ("path a.csv 1 1 2", "path takes FILE X0 Y0 X1 Y1"),
        ("path a.csv 1 1 2 2.5", "'2.5' is not a whole number"),
        ("path a.csv 1 1 2 2 --neighbours 6", "must be 4 or 8"),
    ],
)
def test_wrong_usage_exits_2_and_points_to_help(tool, line, cause):
    error = tool(*line.split(), status=2).stderr
    assert cause in error and "orbyard-map --help" in error


def test_check_counts_special_cells_and_says_what_it_takes_to_reach_each_area(tool, tmp_path):
    (tmp_path / "a.csv").write_text(
        "_,crate,_,_,right,pit,pit,_,pit,pit,pit,_\n"
        "-,-,_,_,_,-,-,-,-,-,-,-\n"
        "-,barrel,_,steam,teleporter,-,teleporter,_,-,-,-,-\n"
    )
    (tmp_path / "a.ini").write_text("spawn = 4, 0\nspawn = 2, 2\nspot = 7, 0\nzone = 9, 0, 3, 3\n")
    checked = tool("check", "a.csv", "--json")
    counts = {"pits": 5, "crates": 1, "barrels": 1, "conveyors": 1, "steam": 1, "teleporters": 2}
    assert json.loads(checked.stdout).items() >= {**counts, "zones": 1}.items()
    assert [line.removeprefix("warning: the ") for line in checked.stderr.splitlines()] == [
        "area of 1 cell at 11, 0 is sealed off from the main one; open a door to it, or fill it",
        "area of 1 cell at 7, 0 is reached only by a dash over a pit",
        "area of 1 cell at 0, 0 is reached only by breaking a crate or a barrel",
        "area of 1 cell at 7, 2 is reached only by a teleporter",
        "spawn at 4, 0 is on a conveyor",
        "spawn at 2, 2 is beside a barrel",
        "zone at 9, 0 has no floor that can be reached",
    ]


def test_generate_makes_a_station_that_survives_tiled(tool, tmp_path):
    tool("generate", "a.tmx", "--players", 100, "--teams", 4, "--seed", 3)
    checked = tool("check", "a.tmx", "--json")
    assert "warning" not in checked.stderr
    counts = {"regions": 1, "bases": 4, "zones": 9, "districts": 9}
    assert json.loads(checked.stdout).items() >= counts.items()
    tool("convert", "a.tmx", "b.csv")
    assert ', 10, 10, "A"\n' in (tmp_path / "b.ini").read_text()


def test_check_counts_cores_and_warns_of_one_in_a_base(tool, tmp_path):
    (tmp_path / "a.csv").write_text("_,_,_,_\n")
    (tmp_path / "a.ini").write_text("base = 0, 0, 2, 1, a\ncore = 1, 0, 1, 1, a\n")
    checked = tool("check", "a.csv")
    assert "1 base, 1 core" in checked.stdout
    assert "the core at 1, 0 overlaps the base at 0, 0" in checked.stderr


def test_generate_equips_an_arena_unless_it_is_to_be_plain(tool):
    tool("generate", "full.csv", "--seed", 3)
    tool("generate", "plain.csv", "--seed", 3, "--plain")
    full, plain = (tool("check", name, "--json") for name in ("full.csv", "plain.csv"))
    assert full.stderr == plain.stderr == ""
    assert json.loads(full.stdout).items() >= {"teleporters": 2, "bases": 2, "zones": 1}.items()
    assert json.loads(plain.stdout).keys() == {"width", "height", "floor", "regions"}
