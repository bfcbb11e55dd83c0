"""orbyard.Server and orbyard.rules."""

import json
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading

import pytest
from harness import BIN, ROOT, wait_until

import orbyard

BRIEF = {"time_limit": 2, "overtime": 0, "warmup_time": 0}


@pytest.fixture(autouse=True)
def scratch(programs, tmp_path, monkeypatch):
    """The folder of temporary files."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", None)
    return folder


def test_a_policy_plays_a_recorded_round_and_nothing_else_is_kept(tmp_path, scratch):
    replay = tmp_path / "a b.replay"
    with orbyard.Server(
        "teams", "crucible", bots=3, rules=BRIEF, lockstep=True, record=replay
    ) as s:
        assert s.address.startswith("127.0.0.1:") and s.running and s.results == []
        with orbyard.Live(s.address, "ada") as player:
            while orbyard.named(player.observe()["features"])["match"]["playing"]:
                player.act([0] * len(orbyard.ACTION_PARTS))
    [result] = s.results
    assert (result["mode"], result["map"], len(result["standings"])) == ("teams", "Crucible", 4)
    assert "'ada' joined" in s.log and not s.running
    info = subprocess.check_output([BIN / "orbyard-replay", "info", replay, "--json"])
    assert json.loads(info)["complete"]
    assert not list(scratch.iterdir()) and not (tmp_path / "data").exists()


def test_its_results_are_its_own_in_a_file_that_is_shared(tmp_path):
    file = tmp_path / "rounds.jsonl"
    for rounds in (2, 1):
        with orbyard.Server(bots=2, rules=BRIEF, unpaced=True, rounds=rounds, results=file) as s:
            assert len(s.wait()) == rounds
    assert len(file.read_text().splitlines()) == 3


def test_it_finds_the_users_own_modes(tmp_path):
    (modes := tmp_path / "data" / "orbyard" / "modes").mkdir(parents=True)
    (modes / "mine.lua").write_bytes((ROOT / "modes" / "maze.lua").read_bytes())
    with orbyard.Server("mine") as server:
        assert "mine on" in server.command("status")[0]
    assert [path.name for path in modes.parent.rglob("*")] == ["modes", "mine.lua"]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"rules": {"helth": 1}}, "no setting 'helth'; the nearest is 'health'"),
        ({"map": "nowhere"}, "nowhere"),
        ({"lockstep": True, "unpaced": True}, "choose one"),
        ({"config": "missing.ini"}, "missing.ini"),
    ],
)
def test_a_refusal_gives_the_servers_reason(settings, reason, scratch):
    with pytest.raises(orbyard.ServerError, match=f"^the server did not start: .*{reason}"):
        orbyard.Server(**settings)
    assert not list(scratch.iterdir())


def test_it_takes_commands_and_outlives_the_thread_that_started_it():
    started = []
    thread = threading.Thread(target=lambda: started.append(orbyard.Server()))
    thread.start()
    thread.join()
    with started[0] as server:
        with pytest.raises(TimeoutError):
            server.wait(0.25)
        server.command("set health 50")
        [answer] = server.command("set health")
        assert "50" in answer
        for line, reason in [("set health -5", "health"), ("say a\nshutdown", "one line")]:
            with pytest.raises(ValueError, match=reason):
                server.command(line)
        with pytest.raises(TypeError, match="address"):
            pickle.dumps(server)
    with pytest.raises(orbyard.ServerError, match="stopped"):
        server.command("status")


def test_it_goes_when_its_owner_is_killed(programs, python_environment, scratch):
    script = "import os, orbyard; os.environ.pop('LD_PRELOAD', 0); "  # It is for Python alone.
    script += "s = orbyard.Server(); print('at', s.address, flush=True); s.wait()"
    owner = programs.launch([sys.executable, "-c", script], env=python_environment)
    port = int(owner.wait_for(r"at [\d.]+:(\d+)\n")[1])
    os.kill(owner.pid, signal.SIGKILL)
    wait_until(lambda: not list(scratch.iterdir()), "its folder to go")
    orbyard.Server(port=port).close()


def test_rules_has_every_line_of_the_servers_list():
    listed = subprocess.check_output([BIN / "orbyard-server", "--list-rules", "--mode=infection"])
    rules = orbyard.rules("infection")
    assert list(rules) == [line.split()[0] for line in listed.decode().splitlines()]
    assert all(rule.meaning and " to " in rule.range for rule in rules.values())
    assert orbyard.rules(walk_speed=7.5)["walk_speed"] == (7.5, "walking", "0.5 to 24 cells/s")
    world = orbyard.Worlds(mode="capture")[0]
    assert orbyard.rules("capture")["respawn_time"].default == world.rule("respawn_time")
    with pytest.raises(ValueError, match="deathmatch"):
        orbyard.rules("dethmatch")
