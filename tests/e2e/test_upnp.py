"""A dedicated server's invitation and its `upnp` setting, behind a router of the test's own."""

import sys
from pathlib import Path

import pytest
from gateways import BOTH_OPEN, HOST, PUBLIC, Home, run
from harness import BIN, wait_until

KEY = "[0-9a-f]{64}"
NEIGHBOUR = "10.77.0.9"
FETCH = """
import http.client, sys
call = http.client.HTTPConnection(sys.argv[1], 7460, timeout=10)
call.request("GET", "/")
print(call.getresponse().status)
"""


@pytest.fixture
def serve(with_page):
    """Starts a server that serves the page and asks the router."""

    def start(home, *options, **more):
        options = ["--web", 7460, "--upnp", *options]
        server = home.host.launch(with_page / "orbyard-server", *options, **more)
        server.wait_for("listening on")
        return server

    return start


def test_a_stranger_joins_by_the_logged_link_and_the_ports_close_afterwards(programs, serve):
    home = Home(programs)
    home.start_miniupnpd()
    server = serve(home, env={"ORBYARD_PASSWORD": "open sesame"})
    server.wait_for(f"the same network with http://{HOST}:7460/#{KEY}\n")
    link = server.wait_for(f"invite anyone with (http://{PUBLIC}:7460/#{KEY})\n")[1]
    assert home.forwarded() == BOTH_OPEN
    assert run(home.outside, sys.executable, "-c", FETCH, PUBLIC) == "200\n"

    pasted = f" <{link}&password=open%20sesame>"
    bot = home.outside.launch(BIN / "orbyard-bot", pasted, "--name", "ada")
    server.wait_for("'ada'.* joined")
    assert "sesame" not in Path(f"/proc/{bot.pid}/cmdline").read_text()
    assert server.stop() == 0
    assert home.forwarded() == {}
    bot.stop()
    assert "sesame" not in server.stdout + server.stderr + bot.stdout + bot.stderr


def test_anothers_mappings_are_neither_replaced_nor_removed(programs, serve):
    home = Home(programs)
    home.start_miniupnpd()
    home.add_mapping("UDP", 7460, HOST)
    home.add_mapping("TCP", 7460, NEIGHBOUR)
    server = serve(home)
    server.wait_for("only the installed game can join.* already forwards TCP port 7460 elsewhere")
    server.wait_for(f"who has the game with {PUBLIC}:7460#{KEY}")
    assert server.stop() == 0
    assert home.forwarded() == {"UDP": f"{HOST}:7460", "TCP": f"{NEIGHBOUR}:7460"}


def test_a_refusal_says_what_to_forward_by_hand(programs, serve):
    home = Home(programs)
    home.start_miniupnpd("deny 0-65535 0.0.0.0/0 0-65535")
    serve(home).wait_for(f"refused .*UDP port 7460 and TCP port 7460 to {HOST} by hand")
    assert home.forwarded() == {}


def test_nothing_is_sent_unasked_and_a_lease_is_renewed(programs, serve, with_page):
    home = Home(programs)
    gateway = home.start_odd_gateway("short_lease")
    assert (
        home.host.launch(with_page / "orbyard-server", "--web", 7460, "--duration", 0.3).wait() == 0
    )
    assert gateway.stdout == "ready\n"
    server = serve(home)
    wait_until(lambda: gateway.stdout.count("AddPortMapping TCP 300") >= 3, "two renewals")
    assert server.stop() == 0
    assert gateway.stdout.count("DeletePortMapping") == 2
    assert server.stderr.count("The router forwards") == 1


def test_each_odd_gateway_is_explained_and_none_is_trusted(programs, serve):
    habits = {
        "carrier": r"carrier-grade NAT: the router has 100\.64\.0\.9.*tunnel",
        "private": r"192\.168\.0\.9, is private.*by hand",
        "rude": "has no public address",
        "permanent": "only for ever",
        "described_elsewhere": "No router answered",
        "controlled_elsewhere": "No router answered",
        "loses_it": "The router forwards",
    }
    homes = {habit: Home(programs) for habit in habits}
    gateways = {habit: home.start_odd_gateway(habit) for habit, home in homes.items()}
    servers = {habit: serve(home) for habit, home in homes.items()}
    for habit, server in servers.items():
        server.wait_for(habits[habit])
        assert server.stop() == 0
        asked = gateways[habit].stdout
        assert "searched" in asked
        assert "RUDE" not in server.stderr
        assert "DeletePortMapping" not in asked
        assert ("AddPortMapping" in asked) == (habit in ("permanent", "loses_it"))
        assert ("GetExternalIPAddress" in asked) == ("elsewhere" not in habit)
        assert f"described at {PUBLIC}" not in asked


def test_a_silent_gateway_holds_up_neither_the_match_nor_the_end(programs, serve):
    home = Home(programs)
    gateway = home.start_odd_gateway("silent")
    server = serve(home)
    gateway.wait_for("GetSpecificPortMappingEntry")
    home.host.launch(BIN / "orbyard-bot", "127.0.0.1", "--name", "ada")
    server.wait_for("'ada'.* joined")
    assert server.stop() == 0
    assert "closes within 5 minutes" in server.stderr


def test_a_public_url_is_the_invitation(programs, with_page):
    options = ["--bind", "127.0.0.1", "--port", 0, "--web", 0, "--web-url", "https://yard.test/a"]
    server = programs.launch([with_page / "orbyard-server", *options])
    port = server.wait_for(r"listening on 127\.0\.0\.1:(\d+)")[1]
    server.wait_for(rf"invite anyone with https://yard\.test/a/#{KEY}&port={port}\n")
