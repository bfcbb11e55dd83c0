"""A replay gives back what its players saw and did."""

import itertools
import json

import numpy as np
import pytest
from harness import SAMPLES

import orbyard

REPLAYS = SAMPLES / "replay"
MODES = ["deathmatch", "teams", "waves", "sandbox", "capture", "control", "royale", "infection"]
SHORT_ROUNDS = {"warmup_time": 0.2, "time_limit": 12, "results_time": 1, "overtime": 0}
SHORT_ROUNDS |= {"respawn_time": 0.5, "health": 30}
REWARDS = {"damage_dealt": 0.04, "damage_taken": -0.03, "assists": 0.3, "wins": 7, "losses": -9}


def settings_for(mode):
    """The modes take turns with the chassis, the action sets, sight and the length of a step."""
    turn = MODES.index(mode)
    settings = {"extras": orbyard.EXTRAS, "rewards": REWARDS, "in_sight": turn % 3 == 1}
    settings |= {"actions": "relative" if turn % 2 else "absolute", "frame_skip": 4 + turn % 3}
    return settings, orbyard.CHASSIS[turn % len(orbyard.CHASSIS)]


def fighter(observation, random, actions):
    """Seeks a fight, and otherwise tries everything."""
    nearest = orbyard.named(observation["features"])["opponents"][0]
    is_relative = actions == "relative"
    action = random.integers(orbyard.RELATIVE_CHOICES if is_relative else orbyard.ACTION_CHOICES)
    if random.random() < 0.7 and not is_relative:
        action[1] = orbyard.aim_towards(nearest["x"], nearest["y"])
    if random.random() < 0.5:
        action[0] = 1 if is_relative else orbyard.move_towards(nearest["x"], nearest["y"])
    return action


def assert_same(found, played):
    """An order with a move or with no target, and a lead on one who stands still, have twins."""
    assert len(found) == len(played)
    for step, (theirs, ours) in enumerate(zip(found, played, strict=True)):
        assert list(theirs[0]) == list(ours[0])
        for name, part in ours[0].items():
            assert theirs[0][name].tobytes() == part.tobytes(), f"{name}, step {step}"
        assert theirs[2] == ours[2], f"the reward, step {step}"
        assert theirs[1][[0, 2, 3, 4]].tolist() == ours[1][[0, 2, 3, 4]].tolist(), f"step {step}"


@pytest.fixture
def yard(tmp_path):
    """A small map, with steam to hide in and cover to break."""
    cells = np.random.default_rng(1).choice(["_"] * 24 + ["steam"] * 4 + ["crate", "barrel"], 600)
    np.savetxt(tmp_path / "yard.csv", cells.reshape(20, 30), "%s", ",")
    return tmp_path / "yard.csv"


def play_live(file, mode, yard, steps, choose):
    settings, chassis = settings_for(mode)
    hosting = {"bots": 7, "rules": SHORT_ROUNDS, "lockstep": True, "record": file, "seed": 5}
    played = []
    with (
        orbyard.Server(mode, yard, **hosting) as server,
        orbyard.Live(server.address, "ada", chassis=chassis, **settings) as player,
    ):
        observation = player.observe()
        for _ in range(steps):
            player.act(action := choose(observation))
            seen, observation = observation, player.observe()
            played.append((seen, action, player.reward))
    return played


@pytest.mark.parametrize("mode", MODES)
def test_a_live_policy_is_given_back_exactly(tmp_path, yard, mode):
    settings, random = settings_for(mode)[0], np.random.default_rng(1)
    played = play_live(
        tmp_path / "a", mode, yard, 400, lambda seen: fighter(seen, random, settings["actions"])
    )
    replay = orbyard.Replay(tmp_path / "a")
    assert_same(list(replay.transitions("ada", **settings)), played)
    whole = replay.trajectories("ada", **settings)["ada"]
    assert whole.last[-1] and whole.rewards.tolist() == [reward for *_, reward in played]
    if mode != "sandbox":
        assert whole.rewards.any() and whole.last.sum() > 1 and whole.terminated.any()


def test_the_actions_of_a_live_policy_play_the_same_match_again(tmp_path, yard):
    settings, random = settings_for("teams")[0], np.random.default_rng(1)
    play_live(tmp_path / "a", "teams", yard, 150, lambda seen: fighter(seen, random, "relative"))
    found = list(orbyard.Replay(tmp_path / "a").transitions("ada", **settings))
    actions = (action for _, action, _ in found)
    assert_same(found, play_live(tmp_path / "b", "teams", yard, 150, lambda _: next(actions)))


def train(worlds, steps, choose, meddle=lambda step, world: None):
    """Returns the second agent's transitions, and which of them ended an episode."""
    played, ended = [], []
    for step in range(steps):
        meddle(step, worlds[0])
        seen = {name: part[0, 1].copy() for name, part in worlds.observe().observation().items()}
        actions = worlds.advise()
        actions[0, 1] = choose(seen)
        batch = worlds.step(actions)
        played.append((seen, actions[0, 1], batch.rewards[0, 1].item()))
        ended.append(bool(batch.terminated[0]))
        worlds.restart(batch)
    return played, ended


@pytest.mark.parametrize("mode", MODES)
def test_an_agent_in_training_is_given_back_exactly(tmp_path, yard, mode):
    (settings, chassis), random = settings_for(mode), np.random.default_rng(1)
    settings["frame_skip"] -= 1
    lineup = {"agents": 2, "bots": 6, "chassis": chassis, "latency": MODES.index(mode) % 2 / 3}
    worlds = orbyard.Worlds(mode=mode, map=yard, rules=SHORT_ROUNDS, **lineup, **settings)
    with worlds[0].recording(tmp_path / "a"):
        worlds.reset(5)
        played, ended = train(worlds, 300, lambda seen: fighter(seen, random, settings["actions"]))
    replay = orbyard.Replay(tmp_path / "a")
    assert_same(found := list(replay.transitions("Agent 1", **settings)), played)
    whole = replay.trajectories(**settings)["Agent 1"]
    assert whole.terminated.tolist() == ended and whole.last.tolist() == [*ended[:-1], True]
    assert mode == "sandbox" or (any(ended) and whole.rewards.any())

    worlds.reset(5)
    actions = (action for _, action, _ in found)
    assert_same(found, train(worlds, 300, lambda _: next(actions))[0])


def test_modules_and_their_offers_are_given_back(tmp_path, yard):
    settings = {"extras": orbyard.EXTRAS, "frame_skip": 12, "actions": "relative"}
    worlds = orbyard.Worlds(mode="waves", map=yard, agents=2, bots=4, **settings)
    worlds.reset(1)
    with worlds[0].recording(tmp_path / "a"):
        played, _ = train(worlds, 500, lambda _: worlds.advise()[0, 1])
    assert_same(list(orbyard.Replay(tmp_path / "a").transitions("Agent 1", **settings)), played)
    modules = np.array([seen["modules"] for seen, *_ in played])
    assert modules.any(axis=(0, 1)).all(), "none was ever offered, or none was owned"


def test_edits_restores_and_a_step_with_no_tick_are_given_back(tmp_path, hall):
    rules = {"warmup_time": 0, "time_limit": 1, "overtime": 0}
    settings, random = {"frame_skip": 1, "rewards": REWARDS}, np.random.default_rng(1)
    worlds = orbyard.Worlds(map=hall, agents=2, bots=2, rules=rules, **settings)
    worlds.reset(1)
    train(worlds, 3, lambda _: 0)
    saved = worlds[0].clone()
    changes = {
        2: lambda world: world.teleport(world.agent_id(1), 12.5, 10.5),
        4: lambda world: world.set_wall(13, 12, True),
        6: lambda world: world.set_health(world.agent_id(1), 0),
        9: lambda world: world.restore(saved),
    }
    with worlds[0].recording(tmp_path / "a"):
        played, ended = train(
            worlds,
            90,
            lambda seen: fighter(seen, random, "absolute"),
            lambda step, world: step in changes and changes[step](world),
        )
    replay = orbyard.Replay(tmp_path / "a")
    assert_same(list(replay.transitions("Agent 1", **settings)), played)
    last = replay.trajectories("Agent 1", **settings)["Agent 1"].last
    assert np.flatnonzero(last).tolist() == [8, ended.index(True), 89]


def record_bots(file, **settings):
    settings |= {"bots": 6, "rounds": 1, "seed": 1, "rules": {"time_limit": 40, "overtime": 0}}
    with orbyard.Server(record=file, unpaced=True, **settings) as server:
        server.wait(60)
    return orbyard.Replay(file)


def test_a_built_in_bots_moves_are_the_way_that_it_went(tmp_path):
    replay = record_bots(tmp_path / "a")
    everyone = replay.trajectories(grid=False)
    assert tuple(everyone) == replay.players and len(everyone) == 6
    for name, bot in everyone.items():
        own = orbyard.named(bot.observations["features"][1:])["own"]
        moves, speed = bot.actions[:-1, 0], np.hypot(own["vx"], own["vy"])
        bearing = np.arctan2(own["vy"], own["vx"]) - (moves - 1) * np.pi / 4
        walks = (speed > np.median(speed[speed > 0]) / 2) & (own["chasing"] == 0)
        assert (moves[walks] > 0).mean() > 0.9
        assert (np.cos(bearing)[walks & (moves > 0)] > 0.7).mean() > 0.8
        assert bot.actions[:, 2].any()
        alone = [action for _, action, _ in replay.transitions(name, grid=False)]
        np.testing.assert_array_equal(alone, bot.actions)


def test_each_style_of_observation_and_action_has_its_shape():
    replay = orbyard.Replay(REPLAYS / "format2_inputs.replay")
    for style, actions in [("flat", "discrete"), ("pixels", "relative")]:
        settings = {"observation": style, "actions": actions}
        worlds = orbyard.Worlds(**settings)
        observation, action, _ = next(replay.transitions(replay.players[0], **settings))
        assert observation.shape == worlds.reset(1).observation().shape[2:]
        assert action.shape == worlds.advise().shape[2:]


def test_the_sample_gives_what_was_recorded():
    ada = orbyard.Replay(REPLAYS / "format2_inputs.replay").trajectories(frame_skip=4)["Agent 0"]
    assert ada.actions.tolist() == [[step % 9, step, step % 2, 0, 0, 0] for step in range(30)]
    assert ada.ticks.tolist() == list(range(162, 282, 4))


def test_a_wrong_name_or_setting_is_refused_at_once():
    replay = orbyard.Replay(REPLAYS / "format2_inputs.replay")
    with pytest.raises(ValueError, match="no player 'nobody'") as refusal:
        replay.transitions("nobody")
    assert all(repr(name) in str(refusal.value) for name in replay.players)
    with pytest.raises(ValueError, match="no player 'nobody'"):
        replay.trajectories(["Agent 0", "nobody"])
    with pytest.raises(ValueError, match="frame_skip is 0"):
        replay.transitions("Agent 0", frame_skip=0)
    with pytest.raises(ValueError, match="rewards are for"):
        replay.transitions("Agent 0", rewards={"style": 1})
    with pytest.raises(ValueError, match="not an Orbyard replay"):
        orbyard.Replay(__file__)


def test_a_replay_without_inputs_opens_and_says_why_it_has_no_transitions(tmp_path):
    older = [orbyard.Replay(REPLAYS / name) for name in ("format1.replay", "format2.replay")]
    for replay in [*older, record_bots(tmp_path / "a", record_inputs=False)]:
        with pytest.raises(ValueError, match=r"holds no inputs.*record_inputs"):
            replay.transitions(replay.players[0])


def test_a_cut_file_gives_its_sound_part_and_damage_is_an_error(tmp_path):
    replay = record_bots(tmp_path / "a")
    name, data = replay.players[0], (tmp_path / "a").read_bytes()
    whole, middle = list(replay.transitions(name)), len(data) // 2
    (tmp_path / "cut").write_bytes(data[:middle])
    sound = list(orbyard.Replay(tmp_path / "cut").transitions(name))
    assert 0 < len(sound) < len(whole)
    assert_same(sound, whole[: len(sound)])

    (tmp_path / "bad").write_bytes(data[:middle] + bytes(20) + data[middle + 20 :])
    found = orbyard.Replay(tmp_path / "bad").transitions(name)
    assert_same(list(itertools.islice(found, len(sound))), sound)
    with pytest.raises(ValueError, match="damaged at byte"):
        list(found)


def test_inputs_change_nothing_that_a_viewer_is_shown(programs, tmp_path):
    shown = []
    for kept in (True, False):
        record_bots(tmp_path / str(kept), record_inputs=kept)
        shown.append(programs.run("orbyard-replay", "export", tmp_path / str(kept)).stdout)
    assert shown[0] == shown[1] and json.loads(shown[0].splitlines()[-1])["type"] == "view"
