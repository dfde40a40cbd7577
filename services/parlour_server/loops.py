"""When a process's chores wake."""

import asyncio


def to_next_beat(seconds: float) -> float:
    """The time until a multiple of `seconds`. Waking costs more than most chores, so they wake together."""
    return seconds - asyncio.get_running_loop().time() % seconds
