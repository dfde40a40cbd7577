"""One WebSocket, carrying a Play stream. picows reads and writes its frames."""

import asyncio
from typing import Any

from google.protobuf.message import DecodeError
from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport

from parlour.v1.session_service_pb2 import PlayRequest, PlayResponse
from parlour_kit.engine.errors import Reason, Refusal, invalid
from parlour_server.access.callers import Caller
from parlour_server.access.limits import PING_AFTER, SMALL_BYTES, Limits
from parlour_server.access.outlet import ROOMY_BYTES, Outlet, fell_behind
from parlour_server.telemetry.faults import as_refusal
from parlour_server.transport.http import json_in, picows_parser
from parlour_server.transport.play import encodings
from parlour_server.transport.play.stream import PlayService, PlayStream

READ_BYTES = 4096
"""The most that is read in one turn of the event loop, so that a flood of tiny frames waits its turn."""
SMALL_READ_BYTES = 1024
COPIED_BYTES = 8192
"""picows's `send` lends the header of a longer frame to the transport, and may then overwrite it."""

_HEADER_ROOM = bytearray(14)
_CLOSE_CODES = {
    Reason.DRAINING: WSCloseCode.SERVICE_RESTART,
    Reason.TOO_LARGE: WSCloseCode.MESSAGE_TOO_BIG,
    Reason.INVALID_REQUEST: WSCloseCode.INVALID_TEXT,
    Reason.INTERNAL: WSCloseCode.INTERNAL_ERROR,
}
SUBPROTOCOLS = {
    "parlour.v1.proto": (WSMsgType.BINARY, encodings.BINARY),
    "parlour.v1.json": (WSMsgType.TEXT, encodings.JSON),
}


class WebSocket(WSListener, Outlet[bytes], asyncio.BufferedProtocol):
    """It stands between the socket and picows, to decide how much is read and when."""

    _transport: asyncio.Transport
    _frames: WSTransport
    data_received = None
    """Without this, uvloop keeps the HTTP protocol's method, and with it 9 kB of a finished request."""

    def __init__(
        self, service: PlayService, caller: Caller, credential: str, subprotocol: str, limits: Limits
    ) -> None:
        Outlet.__init__(self, service.gate.memory, limits, caller)
        loop = asyncio.get_running_loop()
        self.lost, self._call_soon = loop.create_future(), loop.call_soon
        self._subprotocol = subprotocol
        self._frame_type, self._encoding = SUBPROTOCOLS[subprotocol or "parlour.v1.json"]
        self._stream = PlayStream(service, caller, credential, self, self._encoding, self._ping)
        self._fragments: bytearray | None = None
        self._resuming: asyncio.Task[None] | None = None
        self._is_closing = False
        self._age = self._unheard = self._silent = 0.0

    def open(self, transport: asyncio.Transport, key: bytes) -> None:
        self._parser = picows_parser.new_parser(self, self._subprotocol)
        self._transport = transport
        transport.set_write_buffer_limits(ROOMY_BYTES)
        # uvloop notices that a protocol is a buffered one only when it starts to read.
        transport.pause_reading()
        transport.set_protocol(self)
        transport.resume_reading()
        picows_parser.shake_hands(self._parser, transport, key)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._frames = transport

    def get_buffer(self, sizehint: int) -> Any:
        return self._parser.get_buffer(sizehint)[:READ_BYTES]

    def buffer_updated(self, nbytes: int) -> None:
        self._unheard = 0.0
        self._parser.buffer_updated(nbytes)
        if (nbytes > SMALL_READ_BYTES or self._stream.is_busy()) and not self._resuming:
            self._transport.pause_reading()
            self._resuming = asyncio.create_task(self._resume_reading())

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        # Served once every socket has been read: calls into the kernel in between would cost a few percent.
        if frame.rsv1 or frame.rsv2 or frame.rsv3:
            self._call_soon(self._close, WSCloseCode.PROTOCOL_ERROR, "no extension was agreed")
        elif frame.msg_type == self._frame_type and frame.fin and self._fragments is None:
            self._call_soon(self._receive, frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.PONG:
            self._stream.round_trip.hear(frame.get_payload_as_bytes().decode("latin-1"))
        else:
            self._on_other_frame(frame)

    def put(self, item: bytes) -> None:
        self._silent = 0.0
        if self.is_backed_up:
            self._add_to_backlog(1, len(item))
        if len(item) <= COPIED_BYTES:
            self._frames.send(self._frame_type, item)
        else:
            self._frames.send_reuse_external_bytearray(
                self._frame_type, _HEADER_ROOM + item, len(_HEADER_ROOM)
            )

    def end(self, refusal: Refusal | None = None) -> None:
        if refusal and not self._is_closing:
            self.put(self._encoding.of_message(PlayResponse(error=encodings.play_error(refusal))))
            usual = WSCloseCode.TRY_AGAIN_LATER if refusal.retry_after else WSCloseCode.POLICY_VIOLATION
            self._close(_CLOSE_CODES.get(refusal.reason, usual), refusal.reason)

    def inspect(self, seconds: float) -> None:
        """Told how long it has been since the last time, so that a stall of this process kills nobody."""
        limits, quiet = self._limits, PING_AFTER * self._limits.dead_seconds
        self._age += seconds
        self._silent += seconds
        unheard, self._unheard = self._unheard, self._unheard + seconds
        if self._is_closing:
            if self._silent >= limits.dead_seconds:
                self.abort()
        elif self._unheard >= limits.dead_seconds:
            why = f"the client has answered no ping for {limits.dead_seconds:g} seconds"
            self.end(fell_behind() if self.is_backed_up else Refusal(Reason.REQUEST_TIMEOUT, why))
            self._transport.close()
        elif self._age - limits.connection_grace_seconds > limits.connection_seconds > 0:
            self._stream.end(Refusal(Reason.DRAINING, "this connection is old: resume on another", None, 0.0))
        else:
            if unheard < quiet <= self._unheard:
                self._frames.send_ping()
            if self._silent >= min(quiet, limits.heartbeat_seconds):
                self.put(self._encoding.of_message(PlayResponse()))

    def is_in_use(self) -> bool:
        return self._stream.has_watches()

    def abort(self) -> None:
        self._transport.abort()

    def pause_writing(self) -> None:
        self.is_backed_up = True
        self._add_to_backlog(0, self._transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        self._clear()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_closing = True
        self._parser.connection_lost(exc)
        self._stream.close()
        self._clear()
        if self._resuming:
            self._resuming.cancel()
        self.lost.set_result(None)

    def _ping(self, challenge: str) -> None:
        if not self._is_closing:
            self._frames.send_ping(challenge.encode())

    def _receive(self, message: bytes) -> None:
        try:
            if self._encoding is encodings.BINARY:
                self._stream.receive(PlayRequest.FromString(message))
            else:
                self._receive_json(message)
        except DecodeError:
            self._stream.refuse_unreadable("", invalid("the bytes are not a PlayRequest"))
        except Exception as error:
            self._stream.end(as_refusal(error))

    def _receive_json(self, message: bytes) -> None:
        fields: dict[str, Any] = {}
        try:
            fields = json_in.load(message)
            request = json_in.parse_known(PlayRequest, fields)
        except Refusal as refusal:
            if message.decode(errors="replace").encode() == message:
                tag = fields.get("tag")
                self._stream.refuse_unreadable(tag if isinstance(tag, str) else "", refusal)
            else:
                self._stream.end(invalid("a text message must be UTF-8"))
        else:
            self._stream.receive(request)

    def _on_other_frame(self, frame: WSFrame) -> None:
        kind = frame.msg_type
        if kind == WSMsgType.PING:
            self._frames.send_pong(frame.get_payload_as_bytes())
        elif kind == WSMsgType.CLOSE:
            self._call_soon(self._close, WSCloseCode.OK)
            self._call_soon(self._transport.close)
        elif kind != (self._frame_type if self._fragments is None else WSMsgType.CONTINUATION):
            is_in_turn = self._fragments is None and kind != WSMsgType.CONTINUATION
            code = WSCloseCode.UNSUPPORTED_DATA if is_in_turn else WSCloseCode.PROTOCOL_ERROR
            self._close(code, f"this subprotocol takes {WSMsgType(self._frame_type).name.lower()} messages")
        else:
            message, self._fragments = self._fragments or bytearray(), None
            message += frame.get_payload_as_memoryview()
            if len(message) > SMALL_BYTES:
                self._stream.end(Refusal(Reason.TOO_LARGE, f"a request may have at most {SMALL_BYTES} bytes"))
            elif frame.fin:
                self._call_soon(self._receive, bytes(message))
            else:
                self._fragments = message

    def _close(self, code: WSCloseCode, why: str = "") -> None:
        """The socket waits for the client's own close frame, as a reset could lose what it has not read."""
        if self._is_closing:
            return
        self._is_closing, self._silent = True, 0.0
        self._frames.send_close(code, why.encode())
        self._stream.close()

    async def _resume_reading(self) -> None:
        await self._stream.ready()
        self._resuming = None
        # After a frame that picows refused, it closes the socket itself.
        if not self._transport.is_closing() and (self._is_closing or not self._frames.is_close_frame_sent):
            self._transport.resume_reading()
