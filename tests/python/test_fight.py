"""The chassis and the cells, as a trainer meets them."""

import collections
import pickle

import numpy as np
import pytest

import orbyard

THREATS, WALLS = map(orbyard.CHANNELS.index, ("threats", "walls"))


def duel(hall, chassis, rules=(), **settings):
    """The agents stand in a row, from 20.5, 5.5, six cells apart."""
    rules = {"pickup_time": 0, "spawn_shield": 0, "recovery_time": 0, **dict(rules)}
    worlds = orbyard.Worlds(
        agents=len(chassis), chassis=chassis, map=hall, bots=0, rules=rules, **settings
    )
    for agent in range(worlds.agents):
        worlds[0].teleport(worlds[0].agent_id(agent), 20.5 + 6 * agent, 5.5)
    return worlds


def step(worlds, steps=1, shooter=None, aim=0):
    actions = np.zeros((1, worlds.agents, 6), int)
    if shooter is not None:
        actions[0, shooter, 1:3] = aim, 1
    for _ in range(steps):
        batch = worlds.step(actions)
    return batch


def chassis_in(world, type):
    return [world.chassis(each.id) for each in world.entities() if each.type == type]


def test_agents_are_rangers_among_bots_of_every_chassis_unless_told_otherwise():
    world = orbyard.Worlds(bots=8)[0]
    assert chassis_in(world, "agent") == ["ranger"]
    assert collections.Counter(chassis_in(world, "bot")) == dict.fromkeys(orbyard.CHASSIS, 2)
    worlds = orbyard.Worlds(2, agents=2, chassis=orbyard.CHASSIS, bot_chassis="lancer , sapper")
    assert (*chassis_in(worlds[0], "agent"), *chassis_in(worlds[1], "agent")) == orbyard.CHASSIS
    assert chassis_in(worlds[1], "bot") == ["lancer", "sapper"] * 3


@pytest.mark.parametrize("names", ["tank", [], "ranger,", "ranger lancer", ["ranger"] * 5000])
def test_a_bad_list_of_chassis_is_refused(names):
    with pytest.raises(ValueError, match="^chassis: "):
        orbyard.Worlds(chassis=names)


def test_a_chosen_chassis_comes_with_the_next_life_and_stays(hall):
    worlds = duel(hall, ["ranger"], {"respawn_time": 0.1})
    worlds[0].choose_chassis("bulwark")
    step(worlds)
    assert chassis_in(worlds[0], "agent") == ["ranger"]
    copy = pickle.loads(pickle.dumps(worlds))
    copy.reset()
    worlds[0].set_health(worlds[0].agent_id(), 0)
    step(worlds, 5)
    assert chassis_in(worlds[0], "agent") == chassis_in(copy[0], "agent") == ["bulwark"]
    assert worlds[0].chassis(worlds[0].add_character(3.5, 3.5, chassis="lancer")) == "lancer"


@pytest.mark.parametrize(("aim", "victim"), [(0, 1), (16, 2)])
def test_a_shell_goes_to_the_opponent_aimed_at_and_threatens_where_it_will_land(hall, aim, victim):
    worlds = duel(hall, ["sapper", "bulwark", "lancer"])
    world = worlds[0]
    world.teleport(world.agent_id(1), 23.5, 5.5)
    world.teleport(world.agent_id(2), 20.5, 14.5)
    world.set_wall(20, 9)
    batch = step(worlds, shooter=0, aim=aim)
    threat = orbyard.named(batch.features)[0, victim]["threats"][0]
    assert threat.item() == pytest.approx((1, 0, 0, 0, 0, 1), abs=0.01)
    assert batch.grid[0, victim, THREATS, 6:9, 6:9].all()
    assert not batch.grid[0, 0, THREATS].any()
    health = orbyard.named(step(worlds, 40).features)[0]["own"]["health"]
    assert (health < 1).tolist() == [agent == victim for agent in range(3)]


def test_a_flame_is_a_threat_for_as_long_as_it_burns(hall):
    worlds = duel(hall, ["sapper", "bulwark"], {"blaster_damage": 1, "charged_damage": 1})
    step(worlds, 90, shooter=0)
    step(worlds, 45)
    burns = []
    while (batch := step(worlds, 1)).grid[0, 1, THREATS, 7, 7]:
        burns.append(worlds.tally("damage_taken")[0, 1])
    assert sum(burns) > 3 and not batch.grid[0, 1, THREATS].any()
    before = worlds[0].entities()
    step(worlds, 30)
    assert worlds[0].entities() == before


def test_an_assist_is_tallied_and_rewarded(hall):
    worlds = duel(hall, ["ranger"] * 3, {"blaster_damage": 60}, rewards={"assists": 0.25})
    assists = rewards = 0
    for shooter, aim in (0, 0), (2, 32):
        step(worlds, shooter=shooter, aim=aim)
        for _ in range(15):
            rewards += step(worlds).rewards[0]
            assists += worlds.tally("assists")[0]
    assert (assists.tolist(), rewards.tolist()) == ([1, 0, 0], [0.25, -1, 1])
    assert worlds.observe().tallies.shape[-1] == 6


def test_cover_is_a_wall_until_it_breaks_and_is_whole_in_the_next_episode(hall):
    worlds = duel(hall, ["ranger"], {"crate_health": 20, "blaster_damage": 10})
    world = worlds[0]
    world.set_cell(22, 5, "pit")
    world.set_cell(24, 5, "crate")

    def shoot():
        step(worlds, shooter=0)
        return world.cell(24, 5), step(worlds, 15).grid[0, 0, WALLS, 7, 9:12].tolist()

    assert shoot() == ("crate", [1, 0, 1]) and world.cell(24, 5) == "crate_cracked"
    world.set_cell(24, 5, "crate")
    assert shoot() == ("crate", [1, 0, 1])
    assert shoot() == ("crate_cracked", [1, 0, 0])
    assert np.argwhere(world.cells("crate_broken")).tolist() == [[5, 24]]
    broken = pickle.loads(pickle.dumps(world.clone()))
    world.reset()
    assert (world.cell(22, 5), world.cell(24, 5), world.cell(-1, 0)) == ("pit", "crate", "wall")

    world.restore(broken)
    world.set_wall(24, 5, False)
    assert step(worlds, 1).grid[0, 0, WALLS, 7, 11] == 0 and world.cell(24, 5) == "floor"
    other = duel(hall, ["ranger"])
    other[0].restore(broken)
    assert other[0].cell(24, 5) == "crate_broken"
    step(other, round(30 * other[0].rule("rebuild_time")))
    assert other[0].cell(24, 5) == "crate"


def test_one_who_hides_in_steam_is_in_no_observation_or_picture_of_an_opponent(hall):
    def watch(place):
        worlds = duel(hall, ["sapper", "lancer", "ranger"], mode="teams")
        world = worlds[0]
        world.set_cell(25, 8, "steam")
        world.teleport(world.agent_id(1), *place)
        step(worlds, 2)
        batch = step(worlds, shooter=0, aim=5)
        seen = batch.features[0, 0].tobytes(), batch.grid[0, 0].tobytes()
        return [*seen, world.render(0, 320, 192).tobytes()]

    hidden, in_the_open, far_away = map(watch, [(25.5, 8.5), (24.5, 8.5), (58.5, 8.5)])
    assert hidden == far_away
    assert all(a != b for a, b in zip(in_the_open, far_away, strict=True))


@pytest.mark.parametrize("kind", ["wall", "pit", "crate", "steam"])
def test_a_picture_of_a_shipped_map_shows_a_cell_that_was_set(kind):
    world = orbyard.Worlds(bots=0)[0]
    world.reset(1)
    height, width = world.walls().shape
    row, column = np.argwhere(world.cells("floor"))[0]
    before = world.render(None, 8 * width, 8 * height)
    world.set_cell(column, row, kind)
    changed = (world.render(None, 8 * width, 8 * height) != before).any(axis=2)
    assert changed[8 * row : 8 * row + 8, 8 * column : 8 * column + 8].mean() > 0.3
    assert changed.sum() <= 9 * 64
