"""What a process sets up for itself: its signals, and its open files, of which each connection takes one."""

import asyncio
import fcntl
import os
import resource
import signal
from contextlib import suppress

import structlog

WANTED_FILES = (65_536, 24_576, 10_240)
"""macOS can refuse more than the later figures."""

log = structlog.get_logger()


def stop_signal() -> asyncio.Event:
    """SIGHUP asks a daemon to reload and not to stop, and by default would kill it with no drain."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def drain() -> None:
        if not stop.is_set():
            log.info("draining")
        stop.set()

    loop.add_signal_handler(signal.SIGHUP, log.info, "SIGHUP ignored")
    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, drain)
    return stop


def raise_file_limit() -> int:
    """A shell's usual limit is 1,024, or as low as 256. Gives the limit that now holds."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED_FILES:
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft


def grow_file_table() -> None:
    """Linux otherwise doubles it as a crowd arrives, and each time stalls the process for about 10 ms."""
    most = min(resource.getrlimit(resource.RLIMIT_NOFILE)[0], WANTED_FILES[0])
    with suppress(OSError), open(os.devnull) as file:
        os.close(fcntl.fcntl(file, fcntl.F_DUPFD, most - 1))
