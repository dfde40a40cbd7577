"""Running a process's event loop: uvloop's where it is installed, and otherwise asyncio's slower one."""

import asyncio

try:
    from uvloop import run
except ImportError:
    from asyncio import run  # type: ignore[assignment]

__all__ = ["run", "to_next_beat"]


def to_next_beat(seconds: float) -> float:
    """The time until a multiple of `seconds`. Waking costs more than most chores, so they wake together."""
    return seconds - asyncio.get_running_loop().time() % seconds
