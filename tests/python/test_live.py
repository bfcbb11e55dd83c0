"""A policy on a real server, over loopback."""

import copy
import csv
import itertools
import socket
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest
from harness import ROOT, wait_until

import orbyard

STILL = [0] * len(orbyard.ACTION_PARTS)


def fighter(observation, random):
    """Seeks a fight, and otherwise tries everything."""
    seen = orbyard.named(observation["features"])
    nearest = seen["opponents"][0]
    action = random.integers(orbyard.ACTION_CHOICES)
    action[1] = orbyard.aim_towards(nearest["x"], nearest["y"])
    if random.random() < 0.5:
        action[0] = orbyard.move_towards(nearest["x"], nearest["y"])
    return action


@pytest.mark.parametrize(
    ("mode", "frame_skip", "chassis"),
    [
        ("deathmatch", 2, "sapper"),
        ("teams", 4, "bulwark"),
        ("waves", 6, "lancer"),
        ("sandbox", 2, "ranger"),
        ("capture", 6, "ranger"),
        ("control", 6, "ranger"),
        ("royale", 6, "ranger"),
    ],
)
def test_one_seed_gives_the_same_observations_live_and_in_process(
    programs, mode, frame_skip, chassis
):
    options = ["--mode", mode, "--bots", 7, "--seed", 5]
    rules = {"warmup_time": 0, "scaled_limit": 1, "vent_time": 60}
    options += [f"--set={name}={value}" for name, value in rules.items()]
    server = programs.server("--lockstep", "--max-players", 1, *options)
    settings = {"chassis": chassis, "frame_skip": frame_skip, "extras": orbyard.EXTRAS}
    worlds = orbyard.Worlds(mode=mode, bots=7, rules=rules, **settings)
    batch, random, ever = worlds.reset(5), np.random.default_rng(1), 0
    with orbyard.Live(server.address, **settings) as player:
        for step in range(250):
            live = player.observe()
            for name, part in batch.observation().items():
                np.testing.assert_array_equal(live[name], part[0, 0], f"{name}, step {step}")
            ever |= live["grid"].any(axis=(1, 2))
            own = next(each for each in worlds[0].entities() if each.agent == 0)
            rank = 1 + round(7 * float(orbyard.named(live["features"])["match"]["rank"]))
            assert player.standing == (own.score, own.deaths, rank)
            action = fighter(live, random)
            player.act(action)
            batch = worlds.step([[action]])
    expected = {"deathmatch": "opponents threats", "teams": "opponents allies threats"}
    expected |= dict.fromkeys(["capture", "control", "royale"], "allies")
    for channel in expected.get(mode, "allies" if mode == "waves" else "opponents").split():
        assert ever[orbyard.CHANNELS.index(channel)], f"no {channel} were ever compared"


def test_hiding_cover_assists_and_a_new_chassis_are_the_same_live(programs, tmp_path):
    kinds = ["_"] * 10 + ["steam"] * 6 + ["crate", "barrel"]
    cells = np.random.default_rng(1).choice(kinds, (12, 20))
    np.savetxt(yard := tmp_path / "yard.csv", cells, "%s", ",")
    rules = {"warmup_time": 0, "respawn_time": 0.5, "rebuild_time": 3, "score_limit": 0}
    options = [
        "--map",
        yard,
        "--bots",
        7,
        "--seed",
        5,
        *(f"--set={k}={v}" for k, v in rules.items()),
    ]
    server = programs.server("--lockstep", "--max-players", 1, *options)
    worlds = orbyard.Worlds(map=yard, rules=rules)
    batch, world, random = worlds.reset(5), worlds[0], np.random.default_rng(1)
    cover, seen, assists = np.argwhere(cells == "crate").tolist(), set(), 0
    with orbyard.Live(server.address) as player:
        player.choose_chassis("sapper")
        world.choose_chassis("sapper")
        for step in range(900):
            live = player.observe()
            for name, part in batch.observation().items():
                np.testing.assert_array_equal(live[name], part[0, 0], f"{name}, step {step}")
            now = [player.cell(column, row) for row, column in cover]
            assert now == [world.cell(column, row) for row, column in cover]
            assert player.assists == assists
            seen.update(now)
            player.act(action := fighter(live, random))
            batch = worlds.step([[action]])
            assists += worlds.tally("assists").item()
    assert "crate_broken" in seen and assists > 0 and world.chassis(world.agent_id()) == "sapper"


def test_play_counts_the_deaths_of_every_round(programs, hall, monkeypatch):
    rules = ["warmup_time=0", "time_limit=8", "results_time=1", "health=1", "respawn_time=0.5"]
    rules.append("overtime=0")
    options = ["--map", hall, "--bots", 7, "--seed", 1, *(f"--set={rule}" for rule in rules)]
    server = programs.server("--lockstep", "--max-players", 1, *options)
    seen = []

    def policy(observation):
        features = orbyard.named(observation["features"])
        seen.append((bool(features["own"]["dead"]), bool(features["match"]["playing"])))
        return STILL

    monkeypatch.setattr("orbyard.live.time", SimpleNamespace(monotonic=lambda: len(seen)))
    total = orbyard.play(policy, server.address, duration=1000)
    rounds = [list(views) for playing, views in itertools.groupby(seen, lambda v: v[1]) if playing]
    deaths = [sum(now[0] > last[0] for last, now in itertools.pairwise(views)) for views in rounds]
    assert len(deaths) == 4 and total.deaths == sum(deaths) > max(deaths)


def test_equal_scores_share_a_rank(programs):
    rules = ["--set", "warmup_time=0", "--set", "time_limit=1"]
    server = programs.server("--lockstep", "--max-players", 1, "--bots", 3, "--seed", 1, *rules)
    with orbyard.Live(server.address) as player:
        while (match := orbyard.named(player.observe()["features"])["match"])["playing"]:
            player.act(STILL)
        assert player.standing == player.total == (0, 0, 1)
        assert (match["rank"], match["time_left"]) == (0, 0)
        with pytest.raises(TypeError, match="cannot be copied"):
            copy.copy(player)


def test_a_policy_steers_its_character_in_real_time(programs, hall):
    server = programs.server("--map", hall, "--mode", "sandbox", "--set", "walk_speed=24")
    with orbyard.Live(server.address, grid=False) as player:
        for _ in range(2000):
            observation = player.observe()
            own = orbyard.named(observation["features"])["own"]
            if own["y"] < 0.05 and own["aim_y"] == 1:
                break
            player.act([8, 16, 0, 1, 0, 0])
        else:
            pytest.fail("it never reached the top, facing down")
        assert list(observation) == ["features"]
        with pytest.raises(ValueError, match="move is 9"):
            player.act([9, 0, 0, 0, 0, 0])
        with pytest.raises(ValueError, match="sapper"):
            player.choose_chassis("tank")
        with pytest.raises(ValueError, match="shape"):
            player.act([0])


@pytest.mark.parametrize("prize", [9999.5, -9999.5])
def test_a_slow_policy_is_kept_connected_and_gets_a_scripts_rewards(programs, monkeypatch, prize):
    monkeypatch.setattr("orbyard.live._IDLE_POLLS", 0)
    monkeypatch.setattr("orbyard.live._POLL_SECONDS", 0.001)
    (script := programs.folder / "game.lua").write_text(
        f"""function mode.on_tick()
          for _, player in ipairs(game.players()) do player:reward({prize}) end
        end"""
    )
    options = ["--mode", script, "--bots", 0, "--seed", 1, "--set=warmup_time=0"]
    server = programs.server("--lockstep", "--max-players", 1, *options)
    with orbyard.Live(server.address) as player:
        player.observe()
        for step in range(1, 20):  # The sum that the server sends wraps round in these.
            player.act(STILL)
            wait_until(lambda: player._has_unread_view, "the thread to take the next view")
            player.observe()
            assert (player.tick, player.reward) == (2 + 2 * step, 2 * prize)
        server.stop()
        polls = player._idle_polls
        wait_until(lambda: player._idle_polls > polls + 3, "the thread to hear of that")
        player.act(STILL)
        with pytest.raises(ConnectionError, match="shut"):
            player.observe()


def test_a_refusal_and_a_shutdown_raise_with_the_reason(programs):
    server = programs.server(env={"ORBYARD_PASSWORD": "sesame"})
    with pytest.raises(ConnectionError, match="password"):
        orbyard.play(lambda _: STILL, server.address, password="wrong")
    with orbyard.Live(server.address, password="sesame") as player:
        player.observe()
        stopping = threading.Thread(target=server.stop)
        stopping.start()
        with pytest.raises(ConnectionError, match="shut"):
            while True:
                player.observe()
        stopping.join()


def test_a_silent_server_times_out():
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        with orbyard.Live(f"127.0.0.1:{silent.getsockname()[1]}") as player:
            with pytest.raises(TimeoutError):
                player.observe(timeout=0.05)
            with pytest.raises(ValueError, match="not in a match"):
                player.act(STILL)


def test_the_example_trains_and_then_plays_live(programs, python_environment):
    def run_example(*arguments):
        command = [sys.executable, ROOT / "examples" / "train.py", "policy.npy", *arguments]
        process = programs.launch(command, env=python_environment)
        assert process.wait(300) == 0, process.stderr
        return process.stdout

    curve = list(csv.DictReader(run_example("--generations", 1, "--matches", 1).splitlines()))
    assert [row["generation"] for row in curve] == ["0", "1"]
    weights = np.load(programs.folder / "policy.npy")
    assert np.isfinite(weights).all() and weights.any()

    server = programs.server("--bots", 3)
    assert "Standing(score=" in run_example("--play", server.address, "--duration", 0.3)
    server.wait_for("policy")


def test_relative_actions_sight_rewards_and_the_outcome_are_the_same_live(programs):
    rules = {"warmup_time": 0, "score_limit": 6}
    options = [f"--set={name}={value}" for name, value in rules.items()]
    options += ["--mode", "teams", "--bots", 5, "--seed", 2, "--set=scaled_limit=0"]
    server = programs.server("--lockstep", "--max-players", 1, *options)
    settings = {"observation": "flat", "actions": "discrete", "in_sight": True, "frame_skip": 6}
    settings["rewards"] = {"damage_dealt": 0.5, "team_score": 2, "wins": 7, "losses": -9}
    worlds = orbyard.Worlds(mode="teams", bots=5, rules=rules, **settings)
    batch, trained, live = worlds.reset(2), np.zeros(3), np.zeros(3)
    with orbyard.Live(server.address, **settings) as player:
        observation = player.observe()
        while not batch.terminated[0]:
            np.testing.assert_array_equal(observation, batch.observation()[0, 0])
            np.testing.assert_array_equal(player.action_masks(), worlds.action_masks()[0, 0])
            player.act((action := worlds.advise())[0, 0])
            observation, batch = player.observe(), worlds.step(action)
            trained += (
                batch.rewards.item(),
                worlds.tally("damage_dealt").item(),
                batch.outcomes.item(),
            )
            counts = player.tallies
            live += player.reward, counts["damage_dealt"], counts["wins"] - counts["losses"]
        if not live[2]:  # The results begin a tick after the round is decided.
            player.act(0), player.observe()
            live += player.reward, 0, player.tallies["wins"] - player.tallies["losses"]
    assert live.tolist() == trained.tolist() and trained.all()
