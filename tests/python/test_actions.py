"""Relative and discrete actions, their masks, and the built-in brain's advice."""

import copy

import numpy as np
import pytest

import orbyard


def duel(hall, **settings):
    worlds = orbyard.Worlds(map=hall, bots=0, rules={"pickup_time": 0}, **settings)
    worlds.reset(1)
    worlds[0].teleport(worlds[0].agent_id(), 30.5, 8.5)
    return worlds, worlds[0]


def own(batch):
    return orbyard.named(batch.features)["own"][0, 0]


@pytest.mark.parametrize(("move", "way"), [(1, (0, 1)), (3, (-1, 0)), (5, (0, -1)), (7, (1, 0))])
def test_a_relative_move_turns_with_the_nearest_opponent(hall, move, way):
    worlds, world = duel(hall, actions="relative")
    world.add_character(30.5, 15.5)
    seen = own(worlds.step([[[move, 0, 0, 0, 0, 0]]]))
    assert (np.sign(seen["vx"]), np.sign(seen["vy"])) == way
    assert (seen["aim_x"], seen["aim_y"]) == (0, 1)


def test_with_no_opponent_a_relative_move_is_absolute_and_the_aim_follows_it(hall):
    worlds, _ = duel(hall, actions="relative")
    worlds.step([[[7, 3, 0, 0, 0, 0]]])
    seen = own(worlds.step([[[0, 0, 0, 0, 0, 0]]]))
    assert (seen["aim_x"], seen["aim_y"]) == (0, -1)


@pytest.mark.parametrize(("aim", "hits"), [(0, True), (1, False), (5, True)])
def test_only_an_aim_that_leads_hits_a_runner(hall, aim, hits):
    worlds, world = duel(hall, actions="relative", agents=2)
    world.teleport(world.agent_id(1), 26.5, 17.5)
    world.set_rule("spawn_shield", 0)
    dealt = 0
    for step in range(120):
        if step == 60:  # The shield of its spawning has gone.
            world.teleport(world.agent_id(1), 26.5, 17.5)
        run, fire = 3 * (step >= 60), step in range(70, 75)
        dealt += worlds.step([[[0, aim, fire, 0, 0, 0], [run, 0, 0, 0, 0, 0]]]).tallies[0, 0, 3]
    assert (dealt > 0) == hits


def test_a_discrete_action_is_the_relative_one_in_its_table():
    discrete, relative = (orbyard.Worlds(2, agents=4, actions=x) for x in ("discrete", "relative"))
    discrete.reset(1), relative.reset(1)
    assert len(np.unique(orbyard.DISCRETE_ACTIONS, axis=0)) == 41
    for chosen in np.random.default_rng(1).integers(41, size=(100, 2, 4)):
        expected = relative.step(orbyard.DISCRETE_ACTIONS[chosen]).features
        np.testing.assert_array_equal(discrete.step(chosen).features, expected)
    nearest = discrete.interface.actions.of_parts(orbyard.DISCRETE_ACTIONS)
    assert nearest.tolist() == list(range(41))


@pytest.mark.parametrize(
    ("name", "actions", "words"),
    [
        ("discrete", [[41]], "from 0 to 40"),
        ("discrete", [[-1]], "from 0 to 40"),
        ("discrete", [[[0] * 6]], "must have"),
        ("relative", [[[0, 7, 0, 0, 0, 0]]], "aim is 7"),
        ("simple", None, "absolute, relative, discrete"),
    ],
)
def test_a_bad_action_says_why(name, actions, words):
    with pytest.raises(ValueError, match=words):
        orbyard.Worlds(actions=name).step(actions)


def test_a_mask_follows_cooldowns_opponents_orbs_and_death(hall):
    worlds, world = duel(hall, actions="discrete")

    def allowed():
        return set(np.flatnonzero(worlds.action_masks()).tolist())

    plain, dashes, orders = set(range(27)), set(range(27, 35)), set(range(36, 41))
    assert allowed() == plain | dashes
    worlds.step([[27]])
    world.add_character(30.5, 15.5)
    assert allowed() == plain | orders
    place = next(each for each in world.entities() if each.agent == 0)
    world.add_pickup(place.x, place.y, "rapid")
    worlds.step([[0]])
    assert 35 in allowed()
    world.set_health(world.agent_id(), 0)
    assert allowed() == {0}


def test_a_masked_choice_changes_nothing_in_the_first_tick():
    worlds = orbyard.Worlds(agents=6, bots=0, actions="relative", frame_skip=1)
    worlds.reset(2)
    starts, tried = np.cumsum([0, *orbyard.RELATIVE_CHOICES]), set()
    for step in range(900):
        worlds.step(worlds.advise())
        for place in np.flatnonzero(~worlds.action_masks()[0, 0]) if step % 20 == 0 else []:
            part, state = np.searchsorted(starts, place, "right") - 1, worlds[0].clone()
            actions = np.zeros((1, 6, 6), int)
            still = worlds.step(actions).features.copy()
            worlds[0].restore(state)
            actions[0, 0, part] = place - starts[part]
            np.testing.assert_array_equal(worlds.step(actions).features, still)
            tried.add(orbyard.ACTION_PARTS[part])
            worlds[0].restore(state)
    assert {"dash", "swing", "order"} <= tried


def test_asking_for_advice_changes_nothing_and_gives_the_same_answer_twice():
    asked, unasked = orbyard.Worlds(agents=2), orbyard.Worlds(agents=2)
    asked.reset(1), unasked.reset(1)
    for step in range(200):
        advice = asked.advise()
        np.testing.assert_array_equal(advice, asked.advise())
        if step == 100:
            copied = copy.deepcopy(asked)
        if step >= 100:
            np.testing.assert_array_equal(advice, copied.advise())
            copied.step(advice)
        np.testing.assert_array_equal(asked.step(advice).features, unasked.step(advice).features)


def test_a_dash_is_allowed_from_the_very_step_in_which_it_works(hall):
    worlds, world = duel(hall, actions="discrete", frame_skip=1)
    worlds.step([[27]])
    for _ in range(120):
        is_allowed, state = worlds.action_masks()[0, 0, 29], world.clone()
        worlds.step([[29]])
        assert any(each.type == "dash" for each in world.events()) == is_allowed
        world.restore(state)
        worlds.step([[0]])
    assert is_allowed


@pytest.mark.parametrize("actions", ["absolute", "relative", "discrete"])
def test_following_a_hard_bots_advice_beats_easy_bots(actions):
    worlds = orbyard.Worlds(4, skill="easy", actions=actions, frame_skip=4)
    worlds.reset(1)
    assert sum(worlds.step(worlds.advise()).rewards.mean() for _ in range(900)) > 3


def test_advice_finds_its_way_to_the_objective():
    assert orbyard.evaluate("normal", "idle", rounds=2, team_size=1, mode="capture").wins == 2
