"""The names that scripts rely on. More may be added, but none of these may go."""

import pytest

FLAGS = {
    "orbyard-server": """map tileset tile-size mode bind port max-players bots npcs seed config set
        record http lockstep duration stats""",
    "orbyard-bot": "count brain chassis name seed exec duration stats",
    "orbyard-map": "json neighbours walls size seed",
    "orbyard-replay": "json",
}
SERVER_STATS = """ticks late_ticks tick_ms cpu_s players_peak spectators_peak projectiles_peak kills
    bytes_in bytes_out"""
BOT_STATS = "connected dropped snapshots snapshot_errors inputs corrections"


@pytest.mark.parametrize("program", FLAGS)
def test_each_program_has_its_flags_a_version_and_a_status_for_wrong_usage(programs, program):
    listed = programs.run(program, "--help").stdout.replace("=", " ").split()
    assert {f"--{flag}" for flag in FLAGS[program].split()} <= set(listed)
    assert programs.run(program, "--version").stdout.startswith(f"{program} ")
    refused = programs.run(program, "--no-such-flag", status=2)
    assert refused.stdout == "" and "--no-such-flag" in refused.stderr


def test_the_servers_defaults(programs):
    lines = programs.run("orbyard-server", "--example-config").stdout.splitlines()
    assert {";bind = 0.0.0.0", ";port = 7460", ";max_players = 64", ";bots = 0"} <= set(lines)


def test_the_stats_of_a_server_and_of_its_bots(programs):
    server = programs.server()
    bots = programs.start("orbyard-bot", server.address, "--count", 2, stats=True)
    server.wait_for(r"(?s)' joined.*' joined")
    assert (bots.stop(), server.stop()) == (0, 0)
    assert set(BOT_STATS.split()) <= set(bots.stats())
    assert set(SERVER_STATS.split()) <= set(server.stats())
    assert set(server.stats()["tick_ms"]) >= {"p50", "p99", "max"}
    assert server.stats()["players_peak"] == 2
