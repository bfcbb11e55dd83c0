"""The example that learns from a replay."""

import re
import runpy
import shutil
import sys
from functools import partial

import numpy as np
import pytest
import torch
from harness import ROOT, SAMPLES

import orbyard


@pytest.fixture
def example(tmp_path):
    torch.set_num_threads(1)
    torch.manual_seed(1)
    return runpy.run_path(shutil.copy(ROOT / "examples" / "imitate.py", tmp_path))


def test_a_clone_acts_more_like_its_teachers_in_play_that_it_has_not_seen(example):
    seen, done = example["record_bots"](2)
    policy, split = example["Policy"](), len(seen) * 3 // 4
    policy.scale_to(seen[:split])
    before = (policy(seen[split:]) == done[split:]).mean(axis=0)
    policy.learn((seen[:split], done[:split]), 150, np.random.default_rng(1))
    after = (policy(seen[split:]) == done[split:]).mean(axis=0)
    assert (after > before).all() and after.mean() > 1.5 * before.mean()


def test_it_runs_on_a_players_replay_and_refuses_a_wrong_name(example, monkeypatch, capsys):
    monkeypatch.setattr(orbyard, "evaluate", partial(orbyard.evaluate, max_steps=5))
    command = ["imitate.py", str(SAMPLES / "replay" / "format2_inputs.replay")]
    monkeypatch.setattr(sys, "argv", [*command, "Agent 1", "--updates=5", "--dagger=1"])
    example["main"]()
    titles = re.findall(r"(?m)^(.+) against normal: \d+ won", capsys.readouterr().out)
    assert titles == ["untrained", "cloned", "after DAgger"]

    monkeypatch.setattr(sys, "argv", [*command, "nobody"])
    with pytest.raises(SystemExit):
        example["main"]()
    assert "'Agent 1'" in capsys.readouterr().err
