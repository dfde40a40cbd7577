"""Where a watch has got to, so that it can resume."""

import math

import grpc

from parlour._retry import Retry
from parlour.errors import from_rpc
from parlour.v1.session_service_pb2 import WatchSessionRequest, WatchSessionResponse


class Watching:
    """A watch that has begun is resumed for ever. One that never began gives up as a call does."""

    def __init__(self, session_id: str, after_version: int | None, timeout: float) -> None:
        self.request = WatchSessionRequest(session_id=session_id, after_version=after_version)
        self._retry = Retry(timeout)
        self._has_session = False

    def is_news(self, update: WatchSessionResponse) -> bool:
        """Heartbeats are not, nor is the session again on resuming."""
        self._retry = Retry(math.inf)
        is_news = bool(update.events) or (update.HasField("session") and not self._has_session)
        if is_news:
            self._has_session = update.HasField("session")
            self.request.after_version = update.version
        return is_news

    def pause_after(self, error: grpc.RpcError) -> float:
        return self._retry.pause_after(from_rpc(error))
