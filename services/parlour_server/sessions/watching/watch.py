"""One caller's watch of one session."""
# Compiled by mypyc in the wheel.

from abc import ABC, abstractmethod
from typing import Any

from parlour.v1.session_service_pb2 import WatchSessionRequest
from parlour_kit.engine.errors import Refusal
from parlour_server.access.callers import Caller
from parlour_server.access.limits import Limits
from parlour_server.access.outlet import Outlet
from parlour_server.access.send_queue import NewQueue, SendQueue
from parlour_server.sessions.views.update import Update
from parlour_server.sessions.views.viewer import viewer_of

EVENT_BYTES = 1024
"""About the memory that an event takes while it waits, beside its encoding."""


class Watch(ABC):
    """`version` is that of the last event delivered, or at first the one after which to begin."""

    def __init__(self, caller: Caller, request: WatchSessionRequest, outlet: Outlet[Any]) -> None:
        self.caller = caller
        self.session_id = request.session_id
        self.version = request.after_version
        self.is_from_now = not request.HasField("after_version")
        self.seen_time = request.seen_time if request.HasField("seen_time") else None
        self.viewer = viewer_of(caller, request)
        self.wants_move_list = request.with_move_list
        self.wants_presence = request.with_presence
        self.outlet = outlet

    @abstractmethod
    def deliver(self, update: Update) -> None: ...

    @abstractmethod
    def cut_off(self, refusal: Refusal) -> None:
        """The hub has dropped this watch."""

    def end_stream(self, refusal: Refusal) -> None:
        """With any other watches on it, so that its client can connect to another server."""
        self.outlet.end(refusal)


class SoleWatch(Watch):
    """A watch with a stream to itself."""

    outlet: SendQueue[Update]

    def __init__(
        self, caller: Caller, request: WatchSessionRequest, limits: Limits, new_queue: NewQueue
    ) -> None:
        super().__init__(caller, request, new_queue(limits, caller, _size_of))

    def deliver(self, update: Update) -> None:
        self.outlet.put(update)

    def cut_off(self, refusal: Refusal) -> None:
        self.outlet.end(refusal)


def _size_of(update: Update) -> int:
    return len(update.wire) + EVENT_BYTES * len(update.events)
