"""One call's request and reply, in the protocol that its content type names."""

import zlib

import orjson
from google.protobuf.message import Message
from google.rpc import code_pb2
from starlette.types import Receive, Scope, Send

from parlour_kit.engine.errors import Reason, Refusal, invalid, quoted
from parlour_server.access.account import Account, give_way
from parlour_server.access.limits import at_most
from parlour_server.sessions.views.update import Update
from parlour_server.transport.dispatch import from_wire, to_wire
from parlour_server.transport.http import json_in
from parlour_server.transport.http.connect.protocols import PROTOCOLS, connect_error, reply_type_for
from parlour_server.transport.http.exchange import JSON, Exchange
from parlour_server.transport.http.json_out import json_of
from parlour_server.transport.methods import Method
from parlour_server.transport.statuses import HTTP_STATUSES, rpc_status

INFLATED_BYTES_A_SLICE = 256 << 10


class ConnectExchange(Exchange):
    __slots__ = ("_is_oversized", "_media_type", "_reply_protocol", "protocol")

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        super().__init__(scope, receive, send)
        self.protocol = PROTOCOLS[self.content_type]
        reply_type = reply_type_for(self.content_type, self.header(b"accept"))
        self._reply_protocol, self._media_type = PROTOCOLS[reply_type], reply_type.encode()
        self._is_oversized = False

    def protocol_attributes(self) -> dict[str, str | int]:
        return super().protocol_attributes() | {
            "rpc.system.name": "grpc" if self.protocol.is_grpc_web else "connectrpc"
        }

    async def read(self, method: Method, account: Account) -> Message:
        try:
            content = await self._content(method, account)
        except Refusal as refusal:
            self._is_oversized = refusal.reason is Reason.TOO_LARGE
            raise
        if self.protocol.is_json:
            request = await json_in.from_body(method, content, drops_unknown=True)
        else:
            request = from_wire(method, content)
        self.session_id = getattr(request, "session_id", "")
        return request

    async def _content(self, method: Method, account: Account) -> bytes:
        compression = self.header(self.protocol.compression_header).lower() or "identity"
        if compression not in ("identity", "gzip"):
            message = f"a request's compression may be gzip or identity, not {quoted(compression)}"
            raise Refusal(Reason.UNSUPPORTED_PROTOCOL, message)
        content = await self.body(self.protocol.body_bytes(method.max_bytes), account)
        is_compressed = compression == "gzip"
        if self.protocol.has_envelopes:
            content, is_compressed = self.protocol.unwrap(content)
        if is_compressed and content:
            content = await _inflate(content, method.max_bytes, account)
        at_most("a request", len(content), method.max_bytes, "bytes")
        return content

    async def answer(self, response: Message | Update) -> None:
        content = await self._encode(response)
        if self.protocol.has_envelopes:
            content = self._reply_protocol.wrap(content) + self._reply_protocol.ending()
        await self.reply(content, self._media_type)

    async def send_part(self, part: Message | Update) -> None:
        await self.stream(self._reply_protocol.wrap(await self._encode(part)), self._media_type)

    async def end_stream(self) -> None:
        await self.stream(self._reply_protocol.ending(), self._media_type, is_last=True)

    async def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal.with_traceback(None)
        status, headers = rpc_status(refusal, self.request_id), self.refusal_headers(refusal)
        if self._is_oversized:
            status.code = code_pb2.RESOURCE_EXHAUSTED  # Both protocols name this code for it.
        if not self.protocol.has_envelopes:
            await self.reply(orjson.dumps(connect_error(status)), JSON, HTTP_STATUSES[status.code], headers)
        elif self.status:
            await self.stream(self._reply_protocol.ending(status), self._media_type, is_last=True)
        else:
            await self.reply(self._reply_protocol.ending(status), self._media_type, 200, headers)

    async def _encode(self, response: Message | Update) -> bytes:
        return await json_of(response) if self.protocol.is_json else to_wire(response)


async def _inflate(compressed: bytes, max_bytes: int, account: Account) -> bytes:
    """A slice at a time, each counted against the call's limit and the caller's account."""
    inflater, content = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS), bytearray()
    try:
        while piece := inflater.decompress(compressed, INFLATED_BYTES_A_SLICE):
            if len(content) + len(piece) > max_bytes:
                why = f"a request may have at most {max_bytes} bytes, once inflated"
                raise Refusal(Reason.TOO_LARGE, why)
            account.hold_request(len(compressed) + len(content) + len(piece))
            content += piece
            if inflater.eof:
                break
            compressed = inflater.unconsumed_tail
            await give_way()
    except zlib.error as error:
        raise invalid(f"the request is not gzip: {error}") from None
    if not inflater.eof or inflater.unused_data:
        raise invalid("the request's gzip is cut short, or has more after its end")
    return bytes(content)
