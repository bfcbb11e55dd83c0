"""The real orbyard-server, as a host runs it."""

import json
import os
import re
import signal
from subprocess import PIPE

import pytest
from harness import SAMPLES, wait_until

ROOM = "-,-,-,-,-\n-,_,_,_,-\n-,_,_,_,-\n-,-,-,-,-\n"


def ask(server, line):
    """Types a command, and returns the answer once its first line has come."""
    before = len(server.stdout)
    server.type(line)
    return wait_until(lambda: server.stdout[before:], f"an answer to {line}")


def join(programs, server, **options):
    """Joins with a bot, and returns it once it plays or has been refused."""
    joins = server.stderr.count("' joined")
    bot = programs.start("orbyard-bot", server.address, "--name", "ada", **options)
    wait_until(lambda: server.stderr.count("' joined") > joins or not bot.running, "the bot")
    return bot


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--max-players", "0"], 2, "from 1 to 4000"),
        (["--set", "helth=3"], 2, "the nearest is 'health'"),
        (["--password", "x"], 2, "unknown option"),
        (["--config", "none.ini"], 1, "none.ini"),
        (["--map", "nowhere"], 1, "the shipped maps are"),
    ],
)
def test_a_mistake_is_named(programs, arguments, status, message):
    ended = programs.run("orbyard-server", "--bind", "127.0.0.1", *arguments, status=status)
    assert message in ended.stderr


def test_the_rules_are_listed_as_the_file_and_the_flags_set_them(programs, tmp_path):
    file = tmp_path / "server.ini"
    file.write_text("[rules]\nwalk_speed = 5.5\nhealth = 50\n")
    listed = programs.run("orbyard-server", "--config", file, "--set", "health=70", "--list-rules")
    values = dict(line.split()[:2] for line in listed.stdout.splitlines())
    assert (values["walk_speed"], values["health"]) == ("5.5", "70")


def test_a_taken_port_is_named(programs):
    port = programs.server().port
    second = programs.run("orbyard-server", "--bind", "127.0.0.1", "--port", port, status=1)
    assert "already in use" in second.stderr


def test_it_plays_on_with_standard_input_closed(programs):
    server = programs.server("--bots", 2, "--duration", 0.5, preexec_fn=lambda: os.close(0))
    assert server.wait() == 0
    assert server.stats()["ticks"] > 0


@pytest.mark.parametrize("how", ["signal", "command"])
def test_stopping_tells_the_players_why(programs, how):
    server = programs.server(stdin=PIPE)
    bot = join(programs, server)
    if how == "command":
        server.type("shutdown")
    assert (server.wait() if how == "command" else server.stop()) == 0
    assert bot.wait() == 1
    assert "has shut down" in bot.stderr


def test_the_password_comes_from_the_file_or_the_environment(programs):
    server = programs.server("--config", SAMPLES / "server.ini", "--bans", "bans.json")
    assert "needs the right password" in join(programs, server).stderr
    assert join(programs, server, env={"ORBYARD_PASSWORD": "sesame"}).running
    server = programs.server(env={"ORBYARD_PASSWORD": "pässword"})
    assert not join(programs, server, env={"ORBYARD_PASSWORD": "sesame"}).running
    assert join(programs, server, env={"ORBYARD_PASSWORD": "pässword"}).running


def test_a_ban_survives_a_crash(programs):
    server = programs.server(stdin=PIPE)
    bot = join(programs, server)
    assert "banned 127.0.0.1" in ask(server, "ban ada")
    assert bot.wait() == 1
    server.stop(signal.SIGKILL)
    server = programs.server(stdin=PIPE)
    assert "has banned you" in join(programs, server).stderr
    ask(server, "unban 127.0.0.1")
    assert join(programs, server).running


def test_bans_of_format_1_open(programs):
    server = programs.server("--bans", SAMPLES / "user_data" / "bans.json", stdin=PIPE)
    server.type("bans")
    server.wait_for(r"1 banned\n192\.0\.2\.7 rogue\n")


def test_a_hangup_reloads_and_a_bad_file_keeps_the_old_settings(programs, tmp_path):
    file = tmp_path / "server.ini"
    file.write_text("name = First\n")
    server = programs.server("--config", file, "--bots", 1, stdin=PIPE)
    file.write_text("name = Second\nbots = 5\nmax_players = 3\n")
    os.kill(server.pid, signal.SIGHUP)
    server.wait_for("max_players will change only when")
    assert re.match(r"Second: .* 0 of 64 players, 0 spectators, 1 bots", ask(server, "status"))
    for mistake, cause in [("bots = many", "line 2: bots"), ("map = gone.csv", "gone.csv")]:
        file.write_text(f"name = Third\n{mistake}\n")
        os.kill(server.pid, signal.SIGHUP)
        server.wait_for(f"error: the old settings stay: .*{cause}")
        assert ask(server, "set name") == "name = Second\n"


def test_an_edited_map_is_played_and_a_broken_edit_keeps_the_old_one(programs, tmp_path):
    file = tmp_path / "room.csv"
    file.write_text(ROOM)
    server = programs.server("--map", file, "--watch-maps", "--mode", "sandbox")
    puppet = programs.puppet(server)
    file.write_text(ROOM.replace("_", "oops", 1))
    server.wait_for("the old map stays: .*row 2")
    file.write_text(ROOM.replace("_", "-", 1))
    puppet.until(lambda _: puppet.welcome["map"]["rows"][1] == "11001", "the new wall")
    assert server.stderr.count("playing sandbox") == 2


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_names_and_chat_cannot_forge_a_log_line(programs, log_format):
    server = programs.server("--log-format", log_format)
    puppet = programs.puppet(server, name='e"ve\x1b[2J\nx')
    puppet.send(say='hi\r\n{"level":"error"}\x1b]0;title\x07\u2028\u009b end')
    server.wait_for(" end")
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028]", server.stderr)
    for line in server.stderr.splitlines():
        if log_format == "json":
            line = "{time} {level}: {message}".format(**json.loads(line))
        assert re.match(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z info: ", line)


def test_bots_play_teams_through_a_change_of_map_and_mode(programs):
    rules = ["warmup_time=0", "time_limit=1", "waves.time_limit=1", "results_time=1"]
    settings = [word for rule in rules for word in ("--set", rule)]
    server = programs.server("--rotation", "crucible:teams,commons:waves", *settings)
    bots = programs.start("orbyard-bot", server.address, "--count", 4, "--rounds", 2, stats=True)
    assert bots.wait() == 0
    assert re.search(r"(?s)teams on Crucible.*team scores.*waves on .*Commons", server.stderr)
    assert bots.stats()["dropped"] == bots.stats()["snapshot_errors"] == 0


@pytest.mark.parametrize("at_start", [True, False])
def test_a_signal_stops_it_while_a_map_loads(programs, tmp_path, at_start):
    (tmp_path / "first.lua").write_text('print("the loading has begun")')
    (tmp_path / "huge.csv").write_text(("_," * 4095 + "_\n") * 4096)
    rotation = ":first.lua,huge.csv"
    if at_start:
        loopback = ["--bind", "127.0.0.1", "--port", "0"]
        server = programs.start("orbyard-server", *loopback, "--rotation", rotation)
    else:
        server = programs.server("--unpaced", stdin=PIPE)
        server.type(f"set rotation {rotation}")
    server.wait_for("the loading has begun")
    assert server.stop() == 0
    assert "rotation =" not in server.stdout
    assert ("listening on" in server.stdout) != at_start
