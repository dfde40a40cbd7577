"""`GET /v1/play`: admits WebSockets, and looks after those that are open."""

import asyncio
import re
from itertools import islice

from parlour_kit.engine.errors import Reason, Refusal, invalid, quoted
from parlour_server.access.callers import STRANGER
from parlour_server.access.gate import STREAM
from parlour_server.access.limits import PING_AFTER, Limits
from parlour_server.sessions.watching.hub import draining
from parlour_server.transport.dispatch import bearer
from parlour_server.transport.http.exchange import TAKE_OVER, Exchange
from parlour_server.transport.http.origins import Origins
from parlour_server.transport.http.websocket import SUBPROTOCOLS, WebSocket
from parlour_server.transport.methods import rules_only
from parlour_server.transport.play.stream import PlayService

PATH = "/v1/play"
VERSION = "13"
SOCKETS_BETWEEN_PAUSES = 128

_KEY = re.compile(rb"[A-Za-z0-9+/]{22}==")


class PlayRoute:
    """With no service, the server has no sessions."""

    def __init__(self, service: PlayService | None, origins: Origins, limits: Limits) -> None:
        self.sockets: set[WebSocket] = set()
        self._anonymous: dict[WebSocket, None] = {}
        self._service = service
        self._origins = origins
        self._limits = limits

    async def serve(self, exchange: Exchange) -> None:
        exchange.name, exchange.route = "Play", PATH
        exchange.drop_if_gone()
        key, subprotocol = _read_handshake(exchange)
        self._origins.check(exchange)
        if self._service is None:
            raise rules_only()
        if self._service.hub.is_draining:
            raise draining()
        gate = self._service.gate
        credential = bearer(exchange.header(b"authorization"))
        caller = gate.identify(credential)
        # A stranger's requests are counted one by one, once it is known whose they are.
        gate.admit(caller, "Play", None if caller is STRANGER else STREAM)
        if caller is STRANGER:
            self._make_room()

        def on_lost(_: object) -> None:
            self.sockets.discard(socket)
            self._anonymous.pop(socket, None)
            if caller is not STRANGER:
                gate.leave(caller, STREAM)

        socket = WebSocket(self._service, caller, credential, subprotocol, self._limits)
        socket.lost.add_done_callback(on_lost)
        self.sockets.add(socket)
        if caller is STRANGER:
            self._anonymous[socket] = None
        socket.open(exchange.take_over(), key)

    async def patrol(self) -> None:
        """One round of all sockets costs less than timers for each."""
        seconds = min(PING_AFTER * self._limits.dead_seconds, self._limits.heartbeat_seconds) / 4
        while True:
            next_round = asyncio.create_task(asyncio.sleep(seconds))
            for count, socket in enumerate(list(self.sockets), 1):
                socket.inspect(seconds)
                if count % SOCKETS_BETWEEN_PAUSES == 0:
                    await asyncio.sleep(0)
            await next_round

    async def close(self, seconds: float) -> None:
        """The hub has told each stream to end. This waits for the clients to take their last messages."""
        if self.sockets:
            await asyncio.wait([socket.lost for socket in self.sockets], timeout=seconds)
        for socket in list(self.sockets):
            socket.abort()

    def _make_room(self) -> None:
        """Every browser connects with no credential, so a new one displaces one that is idle."""
        if len(self._anonymous) >= self._limits.key_streams:
            refusal = Refusal(Reason.TOO_MANY_STREAMS, "an idle connection gave way", retry_after=1.0)
            for socket in list(islice(self._anonymous, SOCKETS_BETWEEN_PAUSES)):
                del self._anonymous[socket]
                if not socket.is_in_use():
                    socket.end(refusal)
                    return
                self._anonymous[socket] = None


def _read_handshake(exchange: Exchange) -> tuple[bytes, str]:
    """Its key, and the first subprotocol offered that is one of ours."""
    if exchange.verb != "GET":
        raise Refusal(Reason.WRONG_METHOD, "this route takes GET", {"allow": "GET"})
    key, version = exchange.headers.get(b"sec-websocket-key", b""), exchange.header(b"sec-websocket-version")
    if version and version != VERSION:
        message = f"the WebSocket's version must be {VERSION}, not {quoted(version)}"
        raise Refusal(Reason.INVALID_REQUEST, message, {"sec-websocket-version": VERSION})
    if exchange.header(b"upgrade").lower() != "websocket" or not version or not _KEY.fullmatch(key):
        raise invalid("this route is a WebSocket; behind a proxy, let it pass `Upgrade` on")
    if TAKE_OVER not in exchange.scope:
        raise invalid("a WebSocket's handshake needs `Connection: Upgrade`")
    if not re.fullmatch(rb"(ticket=\w*)?", exchange.query):
        raise invalid("this route takes no query: put a token in each request, as its `token`")
    offered = exchange.header_list(b"sec-websocket-protocol")
    known = [name for name in offered if name in SUBPROTOCOLS]
    if offered and not known:
        raise invalid(f"the subprotocols are {' and '.join(SUBPROTOCOLS)}")
    return key, known[0] if known else ""
