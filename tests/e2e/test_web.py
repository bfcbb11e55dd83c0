"""--web over real sockets: its files, its players, and those who misbehave."""

import gzip
import json
import os
import re
import resource
import select
import shutil
import socket
import struct
import time
from contextlib import ExitStack, suppress

import harness
import pytest
from harness import BIN, PATIENCE, ROOT, wait_until
from web_harness import (
    PROTOCOL,
    UPGRADE,
    browser,
    command,
    fetch,
    frame,
    greeting,
    open_websocket,
    read_to_end,
    web_server,
)

WRONG_VERSION, BAD_MESSAGE, TOO_SLOW, FLOODING = 2, 5, 6, 7


def farewell(reason):
    return b"\x82\x05" + struct.pack("<BHH", 1, reason, PROTOCOL)


@pytest.fixture
def page(tmp_path, monkeypatch):
    """The folder of a made-up page, beside a copy of the server that the test then runs."""
    folder = tmp_path / "share/orbyard/web"
    folder.mkdir(parents=True)
    (tmp_path / "bin").mkdir()
    shutil.copy(BIN / "orbyard-server", tmp_path / "bin")
    (tmp_path / "bin/web_crowd").symlink_to(BIN / "web_crowd")
    for name in ("assets", "maps"):
        (folder.parent / name).symlink_to(ROOT / name)
    monkeypatch.setattr(harness, "BIN", tmp_path / "bin")
    return folder


def test_a_page_that_is_not_built_is_explained_and_is_served_once_it_is(programs, page):
    server = web_server(programs)
    assert server.stdout.index("listening on") < server.stdout.index("web on")
    server.wait_for(r"build it with \./run web")
    assert b"./run web" in fetch(server.web, "/").body

    (page / "index.html").write_text("<p>one")
    first = fetch(server.web, "/?name=Ada")
    assert (first.status, first.body, first.headers["Cache-Control"]) == (
        200,
        b"<p>one",
        "no-cache",
    )
    assert "frame-ancestors 'none'" in first.headers["Content-Security-Policy"]
    assert first.headers["X-Content-Type-Options"] == "nosniff"
    assert first.headers["Referrer-Policy"] == "no-referrer"
    known = {"If-None-Match": first.headers["ETag"]}
    assert fetch(server.web, "/", known).status == 304
    (page / "index.html").write_text("<p>another")
    assert fetch(server.web, "/", known).body == b"<p>another"


def test_files_are_immutable_and_compressed_for_those_who_accept_that(programs, page):
    code = os.urandom(1 << 20)
    (page / "game-1a2b3c4d.wasm").write_bytes(code)
    (page / "game-1a2b3c4d.wasm.gz").write_bytes(gzip.compress(code))
    port = web_server(programs).web
    for accepted, packed in [("br, GZip;q=0.5", True), ("gzip;q=0.0, br", False), ("", False)]:
        got = fetch(port, "/sub/path/game-1a2b3c4d.wasm", {"Accept-Encoding": accepted})
        assert got.headers["Content-Type"] == "application/wasm"
        assert "immutable" in got.headers["Cache-Control"]
        assert got.headers["Content-Encoding"] == ("gzip" if packed else None)
        assert (gzip.decompress(got.body) if packed else got.body) == code
    assert fetch(port, "/game-1a2b3c4d.wasm", method="HEAD").headers["Content-Length"] == "1048576"


def test_nothing_but_the_pages_own_files_is_served(programs, page):
    for name in ("index.html", "../secret.txt", ".hidden.txt", "key.json", "server.json"):
        (page / name).write_text("secret")
    (page / "folder.txt").mkdir()
    (page / "folder.txt/inner.txt").write_text("secret")
    port = web_server(programs, "--http", "127.0.0.1:0", "--web-url", "http://a.test/game/").web
    paths = [
        "/../secret.txt",
        "/..%2fsecret.txt",
        "/%2e%2e/secret.txt",
        "/..%5csecret.txt",
        "/..",
        "/.hidden.txt",
        "/key.json",
        "/folder.txt",
        "/folder.txt/inner.txt",
        "/metrics",
        "/status",
        "/healthz",
    ]
    assert {fetch(port, path).status for path in paths} == {404}
    assert b"secret" not in fetch(port, "/server.json").body
    assert fetch(port, "/", method="POST").status == 405
    assert fetch(port, "/game").headers["Location"] == "./game/"


def test_server_json_follows_the_settings_and_says_why_a_name_is_refused(programs):
    server = web_server(programs, "--name", 'The "Yard"')
    answer = fetch(server.web, "/server.json")
    assert json.loads(answer.body) == {"protocol": PROTOCOL, "name": 'The "Yard"'}
    assert answer.headers["Cache-Control"] == "no-store"

    rebound = {"Host": "rebound.example", "Origin": "http://rebound.example"}
    told = json.loads(fetch(server.web, "/server.json", rebound).body)
    assert "web_url" in told["refusal"] and told["name"] == ""
    assert fetch(server.web, "/play", UPGRADE | rebound).status == 403
    assert fetch(server.web, "/play", UPGRADE | {"Origin": "https://other.example"}).status == 403

    assert fetch(server.web, "/play?key=" + "1" * 64, UPGRADE | rebound).status == 403
    command(server, "set password=x", "password")  # A refusal for want of it gives the key.
    public = browser(programs, server.web, "ada").refusal.split()[-1]
    opened = fetch(server.web, f"/play?key={public}", UPGRADE | rebound)
    assert opened.headers["Sec-WebSocket-Accept"] == "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="

    server.type("set web_url=http://rebound.example/")
    wait_until(lambda: fetch(server.web, "/play", UPGRADE | rebound).status == 101, "the new link")
    assert fetch(server.web, "/play").status == 400


@pytest.mark.parametrize(
    "flag, value", [("web", "eighty"), ("web-proxy", "10.0.0.0/33"), ("web-url", "example.org")]
)
def test_a_wrong_setting_is_named(programs, flag, value):
    refused = programs.run("orbyard-server", f"--{flag}", value, status=2)
    assert value in refused.stderr and flag.replace("-", "_") in refused.stderr


def test_a_port_that_is_taken_stops_the_server(programs):
    taken = web_server(programs).web
    arguments = ["--bind", "127.0.0.1", "--port", 0, "--web", f"127.0.0.1:{taken}"]
    assert "--web" in programs.run("orbyard-server", *arguments, status=1).stderr


def test_browsers_and_native_players_share_a_match_its_places_and_its_password(programs):
    server = web_server(programs, "--max-players", 2, "--http", "127.0.0.1:0")
    native = programs.puppet(server)
    command(server, "set password=sesame", "password")
    assert "password" in browser(programs, server.web, "eve", "--password", "guess").refusal
    ada = browser(programs, server.web, "ada", "--password", "sesame")
    assert ada.refusal is None
    assert "is full" in browser(programs, server.web, "bob", "--password", "sesame").refusal
    native.until(lambda view: "ada" in json.dumps(view), "the browser's player")

    command(server, "status", r"(?s)players in a browser: 1\n.*240\.0\.0\.1, browser: ada")
    monitoring = int(server.wait_for(r"/metrics at http://127\.0\.0\.1:(\d+)")[1])
    wait_until(lambda: b"\norbyard_browser_players 1\n" in fetch(monitoring, "/metrics").body, "it")
    assert server.stop() == 0
    ada.wait_for("has shut down")
    assert ada.wait() == 0 and ada.stats()["snapshot_errors"] == 0


def test_lockstep_takes_turns_with_both_kinds_of_player(programs):
    server = web_server(programs, "--lockstep", "--max-players", 2, "--lockstep-timeout", 0)
    programs.start("orbyard-bot", server.address)
    browser(programs, server.web, "ada", "--trace").wait_for(r"snapshots 30\n")


def test_a_browser_on_this_machine_does_not_pass_for_loopback(programs):
    server = web_server(programs, "--max-per-address", 1)
    assert browser(programs, server.web, "ada").refusal is None
    assert "too many connections" in browser(programs, server.web, "bob").refusal
    forged = {"X-Forwarded-For": "192.0.2.9"}
    assert "too many connections" in browser(programs, server.web, "bob", headers=forged).refusal
    programs.puppet(server)


@pytest.mark.parametrize(
    "sent, reason",
    [
        (greeting(PROTOCOL + 1) + frame(b"whatever it sends next"), WRONG_VERSION),
        (frame(b"\x02\x00no greeting"), BAD_MESSAGE),
        (greeting() + greeting(), BAD_MESSAGE),
        (greeting() + frame(b"\x05\x09"), BAD_MESSAGE),
        (greeting() + frame(b"text", 0x81), BAD_MESSAGE),
        (greeting() + frame(b"", 0x89) * 2000, FLOODING),
        (greeting() + frame(b"\x04\x00") * 2000, FLOODING),
        (greeting() + frame(b"", 0x02) + frame(b"", 0x00) * 2000, FLOODING),
        (frame(b"", 0x89) * 2000, FLOODING),
    ],
    ids=[
        "version",
        "ungreeted",
        "twice",
        "acknowledges",
        "text",
        "pings",
        "link-pings",
        "fragments",
        "early-pings",
    ],
)
def test_a_websocket_is_told_why_it_is_cut_off(programs, sent, reason):
    connection = open_websocket(web_server(programs).web)
    connection.sendall(sent)
    received = b""
    while farewell(reason) not in received:
        data = connection.recv(1 << 16)
        assert data, received[-40:]
        received += data
    connection.close()


def test_slow_silent_and_oversized_connections_are_cut_off_and_keep_nobody_out(programs, page):
    (page / "index.html").write_text("page")
    (page / "big-00000000.data").write_bytes(bytes(16 << 20))
    server = web_server(programs, "--max-players", 4, "--max-spectators", 0)
    ada = browser(programs, server.web, "ada")

    def connect(sent):
        connection = opened.enter_context(socket.create_connection(("127.0.0.1", server.web)))
        connection.settimeout(PATIENCE)
        with suppress(ConnectionError):
            connection.sendall(sent)
        return connection

    def resident_megabytes():
        with open(f"/proc/{server.pid}/status") as status:
            return int(re.search(r"VmRSS:\s*(\d+)", status.read())[1]) / 1024

    with ExitStack() as opened:
        before = resident_megabytes()
        for _ in range(40):
            connect(b"GET /big-00000000.data HTTP/1.1\r\nHost: a\r\n\r\n")
        trickler = connect(b"GET / HTTP/1.1\r\nX: ")
        idle = [connect(b"") for _ in range(200)]
        silent = [opened.enter_context(open_websocket(server.web)) for _ in range(100)]
        for connection in silent[1:]:
            connection.sendall(greeting())
        for too_large in (
            b"\x82\xff" + struct.pack(">Q", 1 << 40) + bytes(5),
            frame(bytes(1000), 0x02) + frame(bytes(1000), 0x00),
        ):
            connection = open_websocket(server.web)
            connection.sendall(too_large)
            assert read_to_end(connection) == b"\x88\x02" + struct.pack(">H", 1009)
        assert b" 200 " not in read_to_end(connect(b"GET / HTTP/1.1\r\nX: " + b"x" * 100_000))

        assert fetch(server.web, "/").body == b"page"
        assert browser(programs, server.web, "bob").refusal is None
        assert resident_megabytes() - before < 64

        give_up = time.monotonic() + PATIENCE
        while not select.select([trickler], [], [], 0.5)[0]:
            assert time.monotonic() < give_up
            trickler.sendall(b"x")
        assert read_to_end(trickler) == read_to_end(idle[-1]) == b""
        assert all(farewell(TOO_SLOW) in read_to_end(each) for each in (silent[0], silent[-1]))
    assert ada.stop() == 0 and ada.stats()["closed"] == 0


def test_more_idle_connections_than_there_is_room_for_keep_nobody_out(programs):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    server = web_server(programs)
    with ExitStack() as opened:
        for _ in range(1200):
            opened.enter_context(socket.create_connection(("127.0.0.1", server.web)))
        for _ in range(500):
            opened.enter_context(open_websocket(server.web))
        assert browser(programs, server.web, "ada").refusal is None
