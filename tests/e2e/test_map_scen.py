"""orbyard-map scen, on Moving AI scenario files."""

import json

import pytest
from harness import SAMPLES

RING = SAMPLES / "paths" / "ring.map"
SAMPLE = RING.with_suffix(".map.scen")


@pytest.fixture
def scen(programs, tmp_path):
    def run(text, *options, status=0):
        (tmp_path / "mine.scen").write_bytes(text.encode())
        return programs.run("orbyard-map", "scen", RING, "mine.scen", *options, status=status)

    return run


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\t", "  ").rstrip(),
        lambda text: text.replace("ring.map", "My maps/ring 2.map"),
        lambda text: text.replace("version 1\n", ""),
    ],
)
def test_every_length_is_found_however_the_file_was_saved(scen, saved):
    summary = json.loads(scen(saved(SAMPLE.read_text()), "--json").stdout)
    assert summary.pop("cpu_us_per_query") >= 0
    assert summary == {"queries": 3, "optimal": 3}


def test_a_length_that_differs_is_named_and_not_counted(scen):
    result = scen(SAMPLE.read_text().replace("6.00000", "4.82843"))
    assert result.stdout.startswith("2 of 3 lengths agree")
    assert "mine.scen: line 3: the length found is 6, and the file says 4.82843" in result.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "mine.scen: there are no queries"),
        ("0 ring.map 5 3 0 0 4 0", "line 2: expected bucket, map"),
        ("0 ring.map 3 5 0 0 2 0 2", "line 2: this query is for a map of 3x5, and the map is 5x3"),
        ("0 ring.map 5 3 0 0 2 1 2", "line 2: 2, 1 is"),
        ("0 ring.map 5 3 5 0 0 0 5", "line 2: 5, 0 is"),
        ("0 ring.map 5 3 0 x 4 0 4", "line 2: start y"),
        ("0 ring.map 5 3 0 0 4 0 nan", "line 2: length"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(scen, line, cause):
    assert cause in scen(f"version 1\n{line}\n", status=1).stderr


def test_four_neighbours_are_wrong_usage(scen):
    assert "8 neighbours" in scen(SAMPLE.read_text(), "--neighbours", "4", status=2).stderr
