"""A server with --web, players that join it as the page does, and things to stand between them."""

import asyncio
import http.client
import re
import socket
import struct
import threading
import time
from contextlib import closing, suppress
from subprocess import PIPE

from harness import PATIENCE, ROOT, wait_until

PROTOCOL = int(
    re.search(r"PROTOCOL_VERSION = (\d+)", (ROOT / "common/net/protocol.h").read_text())[1]
)
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "keep-alive, Upgrade",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Version": "13",
}


def web_server(programs, *arguments, **options):
    """The result also has `web`, the TCP port."""
    server = programs.server("--web", 0, *arguments, stdin=PIPE, **options)
    server.web = int(server.wait_for(r"web on http://127\.0\.0\.1:(\d+)/\n")[1])
    return server


def command(server, line, answer):
    """Types a command, and returns the match of its answer."""
    before = len(server.stdout), len(server.stderr)
    server.type(line)

    def found():
        return re.search(answer, server.stdout[before[0] :] + server.stderr[before[1] :])

    return wait_until(found, f"{answer!r} after {line!r}")


def browser(programs, port, name, *arguments, headers=None):
    """Waits until it plays or is refused. `refusal` is then the reason, or None."""
    lines = "".join(f"{k}: {v}\r\n" for k, v in {"Host": "127.0.0.1", **(headers or {})}.items())
    player = programs.start(
        "web_crowd", "--port", port, "--name", name, "--headers", lines, *arguments, stats=True
    )
    player.refusal = player.wait_for(r"(?m)^(?:playing|closed: (.*))$")[1]
    return player


def fetch(port, path, headers=None, method="GET"):
    """The response, with its `body` read."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response


def open_websocket(port):
    connection = socket.create_connection(("127.0.0.1", port), PATIENCE)
    lines = "".join(f"{name}: {value}\r\n" for name, value in UPGRADE.items())
    connection.sendall(f"GET /play HTTP/1.1\r\nHost: localhost\r\n{lines}\r\n".encode())
    answer = b""
    while not answer.endswith(b"\r\n\r\n"):
        byte = connection.recv(1)
        assert byte, answer
        answer += byte
    assert answer.startswith(b"HTTP/1.1 101"), answer
    return connection


def frame(payload, first_byte=0x82):
    """A client's frame, whose mask is zeros."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else struct.pack(">BH", 0xFE, size)
    return bytes([first_byte]) + length + bytes(4) + payload


def greeting(version=PROTOCOL):
    return frame(struct.pack("<BI", 0, 0x4F590000 | version))


def read_to_end(connection):
    received = bytearray()
    with connection, suppress(ConnectionResetError):
        while data := connection.recv(1 << 16):
            received += data
    return bytes(received)


class Relay:
    """Passes TCP on to a loopback port, `delay` seconds late each way. It always reads, as a proxy
    with large buffers does, so neither end's kernel can tell that it has stalled."""

    def __init__(self, port, delay=0, **connect_options):
        self._target, self._delay, self._options = port, delay, connect_options
        self._stalled_until = 0
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()])

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.join()

    def stall(self, seconds):
        """Holds everything back, and returns when that will end, by time.monotonic."""
        self._stalled_until = time.monotonic() + seconds
        return self._stalled_until

    async def _serve(self):
        server = await asyncio.start_server(self._join, sock=self._listener)
        await asyncio.to_thread(self._stopping.wait)
        server.close()

    async def _join(self, reader, writer):
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        far = await asyncio.open_connection("127.0.0.1", self._target, **self._options)
        up, down = asyncio.Queue(), asyncio.Queue()
        steps = [self._take(reader, up), self._give(up, far[1])]
        steps += [self._take(far[0], down), self._give(down, writer)]
        with suppress(asyncio.CancelledError):  # The relay is stopping.
            await asyncio.gather(*steps, return_exceptions=True)

    async def _take(self, reader, queue):
        try:
            while data := await reader.read(1 << 16):
                queue.put_nowait((time.monotonic() + self._delay, data))
        finally:
            queue.put_nowait((0, b""))

    async def _give(self, queue, writer):
        with closing(writer):
            while (item := await queue.get())[1]:
                while (left := max(item[0], self._stalled_until) - time.monotonic()) > 0:
                    await asyncio.sleep(left)
                writer.write(item[1])
