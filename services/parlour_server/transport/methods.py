"""The table of RPCs, read from the protos' descriptors."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from google.api import annotations_pb2
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from parlour.v1 import rules_service_pb2, session_service_pb2
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.access.gate import CALL, MOVE, STREAM, Kind
from parlour_server.access.limits import SMALL_BYTES, Limits

RULES: ServiceDescriptor = rules_service_pb2.DESCRIPTOR.services_by_name["RulesService"]
SESSIONS: ServiceDescriptor = session_service_pb2.DESCRIPTOR.services_by_name["SessionService"]

MOVES = {
    "SubmitMove",
    "AddSeed",
    "Resign",
    "AbortSession",
    "MakeOffer",
    "AnswerOffer",
    "JoinSession",
    "GiveTime",
}
POSITION_BYTES = 128 << 10
RECORD_BYTES = 1 << 20
MOVE_BYTES = 100
ESCAPED = 6
"""How many bytes JSON may take for one."""


class Method(NamedTuple):
    """`verb` and `template` are its REST route, if it has one. A request may have `max_bytes`."""

    name: str
    descriptor: MethodDescriptor
    request: type[Message]
    handler: Callable[..., Any]
    verb: str
    template: str
    can_wait: bool
    kind: Kind
    is_read: bool
    """Whether it changes nothing."""
    max_bytes: int

    @property
    def can_resume(self) -> bool:
        """Whether it is a watch, which goes on from a version. A review runs once, to its end."""
        return self.kind is STREAM and "after_version" in self.descriptor.input_type.fields_by_name


def bind(service: ServiceDescriptor, providers: Sequence[object], limits: Limits) -> list[Method]:
    """`GetGame` is served by whichever provider has `get_game`. With no providers, every call is refused."""
    return [_method(descriptor, providers, limits) for descriptor in service.methods]


def _method(descriptor: MethodDescriptor, providers: Sequence[object], limits: Limits) -> Method:
    name = re.sub(r"(?<!^)([A-Z])", r"_\1", descriptor.name).lower()
    (handler,) = [getattr(one, name) for one in providers if hasattr(one, name)] if providers else [_refuse]
    rule = descriptor.GetOptions().Extensions[annotations_pb2.http]
    verb = rule.WhichOneof("pattern") or ""
    return Method(
        name=descriptor.name,
        descriptor=descriptor,
        request=GetMessageClass(descriptor.input_type),
        handler=handler,
        verb=verb.upper(),
        template=getattr(rule, verb, ""),
        can_wait="wait_seconds" in descriptor.input_type.fields_by_name,
        kind=MOVE if descriptor.name in MOVES else STREAM if descriptor.server_streaming else CALL,
        is_read=verb == "get" or descriptor.containing_service is RULES,
        max_bytes=_max_bytes(descriptor, limits),
    )


def _max_bytes(method: MethodDescriptor, limits: Limits) -> int:
    """What the call can need, by what its request can hold. Clients fill a Play message up to its limit."""
    if method.client_streaming:
        return SMALL_BYTES
    fields, moves = method.input_type.fields_by_name, MOVE_BYTES * limits.max_moves
    needs = {
        "state": POSITION_BYTES,
        "text": POSITION_BYTES,
        "moves": moves,
        "metadata": 2 * ESCAPED * limits.max_metadata_bytes,
        "record": RECORD_BYTES,
        "requests": RECORD_BYTES + moves,
        "content": limits.max_request_bytes,
    }
    needed = sum(size for name, size in needs.items() if name in fields)
    return min(limits.max_request_bytes, needed or SMALL_BYTES)


def rules_only() -> Refusal:
    return Refusal(Reason.RULES_ONLY, "this server runs with --rules-only, so it has no sessions")


def _refuse(*_: object) -> None:
    raise rules_only()
