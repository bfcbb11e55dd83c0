"""The parts of an observation that are asked for, and its other styles."""

import ctypes
import re

import numpy as np
import pytest
from harness import ROOT

import orbyard
from orbyard import _native, interface, layout

HEADERS = "".join((ROOT / "include/orbyard" / name).read_text() for name in ("policy.h", "env.h"))
HEADERS = re.sub(r"(?s)/\*.*?\*/", "", HEADERS)


def fields_in_header(struct):
    """The name and the size of each float, with those of the structs inside it."""
    body = re.search(rf"(?s)struct {struct} \{{(.*?)\}} {struct};", HEADERS)[1]
    for kind, names in re.findall(r"(?s)(\w+) ([^;]+);", body):
        if kind != "float":
            yield from fields_in_header(kind)
            continue
        for name, size in re.findall(r"(\w+)(?:\[(\w+)\])?", names):
            yield name, int(re.search(rf"{size} = (\d+)", HEADERS)[1]) if size else 1


def fields_of(row):
    return [(name, row[name].itemsize // 4) for name in row.names]


@pytest.mark.parametrize(
    ("extra", "struct"),
    [
        ("status", "status_features"),
        ("opponents", "fighter_features"),
        ("allies", "fighter_features"),
        ("threats", "shot_features"),
        ("pickups", "pickup_features"),
        ("objectives", "objective_features"),
        ("hazards", "hazard_features"),
        ("allowed", "allowed"),
    ],
)
def test_the_names_of_an_extra_are_the_headers(extra, struct):
    seen = orbyard.named(orbyard.Worlds(extras=extra).observe().extras[extra])
    assert fields_of(seen.dtype) == list(fields_in_header(f"orbyard_{struct}"))


def test_the_names_of_the_state_and_of_the_games_content_are_the_headers():
    assert fields_of(layout.STATE_HEAD) == list(fields_in_header("orbyard_overview_head"))
    assert fields_of(layout.STATE_ROW) == list(fields_in_header("orbyard_overview_row"))
    content = (ROOT / "common/game/content.h").read_text()
    assert list(orbyard.ENEMIES) == re.findall(r"X\(ENEMY_\w+, +(\w+)", content)
    assert list(orbyard.SHOTS) == re.findall(r"X\(SHOT_\w+, +(\w+)", content)
    channels = re.findall(r"ORBYARD_CELL_(\w+),", HEADERS)
    assert list(orbyard.CELL_CHANNELS) == [name.lower() for name in channels]


@pytest.mark.parametrize("name", orbyard.EXTRAS)
def test_the_library_fills_each_extras_array_and_nothing_past_it(name):
    worlds = orbyard.Worlds(2, agents=3, mode="capture")
    expected, listed, _ = interface.new_extras({name: orbyard.EXTRAS[name]}, (2, 3))
    written = []
    for filler in (0x55, 0xAA):
        room = np.full(expected[name].nbytes + 64, filler, np.uint8)
        listed[0].data = room.ctypes.data
        with worlds._handle as pointer:
            assert _native.env.orbyard_env_observe_extras(pointer, ctypes.byref(listed), 1)
        assert (room[-64:] == filler).all()
        written.append(room[:-64].tobytes())
    assert written[0] == written[1]


@pytest.mark.parametrize("mode", ["teams", "waves"])
def test_the_long_lists_begin_as_the_features_do(mode):
    lists = ["opponents", "allies", "threats", "pickups"]
    worlds = orbyard.Worlds(2, agents=6, bots=6, mode=mode, extras=lists, frame_skip=9)
    worlds.reset(3)
    longest = dict.fromkeys(lists, 0)
    for _ in range(150):
        batch = worlds.step(worlds.advise())
        for name in lists:
            short, long = orbyard.named(batch.features)[name], orbyard.named(batch.extras[name])
            longest[name] = max(longest[name], long["present"].sum(-1).max())
            assert np.abs(batch.extras[name]).max() <= 1
            # Two shots that are equally near may come in either order.
            for field in ["present"] if name == "threats" else short.dtype.names:
                np.testing.assert_array_equal(short[field], long[field][..., : short.shape[-1]])
            if name == "threats":
                near, also = np.hypot(short["x"], short["y"]), np.hypot(long["x"], long["y"])
                np.testing.assert_allclose(near, also[..., :4], atol=1e-6)
    assert min(longest["opponents"], longest["threats"]) > 4 and longest["allies"] > 2


def staged(hall, **settings):
    worlds = orbyard.Worlds(map=hall, bots=0, rules={"pickup_time": 0}, **settings)
    worlds[0].teleport(worlds[0].agent_id(), 8.5, 10.5)
    return worlds, worlds[0]


def test_chassis_and_health_above_the_whole_are_seen(hall):
    worlds, world = staged(hall, extras={"status": None, "opponents": 2}, chassis="lancer")
    world.set_health(world.agent_id(), 300)
    world.set_health(world.add_character(8.5, 13.5, chassis="sapper"), 900)
    extras = worlds.observe().extras
    own, others = orbyard.named(extras["status"])[0, 0], orbyard.named(extras["opponents"])[0, 0]
    assert (own["hit_points"], orbyard.CHASSIS[own["chassis"].argmax()]) == (0.75, "lancer")
    assert others["hit_points"].tolist() == pytest.approx([0.9, 0])
    assert orbyard.CHASSIS[others[0]["chassis"].argmax()] == "sapper"


def test_an_enemy_shows_its_kind_and_a_shot_its_own():
    rules = {"first_wave": 5, "choice_time": 0}
    worlds = orbyard.Worlds(
        mode="waves", extras=["opponents", "threats"], rules=rules, frame_skip=8
    )
    worlds.reset(1)
    kinds, shots = set(), set()
    for _ in range(300):
        extras = worlds.step(worlds.advise()).extras
        present = {each.type for each in worlds[0].entities() if each.kind == "enemy"}
        for row in orbyard.named(extras["opponents"])[0, 0]:
            if row["present"]:
                kinds.add(kind := orbyard.ENEMIES[row["kind"].argmax()])
                assert kind in present and row["boss"] == (kind == "boss")
        shots |= set(np.nonzero(orbyard.named(extras["threats"])["kind"])[-1].tolist())
    assert "boss" in kinds and len(kinds) > 1
    assert shots and {orbyard.SHOTS[each] for each in shots}.isdisjoint(["blaster", "charged"])


def test_each_kind_of_cell_has_its_channel(hall):
    worlds, world = staged(hall, extras={"cells": 21})
    kinds = [kind for kind in orbyard.CELLS if kind not in ("floor", "wall")]
    for column, kind in enumerate(kinds):
        world.set_cell(column + 1, 13, kind)
    cells = dict(zip(orbyard.CELL_CHANNELS, worlds.observe().extras["cells"][0, 0], strict=True))
    for column, kind in enumerate(kinds):
        assert np.argwhere(cells[kind]).tolist() == [[13, column + 3]]
    assert cells["wall"][10, 12] and cells["wall"][:, :2].all() and not cells["wall"][10, 11]


def test_with_in_sight_a_wall_hides_what_is_behind_it_from_every_key(hall):
    for in_sight in (False, True):
        worlds, world = staged(hall, extras=orbyard.EXTRAS, in_sight=in_sight)
        before = worlds.observe(worlds.new_batch()).observation()
        world.add_pickup(13.5, 10.5)
        other = world.add_character(12.5, 10.5)
        after = worlds.observe(worlds.new_batch()).observation()
        changed = {name for name in before if not np.array_equal(before[name], after[name])}
        shown = {"features", "grid", "opponents", "pickups", "allowed", "pixels"}
        assert changed == (set() if in_sight else shown)
        world.teleport(other, 12.5, 13.5)
        assert orbyard.named(worlds.observe().features)["opponents"]["present"].sum() == 1


def test_pixels_show_the_player_in_the_middle_and_things_where_they_are(hall):
    worlds, world = staged(hall, observation="pixels")
    world.add_character(8.5, 14.5)
    world.add_pickup(3.5, 10.5)
    picture = worlds.observe().observation()[0, 0]
    assert picture.shape == (84, 84, 3)

    def at(right, down):
        return picture[42 + 3 * down, 42 + 3 * right].tolist()

    assert at(0, 0) == [255, 255, 255]
    assert at(0, 4) == [255, 48, 48] and at(-5, 0) == [64, 255, 96]
    assert at(2, 0) == at(-10, 0) == at(0, 11) != at(5, 5)  # A wall, and off the map.


@pytest.mark.parametrize("side", [16, 41, 42, 97, 256])
def test_pixels_of_any_size_agree_with_the_cells_wherever_the_player_stands(side):
    cells = np.random.default_rng(side).choice(2, (9, 11), p=[0.8, 0.2])
    worlds = orbyard.Worlds(map=cells, bots=0, rules={"pickup_time": 0}, extras={"pixels": side})
    scale = max(round(side / 28 + 1e-9), 1)
    for row, column in np.argwhere(cells == 0)[::7]:
        worlds[0].teleport(worlds[0].agent_id(), column + 0.5, row + 0.5)
        picture = worlds.observe().extras["pixels"][0, 0]
        along = np.arange(side) - side // 2 + scale // 2
        rows, columns = (np.clip(at + along // scale, -1, 12) + 1 for at in (row, column))
        walls = np.pad(cells, ((1, 4), (1, 2)), constant_values=1)[np.ix_(rows, columns)]
        is_robot = (picture == 255).all(-1)
        assert ((picture[..., 0] == 128) == walls)[~is_robot].all()


def test_a_flat_observation_is_every_part_in_order():
    settings = {"agents": 2, "extras": {"pixels": 16, "status": None}}
    parts = orbyard.Worlds(3, **settings).reset(1).observation()
    flat = orbyard.Worlds(3, observation="flat", **settings).reset(1).observation()
    assert list(parts) == ["features", "grid", "pixels", "status"] and flat.dtype == np.float32
    parts["pixels"] = parts["pixels"] / 255
    np.testing.assert_allclose(flat, np.dstack([x.reshape(3, 2, -1) for x in parts.values()]), 1e-6)


def test_threads_make_the_same_extras():
    pair = [orbyard.Worlds(5, agents=3, extras=orbyard.EXTRAS, threads=n) for n in (1, 3)]
    for worlds in pair:
        worlds.reset(1)
    for _ in range(20):
        one, three = (worlds.step(worlds.advise()).observation() for worlds in pair)
        assert all(np.array_equal(one[name], three[name]) for name in one)


def test_the_state_has_what_no_agent_can_see(hall):
    worlds, world = staged(hall, chassis="bulwark")
    world.add_character(54.5, 2.5, chassis="lancer")
    assert not orbyard.named(worlds.observe().features)["opponents"]["present"].any()
    rows = orbyard.named_state(worlds.state())[0]["rows"]
    assert rows[["agent", "bot"]][:3].tolist() == [(1, 0), (0, 1), (0, 0)]
    assert rows["x"][:2] * 60 == pytest.approx([8.5, 54.5])
    assert rows["chassis"][:2].argmax(-1).tolist() == [1, 2]
    control = orbyard.Worlds(2, mode="control").state()
    assert orbyard.named_state(control)["rows"]["objective"].any(-1).all()
    assert np.abs(control).max() <= 1


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"extras": {"cells": 14}}, "must be odd"),
        ({"extras": {"pixels": 8}}, "from 16 to 256"),
        ({"extras": {"pixels": 10**9}}, "no extra has such a length"),
        ({"extras": {"opponents": 0}}, "no extra has such a length"),
        ({"extras": {"hazards": 9}}, "can only be 4"),
        ({"observation": "box"}, "dict, flat, pixels"),
        ({"in_sight": "yes"}, "True or False"),
    ],
)
def test_a_bad_request_says_why(settings, words):
    with pytest.raises(ValueError, match=words):
        orbyard.Worlds(**settings)
