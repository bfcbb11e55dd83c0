"""The server's --http pages, read as a monitoring system would read them."""

import ctypes
import http.client
import json
import os
import re
import socket
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest
from harness import PATIENCE, ROOT, wait_until
from sidecar import Sidecar

SERVING = r"http://127\.0\.0\.1:(\d+)\n"
LABEL = r'(\w+)="((?:[^"\\\n]|\\["\\n])*)"'
SAMPLE = re.compile(rf"(\w+(?:\{{{LABEL}(?:,{LABEL})*\}})?) (?P<value>[-+.\de]+)")


class Pages:
    def __init__(self, port):
        self.port = int(port)

    def request(self, path, method="GET", body=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as link:
            link.request(method, path, body)
            reply = link.getresponse()
            reply.text = reply.read().decode()
            return reply

    def status(self):
        return json.loads(self.request("/status").text)

    def metrics(self):
        lines = self.request("/metrics").text.splitlines()
        samples = [SAMPLE.fullmatch(line) or line for line in lines if not line.startswith("#")]
        assert not [line for line in samples if isinstance(line, str)]
        return {sample[1]: float(sample["value"]) for sample in samples}

    def until_metric(self, name, least):
        wait_until(lambda: self.metrics()[name] >= least, f"{name} to reach {least}")


def serve(programs, *arguments, **options):
    server = programs.server("--http", "127.0.0.1:0", *arguments, **options)
    return server, Pages(server.wait_for(SERVING)[1])


def test_status_follows_the_match(programs):
    server, pages = serve(programs, "--mode", "teams", "--bots", 2, "--max-players", 9)
    assert pages.request("/healthz").status == 200
    assert pages.request("/status").getheader("Content-Type") == "application/json"
    first = pages.status()
    title = server.wait_for(r"playing teams on (.*)\n")[1]
    expected = {"players": 0, "spectators": 0, "bots": 2, "max_players": 9, "password": False}
    assert first.items() >= {**expected, "mode": "teams", "map": title}.items()

    crowd = programs.start("orbyard-bot", server.address, "--count", 3, "--brain", "idle")
    wait_until(lambda: pages.status()["players"] == 3, "three players")
    assert pages.status()["tick"] > first["tick"]
    crowd.stop()
    pages.until_metric('orbyard_departures_total{reason="left"}', 3)
    assert pages.metrics()["orbyard_players"] == 0


def test_tick_times_are_a_histogram(programs):
    server, pages = serve(programs)
    pages.until_metric("orbyard_tick_duration_seconds_count", 10)
    metrics = pages.metrics()
    buckets = {float(name.split('"')[1]): n for name, n in metrics.items() if "_bucket{" in name}
    bounds, counts = list(buckets), list(buckets.values())
    assert counts == sorted(counts)
    assert counts[-1] == metrics["orbyard_tick_duration_seconds_count"]

    each = [count - before for before, count in zip([0, *counts], counts, strict=False)]
    least = sum(n * bound for n, bound in zip(each[1:], bounds, strict=False))
    most = sum(n * bound for n, bound in zip(each, bounds, strict=True) if n)
    assert least < metrics["orbyard_tick_duration_seconds_sum"] <= 1.01 * most
    assert server.stop() == 0
    assert server.stats()["ticks"] >= counts[-1]


def test_refusals_are_counted_by_reason(programs):
    secret = {"ORBYARD_PASSWORD": "open sesame"}
    server, pages = serve(programs, "--max-players", 1, env=secret)
    programs.run("orbyard-bot", server.address, env={"ORBYARD_PASSWORD": "no"}, status=1)
    programs.start("orbyard-bot", server.address, "--brain", "idle", env=secret)
    pages.until_metric("orbyard_players", 1)
    programs.run("orbyard-bot", server.address, env=secret, status=1)
    pages.until_metric('orbyard_refusals_total{reason="full"}', 1)

    refused = {name: n for name, n in pages.metrics().items() if "refusals" in name and n}
    assert refused == {
        'orbyard_refusals_total{reason="password"}': 1,
        'orbyard_refusals_total{reason="full"}': 1,
    }
    assert pages.status()["password"] is True
    assert "sesame" not in pages.request("/status").text + pages.request("/metrics").text


def test_the_manual_names_every_reason_that_is_counted(programs):
    counted = serve(programs)[1].metrics()
    manual = (ROOT / "docs" / "monitoring.md").read_text()
    for family in ("refusals_total", "departures_total"):
        row = re.search(rf"\| `{family}{{reason}}` \|(.*)", manual)[1]
        reasons = {name.split('"')[1] for name in counted if family in name}
        assert reasons == set(re.findall(r"`(\w+)`", row))


def test_traffic_and_loss_are_measured(programs):
    server, pages = serve(programs, "--mode", "sandbox")
    faults = ["--loss", 20, "--round-trip", 20, "--jitter", 0, "--reordering", 0]
    script = Path(__file__).with_name("bad_link.py")
    relay = programs.launch(["python3", script, server.port, *faults])
    programs.start("orbyard-bot", relay.wait_for(r"listening on (\S+)\n")[1], "--count", 6)
    pages.until_metric("orbyard_expected_datagrams_total", 400)

    metrics = pages.metrics()
    arrived = metrics["orbyard_received_datagrams_total"]
    assert 0.5 < arrived / metrics["orbyard_expected_datagrams_total"] < 0.92
    assert metrics["orbyard_received_bytes_total"] > 20 * arrived
    assert metrics["orbyard_sent_bytes_total"] > 0
    mean, worst = (metrics[f"orbyard_{kind}_round_trip_seconds"] for kind in ("mean", "max"))
    assert 0.01 < mean <= worst


def test_a_name_stays_text(programs):
    name = os.fsdecode(b'\\"} 1\nforged 2 %s\x1b\xff \xc3\xa9')
    _, pages = serve(programs, "--name", name)
    shown = pages.status()["name"]
    assert re.fullmatch(r'\\"} 1 ?forged 2 %s\? é', shown)
    (info,) = (sample for sample in pages.metrics() if "forged" in sample)
    assert re.sub(r"\\(.)", r"\1", dict(re.findall(LABEL, info))["name"]) == shown


def test_pages_are_read_only(programs):
    _, pages = serve(programs)
    assert pages.request("/").status == 404
    assert pages.request("/status?fresh=1").status == 200
    head = pages.request("/metrics", "HEAD")
    assert (head.status, head.text) == (200, "")
    for method in ("POST", "PUT", "DELETE"):
        refusal = pages.request("/status", method)
        assert (refusal.status, refusal.getheader("Allow")) == (405, "GET, HEAD")


def test_stalled_readers_hold_up_nobody(programs):
    server, pages = serve(programs)
    with ExitStack() as stalled:
        for sent in [b"", b"GET /metr", b"GET /metrics HTTP/1.1\r\nHost: a\r\n\r\n"] * 10:
            reader = stalled.enter_context(socket.create_connection(("127.0.0.1", pages.port)))
            reader.sendall(sent)
        tick = pages.status()["tick"]
        wait_until(lambda: pages.status()["tick"] > tick + 10, "more ticks")
        assert server.stop() == 0


def is_open(link):
    try:
        return link.recv(1, socket.MSG_DONTWAIT) != b""
    except BlockingIOError:
        return True
    except ConnectionResetError:
        return False


def test_health_is_answered_however_many_are_slow_or_idle(programs):
    _, pages = serve(programs)
    with ExitStack() as links:

        def connect(source, sent):
            link = socket.create_connection(("127.0.0.1", pages.port), source_address=(source, 0))
            links.enter_context(link).sendall(sent)
            return link

        unhurried = connect("127.0.0.2", b"GET /healthz HTTP/1.1\r\n")
        crowd = [connect("127.0.0.1", sent) for sent in [b"", b"GET /metr"] * 400]
        assert pages.request("/healthz").status == 200
        # The newest were not left to time out first, and the rest made way for them.
        assert all(is_open(link) for link in crowd[-250:])
        assert not any(is_open(link) for link in crowd[:-256])

        unhurried.sendall(b"Host: a\r\n\r\n")
        assert unhurried.recv(12) == b"HTTP/1.1 200"


@contextmanager
def main_thread_stopped(process):
    """A signal would stop every thread, but a debugger can stop just one."""
    libc = ctypes.CDLL(None, use_errno=True)
    seize, interrupt, detach = 0x4206, 0x4207, 17
    for request in (seize, interrupt):
        assert libc.ptrace(request, process.pid, None, None) == 0, os.strerror(ctypes.get_errno())
    os.waitpid(process.pid, 0)
    try:
        yield
    finally:
        libc.ptrace(detach, process.pid, None, None)


def test_only_a_stuck_loop_is_unhealthy(programs):
    _, waiting = serve(programs, "--lockstep")
    with Sidecar() as agones:
        server, pages = serve(programs, env=agones.environment)
        server.wait_for("Agones: ready")
        with main_thread_stopped(server):
            wait_until(lambda: pages.request("/healthz").status == 503, "/healthz to fail")
            assert pages.metrics()["orbyard_healthy"] == 0
            assert waiting.request("/healthz").status == 200
            agones.wait_for_more("/gameserver")
            pings = agones.count("/health")
            agones.wait_for_more("/gameserver")
            assert agones.count("/health") == pings
        wait_until(lambda: pages.request("/healthz").status == 200, "/healthz to recover")


@pytest.mark.parametrize("address", ["7461", ":7461", "127.0.0.1:", "127.0.0.1:65536"])
def test_a_malformed_address_is_a_usage_error(programs, address):
    server = programs.run("orbyard-server", "--bind=127.0.0.1", "--http", address, status=2)
    assert f"'{address}' is not ADDR:PORT" in server.stderr


def test_a_port_in_use_is_named(programs):
    _, pages = serve(programs)
    taken = f"127.0.0.1:{pages.port}"
    options = ["--bind=127.0.0.1", "--port=0", "--http", taken]
    second = programs.run("orbyard-server", *options, status=1)
    assert f"cannot serve HTTP on {taken}: Address already in use" in second.stderr
    assert "listening" not in second.stdout
