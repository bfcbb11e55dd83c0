"""A player's clock, which runs while the server waits for that player's answer."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from orbyard._supervisor import children_by_parent


class Usage(NamedTuple):
    """The seconds that threads have spent on a processor, and in the queue for one."""

    running: float
    queued: float


class UsageMeter:
    """Measures all the processes below one, as the kernel's scheduler has counted them."""

    def __init__(self, root: int) -> None:
        self._root = root
        self._last: dict[str, tuple[int, int]] = {}

    def read(self) -> Usage:
        """Gives what they have used since the last call."""
        children = children_by_parent()
        family, now = [self._root], {}
        for process in family:
            family += children.pop(process, [])
            with contextlib.suppress(OSError, ValueError):  # It may end at any moment.
                for thread in Path(f"/proc/{process}/task").iterdir():
                    running, queued, _ = map(int, (thread / "schedstat").read_bytes().split())
                    now[thread.name] = running, queued
        last, self._last = self._last, now
        spent = [
            sum(
                max(times[part] - last.get(thread, (0, 0))[part], 0)
                for thread, times in now.items()
            )
            for part in range(2)
        ]
        return Usage(spent[0] / 1e9, spent[1] / 1e9)


class TimeBank:
    """It starts full, and each answer adds to it until it is full again, as a chess clock might."""

    def __init__(self, size: float, per_view: float, read_usage: Callable[[], Usage]) -> None:
        self._size, self._per_view, self._read_usage = size, per_view, read_usage
        self.left = size
        self.stalled = 0.0
        """What it has been charged since it last saw an answer."""

    def charge(self, waited: float, views: int) -> None:
        """The player answered `views` more views, and kept the server waiting for `waited` s.

        Time in the queue for a processor is the machine's fault, and is taken off. But many busy
        threads queue behind each other, so time on a processor is always paid for.
        """
        earned = views * self._per_view
        if waited > earned:  # Measuring is dear, and a quick player never needs it.
            usage = self._read_usage()
            waited = max(waited - usage.queued, min(waited, usage.running))
        self.left = min(self.left + earned - waited, self._size)
        self.stalled = 0 if views else self.stalled + waited
