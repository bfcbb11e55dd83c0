"""A UDP relay on loopback that delays, loses, repeats and reorders what passes through it.

It prints where it listens. SIGUSR1 cuts the link, and SIGUSR2 mends it.
"""

import argparse
import asyncio
import random
import signal
from collections.abc import Callable

LOOPBACK = "127.0.0.1"
HELD_BACK = 0.045  # Seconds: long enough for the next snapshot to overtake.

Address = tuple[str, int]


class Port(asyncio.DatagramProtocol):
    """Hands each datagram to a function."""

    def __init__(self, receive: Callable[[bytes, Address], object]) -> None:
        self.receive = receive

    def datagram_received(self, data: bytes, addr: Address) -> None:
        self.receive(data, addr)


class Relay:
    """Speaks to the server from a separate port for each client."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.random = random.Random(options.seed)
        self.loop = asyncio.get_running_loop()
        self.cut = False
        self.front: asyncio.DatagramTransport
        self.backs: dict[Address, asyncio.Task[asyncio.DatagramTransport]] = {}

    async def open(self, receive: Callable[[bytes, Address], object]) -> asyncio.DatagramTransport:
        port, _ = await self.loop.create_datagram_endpoint(lambda: Port(receive), (LOOPBACK, 0))
        return port

    def happens(self, percent: float) -> bool:
        return self.random.random() * 100 < percent

    def carry(self, port: asyncio.DatagramTransport, data: bytes, to: Address) -> None:
        options = self.options
        if self.cut or self.happens(options.loss):
            return
        for _ in range(1 + self.happens(options.duplicates)):
            ms = options.round_trip / 2 + self.random.uniform(-options.jitter, options.jitter)
            delay = ms / 1000 + HELD_BACK * self.happens(options.reordering)
            self.loop.call_later(delay, port.sendto, data, to)

    def from_client(self, data: bytes, client: Address) -> None:
        if client not in self.backs:
            opening = self.open(lambda reply, _: self.carry(self.front, reply, client))
            self.backs[client] = self.loop.create_task(opening)
        server = (LOOPBACK, self.options.port)
        self.backs[client].add_done_callback(lambda back: self.carry(back.result(), data, server))


async def serve(options: argparse.Namespace) -> None:
    relay = Relay(options)
    relay.front = await relay.open(relay.from_client)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        relay.loop.add_signal_handler(number, stop.set)
    relay.loop.add_signal_handler(signal.SIGUSR1, setattr, relay, "cut", True)
    relay.loop.add_signal_handler(signal.SIGUSR2, setattr, relay, "cut", False)
    print(f"listening on {LOOPBACK}:{relay.front.get_extra_info('sockname')[1]}", flush=True)
    await stop.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int, help="of the server, on this machine")
    parser.add_argument("--round-trip", type=float, default=150, metavar="MS")
    parser.add_argument("--jitter", type=float, default=20, metavar="MS", help="each way")
    for fault in ("--loss", "--duplicates", "--reordering"):
        parser.add_argument(fault, type=float, default=10, metavar="PERCENT")
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(serve(parser.parse_args()))


if __name__ == "__main__":
    main()
