"""Worlds with maps, opponents and teams of their own, and a live server's lag."""

import os
import pickle

import numpy as np
import pytest
from harness import SAMPLES

import orbyard

ROOM = np.pad(np.zeros((8, 10), int), 1, constant_values=1)


def play(worlds, steps=60):
    return np.stack([worlds.step(worlds.advise()).features.copy() for _ in range(steps)], axis=1)


def teams_of(world):
    players = [each for each in world.entities() if each.type in ("agent", "bot")]
    return sorted(f"{each.type} {each.team}" for each in players)


@pytest.mark.parametrize("threads", [1, 2])
def test_each_world_plays_as_it_would_alone(threads, hall):
    own = {
        "map": ["junction", ROOM, 7, hall, 8],
        "bots": [1, 3, 40, 0, 2],
        "skill": ["easy", "hard"],
        "agent_teams": [["a", "a"], ["b", "a"]],
    }
    together = orbyard.Worlds(5, agents=2, mode="teams", threads=threads, **own)
    together.reset(10)
    for number, seen in enumerate(play(together)):
        settings = {name: values[number % len(values)] for name, values in own.items()}
        alone = orbyard.Worlds(agents=2, mode="teams", **settings)
        alone.reset(10 + number)
        np.testing.assert_array_equal(play(alone)[0], seen)
    shapes = [world.walls().shape for world in together]
    assert shapes[1:] == [(10, 12), (32, 48), (20, 60), (32, 48)]
    assert not np.array_equal(together[2].walls(), together[4].walls())
    assert together[1].render(None, 24, 20).any()


def test_an_array_gives_each_cell_its_kind():
    cells = np.zeros((3, 12), int)
    cells[1, : len(orbyard.CELLS)] = range(len(orbyard.CELLS))
    world = orbyard.Worlds(map=cells.tolist(), bots=0)[0]
    assert [world.cell(column, 1) for column in range(10)] == list(orbyard.CELLS)


def test_worlds_that_differ_are_pickled_whole():
    worlds = orbyard.Worlds(4, map=[1, ROOM], bots=[1, 2, 5], latency=(0.05, 0.2), agents=2)
    worlds[2].set_cell(0, 0, "pit")
    play(worlds, 20)
    loaded = pickle.loads(pickle.dumps(worlds))
    np.testing.assert_array_equal(play(worlds), play(loaded))
    np.testing.assert_array_equal(worlds.reset(1).features, loaded.reset(1).features)
    assert [len(teams_of(world)) for world in loaded] == [3, 4, 7, 3]
    with pytest.raises(ValueError, match="not of a world with this map"):
        worlds[0].restore(worlds[1].clone())


def test_a_world_can_be_given_another_map_and_opponents_between_episodes(tmp_path):
    worlds = orbyard.Worlds(2, mode="teams")
    worlds[1].set_cell(0, 0, "pit")
    with worlds[1].recording(tmp_path / "two_maps.orbrec"):
        play(worlds, 3)
        worlds[1].configure(map=ROOM, bots=3, bot_teams="b", brain="idle")
        play(worlds, 3)
    np.testing.assert_array_equal(worlds[1].walls(), ROOM)
    assert worlds[1].cell(0, 0) == "wall" and len(teams_of(worlds[0])) == 8
    assert teams_of(worlds[1]) == ["agent a", "bot b", "bot b", "bot b"]


def test_chosen_teams_stay_uneven_and_bots_fill_the_others():
    worlds = orbyard.Worlds(agents=3, bots=1, mode="teams", agent_teams="b", frame_skip=20)
    play(worlds, 90)
    assert teams_of(worlds[0]) == ["agent b"] * 3 + ["bot a"]


@pytest.mark.parametrize(
    ("settings", "error", "words"),
    [
        ({"map": np.ones((5, 5), int)}, ValueError, "floor"),
        ({"map": np.full((5, 5), 10)}, ValueError, "from 0 to 9"),
        ({"map": np.zeros((5, 5))}, TypeError, "rows of integers"),
        ({"map": np.zeros((2, 9), int)}, ValueError, "each side must be from 3"),
        ({"map": -1}, ValueError, "seed is -1"),
        ({"map": 1, "map_size": (9, 5000)}, ValueError, "each side"),
        ({"map": "nowhere"}, ValueError, "nowhere"),
        ({"agent_teams": "c"}, ValueError, "run from a to b"),
        ({"bots": 4096}, ValueError, "limit of 4096"),
        ({"skill": "brutal"}, ValueError, "skill"),
    ],
)
def test_a_bad_setting_says_why_and_changes_nothing(settings, error, words):
    with pytest.raises(error, match=words):
        orbyard.Worlds(mode="teams", **settings)
    worlds = orbyard.Worlds(mode="teams")
    before = worlds.observe().features.copy()
    with pytest.raises(error, match=words):
        worlds[0].configure(**settings)
    np.testing.assert_array_equal(worlds.observe().features, before)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"agent_teams": "a"}, "deathmatch has no teams"),
        ({"map": [1, 2, 3]}, "room for 1 to 2"),
        ({"skill": []}, "lists 0 values"),
        ({"mode": "maze", "map": 3}, "has a map of its own"),
        ({"latency": (0.2, 0.1)}, "latency"),
        ({"latency": 100}, "latency"),
        ({"team_spirit": 2}, "team_spirit"),
    ],
)
def test_what_cannot_be_dealt_is_refused(settings, words):
    with pytest.raises(ValueError, match=words):
        orbyard.Worlds(2, **settings)


@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_threads_go_on_working_after_a_fork():
    worlds = orbyard.Worlds(4, threads=2)
    play(worlds, 2)
    reader, writer = os.pipe()
    if not (child := os.fork()):
        os.write(writer, play(worlds, 2).tobytes())
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
    assert os.read(reader, 1 << 16) == play(worlds, 2).tobytes()


def walk_past(hall, latency):
    """What the first agent sees of itself and of the second, as both walk to the right."""
    worlds = orbyard.Worlds(agents=2, bots=0, map=hall, latency=latency, frame_skip=1)
    worlds.reset(1)
    for agent in range(2):
        worlds[0].teleport(worlds[0].agent_id(agent), 20.5, 5.5 + 3 * agent)
    seen = [worlds.step([[[1, 0, 0, 0, 0, 0]] * 2]).features[0, 0].copy() for _ in range(60)]
    named = orbyard.named(np.array(seen))
    own = named["own"]["x"] * 60
    return own, own + named["opponents"]["x"][:, 0] * 32


def test_latency_shows_the_others_late_and_the_agent_itself_at_once(hall):
    own, other = walk_past(hall, 0)
    lagged_own, lagged_other = walk_past(hall, 0.1)
    np.testing.assert_array_equal(own, lagged_own)
    np.testing.assert_allclose(lagged_other[6:], other[:-6], atol=1e-4)


def test_a_restored_state_takes_the_latency_of_its_new_worlds(hall):
    late, prompt = (orbyard.Worlds(map=hall, latency=latency) for latency in (0.2, 0))
    late.reset(1)
    play(late, 10)
    prompt[0].restore(late[0].clone())
    assert (prompt.observe().features != late.observe().features).any()


def test_no_edit_adds_or_removes_a_teleporter():
    world = orbyard.Worlds(map=SAMPLES / "map" / "works.csv", bots=0)[0]
    for column, kind in [(1, "floor"), (2, "teleporter")]:
        with pytest.raises(ValueError, match="only the map can"):
            world.set_cell(column, 1, kind)


def test_a_shot_is_heard_of_late_but_seen_where_it_is(hall):
    seen = []
    for latency in (0, 0.1):
        worlds = orbyard.Worlds(agents=2, bots=0, map=hall, latency=latency, frame_skip=1)
        for agent in range(2):
            worlds[0].teleport(worlds[0].agent_id(agent), 30.5 - 12 * agent, 5.5)
        fire = [[[0] * 6, [0, 0, 1, 0, 0, 0]]]
        threats = (orbyard.named(worlds.step(fire).features)["threats"] for _ in range(12))
        seen.append([each["x"][0, 0, 0].item() for each in threats])
    assert all(seen[0]) and seen[1] == [0] * 6 + seen[0][6:]


def test_an_agent_learns_late_what_only_the_server_decides_about_it(hall):
    seen = []
    for latency in (0, 0.1):
        worlds = orbyard.Worlds(map=hall, bots=0, latency=latency, frame_skip=1)
        worlds.reset(1)
        world = worlds[0]
        world.teleport(world.agent_id(), 30.5, 5.5)
        world.add_character(33.5, 5.5)
        for _ in range(10):
            worlds.step([[[0] * 6]])
        world.set_health(world.agent_id(), 50)
        orders = [[[[0, 0, 0, 0, 0, 2 * (step == 0)]]] for step in range(70)]
        own = [orbyard.named(worlds.step(each).features)["own"].copy() for each in orders]
        seen.append(np.array(own)[["health", "chasing", "stun"]].ravel().tolist())
    assert seen[1][6:] == seen[0][:-6] and seen[1][:6] == [(1, 0, 0)] * 6
    assert np.any(seen[0], axis=0).all()


def test_each_agent_draws_its_own_latency_for_each_episode(hall):
    worlds = orbyard.Worlds(40, agents=2, bots=0, map=hall, latency=(0.05, 0.15), frame_skip=30)
    worlds.reset(1)
    for world in worlds:
        for agent in range(2):
            world.teleport(world.agent_id(agent), 20.5, 5.5 + agent)
    batch = worlds.step(np.broadcast_to([1, 0, 0, 0, 0, 0], (40, 2, 6)))
    seen = orbyard.named(batch.features)
    ticks = np.rint(-seen["opponents"]["x"][..., 0] / seen["own"]["vx"] * 60)
    assert set(ticks.flat) == set(range(3, 10)) and (ticks[:, 0] != ticks[:, 1]).any()
