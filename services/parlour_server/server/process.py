"""A process's allowance of open files, of which each connection takes one."""

import fcntl
import os
import resource
from contextlib import suppress

WANTED = (65_536, 24_576, 10_240)
"""macOS can refuse more than the later figures."""


def raise_file_limit() -> int:
    """A shell's usual limit is 1,024, or as low as 256. Gives the limit that now holds."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED:
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft


def grow_file_table() -> None:
    """Linux otherwise doubles it as a crowd arrives, and each time stalls the process for about 10 ms."""
    most = min(resource.getrlimit(resource.RLIMIT_NOFILE)[0], WANTED[0])
    with suppress(OSError), open(os.devnull) as file:
        os.close(fcntl.fcntl(file, fcntl.F_DUPFD, most - 1))
