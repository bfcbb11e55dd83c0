"""The real programs lose and destroy nothing: not to each other, a crash, a full disk or a slip."""

import json
import resource
import signal
import subprocess
from subprocess import PIPE

import pytest
from harness import BIN, SAMPLES, wait_until

LOOPBACK = ["--bind", "127.0.0.1", "--port", "0"]
REPLAY = (SAMPLES / "replay" / "format1.replay").read_bytes()


def saved(tmp_path, name):
    file = tmp_path / "data" / "orbyard" / f"{name}.json"
    return json.loads(file.read_text()) if file.exists() else {}


def test_two_servers_keep_and_honour_each_others_bans(programs, tmp_path):
    servers = [programs.server(stdin=PIPE) for _ in range(2)]
    bot = programs.start("orbyard-bot", servers[1].address)
    servers[1].wait_for(r"127\.0\.0\.1 #1 '.*' joined")
    for number in range(100):
        for side, server in enumerate(servers):
            server.type(f"ban 192.0.{side}.{number}")
    servers[0].type("ban 127.0.0.1 2h noise")
    assert bot.wait() == 1
    assert "for 2 hours: noise" in bot.stderr
    wait_until(lambda: len(saved(tmp_path, "bans")["bans"]) == 201, "every ban")


def test_a_ban_holds_on_a_full_disk_and_is_saved_once_there_is_room(programs, tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    old = json.dumps({"format": 1, "bans": {f"192.0.2.{i}": "x" * 30 for i in range(200)}})
    real.write_text(old)
    link.symlink_to(real)
    server = programs.server("--bans", link, stdin=PIPE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    server.type("ban 127.0.0.1")
    server.wait_for("cannot be saved yet")
    assert "has banned" in programs.run("orbyard-bot", server.address, status=1).stderr
    assert real.read_text() == old
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert server.stop() == 0
    assert link.is_symlink()
    assert len(json.loads(real.read_text())["bans"]) == 201


def test_a_high_score_outlives_a_kill(programs, tmp_path):
    server = programs.server("--mode", "waves", "--bots", 4, "--set", "warmup_time=0")
    wait_until(lambda: saved(tmp_path, "high_scores"), "a high score")
    server.stop(signal.SIGKILL)
    assert saved(tmp_path, "high_scores")["waves"]["Reactor"] > 0


def test_a_failed_start_leaves_an_older_recording_and_a_good_one_moves_it_aside(programs, tmp_path):
    file = tmp_path / "run.replay"
    file.write_bytes(REPLAY)
    programs.run("orbyard-server", *LOOPBACK, "--record", file, "--http", "192.0.2.1:1", status=1)
    assert list(tmp_path.glob("*.replay")) == [file]
    assert file.read_bytes() == REPLAY
    servers = [programs.server("--record", file, "--bots", 2, "--duration", 1) for _ in range(2)]
    assert [server.wait() for server in servers] == [0, 0]
    replays = list(tmp_path.glob("*.replay"))
    assert sorted(each.read_bytes() == REPLAY for each in replays) == [False, False, True]
    for each in replays:
        assert json.loads(programs.run("orbyard-replay", "info", "--json", each).stdout)["complete"]


def test_rounds_are_recorded_only_while_someone_is_there(programs, tmp_path):
    rules = ["--set", "warmup_time=0", "--set", "time_limit=0.2", "--set", "results_time=1"]
    server = programs.server("--record-folder", "rounds", "--fill", 4, *rules)
    wait_until(lambda: server.stderr.count("playing deathmatch") == 2, "a second round")
    assert not list((tmp_path / "rounds").iterdir())
    programs.run("orbyard-bot", server.address, "--duration", 0.5)
    assert list((tmp_path / "rounds").iterdir())


@pytest.mark.parametrize(
    "output",
    ["server.ini", "room.csv", "room.ini", "bans.json", "key.json", "run.replay", "no/folder.json"],
)
def test_the_servers_stats_replace_none_of_its_other_files(programs, tmp_path, output):
    inputs = {
        "server.ini": "map = room.csv\nbans = bans.json\nkey = key.json\nrecord = run.replay\n",
        "room.csv": "_,_\n_,_\n",
        "bans.json": (SAMPLES / "user_data" / "bans.json").read_text(),
    }
    for name, text in inputs.items():
        (tmp_path / name).write_text(text)
    arguments = [*LOOPBACK, "--config", "server.ini", "--stats", f"./{output}"]
    ended = programs.run("orbyard-server", *arguments, status=1)
    assert output in ended.stderr
    assert not ended.stdout
    assert {name: (tmp_path / name).read_text() for name in inputs} == inputs


def test_stats_replace_older_stats_and_nothing_else(programs, tmp_path):
    (tmp_path / "other.json").write_text('{"width": 3}')
    command = ["orbyard-server", *LOOPBACK, "--duration", 0, "--stats"]
    programs.run(*command, "other.json", status=1)
    assert (tmp_path / "other.json").read_text() == '{"width": 3}'
    assert "needs a value" in programs.run(*command, "--lockstep", status=2).stderr
    programs.run(*command, "stats.json")
    programs.run(*command, "stats.json")


def test_a_bots_stats_do_not_replace_its_program(programs, tmp_path):
    (tmp_path / "bot.py").write_text("pass\n")
    arguments = [programs.server().address, "--exec", "python3 'bot.py'", "--stats", "./bot.py"]
    assert "not written over" in programs.run("orbyard-bot", *arguments, status=1).stderr
    assert (tmp_path / "bot.py").read_text() == "pass\n"


def test_output_that_nobody_reads_stops_neither_the_match_nor_the_exit(programs):
    command = [BIN / "orbyard-server", *LOOPBACK]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            server.stdin.write("help\n" * 100 + f"say {'x' * 150}\n" * 380)
            server.stdin.flush()
            bot = programs.start("orbyard-bot", address, "--duration", 5, stats=True)
            assert bot.wait() == 0
            assert bot.stats()["dropped"] == 0
            server.terminate()
            assert server.wait(30) == 0
            assert 50_000 < len(server.stdout.read()) < 66_000  # So both pipes were full.
            assert 50_000 < len(server.stderr.read()) < 66_000
        finally:
            server.kill()


def test_a_map_typed_once_does_not_join_the_rotation(programs):
    server = programs.server("--rotation", "drydock,crucible", stdin=PIPE)
    for line in ["map commons", "mode teams", "map", "map", "map", "shutdown"]:
        server.type(line)
    assert server.wait() == 0
    assert server.stdout.splitlines()[1:-1] == [
        "playing deathmatch on Commons",
        "playing teams on Commons",
        "playing deathmatch on Crucible",
        "playing deathmatch on Drydock",
        "playing deathmatch on Crucible",
    ]
