"""Gymnasium's and PettingZoo's APIs. These alone need Gymnasium."""

import copy
import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from harness import ROOT, SAMPLES

import orbyard

STILL = np.zeros(len(orbyard.ACTION_PARTS), np.int64)
GOAL_SETTINGS = [
    {"mode": mode, "extras": ["objectives", "hazards"]}
    for mode in ("teams", "capture", "control", "royale")
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("settings", [{}, {"mode": "waves", "grid": False}, *GOAL_SETTINGS])
def test_gymnasium_accepts_it_without_a_warning(settings):
    check_env(gymnasium.make("Orbyard-v0", **settings).unwrapped)


def test_the_rounds_own_time_limit_and_a_defeat_terminate():
    env = gymnasium.make("Orbyard-v0", bots=0, rules={"time_limit": 0.1})
    env.reset(seed=1)
    assert [env.step(STILL)[2:4] for _ in range(3)] == [(False, False)] * 2 + [(True, False)]

    env = gymnasium.make(
        "Orbyard-v0", mode="waves", bots=0, rules={"reserves": 0, "wave_break": 0.1}
    )
    env.reset(seed=1)
    for _ in range(5):
        env.step(STILL)
    world = env.unwrapped.world
    world.set_health(world.agent_id(), 0)
    assert orbyard.named(env.unwrapped.observe()["features"])["own"]["dead"] == 1
    _, reward, terminated, truncated, info = env.step(STILL)
    assert (reward, terminated, truncated, info["deaths"]) == (-1, True, False, 1)
    assert list(info) == [*orbyard.TALLIES, *orbyard.layout.NAMED_TALLIES, "outcome"]


def test_it_works_under_gymnasiums_own_wrappers():
    env = gymnasium.make("Orbyard-v0", render_mode="rgb_array", frame_skip=4, grid=False)
    flat = gymnasium.wrappers.FlattenObservation(env)
    assert flat.reset(seed=1)[0].shape == (orbyard.FEATURE_COUNT,)
    assert (flat.render().shape, flat.metadata["render_fps"]) == ((384, 640, 3), 15)


def random_step(env):
    if hasattr(env, "possible_agents"):
        if not env.agents:
            return env.reset()
        return env.step({name: env.action_space(name).sample() for name in env.agents})
    return env.step(env.action_space.sample())


@pytest.mark.parametrize(
    "copier", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
@pytest.mark.parametrize(
    "make",
    [
        lambda: gymnasium.make("Orbyard-v0", max_steps=30).unwrapped,
        lambda: gymnasium.make_vec("Orbyard-v0", 4, agents=2, max_steps=30),
        lambda: orbyard.parallel_env(agents=2, max_steps=30),
        lambda: orbyard.parallel_env(agents=2, max_steps=30, **GOAL_SETTINGS[1]),
    ],
)
def test_a_copy_is_the_same_world_at_the_same_point(make, copier):
    env = make()
    env.reset(seed=1)
    for _ in range(20):
        random_step(env)
    env.worlds[0].set_rule("walk_speed", 9)
    twin = copier(env)
    expected = [random_step(env) for _ in range(20)]
    env.close()
    np.testing.assert_equal([random_step(twin) for _ in range(20)], expected)
    if hasattr(twin, "world"):
        twin.world.set_rule("health", 7)
        assert twin.worlds[0].rule("health") == 7


@pytest.mark.parametrize("settings", GOAL_SETTINGS)
def test_a_whole_round_of_each_mode_keeps_to_the_spaces(settings):
    settings = {**settings, "frame_skip": 30, "rules": {"time_limit": 20}}
    game = orbyard.parallel_env(agents=3, **settings)
    game.reset(seed=1)
    while game.agents:
        observations, _, terminated, _, _ = random_step(game)
        assert all(seen in game.observation_space(name) for name, seen in observations.items())
    assert all(terminated.values())
    envs = gymnasium.make_vec("Orbyard-v0", 4, agents=2, **settings)
    assert envs.reset(seed=1)[0] in envs.observation_space
    assert random_step(envs)[0] in envs.observation_space


def test_a_pickle_of_the_first_release_still_gives_its_settings():
    single, parallel = pickle.loads((SAMPLES / "settings_only.pickle").read_bytes())
    assert (list(single.reset()[0]), single.metadata["render_fps"]) == (["features"], 15)
    assert len(parallel.reset()[0]) == 3


def test_the_native_vector_env_equals_gymnasiums_own_across_episodes():
    native = gymnasium.make_vec("Orbyard-v0", 3, max_steps=4)
    looped = gymnasium.make_vec("Orbyard-v0", 3, "sync", max_steps=4)
    assert type(native).__name__ == "OrbyardVectorEnv"
    assert native.observation_space == looped.observation_space
    assert native.action_space == looped.action_space
    for seed in (7, [3, None, 9], None):
        results = [(native.reset(seed=seed), looped.reset(seed=seed))]
        for _ in range(12):
            actions = native.action_space.sample()
            results.append((native.step(actions), looped.step(actions)))
        for ours, theirs in results:  # Compared last, so no step may overwrite an earlier one.
            np.testing.assert_equal(ours, theirs)
    assert any(ours[3].all() for ours, _ in results[1:])
    mask = np.array([False, True, False])
    partly = (env.reset(seed=1, options={"reset_mask": mask}) for env in (native, looped))
    np.testing.assert_equal(*partly)


def test_a_vector_envs_agents_can_share_worlds():
    env = gymnasium.make_vec(
        "Orbyard-v0", 6, agents=3, max_episode_steps=1, render_mode="rgb_array"
    )
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
    assert env.reset(seed=1)[0] in env.observation_space
    observations, rewards, _, truncated, info = env.step(env.action_space.sample())
    assert observations in env.observation_space
    assert (len(env.unwrapped.worlds), rewards.shape, truncated.tolist()) == (2, (6,), [True] * 6)
    assert info["episode"]["l"].tolist() == [1] * 6
    assert len(env.render()) == 6


def test_a_parallel_env_keeps_the_dead_and_ends_everyone_together():
    env = orbyard.parallel_env(agents=3, bots=0, max_steps=2, render_mode="rgb_array")
    observations, infos = env.reset(seed=1)
    assert list(observations) == list(infos) == env.agents == ["agent_0", "agent_1", "agent_2"]
    for name in env.agents:
        assert env.action_space(name) is env.action_space(name)
        assert observations[name] in env.observation_space(name)

    env.world.set_health(env.world.agent_id(1), 0)
    actions = dict.fromkeys(env.agents, STILL)
    _, rewards, terminated, truncated, _ = env.step(actions)
    assert rewards == {"agent_0": 0, "agent_1": -1, "agent_2": 0}
    assert not any([*terminated.values(), *truncated.values()]) and env.num_agents == 3
    assert orbyard.named(observations["agent_1"]["features"])["own"]["dead"] == 0
    assert all(env.step(actions)[3].values()) and env.agents == []
    with pytest.raises(ValueError, match="reset"):
        env.step(actions)
    assert len(env.reset()[0]) == 3 and env.render().any()


def test_a_parallel_env_shows_each_step_to_a_human(monkeypatch):
    shown = []
    monkeypatch.setattr("orbyard.window.show", lambda picture, rate: shown.append((picture, rate)))
    env = orbyard.parallel_env(agents=1, render_mode="human", frame_skip=4)
    env.reset(seed=1)
    env.step({"agent_0": STILL})
    assert [rate for _, rate in shown] == [15, 15] and env.render() is None
    np.testing.assert_array_equal(shown[1][0], env.world.render())


def test_a_parallel_envs_agents_follow_its_world():
    env = orbyard.parallel_env(agents=2, max_steps=1)
    env.reset(seed=1, options={"options": 1})  # PettingZoo's own API test passes this.
    start, actions = env.world.clone(), dict.fromkeys(env.agents, STILL)
    first = env.step(actions)
    end = env.world.clone()
    env.world.restore(start)
    assert env.agents == env.possible_agents
    np.testing.assert_equal(env.step(actions), first)
    env.world.reset()
    assert env.num_agents == 2
    env.world.restore(end)
    assert env.agents == []
    with pytest.raises(ValueError, match="reset"):
        env.step(actions)


def test_a_draw_is_the_same_for_every_agent():
    env = orbyard.parallel_env(agents=3, bots=0, rules={"time_limit": 0.1})
    while env.agents:
        observations, *outcome = env.step(dict.fromkeys(env.agents, STILL))
    assert {
        float(orbyard.named(o["features"])["match"]["rank"]) for o in observations.values()
    } == {0}
    for part in outcome:
        assert part["agent_0"] == part["agent_1"] == part["agent_2"]


@pytest.mark.parametrize("limits", [(1, 5), (5, 1), (1, None)])
def test_the_shorter_of_two_limits_truncates_a_vector_env(limits):
    env = gymnasium.make_vec("Orbyard-v0", 1, max_episode_steps=limits[0], max_steps=limits[1])
    env.reset()
    assert env.step([STILL])[3].all()


def test_a_bad_seed_resets_no_world():
    env = gymnasium.make_vec("Orbyard-v0", 2)
    before = env.worlds[0].entities()
    with pytest.raises(ValueError, match="seed"):
        env.reset(seed=[1, -1])
    assert env.worlds[0].entities() == before


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: gymnasium.make("Orbyard-v0", agents=2), "make_vec"),
        (lambda: gymnasium.make("Orbyard-v0").unwrapped.step([STILL]), r"must have \(6,\)"),
        (lambda: gymnasium.make_vec("Orbyard-v0", 3, agents=2), "multiple"),
        (lambda: gymnasium.make_vec("Orbyard-v0", 3).step(np.zeros((6, 3), int)), "shape"),
        (lambda: gymnasium.make_vec("Orbyard-v0", 3).reset(seed=[1]), "1 seeds for 3"),
        (lambda: gymnasium.make("Orbyard-v0").reset(options={"map": "x"}), "no option 'map'"),
        (lambda: gymnasium.make_vec("Orbyard-v0", 2).reset(options={"mask": 1}), "takes reset_m"),
        (lambda: gymnasium.make_vec("Orbyard-v0", 2).reset(options={"reset_mask": [0, 2]}), "bool"),
        (lambda: orbyard.parallel_env().reset(options={"bots": 1}), "no option 'bots'"),
        (lambda: orbyard.parallel_env(render_mode="ansi"), "rgb_array"),
        (lambda: orbyard.parallel_env(agents=2).step({"agent_0": STILL}), "agent_1"),
    ],
)
def test_misuse_raises(misuse, words):
    with pytest.raises(ValueError, match=words):
        misuse()


def test_the_manuals_programs_run():
    blocks = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "training.md").read_text())
    script = "".join(block for block in blocks if re.search(r"gymnasium|parallel_env", block))
    names = {}
    exec(script, names)
    assert names["envs"].num_envs == 64 and names["game"].agents == []


@pytest.mark.parametrize(
    "settings",
    [
        {"observation": "flat", "actions": "discrete"},
        {"observation": "pixels", "actions": "relative"},
        {"extras": orbyard.EXTRAS, "latency": (0, 0.2), "in_sight": True, "map": 4},
    ],
)
def test_every_style_passes_gymnasiums_own_check(settings):
    check_env(gymnasium.make("Orbyard-v0", **settings).unwrapped)


@pytest.mark.parametrize("actions", ["relative", "discrete"])
def test_an_infos_mask_is_what_the_space_samples_with(actions):
    game = orbyard.parallel_env(agents=2, actions=actions)
    game.reset(seed=1)
    game.world.set_health(game.world.agent_id(0), 0)
    infos = game.step({name: game.action_space(name).sample() for name in game.agents})[-1]
    for _ in range(20):
        chosen = np.ravel(game.action_space("agent_0").sample(infos["agent_0"]["action_mask"]))
        assert not np.delete(chosen, [1] if actions == "relative" else []).any()
    assert game.state() in game.state_space


def test_same_step_autoreset_is_as_gymnasiums_own():
    settings = {"observation": "flat", "actions": "discrete", "max_steps": 3}
    ours = gymnasium.make_vec("Orbyard-v0", 3, autoreset_mode="SameStep", **settings)
    theirs = gymnasium.make_vec("Orbyard-v0", 3, "sync", {"autoreset_mode": "SameStep"}, **settings)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    for envs in (ours, theirs):
        envs.reset(seed=1)
        envs.step([1, 2, 3])
        envs.reset(seed=[1, 2, 3], options={"reset_mask": np.array([False, True, False])})
    for _ in range(7):
        actions = ours.action_space.sample()
        (*got, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(got, expected)
        assert info.keys() == their_info.keys()
        np.testing.assert_array_equal(info["action_mask"], their_info["action_mask"])
        if "final_obs" in info:
            np.testing.assert_equal(list(info["final_obs"]), list(their_info["final_obs"]))
            for name in ("_final_obs", "_final_info"):
                np.testing.assert_array_equal(info[name], their_info[name])
            np.testing.assert_array_equal(info["final_info"]["_kills"], info["_final_obs"])


def test_with_autoreset_disabled_an_ended_world_must_be_reset():
    envs = gymnasium.make_vec("Orbyard-v0", 2, autoreset_mode="Disabled", max_steps=1)
    envs.reset(seed=1)
    envs.step(envs.action_space.sample())
    with pytest.raises(ValueError, match="call reset"):
        envs.step(envs.action_space.sample())


def test_a_live_player_is_an_environment_whose_episodes_are_rounds(programs):
    rules = [
        "--set=time_limit=10",
        "--set=warmup_time=1",
        "--set=results_time=1",
        "--set=overtime=0",
    ]
    server = programs.server("--lockstep", "--max-players", 1, "--bots", 7, "--seed", 1, *rules)
    live = orbyard.Live(server.address, observation="flat", actions="discrete", frame_skip=6)
    with gymnasium.wrappers.RecordEpisodeStatistics(live) as env:
        for _ in range(2):
            observation, info = env.reset()
            terminated, deaths, kills = False, 0, 0
            while not terminated:
                assert observation in env.observation_space
                observation, _, terminated, truncated, info = env.step(10)
                deaths, kills = deaths + info["deaths"], kills + info["kills"]
                assert not truncated
            assert info["episode"]["l"] == pytest.approx(100, abs=1)
            assert info["episode"]["r"] == kills - deaths and deaths == live.standing.deaths


@pytest.mark.parametrize("make", [lambda: gymnasium.make("Orbyard-v0"), orbyard.parallel_env])
def test_copies_of_a_new_environment_differ_and_copies_of_one_in_use_do_not(make):
    def first_episodes(env):
        return [pickle.dumps(copy.deepcopy(env).reset()[0]) for _ in range(2)]

    env = make()
    assert len(set(first_episodes(env))) == 2
    env.reset()
    assert len(set(first_episodes(env))) == 1
