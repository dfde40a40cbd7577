"""Where processes tell each other who is connected. None of it is in a session's log, or needs to last."""

from typing import Protocol

PRESENCE_CHANGED = -2
"""In place of a version, in the news that another process has saved a report."""


class PresenceStore(Protocol):
    """Each process saves a report on each session that it has watchers for. It counts while its lease lasts.

    So watchers that stay cost nothing, and a process that is killed has only one thing to leave undone.
    """

    process: str
    """This process's name."""

    async def renew(self, until: int) -> None:
        """Extends this process's lease."""

    async def leases(self) -> dict[str, int]:
        """When each process's lease ends, or ended. One that ended over two days ago may be left out."""

    async def save(self, session_id: str, report: str) -> None:
        """An empty report removes this process's. Reports are deleted with their session."""

    async def reports(self, session_id: str) -> dict[str, str]:
        """By process."""


class LonePresence(PresenceStore):
    """For a store that only one process serves."""

    process = "only"

    def __init__(self) -> None:
        self._until = 0
        self._reports: dict[str, str] = {}

    async def renew(self, until: int) -> None:
        self._until = until

    async def leases(self) -> dict[str, int]:
        return {self.process: self._until}

    async def save(self, session_id: str, report: str) -> None:
        if report:
            self._reports[session_id] = report
        else:
            self._reports.pop(session_id, None)

    async def reports(self, session_id: str) -> dict[str, str]:
        return {self.process: self._reports[session_id]} if session_id in self._reports else {}
