"""Runs a command, and in the end kills every process that is descended from it.

Usage: _supervisor.py OWNER GRACE SCRATCH COMMAND...

The end comes when the command exits, when this process is told to stop, or when OWNER, its parent,
has gone. It is a subreaper, so a process that forks twice or calls setsid still comes back to it.
It runs as a script, and needs nothing but the standard library.
"""

import contextlib
import ctypes
import os
import signal
import sys
import time

_PR_SET_CHILD_SUBREAPER = 36
_SIGNALS = {signal.SIGCHLD, signal.SIGHUP, signal.SIGINT, signal.SIGTERM}
_POLL_SECONDS = 0.1
_SIGNALLED = 128


def children_by_parent() -> dict[int, list[int]]:
    """Every process on the machine. Not every kernel has /proc/PID/task/TID/children."""
    children: dict[int, list[int]] = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb", 0) as file:
            parent = int(file.read().rpartition(b")")[2].split()[1])
            children.setdefault(parent, []).append(int(name))
    return children


def _reap(statuses: dict[int, int | None]) -> bool:
    """Fills in the statuses of those that have ended. Returns whether any child is left."""
    try:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] in statuses:
                code = os.waitstatus_to_exitcode(ended[1])
                statuses[ended[0]] = code if code >= 0 else _SIGNALLED - code
    except ChildProcessError:
        return False
    return True


def _supervise(owner: int, grace: float, command: list[str]) -> int:
    child = os.posix_spawn(
        command[0],
        command,
        os.environ,
        setpgroup=0,
        setsigmask=(),
        setsigdef=(signal.SIGPIPE, signal.SIGXFSZ, *_SIGNALS),
    )
    statuses: dict[int, int | None] = {child: None}
    deadline = None
    while statuses[child] is None and (deadline is None or time.monotonic() < deadline):
        received = signal.sigtimedwait(_SIGNALS, _POLL_SECONDS)
        is_told = received is not None and received.si_signo != signal.SIGCHLD
        # A parent-death signal would come as soon as the thread that started this one ended.
        if deadline is None and (is_told or os.getppid() != owner):
            os.kill(child, signal.SIGTERM)
            deadline = time.monotonic() + grace
        _reap(statuses)

    # The id of an unreaped child cannot be another's. Its own children are adopted as it dies.
    while _reap(statuses):
        for each in children_by_parent().get(os.getpid(), ()):
            os.kill(each, signal.SIGKILL)
        signal.sigtimedwait({signal.SIGCHLD}, _POLL_SECONDS)
    return statuses[child] or 0


def main() -> int:
    owner, grace, scratch, *command = sys.argv[1:]
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # The owner may have been ignoring it.
    signal.pthread_sigmask(signal.SIG_BLOCK, _SIGNALS)
    arguments = map(ctypes.c_ulong, (1, 0, 0, 0))
    if ctypes.CDLL(None, use_errno=True).prctl(_PR_SET_CHILD_SUBREAPER, *arguments) != 0:
        raise OSError(ctypes.get_errno(), "cannot become a subreaper")
    status = _supervise(int(owner), float(grace), command)
    if scratch and os.getppid() != int(owner):
        import shutil  # It is slow to import, and seldom needed.

        shutil.rmtree(scratch, ignore_errors=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
