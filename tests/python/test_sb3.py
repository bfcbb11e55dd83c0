"""The real Stable-Baselines3, and the example of PPO."""

import csv
import re
import sys

import gymnasium
import numpy as np
import pytest
import torch
from harness import ROOT
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack, VecNormalize

import orbyard

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
torch.set_num_threads(1)
FLAT = {"observation": "flat", "actions": "discrete", "grid": False}


def test_the_manuals_program_runs():
    blocks = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "training.md").read_text())
    (block,) = (each for each in blocks if "sb3" in each)
    names = {"orbyard": orbyard}
    exec(block.replace("100_000", "1"), names)
    assert names["model"].num_timesteps == 64 * 64


def test_the_ppo_example_trains_and_then_plays_live(programs, python_environment):
    def run(*arguments):
        command = [sys.executable, ROOT / "examples" / "ppo.py", "policy.pt", *arguments]
        process = programs.launch(command, env=python_environment)
        assert process.wait() == 0, process.stderr
        return process.stdout

    curve = list(csv.DictReader(run("--minutes=0.0001", "--rounds=1", "--threads=1").splitlines()))
    assert curve[0]["steps"] == "0" and int(curve[-1]["steps"]) > 0
    assert all(sum(int(row[x]) for x in ("wins", "losses", "draws")) == 1 for row in curve)
    assert "Standing(" in run("--play", programs.server().address, "--duration=0.5")


def test_sb3s_own_check_passes():
    check_env(gymnasium.make("Orbyard-v0", **FLAT).unwrapped)


def test_the_native_vector_environment_is_as_sb3s_own():
    settings = FLAT | {"max_steps": 4, "frame_skip": 30}
    ours = orbyard.sb3.VecEnv(3, **settings)
    theirs = DummyVecEnv([lambda: gymnasium.make("Orbyard-v0", **settings)] * 3)
    assert ours.seed(5) == theirs.seed(5)
    np.testing.assert_array_equal(ours.reset(), theirs.reset())
    for actions in np.random.default_rng(1).integers(41, size=(9, 3)):
        (*got, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(got, expected)
        for info, their_info in zip(infos, their_infos, strict=True):
            del their_info["action_mask"]
            np.testing.assert_equal({name: info[name] for name in their_info}, their_info)
        np.testing.assert_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
    ours.env_method("set_rule", "walk_speed", 9, indices=[1])
    assert ours.env_method("rule", "walk_speed") == pytest.approx([6, 9, 6], abs=0.05)


@pytest.mark.parametrize(
    ("policy", "settings"),
    [
        ("MultiInputPolicy", {}),
        ("MlpPolicy", {"observation": "flat", "actions": "relative"}),
        ("CnnPolicy", {"observation": "pixels", "extras": {"pixels": 36}}),
    ],
)
def test_ppo_trains_with_each_of_its_policies(policy, settings):
    envs = VecFrameStack(orbyard.sb3.VecEnv(4, agents=2, max_steps=5, **settings), 2)
    model = PPO(policy, envs, n_steps=8, batch_size=32, n_epochs=1, seed=1).learn(32)
    assert [episode["l"] for episode in model.ep_info_buffer] == [5] * 4


def test_dqn_trains_and_is_evaluated():
    envs = VecNormalize(orbyard.sb3.VecEnv(2, max_steps=9, **FLAT))
    model = DQN("MlpPolicy", envs, buffer_size=500, learning_starts=20, seed=1).learn(100)
    assert evaluate_policy(model, envs, 4, return_episode_rewards=True)[1] == [9] * 4


def test_ppo_learns_to_shoot():
    room = np.zeros((8, 10), int)
    settings = FLAT | {"map": room, "brain": "idle", "bots": 1, "frame_skip": 8, "max_steps": 60}
    envs = orbyard.sb3.VecEnv(16, rewards={"damage_dealt": 0.02, "pickups": 0}, **settings)
    model = PPO(
        "MlpPolicy", envs, n_steps=32, batch_size=128, gamma=0.7, learning_rate=2e-3, seed=1
    )
    before = evaluate_policy(model, envs, 16, deterministic=False)[0]
    assert evaluate_policy(model.learn(6000), envs, 16, deterministic=False)[0] > 1.15 * before
