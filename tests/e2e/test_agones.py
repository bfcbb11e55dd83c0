"""A server in a fleet, beside a stand-in for its sidecar."""

import re
import textwrap

from harness import ROOT, wait_until
from sidecar import COUNTER, Sidecar

SHORT_ROUNDS = ["--set=warmup_time=0", "--set=time_limit=1", "--set=results_time=1"]


def test_a_server_is_shut_down_after_its_allocated_match(programs):
    with Sidecar() as agones:
        # A proxy is no way to a sidecar. Sent through this one, a call would be a mistake.
        proxy = {"http_proxy": f"http://127.0.0.1:{agones.server_port}", "no_proxy": ""}
        rounds = ["--map=drydock", "--rotation=drydock:sandbox", *SHORT_ROUNDS]
        server = programs.server("--max-players=5", *rounds, env=agones.environment | proxy)
        programs.start("orbyard-bot", server.address, "--count", 2, "--brain", "idle")
        wait_until(lambda: agones.counter == (2, 5), "two players of five")
        server.wait_for("playing sandbox")
        assert agones.state == "Ready"

        agones.state = "Allocated"
        agones.wait_for_state("Shutdown")
        server.wait_for(r"(?s)allocated\n.*playing deathmatch.*rank.*the match is over")
        assert server.running
        assert server.stop() == 0
        assert (agones.count("/ready"), agones.count("/shutdown")) == (1, 1)
        assert agones.count("/health") > 1


def test_allocations_reserve_places_which_arrivals_take_and_departures_free(programs):
    with Sidecar() as agones:
        server = programs.server("--max-players=3", env=agones.environment)
        agones.wait_for_state("Ready")
        assert agones.allocate()
        assert agones.allocate()
        first = programs.start("orbyard-bot", server.address, "--brain", "idle")
        server.wait_for("' joined")
        agones.wait_for_counter(2, 3)
        assert agones.allocate()
        assert not agones.allocate()
        agones.wait_for_counter(3, 3)

        assert first.stop() == 0
        agones.wait_for_counter(2, 3)


def test_a_change_neither_overwrites_an_allocation_nor_is_made_twice(programs):
    with Sidecar() as agones:
        server = programs.server(env=agones.environment)
        agones.wait_for_state("Ready")

        def allocate_just_before_a_change(method, path, body, act=agones.act):
            if method == "PATCH":
                agones.act = act
                agones.allocate()
            return act(method, path, body)

        agones.act = allocate_just_before_a_change
        programs.start("orbyard-bot", server.address, "--brain", "idle")
        agones.wait_for_counter(2, 64)

        agones.hanging.add("PATCH")
        programs.start("orbyard-bot", server.address, "--brain", "idle", "--count", 2)
        server.wait_for(f"PATCH {COUNTER} got no answer")
        agones.wait_for_counter(3, 64)


def test_a_server_that_shows_its_results_offers_no_place(programs):
    with Sidecar() as agones:
        rounds = ["--set=warmup_time=0", "--set=time_limit=1", "--set=results_time=60"]
        server = programs.server("--mode=deathmatch", *rounds, env=agones.environment)
        agones.wait_for_state("Ready")
        assert agones.allocate()
        programs.start("orbyard-bot", server.address, "--brain", "idle")
        server.wait_for(r"(?s)allocated\n.*rank")
        agones.wait_for_counter(1, 1)
        assert not agones.allocate()


def test_a_late_sidecar_is_told_everything_and_an_empty_match_ends(programs):
    with Sidecar(late=True) as agones:
        server = programs.server("--agones-idle-time=0.1", env=agones.environment)
        server.wait_for("GET /gameserver got no answer")
        agones.start()
        agones.wait_for_state("Ready")
        assert agones.counter == (0, 64)

        agones.refusing.add("/shutdown")
        agones.state = "Allocated"
        server.wait_for("(?s)nobody is playing.*POST /shutdown was refused: .*not now")
        wait_until(lambda: agones.counter == (0, 0), "its places to be withdrawn")
        agones.refusing.clear()
        agones.wait_for_state("Shutdown")


def test_a_hung_sidecar_stops_neither_play_nor_the_exit(programs):
    with Sidecar() as agones:
        agones.hanging = {"/health", "/gameserver", "/ready", "/shutdown", COUNTER}
        server = programs.server(env=agones.environment)
        puppet = programs.puppet(server)
        tick = puppet.view()["tick"]
        puppet.until(lambda view: view["tick"] > tick + 30, "play to go on")
        server.wait_for("POST /health got no answer")
        assert server.stop() == 0
        assert agones.count("/shutdown") == 1


def test_a_lost_answer_does_not_put_an_allocated_server_back_on_offer(programs):
    with Sidecar() as agones:
        agones.hanging.add("/ready")

        def allocate_at_once(method, path, body, act=agones.act):
            result = act(method, path, body)
            agones.state = "Allocated" if path == "/ready" else agones.state
            return result

        agones.act = allocate_at_once
        agones.refusing.add(COUNTER)
        server = programs.server(env=agones.environment)
        server.wait_for("Agones: allocated")
        assert agones.count("/ready") == 1
        assert agones.count(COUNTER) > server.stderr.count(f"{COUNTER} was refused") == 1


def test_the_fleet_manifest_suits_the_server(programs, tmp_path):
    manifest = (ROOT / "server" / "deploy" / "fleet.yaml").read_text()
    settings = tmp_path / "server.ini"
    settings.write_text(textwrap.dedent(re.search(r"(?s)server.ini: \|\n(.*?)---", manifest)[1]))
    capacity = int(re.search(r"(?s)counters:\s+players:.*?capacity: (\d+)", manifest)[1])
    local = ["--http=127.0.0.1:0", "--key", tmp_path / "key.json"]
    with Sidecar() as agones:
        server = programs.server("--config", settings, *local, env=agones.environment)
        agones.wait_for_state("Ready")
        assert agones.counter == (0, capacity)
        assert server.stop() == 0


def test_a_bad_port_is_named(programs):
    options = ["--bind=127.0.0.1", "--port=0"]
    server = programs.run("orbyard-server", *options, env={"AGONES_SDK_HTTP_PORT": "x"}, status=1)
    assert "AGONES_SDK_HTTP_PORT: " in server.stderr
