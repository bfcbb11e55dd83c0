"""The example that learns from a replay."""

import re
import shutil
import sys

from harness import ROOT


def test_the_example_learns_to_beat_an_untrained_network(programs, python_environment):
    shutil.copy(ROOT / "examples" / "imitate.py", programs.folder)
    options = ["--minutes=2", "--updates=300", "--dagger=1", "--rounds=4"]
    command = [sys.executable, programs.folder / "imitate.py", *options]
    process = programs.launch(command, env=python_environment)
    assert process.wait(300) == 0, process.stderr
    lines = re.findall(r"(?m)^(.+): (\d+) won, (\d+) lost", process.stdout)
    leads = {title: int(won) - int(lost) for title, won, lost in lines}
    assert {"untrained against easy", "cloned against normal"} < set(leads)
    assert leads["after DAgger against untrained"] > 0
