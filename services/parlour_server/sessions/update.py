"""Some events and the session after them: what a change gives its caller and every watcher."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour.v1.event_pb2 import Event
from parlour.v1.session_service_pb2 import WatchSessionResponse
from parlour_server.sessions.table import Table

Response = TypeVar("Response")


class Update:
    """Encoded once, however many streams carry it. With no table, there are newer events to come."""

    __slots__ = ("_message", "_wire", "events", "json", "table", "version")

    def __init__(self, table: Table | None, events: Sequence[Event], version: int) -> None:
        self.table = table
        self.events = events
        self.version = version
        self.json = b""
        """Kept here by the transport that makes it."""
        self._message: WatchSessionResponse | None = None
        self._wire = b""

    @property
    def message(self) -> WatchSessionResponse:
        if self._message is None:
            message = WatchSessionResponse(events=self.events, version=self.version)
            if self.table is not None:
                self.table.show(message.session)
            self._message = message
        return self._message

    @property
    def wire(self) -> bytes:
        if not self._wire:
            self._wire = self.message.SerializeToString()
        return self._wire


class Change(Update):
    """The result of a command, which always has its table."""

    __slots__ = ()
    table: Table

    def __init__(self, table: Table, events: Sequence[Event]) -> None:
        super().__init__(table, events, table.session.version)

    def answer(self, response: Callable[..., Response]) -> Response:
        """A response that has `session` and `events`."""
        return response(session=self.message.session, events=self.events)
