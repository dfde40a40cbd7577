"""The Play stream over gRPC, where a message costs about as much as a move, and so can carry several."""

import asyncio
from collections.abc import AsyncIterator

from parlour.v1.session_service_pb2 import PlayRequest, PlayResponse
from parlour_kit.engine.errors import invalid
from parlour_server.access.account import payers_credential
from parlour_server.access.callers import Caller
from parlour_server.access.limits import Limits, at_most
from parlour_server.access.send_queue import SendQueue
from parlour_server.messages.wire import field_heading
from parlour_server.telemetry.faults import as_refusal
from parlour_server.transport.play.encodings import BINARY
from parlour_server.transport.play.stream import PlayService, PlayStream

MAX_BATCH = 64
"""Requests in one message."""
BATCH_BYTES = 64 << 10
"""Responses in one message, unless one alone is larger."""


class GrpcPlay:
    def __init__(self, service: PlayService, limits: Limits) -> None:
        self._service = service
        self._limits = limits

    async def play(self, caller: Caller, messages: AsyncIterator[PlayRequest]) -> AsyncIterator[bytes]:
        queue = SendQueue[bytes](self._service.gate.memory, self._limits, caller, len)
        stream = PlayStream(self._service, caller, payers_credential(), queue, BINARY)
        takes_batches = False

        async def read() -> None:
            nonlocal takes_batches
            try:
                async for message in messages:
                    for request in _unpack(message) if message.more else (message,):
                        takes_batches = takes_batches or request.takes_batches
                        stream.receive(request)
                        if stream.is_busy():
                            await stream.ready()
            except Exception as error:
                stream.end(as_refusal(error))
            else:
                stream.end()

        reading = asyncio.create_task(read())
        try:
            async for response in queue:
                if response and takes_batches:
                    yield response + b"".join(map(_as_more, queue.take_more(BATCH_BYTES)))
                else:
                    yield response or b""
        finally:
            reading.cancel()
            stream.close()
            queue.close()


def _unpack(message: PlayRequest) -> list[PlayRequest]:
    at_most("a message", 1 + len(message.more), MAX_BATCH, "requests")
    requests = [message, *message.more]
    del message.more[:]
    if any(request.more for request in requests):
        raise invalid("a request in `more` may have no `more` of its own")
    return requests


def _as_more(response: bytes) -> bytes:
    return field_heading(PlayResponse.MORE_FIELD_NUMBER, len(response)) + response
