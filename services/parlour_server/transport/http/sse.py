"""A watch or a review as server-sent events."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

import orjson
from google.protobuf.message import Message

from parlour_kit.engine.errors import Refusal
from parlour_server.messages.json_out import to_json
from parlour_server.sessions.views.update import Update
from parlour_server.transport.http.exchange import Exchange
from parlour_server.transport.statuses import error_json


async def send_events(exchange: Exchange, updates: AsyncGenerator[Update | Message, None]) -> None:
    """A refusal before the first update is raised, so that it gets its own HTTP status.

    But `EventSource` gives up for good on that, so on resuming it gets a passing refusal as an event.
    """
    ending = b""
    async with aclosing(updates):
        try:
            async for update in updates:
                await _send(exchange, _frame(update))
        except Refusal as refusal:
            if not exchange.status and (refusal.retry_after is None or not exchange.header(b"last-event-id")):
                raise
            exchange.refusal = refusal
            ending = b"event: error\ndata: %b\n\n" % orjson.dumps(error_json(refusal, exchange.request_id))
    await _send(exchange, ending, is_last=True)


def _frame(update: Update | Message) -> bytes:
    if isinstance(update, Message):
        return b"data: %b\n\n" % to_json(update)
    return b"id: %d\ndata: %b\n\n" % (update.version, update.json())


async def _send(exchange: Exchange, frame: bytes, is_last: bool = False) -> None:
    opening = b"" if exchange.status else b"retry: 1000\n"
    await exchange.stream(opening + frame, b"text/event-stream", is_last)
