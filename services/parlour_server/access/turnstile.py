"""Keeps each turn of the event loop short, whatever is asked of the server."""

import asyncio
from time import monotonic, thread_time

from parlour_server.access.callers import Caller, Role
from parlour_server.access.shares import FairQueue

PASSES_A_TURN = 3
BUSIEST = 0.7
"""A move takes several turns, for its request, the store and its reply. They are short only if the loop
is often idle, so work that hinders moves rests until the loop has been no busier than this."""
LONGEST_REST_SECONDS = 0.005
IN_PLAY_SECONDS = 1.0
FEW_WAITING = 16


class Turnstile:
    """A few pieces of work pass in each turn, and the rest wait fairly. Moves do not come this way."""

    def __init__(self) -> None:
        self._moved_at: dict[str, float] = {}
        self._waiting = FairQueue[tuple[asyncio.Future[None], Caller, bool]]()
        self._passes = 0
        self._must_rest = False
        self._rest_owed = self._reckoned_at = self._cpu = 0.0

    def note_move(self, app: str, now: float) -> None:
        self._moved_at[app] = now

    async def wait(self, caller: Caller, must_yield: bool = False) -> None:
        if must_yield or not self.try_to_pass(caller):
            await self.queue(caller, must_yield)

    def try_to_pass(self, caller: Caller) -> bool:
        if self._passes >= PASSES_A_TURN or self._waiting:
            return False
        if not self._passes:
            self._begin_turn()
        self._let_pass(caller, is_long=False)
        return True

    def queue(self, caller: Caller, is_long: bool = False) -> asyncio.Future[None]:
        """The future is done when the work may pass. Long work has a turn to itself."""
        if not (self._passes or self._waiting):
            self._begin_turn()
        passed = asyncio.get_running_loop().create_future()
        self._waiting.push(caller, (passed, caller, is_long))
        self._must_rest |= is_long and self._hinders_moves(caller, is_long)
        return passed

    def _let_pass(self, caller: Caller, is_long: bool) -> None:
        self._passes += PASSES_A_TURN if is_long else 1
        self._must_rest |= self._hinders_moves(caller, is_long)

    def _hinders_moves(self, caller: Caller, is_long: bool) -> bool:
        """Short calls are part of their own app's games, unless a token or a crowd floods it with them."""
        since = monotonic() - IN_PLAY_SECONDS
        playing = {app for app, moved_at in self._moved_at.items() if moved_at > since}
        if is_long or (caller.role is not Role.KEY and self._waiting.count(caller) > FEW_WAITING):
            return bool(playing)
        return bool(caller.app and playing - {caller.app})

    def _begin_turn(self) -> None:
        asyncio.get_running_loop().call_soon(self._end_turn)

    def _end_turn(self) -> None:
        if self._waiting and self._must_rest:
            self._rest(monotonic() + LONGEST_REST_SECONDS)
        else:
            self._next_turn()

    def _rest(self, latest: float) -> None:
        """All of the loop's CPU counts, since much of a call's work comes later, when the store answers."""
        now, cpu = monotonic(), thread_time()
        owed = self._rest_owed + (cpu - self._cpu) / BUSIEST - (now - self._reckoned_at)
        self._rest_owed, self._reckoned_at, self._cpu = min(max(owed, 0), 2 * LONGEST_REST_SECONDS), now, cpu
        seconds = min(self._rest_owed, latest - now)
        if seconds > 0.0005:  # Timers count in milliseconds.
            asyncio.get_running_loop().call_later(seconds, self._rest, latest)
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        self._passes, self._must_rest = 0, False
        while self._passes < PASSES_A_TURN and (waiter := self._waiting.pop()):
            passed, caller, is_long = waiter
            if not passed.done():
                passed.set_result(None)
                self._let_pass(caller, is_long)
        if self._passes:
            self._begin_turn()
