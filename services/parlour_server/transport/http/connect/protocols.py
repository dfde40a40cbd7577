"""What each content type means: its headers, its envelopes, and how it ends a call."""

import re
from base64 import b64decode, b64encode
from itertools import islice
from struct import Struct
from typing import Any, NamedTuple
from urllib.parse import quote

import orjson
from google.rpc import code_pb2 as codes

from parlour_kit.engine.errors import Reason, Refusal, invalid, quoted
from parlour_server.access.limits import at_most

_PREFIX = Struct(">BI")
"""An envelope's flags, and the length of what it holds."""
_COMPRESSED, _END_OF_STREAM, _TRAILERS = 0x01, 0x02, 0x80
MAX_CHUNKS = 4096
"""Pieces of base64, each with padding of its own, in one request."""
_UNIT_SECONDS = {"H": 3600, "M": 60, "S": 1, "m": 1e-3, "u": 1e-6, "n": 1e-9}


class Protocol(NamedTuple):
    """A unary Connect call has a bare message for its body. Every other call has envelopes."""

    is_json: bool = False
    has_envelopes: bool = True
    is_grpc_web: bool = False
    is_base64: bool = False

    def carries(self, is_stream: bool) -> bool:
        return self.is_grpc_web or self.has_envelopes == is_stream

    @property
    def compression_header(self) -> bytes:
        if self.is_grpc_web:
            return b"grpc-encoding"
        return b"connect-content-encoding" if self.has_envelopes else b"content-encoding"

    @property
    def timeout_header(self) -> bytes:
        return b"grpc-timeout" if self.is_grpc_web else b"connect-timeout-ms"

    def seconds(self, timeout: str) -> float:
        found = re.fullmatch("([0-9]{1,10})([HMSmun])", timeout if self.is_grpc_web else timeout + "m")
        if not found:
            raise invalid(f"{self.timeout_header.decode()} cannot be {quoted(timeout)}")
        return int(found[1]) * _UNIT_SECONDS[found[2]]

    def body_bytes(self, message_bytes: int) -> int:
        size = message_bytes + _PREFIX.size * self.has_envelopes
        return (size // 3 + MAX_CHUNKS) * 4 if self.is_base64 else size

    def unwrap(self, body: bytes) -> tuple[bytes, bool]:
        """The one message of a request's body, and whether its envelope calls it compressed."""
        if self.is_base64:
            body = _from_base64(body)
        if not body:
            raise _not_one_message("none")
        if len(body) >= _PREFIX.size:
            flags, length = _PREFIX.unpack_from(body)
            if flags in (0, _COMPRESSED) and (rest := len(body) - _PREFIX.size - length) >= 0:
                if rest:
                    raise _not_one_message("more")
                return body[_PREFIX.size :], bool(flags)
        raise invalid("the body must be one message, after a byte of flags and four bytes of its length")

    def wrap(self, content: bytes, flags: int = 0) -> bytes:
        envelope = _PREFIX.pack(flags, len(content)) + content
        return b64encode(envelope) if self.is_base64 else envelope

    def ending(self, status: Any = None) -> bytes:
        """The last envelope of a reply, with the `google.rpc.Status` of its refusal if it has one."""
        if not self.is_grpc_web:
            return self.wrap(orjson.dumps({"error": connect_error(status)} if status else {}), _END_OF_STREAM)
        trailers = f"grpc-status: {status.code if status else codes.OK}\r\n"
        if status:
            trailers += f"grpc-message: {quote(status.message)}\r\n"
            trailers += f"grpc-status-details-bin: {_unpadded(status.SerializeToString())}\r\n"
        return self.wrap(trailers.encode(), _TRAILERS)


# A page can send none of these to another origin without that origin's consent.
PROTOCOLS = {
    "application/proto": Protocol(has_envelopes=False),
    "application/json": Protocol(has_envelopes=False, is_json=True),
    "application/connect+proto": Protocol(),
    "application/connect+json": Protocol(is_json=True),
    "application/grpc-web": Protocol(is_grpc_web=True),
    "application/grpc-web+proto": Protocol(is_grpc_web=True),
    "application/grpc-web+json": Protocol(is_grpc_web=True, is_json=True),
    "application/grpc-web-text": Protocol(is_grpc_web=True, is_base64=True),
    "application/grpc-web-text+proto": Protocol(is_grpc_web=True, is_base64=True),
}


def reply_type_for(request_type: str, accept: str) -> str:
    """gRPC-Web lets a client ask for text though it sent binary, and the other way round."""
    sent = PROTOCOLS[request_type]
    if not sent.is_grpc_web:
        return request_type
    wanted = [each.partition(";")[0].strip() for each in accept.lower().split(",")]
    fitting = [
        each for each in wanted if PROTOCOLS.get(each) in (sent, sent._replace(is_base64=not sent.is_base64))
    ]
    return fitting[0] if fitting and request_type not in fitting else request_type


def connect_error(status: Any) -> dict[str, Any]:
    details = [{"type": detail.TypeName(), "value": _unpadded(detail.value)} for detail in status.details]
    return {"code": codes.Code.Name(status.code).lower(), "message": status.message, "details": details}


def _from_base64(text: bytes) -> bytes:
    chunks = [found[0] for found in islice(re.finditer(rb"[^=]+=*|=+", text), MAX_CHUNKS + 1)]
    at_most("a request", len(chunks), MAX_CHUNKS, "padded chunks of base64")
    try:
        return b"".join(b64decode(chunk, validate=True) for chunk in chunks)
    except ValueError:
        raise invalid("the body is not base64") from None


def _not_one_message(found: str) -> Refusal:
    return Refusal(Reason.UNSUPPORTED_PROTOCOL, f"this call takes one message, and the body has {found}")


def _unpadded(content: bytes) -> str:
    return b64encode(content).decode().rstrip("=")
