"""The gRPC transport."""

import math
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from functools import partial
from typing import Any, NoReturn

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from parlour_kit.engine.errors import Refusal
from parlour_server.access.account import Account, hold_unread_reply
from parlour_server.access.gate import MOVE
from parlour_server.access.limits import PING_AFTER, SMALL_BYTES, Limits
from parlour_server.sessions.watching.hub import draining
from parlour_server.telemetry.calls import Call, Meters
from parlour_server.telemetry.counts import CANCELLED, OK
from parlour_server.transport.dispatch import Dispatcher, bearer, from_wire, to_wire
from parlour_server.transport.grpc import reflection
from parlour_server.transport.grpc.arrivals import Arrivals
from parlour_server.transport.grpc.timeouts import read_request, write_all
from parlour_server.transport.methods import Method
from parlour_server.transport.statuses import rpc_status

Context = Any

_CODES = {code.value[0]: code for code in grpc.StatusCode}
_NEVER = 2**31 - 1


def grpc_server(
    methods: Sequence[Method],
    dispatcher: Dispatcher,
    meters: Meters,
    limits: Limits,
    health_service: health.aio.HealthServicer,
    arrivals: Arrivals,
    shares_port: bool,
) -> grpc.aio.Server:
    # Nothing here runs on in a fork, and gRPC's fork handlers can crash a child before its exec.
    os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
    server = grpc.aio.server(
        options=[
            # On by default, and then a second server would silently share the port.
            ("grpc.so_reuseport", int(shares_port)),
            ("grpc.max_receive_message_length", _receivable(limits)),
            # Each takes 16 kB while it waits, and its caller is not yet known.
            ("grpc.server.max_pending_requests", limits.max_queued_calls),
            ("grpc.server.max_pending_requests_hard_limit", limits.max_queued_calls),
            ("grpc.server_handshake_timeout_ms", _milliseconds(limits.slow_seconds)),
            ("grpc.max_connection_idle_ms", _milliseconds(limits.idle_seconds)),
            ("grpc.max_connection_age_ms", _milliseconds(limits.connection_seconds)),
            ("grpc.max_connection_age_grace_ms", _milliseconds(limits.connection_grace_seconds)),
            # Messages are small, so pings that measure the bandwidth would only add to each move's cost.
            ("grpc.http2.bdp_probe", 0),
            # What a client may send on a stream before the server has asked for it.
            ("grpc.http2.lookahead_bytes", 64 << 10),
            ("grpc.keepalive_time_ms", _milliseconds(PING_AFTER * limits.dead_seconds)),
            ("grpc.keepalive_timeout_ms", _milliseconds(limits.dead_seconds)),
            ("grpc.http2.ping_timeout_ms", _milliseconds(limits.dead_seconds)),
            ("grpc.keepalive_permit_without_calls", 1),
            ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
        ]
    )
    services: dict[str, dict[str, Any]] = {}
    for method in methods:
        handlers = services.setdefault(method.descriptor.containing_service.full_name, {})
        handlers[method.name] = _Endpoint(method, dispatcher, meters, limits, arrivals).handler()
    services[health.SERVICE_NAME] = _health_handlers(health_service, arrivals)
    reflecting = reflection.reflection_handler(services, arrivals)
    services |= {name: {"ServerReflectionInfo": reflecting} for name in reflection.SERVICES}
    for service in services.items():
        # A registered call has a queue of its own, so a flood of it delays no other.
        server.add_registered_method_handlers(*service)
    server.add_generic_rpc_handlers([arrivals])
    return server


def _health_handlers(service: health.aio.HealthServicer, arrivals: Arrivals) -> dict[str, Any]:
    coding = HealthCheckRequest.FromString, HealthCheckResponse.SerializeToString
    return {
        "Check": grpc.unary_unary_rpc_method_handler(arrivals.counting(service.Check), *coding),
        "Watch": grpc.unary_stream_rpc_method_handler(arrivals.counting(service.Watch), *coding),
    }


class _Endpoint:
    """Messages pass as bytes, so that a malformed one gets a reason and an update is encoded once."""

    def __init__(
        self, method: Method, dispatcher: Dispatcher, meters: Meters, limits: Limits, arrivals: Arrivals
    ) -> None:
        self._arrivals = arrivals
        self._method = method
        self._dispatcher = dispatcher
        self._meter = meters.on("grpc")[method.name]
        self._names_session = "session_id" in method.descriptor.input_type.fields_by_name
        self._limits = limits

    def handler(self) -> Any:
        """Every call is taken as a client's stream, since otherwise grpcio reads it before we can refuse."""
        if self._method.descriptor.server_streaming:
            return grpc.stream_stream_rpc_method_handler(self._stream)
        return grpc.stream_unary_rpc_method_handler(self._unary)

    async def _unary(self, _: object, context: Context) -> bytes:
        self._arrivals.taken_up += 1
        call, outcome = _Call(context), CANCELLED
        try:
            response = await self._dispatcher.call(self._method, call.credential(), partial(self._open, call))
            outcome = OK
            if len(wire := to_wire(response)) > SMALL_BYTES and not context.done():
                release = hold_unread_reply(len(wire))
                context.add_done_callback(lambda _: release())
            return wire
        except Refusal as refusal:
            await call.abort(refusal)
        finally:
            call.finish(self._meter, outcome)

    async def _stream(self, _: object, context: Context) -> None:
        """A client ends a stream by leaving, so that counts as OK."""
        self._arrivals.taken_up += 1
        call = _Call(context)
        try:
            parts = self._dispatcher.stream(self._method, call.credential(), partial(self._open, call))
            async with aclosing(parts):
                await write_all(context, parts, self._limits.slow_seconds)
        except Refusal as refusal:
            await call.abort(refusal)
        finally:
            call.finish(self._meter)

    async def _open(self, call: "_Call", account: Account) -> Any:
        if self._method.descriptor.client_streaming:
            return self._requests(call.context)
        # A move is never refused for being late, which on a starved machine any message can be.
        bytes_if_late = 0 if self._method.kind is MOVE else _receivable(self._limits)
        request = await read_request(call.context, account, bytes_if_late)
        account.hold_request(min(len(request), self._method.max_bytes))
        message: Any = from_wire(self._method, request)
        if self._names_session:
            call.session_id = message.session_id
        return message

    async def _requests(self, context: Context) -> AsyncIterator[Message]:
        try:
            while (request := await context.read()) is not grpc.aio.EOF:
                yield from_wire(self._method, request)
        except grpc.aio.BaseError:
            raise draining() from None  # grpcio refuses to read on once its server has stopped.


class _Call(Call):
    __slots__ = ("context",)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def credential(self) -> str:
        return bearer(self.header(b"authorization"))

    def header(self, name: bytes) -> str:
        wanted = name.decode()
        for key, value in self.context.invocation_metadata():
            if key == wanted:
                return str(value)
        return ""

    async def abort(self, refusal: Refusal) -> NoReturn:
        # Its frames hold the request and this call, which would keep both until the next collection.
        self.refusal = refusal.with_traceback(None)
        status = rpc_status(refusal, self.request_id)
        trailers = [
            ("grpc-status-details-bin", status.SerializeToString()),
            ("x-request-id", self.request_id),
        ]
        if refusal.retry_after is not None:
            trailers.append(("grpc-retry-pushback-ms", str(math.ceil(refusal.retry_after * 1000))))
        await self.context.abort(_CODES[status.code], status.message, tuple(trailers))
        raise AssertionError("abort always raises")


def _receivable(limits: Limits) -> int:
    """Twice the limit, so that a request that is merely too large is told so with a reason."""
    return 2 * max(limits.max_request_bytes, SMALL_BYTES)


def _milliseconds(seconds: float) -> int:
    return min(round(seconds * 1000), _NEVER) or _NEVER
