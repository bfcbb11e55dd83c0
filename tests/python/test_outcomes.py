"""Who won, rewards that a team shares, and `evaluate`."""

import numpy as np
import pytest

import orbyard


def step(worlds):
    return worlds.step(np.zeros((len(worlds), worlds.agents, 6), int))


def play_out(worlds, act):
    while not (batch := worlds.step(act())).terminated.any():
        assert not batch.outcomes.any()
    return batch


def test_the_winning_team_is_told_so_once_and_rewarded():
    rewards = {"wins": 10, "losses": -3, "kills": 0, "deaths": 0}
    worlds = orbyard.Worlds(
        agents=4, bots=0, mode="teams", rules={"score_limit": 2}, rewards=rewards
    )
    worlds.reset(1)
    batch = play_out(worlds, lambda: worlds.advise() * [[0], [1], [0], [1]])
    assert batch.outcomes.tolist() == worlds.observe().outcomes.tolist() == [[-1, 1, -1, 1]]
    assert batch.rewards.tolist() == [[-3, 10, -3, 10]]
    assert worlds.tally("wins").tolist() == [[0, 1, 0, 1]]
    assert not step(worlds).outcomes.any()


def test_the_leader_wins_at_the_time_limit_and_a_tie_or_a_truncation_is_nobodys():
    settings = {"agents": 3, "bots": 0, "rules": {"time_limit": 40}, "frame_skip": 4}
    worlds = orbyard.Worlds(**settings)
    worlds.reset(1)
    assert play_out(worlds, lambda: worlds.advise() * [[0], [0], [1]]).outcomes.tolist() == [
        [-1, -1, 1]
    ]
    worlds.reset(1)
    assert not play_out(worlds, lambda: np.zeros((1, 3, 6), int)).outcomes.any()
    cut = step(orbyard.Worlds(max_steps=1))
    assert cut.truncated.all() and not cut.outcomes.any()


def test_a_defeat_in_the_waves_is_a_loss_for_all():
    worlds = orbyard.Worlds(agents=2, bots=0, mode="waves", frame_skip=60)
    worlds.reset(1)
    assert play_out(worlds, lambda: np.zeros((1, 2, 6), int)).outcomes.tolist() == [[-1, -1]]


@pytest.mark.parametrize(
    ("mode", "spirit", "expected"),
    [
        ("teams", 0, [-1, 0, 0, 0]),
        ("teams", 0.5, [-0.75, 0, -0.25, 0]),
        ("teams", 1, [-0.5, 0, -0.5, 0]),
        ("deathmatch", 1, [-1, 0, 0, 0]),
    ],
)
def test_team_spirit_shares_a_reward_with_allies_alone(mode, spirit, expected):
    worlds = orbyard.Worlds(agents=4, bots=0, mode=mode, team_spirit=spirit)
    worlds[0].set_health(worlds[0].agent_id(0), 0)
    assert step(worlds).rewards.tolist() == [expected]


def test_a_worlds_events_are_those_of_its_last_step():
    worlds = orbyard.Worlds(agents=6, bots=0, frame_skip=10)
    worlds.reset(1)
    ids, kills = [worlds[0].agent_id(i) for i in range(6)], 0
    for _ in range(150):
        batch, events = worlds.step(worlds.advise()), worlds[0].events()
        dealt = [sum(e.amount for e in events if e.type == "hit" and e.actor == i) for i in ids]
        assert dealt == batch.tallies[0, :, orbyard.TALLIES.index("damage_dealt")].tolist()
        kills += sum(each.type == "kill" and each.detail != "" for each in events)
    assert kills > 0
    worlds[0].restore(worlds[0].clone())
    assert worlds[0].events() == []


def shooter(observation):
    seen = orbyard.named(observation["features"])
    nearest = seen["opponents"][..., 0]
    x, y = nearest["x"], nearest["y"]
    press = (seen["own"]["trigger"] == 0).astype(int)
    parts = [orbyard.move_towards(x, y), orbyard.aim_towards(x, y), press, *[press * 0] * 3]
    return np.stack(parts, axis=-1)


def sleeper(observation):
    return np.zeros((*observation["features"].shape[:-1], 6), int)


ROOM = {"map": np.zeros((10, 14), int), "rules": {"time_limit": 8}, "frame_skip": 6, "team_size": 1}


@pytest.mark.parametrize("mode", ["teams", "deathmatch"])
def test_evaluate_tells_the_better_side_whichever_comes_first(mode):
    room = ROOM | {"mode": mode, "rules": {"time_limit": 20}}  # A base shelters for a while.
    assert orbyard.evaluate(shooter, sleeper, rounds=5, seed=1, **room) == (5, 0, 0)
    assert orbyard.evaluate(sleeper, shooter, rounds=4, **room) == (0, 4, 0)
    assert orbyard.evaluate("idle", shooter, rounds=4, **room) == (0, 4, 0)
    assert orbyard.evaluate(sleeper, "idle", rounds=3, **room) == (0, 0, 3)


def test_a_policy_against_itself_is_exactly_even_because_the_sides_are_swapped():
    result = orbyard.evaluate(shooter, shooter, rounds=140, batched=True, **ROOM)
    assert result.wins == result.losses > 0 and sum(result) == 140


@pytest.mark.parametrize(
    "settings",
    [{"map": [1, "depot", 2]}, {"chassis": orbyard.CHASSIS[:3]}, {"mode": "capture", "map": 3}],
)
def test_lists_and_names_favour_neither_side(settings):
    settings = {"team_size": 2, "rules": {"time_limit": 25}, "frame_skip": 4} | settings
    result = orbyard.evaluate("normal", "normal", rounds=12, **settings)
    assert result.wins == result.losses > 0


def test_evaluate_gives_the_same_for_the_same_seed_batched_or_not():
    results = [
        orbyard.evaluate(shooter, "easy", rounds=12, seed=seed, batched=batched, **ROOM)
        for seed, batched in [(1, False), (1, True)]
    ]
    assert results[0] == results[1] and results[0].wins > 0


def test_the_interval_is_wilsons():
    assert orbyard.Evaluation(81, 182, 0).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert orbyard.Evaluation(10, 0, 0).interval == pytest.approx((0.7225, 1), abs=1e-4)
    assert str(orbyard.Evaluation(6, 2, 2)).startswith("6 won, 2 lost, 2 drawn: 70% (95% interval")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"b": "brutal"}, "skill"),
        ({"mode": "waves"}, "both sides on one team"),
        ({"rounds": 0}, "rounds is 0"),
        ({"bots": 3}, "chooses bots itself"),
        ({"rules": {"time_limit": 0}}, "may never end"),
        ({"b": lambda _: 0}, "must have"),
    ],
)
def test_a_bad_evaluation_says_why(arguments, words):
    with pytest.raises(ValueError, match=words):
        orbyard.evaluate(sleeper, **{"rounds": 2} | arguments)
