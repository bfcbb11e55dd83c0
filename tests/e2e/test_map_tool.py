"""orbyard-map, as a mapper or a script uses it."""

import json
import math
import subprocess

import pytest
from harness import BIN, SAMPLES

DOCK = SAMPLES / "map" / "dock.csv"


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
        ("check a.csv --jsn", "--jsn: unknown option"),
        ("path a.csv 1 1 2", "path takes FILE X0 Y0 X1 Y1"),
        ("path a.csv 1 1 2 2.5", "'2.5' is not a whole number"),
        ("path a.csv 1 1 2 2 --neighbours 6", "must be 4 or 8"),
    ],
)
def test_wrong_usage_exits_2_and_points_to_help(tool, line, cause):
    error = tool(*line.split(), status=2).stderr
    assert cause in error and "orbyard-map --help" in error
