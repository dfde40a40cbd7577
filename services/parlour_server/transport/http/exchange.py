"""One HTTP request and its reply, over ASGI."""

import asyncio
import math
import socket
from collections.abc import Iterable
from contextlib import suppress
from http import HTTPMethod

import orjson
from starlette.types import Receive, Scope, Send

from parlour_kit.engine.errors import Refusal
from parlour_server.access.account import Account, give_way
from parlour_server.access.limits import SMALL_BYTES, at_most
from parlour_server.telemetry.calls import Call
from parlour_server.telemetry.counts import UNKNOWN_CALL
from parlour_server.transport.dispatch import REQUEST_SECONDS, too_slow
from parlour_server.transport.statuses import STATUSES, error_json

Header = tuple[bytes, bytes]

TAKE_OVER = "parlour.take_over"
"""In the scope of a request to change protocol: gives up the connection."""
ON_GONE = "parlour.on_gone"
"""Put in the scope by the app: what the connection calls if its client hangs up."""
SOCKET = "parlour.socket"
"""In the scope's state."""
JSON = b"application/json"
PRIVATE: tuple[Header, ...] = ((b"cache-control", b"no-store"),)
_STREAMED: tuple[Header, ...] = (*PRIVATE, (b"x-accel-buffering", b"no"))
"""The last tells nginx not to hold a stream's parts back."""


class Gone(BaseException):
    """The client has hung up. Like a cancellation, it is no error for a handler to catch."""


def has_body(headers: dict[bytes, bytes]) -> bool:
    return b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > 0


class Exchange(Call):
    __slots__ = ("headers", "name", "path", "query", "receive", "route", "scope", "send", "status", "verb")

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        super().__init__()
        self.name = UNKNOWN_CALL
        self.route = ""
        self.status = 0
        self.verb: str = scope["method"]
        self.path: str = scope["path"]
        self.query: bytes = scope["query_string"]
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.scope = scope
        self.receive = receive
        self.send = send

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").decode("latin-1")

    def header_list(self, name: bytes) -> list[str]:
        """The items of a header that is a list, which may be spread over several lines."""
        lines = (value for each, value in self.scope["headers"] if each == name)
        return b" ".join(lines).decode("latin-1").replace(",", " ").split()

    def protocol_attributes(self) -> dict[str, str | int]:
        attributes = {
            "http.request.method": self.verb if self.verb in HTTPMethod.__members__ else "_OTHER",
            "http.route": self.route,
            "http.response.status_code": self.status,
            "url.scheme": self.scope["scheme"],
        }
        return {name: value for name, value in attributes.items() if value}

    @property
    def content_type(self) -> str:
        return self.header(b"content-type").partition(";")[0].strip().lower()

    async def body(self, max_bytes: int, account: Account) -> bytes:
        """Its stated size is held at once, so that a caller with no room is refused before it is read."""
        stated = int(self.headers.get(b"content-length", 0))
        at_most("a request", stated, max_bytes, "bytes")
        account.hold_request(stated)
        body = bytearray()
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                while (message := await self.receive())["type"] == "http.request":
                    piece = message.get("body", b"")
                    at_most("a request", len(body) + len(piece), max_bytes, "bytes")
                    account.hold_request(max(stated, len(body) + len(piece)))
                    body += piece
                    if not message.get("more_body"):
                        return bytes(body)
                    if len(body) > SMALL_BYTES:
                        await give_way()
        except TimeoutError:
            raise too_slow() from None
        raise Gone

    def drop_if_gone(self) -> None:
        """From now on, the request's task is cancelled if its client hangs up."""
        task = asyncio.current_task()
        if ON_GONE in self.scope or task is None:
            raise Gone
        self.scope[ON_GONE] = task.cancel

    def drop_if_dead(self, seconds: float) -> None:
        """From now on, Linux closes the connection if what is sent goes unacknowledged for this long."""
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            with suppress(OSError):  # It has closed already.
                connection, milliseconds = self.scope["state"][SOCKET], min(round(seconds * 1000), 2**31 - 1)
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)

    def take_over(self) -> asyncio.Transport:
        """From now on the connection is the caller's, who writes the reply."""
        self.status = 101
        transport: asyncio.Transport = self.scope[TAKE_OVER]()
        return transport

    async def _begin(self, status: int, media_type: bytes, headers: Iterable[Header]) -> None:
        self.status = status
        usual = (b"content-type", media_type), (b"x-content-type-options", b"nosniff")
        await self.send({"type": "http.response.start", "status": status, "headers": [*usual, *headers]})

    async def reply(
        self, content: bytes, media_type: bytes = JSON, status: int = 200, headers: Iterable[Header] = PRIVATE
    ) -> None:
        await self._begin(status, media_type, [(b"content-length", b"%d" % len(content)), *headers])
        await self.send({"type": "http.response.body", "body": content})

    async def stream(self, part: bytes, media_type: bytes, is_last: bool = False) -> None:
        if not self.status:
            await self._begin(200, media_type, _STREAMED)
        await self.send({"type": "http.response.body", "body": part, "more_body": not is_last})

    async def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal.with_traceback(None)  # Its frames hold the body, and this exchange.
        content = orjson.dumps(error_json(refusal, self.request_id))
        await self.reply(content, JSON, STATUSES[refusal.reason].http, self.refusal_headers(refusal))

    def refusal_headers(self, refusal: Refusal) -> list[Header]:
        headers = [*PRIVATE, (b"x-request-id", self.request_id.encode())]
        if refusal.retry_after is not None:
            headers.append((b"retry-after", b"%d" % math.ceil(refusal.retry_after)))
        if STATUSES[refusal.reason].http == 401:
            headers.append((b"www-authenticate", b"Bearer"))
        for name in ("allow", "sec-websocket-version"):
            if name in refusal.details:
                headers.append((name.encode(), refusal.details[name].encode()))
        return headers
