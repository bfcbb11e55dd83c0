"""orbyard.Worlds, as its user meets it. The rules of each call are tested in C."""

import gc
import json
import os
import re
import subprocess
import threading

import numpy as np
import pytest
from harness import BIN, ROOT, SAMPLES

import orbyard


def random_actions(worlds, seed):
    shape = (len(worlds), worlds.agents, len(orbyard.ACTION_CHOICES))
    return np.random.default_rng(seed).integers(orbyard.ACTION_CHOICES, size=shape)


def play(worlds, steps):
    return [worlds.step(random_actions(worlds, i)).features.tobytes() for i in range(steps)]


def test_the_feature_names_are_the_headers_and_those_of_the_first_release():
    header = re.sub(r"/\*.*?\*/", "", (ROOT / "include/orbyard/policy.h").read_text(), flags=re.S)
    structs = dict(re.findall(r"struct (orbyard_\w*features) \{(.*?)\}", header, re.S))
    in_header = [
        f"{part}{i if count else ''}.{name}"
        for struct, part, count in re.findall(r"(\w+) (\w+)\[?(\d*)", structs["orbyard_features"])
        for i in range(int(count or 1))
        for name in re.findall(r"(\w+)[,;]", structs[struct])
    ]
    in_python = [
        f"{part}{i if form.shape else ''}.{name}"
        for part, (form, _) in orbyard.FEATURES.fields.items()
        for i in range(form.shape[0] if form.shape else 1)
        for name in form.base.names
    ]
    assert in_python == in_header == (SAMPLES / "policy_features.txt").read_text().split()
    assert len(in_python) == orbyard.FEATURE_COUNT


def test_an_experiment_from_placing_a_target_to_the_reward_for_shooting_it(hall):
    worlds = orbyard.Worlds(map=hall, bots=0, rules={"pickup_time": 0}, rewards={"kills": 3})
    world = worlds[0]
    world.teleport(world.agent_id(), 20.5, 5.5)
    target = world.add_character(20.5, 9.5)
    world.set_health(target, 30)
    world.set_rule("blaster_damage", 30)
    orb = world.add_pickup(18.5, 5.5, "crystal")
    world.set_wall(21, 4)

    batch = worlds.observe()
    seen = orbyard.named(batch.features)[0, 0]
    nearest = seen["opponents"][0]
    assert (nearest["x"], nearest["y"], nearest["in_sight"]) == (0, 4 / 32, 1)
    assert nearest["health"] == pytest.approx(0.3)
    assert (seen["pickups"][0]["x"], seen["pickups"][0]["crystal"]) == (-2 / 32, 1)
    marked = dict(zip(orbyard.CHANNELS, batch.grid[0, 0], strict=True))
    assert np.argwhere(marked["opponents"]).tolist() == [[11, 7]]
    assert marked["walls"][6, 8] == world.walls()[4, 21] == 1
    assert world.rule("blaster_damage") == 30

    world.remove(orb)
    shoot = [[[0, orbyard.aim_towards(nearest["x"], nearest["y"]), 1, 0, 0, 0]]]
    assert sum(worlds.step(shoot).rewards.item() for _ in range(10)) == 3
    assert [(e.type, e.agent, e.health, e.score) for e in world.entities()] == [
        ("agent", 0, 100, 1),
        ("bot", None, 0, 0),
    ]


def standing_still(worlds):
    return np.zeros((len(worlds), worlds.agents, len(orbyard.ACTION_PARTS)), int)


def test_observing_keeps_the_rewards_and_flags_of_the_last_step():
    worlds = orbyard.Worlds(bots=0, max_steps=1)
    world = worlds[0]
    world.set_health(world.agent_id(), 0)
    stepped = worlds.step(standing_still(worlds))
    last = world.clone()

    def outcome(batch):
        deaths = batch.tallies[0, 0, orbyard.TALLIES.index("deaths")]
        return batch.rewards.item(), deaths, batch.truncated.item()

    assert outcome(worlds.observe()) == outcome(worlds.observe(worlds.new_batch())) == (-1, 1, True)
    world.reset()
    assert outcome(worlds.observe()) == (0, 0, False)
    assert outcome(stepped) == (-1, 1, True)
    world.restore(last)
    assert outcome(worlds.observe()) == (-1, 1, True)


@pytest.mark.parametrize("observes", [False, True])
def test_an_order_finds_its_target_whether_or_not_it_was_observed(hall, observes):
    worlds = orbyard.Worlds(map=hall, bots=0)
    worlds[0].teleport(worlds[0].agent_id(), 20.5, 5.5)
    worlds[0].add_character(28.5, 5.5)
    if observes:
        worlds.observe()
    batch = worlds.step([[[0, 0, 0, 0, 0, orbyard.ORDERS.index("follow")]]])
    assert orbyard.named(batch.features)["own"]["chasing"] == 1


@pytest.mark.parametrize(("mode", "frame_skip"), [("deathmatch", 1), ("teams", 2), ("sandbox", 7)])
def test_the_time_limit_terminates_with_play_as_it_ended(hall, mode, frame_skip):
    rules = {"time_limit": 2}
    worlds = orbyard.Worlds(mode=mode, map=hall, bots=0, frame_skip=frame_skip, rules=rules)
    worlds[0].teleport(worlds[0].agent_id(), 1.5, 5.5)
    clock = []
    while not worlds[0].ended:
        batch = worlds.step([[[1, 0, 0, 0, 0, 0]]])
        seen = orbyard.named(batch.features)[0, 0]
        clock.append(seen["match"]["time_left"])
    assert (batch.terminated.item(), batch.truncated.item()) == (True, False)
    assert len(clock) == -(-119 // frame_skip)  # The reset has run the first of 120 ticks.
    assert clock == sorted(clock, reverse=True) and clock[-1] == 0 < clock[-2]
    assert seen["match"]["playing"] == 1 and seen["own"]["vx"] > 0


@pytest.mark.parametrize("frame_skip", [1, 2, 3])
def test_the_step_of_the_winning_kill_is_the_last(hall, frame_skip):
    rules = {"score_limit": 1, "spawn_shield": 0, "pickup_time": 0}
    worlds = orbyard.Worlds(map=hall, bots=0, frame_skip=frame_skip, rules=rules)
    world = worlds[0]
    world.teleport(world.agent_id(), 20.5, 5.5)
    world.set_health(world.add_character(24.5, 5.5), 1)
    while not (batch := worlds.step([[[0, 0, 1, 0, 0, 0]]])).terminated.item():
        assert batch.rewards.item() == 0
    match = orbyard.named(batch.features)[0, 0]["match"]
    assert (batch.rewards.item(), match["playing"], match["score"]) == (1, 1, 1)
    assert match["time_left"] == 1


def test_the_warm_up_takes_nothing_from_the_time_left():
    match = orbyard.named(orbyard.Worlds(rules={"warmup_time": 3}).observe().features)["match"]
    assert (match["playing"], match["time_left"]) == (0, 1)


@pytest.mark.parametrize("mode", ["deathmatch", "teams"])
def test_nobody_wins_a_draw(hall, mode):
    rules = {"time_limit": 1, "spawn_shield": 0, "pickup_time": 0}
    worlds = orbyard.Worlds(agents=4, bots=0, map=hall, mode=mode, rules=rules)
    world = worlds[0]
    for shooters, ranks in ([], [0, 0, 0, 0]), ([0, 1], [0, 0, 2, 2]):
        worlds.reset(1)
        actions = standing_still(worlds)
        for agent, (x, y) in enumerate([(20.5, 2.5), (20.5, 6.5), (24.5, 6.5), (24.5, 2.5)]):
            world.teleport(world.agent_id(agent), x, y)
            world.set_health(world.agent_id(agent), 1)
        actions[0, shooters, orbyard.ACTION_PARTS.index("fire")] = 1
        scores = np.zeros(4, int)
        while not world.ended:
            batch = worlds.step(actions)
            scores += batch.tallies[0, :, orbyard.TALLIES.index("score")]
        match = orbyard.named(batch.features)[0]["match"]
        assert scores.tolist() == [agent in shooters for agent in range(4)]
        assert (3 * match["rank"]).round().tolist() == ranks
        assert not match["lead"].any()


def test_a_change_to_the_clock_or_the_boss_is_observed_at_once():
    worlds = orbyard.Worlds(mode="waves", bots=0, rules={"first_wave": 5, "wave_break": 0.1})
    for _ in range(5):
        worlds.step(standing_still(worlds))
    world = worlds[0]
    (boss,) = (each for each in world.entities() if each.type == "boss")

    def match():
        return orbyard.named(worlds.observe().features)[0, 0]["match"]

    world.set_rule("time_limit", 600)
    world.set_health(boss.id, boss.health // 4)
    assert (match()["time_left"], match()["boss_health"]) == pytest.approx((1, 0.25), abs=0.01)
    world.remove(boss.id)
    assert match()["boss_health"] == 0


def test_a_state_from_past_the_limit_on_steps_is_truncated():
    long, short = orbyard.Worlds(), orbyard.Worlds(max_steps=2)
    play(long, 3)
    short[0].restore(long[0].clone())
    assert short.step(standing_still(short)).truncated.item()


def test_a_state_does_not_fit_a_map_whose_spawn_points_are_elsewhere(hall):
    def with_spawn(place):
        hall.with_suffix(".ini").write_text(f"spawn = {place}\n")
        return orbyard.Worlds(map=hall)[0]

    state = with_spawn("1, 1").clone()
    with_spawn("1, 1").restore(state)
    with pytest.raises(ValueError, match="this map"):
        with_spawn("2, 1").restore(state)


def test_directions_become_the_nearest_choice():
    assert orbyard.aim_towards([1, 0, -1, 0, 9], [0, 1, 0, -1, -0.1]).tolist() == [0, 16, 32, 48, 0]
    assert orbyard.move_towards([0, 1, 0, 2, 1], [0, 0, 1, -2, -0.1]).tolist() == [0, 1, 3, 8, 1]


def test_results_are_written_straight_into_the_same_or_the_callers_arrays():
    worlds = orbyard.Worlds(2, agents=3, bots=0)
    first = worlds.reset(1)
    before = first.features.copy()
    assert worlds.step(random_actions(worlds, 1)).features is first.features
    assert not np.array_equal(first.features, before)
    assert np.shares_memory(orbyard.named(first.features), first.features)

    rollout = np.zeros((4, *before.shape), np.float32)
    worlds.reset(1, out=worlds.new_batch()._replace(features=rollout[2]))
    assert np.array_equal(rollout[2], before)
    assert not rollout[[0, 1, 3]].any()


def test_without_the_grid_the_features_are_the_same():
    whole, lean = (orbyard.Worlds(agents=8, grid=grid) for grid in (True, False))
    assert list(lean.reset(4).observation()) == ["features"]
    assert set(whole.reset(4).observation()) == {"features", "grid"}
    assert play(whole, 30) == play(lean, 30)


def test_unseeded_worlds_differ():
    assert play(orbyard.Worlds(4), 1) != play(orbyard.Worlds(4), 1)


def test_a_state_outlives_its_worlds():
    with orbyard.Worlds(agents=2) as worlds:
        play(worlds, 20)
        state, future = worlds[0].clone(), play(worlds, 40)
    gc.collect()
    other = orbyard.Worlds(agents=2)
    other[-1].restore(state)
    assert play(other, 40) == future


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"mode": "chess"}, "mode: .*deathmatch"),
        ({"map": "nowhere"}, "nowhere: there is no such map.*drydock"),
        ({"map": "a\0b"}, "NUL"),
        ({"worlds": 0}, "worlds"),
        ({"worlds": 10**30}, "worlds"),
        ({"worlds": 4096, "agents": 4096}, "the limit is"),
        ({"agents": 1.5}, "agents"),
        ({"frame_skip": -1}, "frame_skip"),
        ({"rules": {"gravity": 1}}, "no rule 'gravity'"),
        ({"rules": {"walk_speed": float("nan")}}, "walk_speed"),
        ({"rules": {"time_limit": None}}, "time_limit"),
        ({"rules": {"bots": 2}}, "bots is a setting and not a rule"),
        ({"rules": {"max_steps": 2}}, "max_steps is a setting"),
        ({"rules": {"mode": "teams"}}, "mode is a setting"),
        ({"rules": {"reward_kills": 2}}, "not a rule.*rewards={'kills'"),
        ({"grid": "False"}, "grid"),
        ({"rewards": {"style": 1}}, "reward_style.*kills"),
        ({"rewards": {"kills": float("inf")}}, "reward_kills"),
    ],
)
def test_a_bad_setting_is_named(settings, words):
    with pytest.raises(ValueError, match=words):
        orbyard.Worlds(**settings)


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        (np.zeros((2, 6), int), ValueError, "shape"),
        (np.zeros((1, 2, 5), int), ValueError, "shape"),
        (None, ValueError, "shape"),
        (np.full((1, 2, 6), np.nan), TypeError, "integers"),
        (np.full((1, 2, 6), "1"), TypeError, "integers"),
        (np.full((1, 2, 6), 2**32), ValueError, "out of range"),
        (np.full((1, 2, 6), 2**32 - 1, np.uint32), ValueError, "out of range"),
        ([[[0] * 6, [0, 64, 0, 0, 0, 0]]], ValueError, "world 0, agent 1: aim is 64"),
        ([[[-1, 0, 0, 0, 0, 0], [0] * 6]], ValueError, "move is -1"),
    ],
)
def test_bad_actions_raise_and_change_nothing(actions, error, words):
    worlds = orbyard.Worlds(agents=2)
    before = worlds.reset(1).features.copy()
    with pytest.raises(error, match=words):
        worlds.step(actions)
    assert np.array_equal(worlds.observe().features, before)


def test_actions_may_be_of_any_integer_type_and_layout():
    worlds = orbyard.Worlds(2, agents=2)
    actions, results = random_actions(worlds, 1), set()
    for form in (actions.tolist(), actions.astype(">i2"), np.asfortranarray(actions, np.uint8)):
        worlds.reset(1)
        results.add(worlds.step(form).features.tobytes())
    assert len(results) == 1


def test_unfit_buffers_are_refused():
    worlds = orbyard.Worlds(2, agents=2)
    good = worlds.new_batch()
    frozen = good.features.copy()
    frozen.flags.writeable = False
    strided = np.empty((2, 4, orbyard.FEATURE_COUNT), np.float32)[:, ::2]
    for unfit in (good.features[:1], good.features.view(np.int32), frozen, strided, None):
        with pytest.raises(ValueError, match="out.features"):
            worlds.observe(good._replace(features=unfit))


@pytest.mark.parametrize(
    ("misuse", "error"),
    [
        (lambda worlds: worlds[1], IndexError),
        (lambda worlds: worlds.reset(-1), ValueError),
        (lambda worlds: worlds.reset(1.5), TypeError),
        (lambda worlds: worlds[0].agent_id(1), ValueError),
        (lambda worlds: worlds[0].remove(2**32 + 1), ValueError),
        (lambda worlds: worlds[0].teleport(1, float("nan"), 1), ValueError),
        (lambda worlds: worlds[0].teleport(1, None, 1), TypeError),
        (lambda worlds: worlds[0].set_wall(-1, 0), ValueError),
        (lambda worlds: worlds[0].set_rule("health", 0), ValueError),
        (lambda worlds: worlds[0].rule(None), TypeError),
        (lambda worlds: worlds[0].restore(b"state"), TypeError),
        (lambda worlds: worlds[0].restore(orbyard.Worlds(agents=2)[0].clone()), ValueError),
        (lambda worlds: worlds[0].render(0, 10**6, 10**6), ValueError),
        (lambda worlds: worlds[0].render(-1), ValueError),
        (lambda worlds: worlds[:1], TypeError),
        (lambda worlds: orbyard.aim_towards([1, np.nan], [0, 0]), ValueError),
        (lambda worlds: orbyard.named(np.zeros(3, np.float32)), ValueError),
        (lambda worlds: orbyard.named(worlds.observe().observation()), TypeError),
    ],
)
def test_misuse_raises(misuse, error):
    with pytest.raises(error):
        misuse(orbyard.Worlds())


def test_closing_under_another_thread_raises_there_and_keeps_the_results():
    worlds = orbyard.Worlds(4, agents=4, threads=2)
    batch, stepped, raised = worlds.observe(), threading.Event(), []

    def step_until_closed():
        try:
            while True:
                worlds.step(random_actions(worlds, 1))
                stepped.set()
        except ValueError as error:
            raised.append(str(error))

    thread = threading.Thread(target=step_until_closed)
    thread.start()
    stepped.wait()
    worlds.close()
    thread.join()
    assert raised == ["it has been closed"]
    assert batch.features.any()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_threaded_worlds_go_on_in_a_forked_child():
    worlds = orbyard.Worlds(2, threads=2)
    play(worlds, 2)
    if (child := os.fork()) == 0:
        os._exit(len(play(worlds, 7)))
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7


def test_a_picture_shows_what_is_placed_where_it_is_placed(hall):
    world = orbyard.Worlds(map=hall, bots=0, rules={"pickup_time": 0})[0]
    world.teleport(world.agent_id(), 30.5, 10.5)

    def changed_cell(change, agent, width, height):
        before = world.render(agent, width, height)
        change()
        rows, columns = np.nonzero((world.render(agent, width, height) != before).any(axis=2))
        return int(columns.mean() // 8), int(rows.mean() // 8)

    assert changed_cell(lambda: world.add_pickup(3.5, 15.5), None, 480, 160) == (3, 15)
    assert changed_cell(lambda: world.set_wall(50, 2), None, 480, 160) == (50, 2)
    assert changed_cell(lambda: world.add_pickup(36, 7), 0, 320, 192) == (25, 8)
    assert world.render(0, 1, 3).shape == (3, 1, 3)


def test_a_recording_has_a_chapter_for_each_episode_change_and_restore(tmp_path):
    worlds = orbyard.Worlds(bots=1, map=SAMPLES / "map" / "dock.csv")
    world, file = worlds[0], tmp_path / "a.replay"
    with world.recording(file):
        start = world.clone()
        play(worlds, 3)
        world.set_wall(0, 0, False)
        play(worlds, 3)
        world.restore(start)
        play(worlds, 3)
        world.reset()
        play(worlds, 3)
        with pytest.raises(ValueError, match="already"), world.recording(file):
            pass
    text = subprocess.check_output([BIN / "orbyard-replay", "export", file])
    lines = [json.loads(line) for line in text.splitlines()]
    assert [line["map"]["rows"][0][0] for line in lines if "map" in line] == list("1011")
    (agent,) = (each for each in world.entities() if each.type == "agent")
    (recorded,) = (each for each in lines[-1]["characters"] if each["id"] == agent.id)
    assert (recorded["x"], recorded["y"]) == pytest.approx((agent.x, agent.y), abs=0.001)


def test_an_older_recording_is_moved_aside_and_only_for_a_new_one(tmp_path):
    worlds, file = orbyard.Worlds(), tmp_path / "a.replay"

    def record(steps):
        with worlds[0].recording(file):
            play(worlds, steps)
        return {each.read_bytes() for each in tmp_path.iterdir()}

    first = record(3)
    assert record(0) == first
    assert record(5) == first | {file.read_bytes()} != first
