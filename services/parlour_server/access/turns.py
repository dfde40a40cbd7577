"""All work but moves takes turns, so that the event loop soon comes round to the next move."""

import asyncio
import os
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from typing import Generic, TypeVar

from parlour_server.access.callers import Caller

Item = TypeVar("Item")

BEGINNINGS = 3
"""Calls that begin in one turn. After a rest, it is one."""
SECONDS_A_BEGINNING = 0.005
MOST_BEGINNINGS = 16
"""Slow turns have more, or a starved process would take seconds to begin a call."""
EMPTY_ROUND_SECONDS = 0.00005
"""A round of the loop that is quicker than this has had nothing to do."""
NAP_SECONDS = 0.001
LONGEST_REST_SECONDS = 0.02
IN_PLAY_SECONDS = 1.0


class FairQueue(Generic[Item]):
    """The apps take turns, and so do the callers of each. One caller's items keep their order."""

    def __init__(self) -> None:
        self._apps: dict[str, dict[Caller, deque[Item]]] = {}

    def __bool__(self) -> bool:
        return bool(self._apps)

    def push(self, caller: Caller, item: Item, is_first: bool = False) -> None:
        items = self._apps.setdefault(caller.app, {}).setdefault(caller, deque())
        items.insert(0 if is_first else len(items), item)

    def pop(self, may_go: Callable[[str], bool] = lambda app: True) -> Item | None:
        app = next(filter(may_go, self._apps), None)
        if app is None:
            return None
        callers = self._apps.pop(app)
        caller = next(iter(callers))
        items = callers.pop(caller)
        item = items.popleft()
        if items:
            callers[caller] = items
        if callers:
            self._apps[app] = callers
        return item


class Turns:
    """In a turn, a few calls begin and one goes on for a slice. Each waits for its future to be done."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.moved_at: dict[str, float] = {}
        """When each app last moved."""
        self._loop = loop
        self._to_begin = FairQueue[tuple[asyncio.Future[None], str]]()
        self._to_go_on = FairQueue[asyncio.Future[None]]()
        self._is_in_turn = self._must_rest = False
        self._beginnings = 0
        self._began_at = 0.0

    def to_begin(self, caller: Caller) -> asyncio.Future[None]:
        """It is done already, if this turn has room."""
        self._to_begin.push(caller, (turn := self._loop.create_future(), caller.app))
        if not self._is_in_turn:
            self._open_turn(BEGINNINGS)
        self._let_begin()
        return turn

    def to_go_on(self, caller: Caller, is_first: bool = False) -> asyncio.Future[None]:
        self._to_go_on.push(caller, turn := self._loop.create_future(), is_first)
        self._must_rest = self._must_rest or bool(self._apps_in_play())
        if not self._is_in_turn:
            self._open_turn(BEGINNINGS)
        return turn

    def _open_turn(self, beginnings: int) -> None:
        self._is_in_turn, self._beginnings, self._began_at = True, beginnings, monotonic()
        self._loop.call_soon(self._end_turn, 0.0)

    def _let_begin(self) -> None:
        while self._beginnings and (waiting := self._to_begin.pop()):
            turn, app = waiting
            if not turn.done():
                turn.set_result(None)
                self._beginnings -= 1
                # An app's short calls are part of its own games.
                self._must_rest = self._must_rest or bool(self._apps_in_play() - {app})

    def _let_one_go_on(self) -> None:
        while turn := self._to_go_on.pop():
            if not turn.done():
                turn.set_result(None)
                self._must_rest = self._must_rest or bool(self._apps_in_play())
                return

    def _apps_in_play(self) -> set[str]:
        since = monotonic() - IN_PLAY_SECONDS
        return {app for app, moved_at in self.moved_at.items() if moved_at > since}

    def _end_turn(self, last_round: float) -> None:
        """A move needs a dozen rounds of the loop, so work that could hinder it waits for an empty one."""
        now = monotonic()
        seconds = now - self._began_at
        if self._must_rest and now - last_round >= EMPTY_ROUND_SECONDS:
            if seconds < LONGEST_REST_SECONDS:
                self._loop.call_soon(self._end_turn, now)
                return
        elif self._must_rest and self._to_begin and seconds < NAP_SECONDS:
            # Or all would begin while the store is busy with the first, and be answered in one round.
            self._must_rest = False
            self._loop.call_later(NAP_SECONDS, self._end_turn, now)
            return
        elif self._must_rest:
            os.sched_yield()  # A move may be with gRPC's threads, which would wait for this core.
        beginnings = (1 if self._must_rest else BEGINNINGS) + int(seconds / SECONDS_A_BEGINNING)
        self._is_in_turn = self._must_rest = False
        if self._to_begin or self._to_go_on:
            self._beginnings = min(beginnings, MOST_BEGINNINGS)
            self._let_begin()
            self._let_one_go_on()
            self._open_turn(self._beginnings)  # Last, so that it ends after the work that was woken.


_turns_of = lru_cache(maxsize=1)(Turns)


def turns() -> Turns:
    """Those of the running event loop."""
    return _turns_of(asyncio.get_running_loop())
