"""A real server's answers to status queries, on loopback."""

import socket
import struct

import pytest
from harness import PATIENCE


def query(token, size=512):
    return (b"\xff\xffOYSTA?" + struct.pack("<Q", token)).ljust(size, b"\0")


@pytest.fixture
def asker():
    with socket.socket(type=socket.SOCK_DGRAM) as line:
        line.bind(("127.0.0.1", 0))
        line.settimeout(PATIENCE)
        yield line


def test_only_a_padded_query_is_answered_and_with_less(programs, asker):
    options = ["--name", "Night shift", "--mode", "teams", "--bots", 3, "--max-players", 9]
    server = programs.server(*options, env={"ORBYARD_PASSWORD": "sesame"})
    server.wait_for("playing teams")
    for token, size in enumerate([16, 511, 512]):
        asker.sendto(query(token, size), ("127.0.0.1", server.port))
    reply = asker.recv(2048)
    mark, token, _, _, flags, players, places = struct.unpack_from("<8sQQ4H", reply)
    assert (mark, token, flags, players, places) == (b"\xff\xffOYSTA!", 2, 1, 0, 9)
    assert len(reply) < 512 and b"\x0bNight shift" in reply and reply.endswith(b"\x05teams")
    assert b"sesame" not in reply


def test_an_unlisted_server_is_silent_but_can_be_joined(programs, asker):
    server = programs.server("--set", "listed=no")
    asker.sendto(query(1), ("127.0.0.1", server.port))
    programs.puppet(server)  # Its packets were read after the query.
    asker.setblocking(False)
    with pytest.raises(BlockingIOError):
        asker.recv(2048)
