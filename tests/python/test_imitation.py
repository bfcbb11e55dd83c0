"""The example that learns from a replay."""

import re
import shutil
import sys

from harness import ROOT


def test_the_example_learns_to_beat_an_untrained_network(programs, python_environment):
    shutil.copy(ROOT / "examples" / "imitate.py", programs.folder)
    options = ["--minutes=2", "--updates=300", "--dagger=1", "--rounds=2"]
    command = [sys.executable, programs.folder / "imitate.py", *options]
    process = programs.launch(command, env=python_environment)
    assert process.wait(300) == 0, process.stderr
    wins = dict(re.findall(r"(?m)^(.+) against easy: (\d+) won", process.stdout))
    assert list(wins) == ["untrained", "cloned", "after DAgger"]
    assert int(wins["after DAgger"]) > int(wins["untrained"])
