"""One HTTP connection. uvicorn has no public way to limit or take over one, so this extends its own class.

Nothing else uses its inner parts, and tests/transport/test_adapters.py fails when those change.
"""

import asyncio
from collections.abc import Callable
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from parlour_server.access.account import hold_unread_reply
from parlour_server.access.callers import STRANGER
from parlour_server.access.limits import SMALL_BYTES, Limits
from parlour_server.access.turns import turns
from parlour_server.transport.http.exchange import ON_GONE, SOCKET, TAKE_OVER, has_body

MAX_HEAD_BYTES = 64 << 10
MAX_PIPELINED = 16


class Connection(HttpToolsProtocol):
    takes_turns = True
    _unfinished_head = 0
    _unsent = 0
    _stall: object = None
    _stalled_at = 0.0
    _on_read: Callable[[], None] | None = None
    _plain_head = b""
    """The head of a request whose offer to change protocol is declined, without that offer."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {SOCKET: transport.get_extra_info("socket")}

    def data_received(self, data: bytes) -> None:
        """A crowd's first reads wait their turn, and so does each piece of a body that has been refused."""
        is_small = len(data) <= SMALL_BYTES
        if self.scope is None and is_small and data.startswith(b"GET ") and self.takes_turns:
            self._read_on(turns().to_begin(STRANGER), data)
            return
        self._parse(data)
        if not is_small and self.cycle and self.cycle.response_complete:
            self._read_on(turns().to_go_on(STRANGER), b"")

    def _read_on(self, turn: asyncio.Future[None], unparsed: bytes) -> None:
        def resume(_: object) -> None:
            if not self.transport.is_closing():
                self.flow.resume_reading()
                if unparsed:
                    self._parse(unparsed)

        if turn.done():
            self._parse(unparsed)
        elif not self.transport.is_closing():
            self.flow.pause_reading()
            turn.add_done_callback(resume)

    def _parse(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        unparsed = data
        while unparsed:
            unparsed = self._feed(unparsed)
        if self.cycle is not None and self.cycle.scope is self.scope:
            self._unfinished_head = 0
            return
        # A later request's first piece may also hold the end of the one before, so it is not measured.
        self._unfinished_head += len(data) if self._unfinished_head or self.cycle is None else 1
        if self._unfinished_head > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's line and headers may have at most {MAX_HEAD_BYTES} bytes.")

    def _feed(self, data: bytes) -> bytes:
        """Gives what is still to be parsed.

        The parser skips the body of any request with `Upgrade`, which Java and `curl --http2` send unasked.
        So such a request is not begun, but is parsed again without that header.
        """
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("The request is not HTTP/1.1.")
        except httptools.HttpParserUpgrade as upgrade:
            if head := self._plain_head:
                self._plain_head, self.parser = b"", httptools.HttpRequestParser(self)
                return head + data[upgrade.args[0] :]
            self.scope[TAKE_OVER] = self._give_up  # type: ignore[literal-required]
        return b""

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= MAX_PIPELINED:
            self.transport.abort()  # uvicorn would keep every request of a packet, at many times its size.
        elif self.parser.should_upgrade() and self._declines_upgrade():
            verb, version = self.parser.get_method(), self.parser.get_http_version().encode()
            lines = b"".join(b"%b: %b\r\n" % header for header in self.headers if header[0] != b"upgrade")
            self._plain_head = b"%b %b HTTP/%b\r\n%b\r\n" % (verb, self.url, version, lines)
        else:
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()

    def _declines_upgrade(self) -> bool:
        """Only a WebSocket's handshake, which has no body, may take the connection over."""
        headers = dict(self.headers)
        return b"upgrade" in headers and (headers[b"upgrade"].lower() != b"websocket" or has_body(headers))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._release_reply()
        if self.cycle and not self.cycle.response_complete:
            # A request that has not begun yet finds the key, and so knows.
            self.cycle.scope.setdefault(ON_GONE, bool)()  # type: ignore[misc]

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:
            self.cycle.body = bytearray()  # What was never read, of a request that was refused.
        if self.flow.write_paused:
            self._release_reply()
            self._on_read = hold_unread_reply(self.transport.get_write_buffer_size())
        super().on_response_complete()

    def resume_writing(self) -> None:
        self._release_reply()
        super().resume_writing()

    def _release_reply(self) -> None:
        if self._on_read:
            self._on_read()
            self._on_read = None

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        """A request is not begun while the reply before it lies unread."""

        async def when_read(*arguments: Any) -> None:
            await self.flow.drain()
            if not self.transport.is_closing():
                await app(*arguments)
            else:
                cycle.disconnected = True

        super()._start_asgi_task(cycle, when_read if self.flow.write_paused else app)

    def _give_up(self) -> asyncio.Transport:
        self.connections.discard(self)
        self._unset_keepalive_if_required()
        self.cycle.disconnected = True
        self.parser = self.scope[TAKE_OVER] = None  # type: ignore[assignment, literal-required]
        return self.transport

    def inspect(self, now: float, limits: Limits) -> None:
        stall = self._waiting_for_client()
        if stall is None or stall != self._stall:
            self._stall, self._stalled_at = stall, now
        is_stalled = now - self._stalled_at >= limits.slow_seconds
        if is_stalled or now > self.deadline + limits.connection_grace_seconds:
            self.transport.abort()

    def _waiting_for_client(self) -> object:
        """Something that stays the same until the client makes progress, or None if it owes nothing."""
        before, self._unsent = self._unsent, self.transport.get_write_buffer_size()
        if self._unsent:
            return ("reading", self.cycle) if self._unsent >= before else None
        if self.cycle is None and self.flow.read_paused:
            return None  # Its request has come, and waits for its turn.
        is_between = self.cycle is None or self.cycle.response_complete
        # uvicorn's own timer runs only from a reply to the next byte.
        return ("writing", self.cycle) if is_between and self.timeout_keep_alive_task is None else None
