"""What the generator needs of a transport."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Sequence
from typing import NamedTuple

from google.protobuf.message import Message

from parlour.v1.session_service_pb2 import SubmitMoveRequest


class Failure(Exception):
    """A step that was refused, lost or late. Errors are counted by `reason`."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return f"{self.reason}: {self.message}"


class Told(NamedTuple):
    """An event. `whole` is as the transport gave it, and is only ever compared."""

    version: int
    move: str
    whole: object


class Reply(NamedTuple):
    """The little that the generator reads of any response. With no session, `version` is 0."""

    events: Sequence[Told]
    session_id: str
    version: int
    state: str
    to_move: int
    legal_moves: Sequence[str]
    seat_tokens: Sequence[str] = ()
    watch_token: str = ""


class Link(ABC):
    """Every method raises `Failure` and sets no deadline."""

    @abstractmethod
    async def seat_counts(self, key: str) -> dict[str, int]:
        """Each game's usual number of seats."""

    @abstractmethod
    async def call(self, request: Message, token: str) -> Reply:
        """A single call of the session service."""

    async def move(self, request: SubmitMoveRequest, token: str) -> Reply:
        return await self.call(request, token)

    @abstractmethod
    def watch(self, session_id: str, token: str) -> AsyncGenerator[Reply, None]:
        """The session as it is, and then each update."""

    @abstractmethod
    async def close(self) -> None: ...
