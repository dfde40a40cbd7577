"""What background work does about a session that it cannot attend to."""

from math import inf

import structlog
from cachetools import TLRUCache, TTLCache

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.store.interface import Deletion, Store
from parlour_server.telemetry.faults import as_refusal

DAY_SECONDS = 86_400
QUICK_TRIES = 3
"""A session that has failed more often waits, and twice as long each time."""
MAX_REPORTED = 1000
FOR_ANOTHER_REPLICA = (Reason.GAME_NOT_INSTALLED, Reason.NEWER_FORMAT)

log = structlog.get_logger()


class BackgroundErrors:
    """The session stays in its queue, where another replica may do better, and this one passes over it."""

    def __init__(self, store: Store) -> None:
        self.set_aside: TLRUCache[str, float] = TLRUCache(inf, lambda _, seconds, now: now + seconds)
        self._store = store
        self._failures: TTLCache[str, int] = TTLCache(inf, 2 * DAY_SECONDS)
        self._causes_reported: TTLCache[str, None] = TTLCache(MAX_REPORTED, DAY_SECONDS)

    async def note(self, session_id: str, error: Exception) -> None:
        if isinstance(error, Refusal) and error.reason in FOR_ANOTHER_REPLICA:
            self._leave_to_others(session_id, error)
        elif isinstance(error, Refusal) and error.reason is Reason.SESSION_NOT_FOUND:
            # Something other than Parlour removed its key. This clears what is left of it.
            await self._store.delete(Deletion(session_id))
        elif not isinstance(error, Refusal) or error.retry_after is None:
            self._count_failure(session_id, error)

    def _leave_to_others(self, session_id: str, refusal: Refusal) -> None:
        self.set_aside[session_id] = DAY_SECONDS
        # Thousands of sessions may lack one plug-in.
        if (cause := refusal.message.replace(session_id, "")) not in self._causes_reported:
            self._causes_reported[cause] = None
            log.warning("sessions left to other replicas", reason=refusal.reason, example=refusal.message)

    def _count_failure(self, session_id: str, error: Exception) -> None:
        failures = self._failures[session_id] = self._failures.get(session_id, 0) + 1
        if failures > QUICK_TRIES:
            self.set_aside[session_id] = min(2**failures, DAY_SECONDS)
        if failures == 1 and len(self._failures) <= MAX_REPORTED:
            refusal = as_refusal(error)
            log.error(
                "session cannot be served", session=session_id, reason=refusal.reason, why=refusal.message
            )
