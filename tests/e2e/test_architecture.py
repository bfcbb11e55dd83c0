"""docs/architecture.md keeps up with the source."""

import re
import subprocess

from harness import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text()


def test_every_file_and_folder_that_it_names_exists():
    named = re.findall(r"`((?:common|server|client)/[\w/.]+)`", PAGE)
    assert len(named) > 30
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_its_example_applies():
    example = re.search(r"(?s)```diff\n(.*?)```", PAGE)[1]
    command = ["patch", "-p1", "--dry-run", "--force", "--fuzz=0"]
    done = subprocess.run(command, input=example, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
