"""The gRPC transport."""

from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message
from grpc_health.v1 import health, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from parlour_server.engine.errors import Refusal
from parlour_server.limits import Limits, at_most, invalid
from parlour_server.transport.dispatch import Dispatcher, bearer
from parlour_server.transport.errors import rpc_status
from parlour_server.transport.methods import Method

Context = Any

_CODES = {code.value[0]: code for code in grpc.StatusCode}


def grpc_server(
    methods: Sequence[Method],
    dispatcher: Dispatcher,
    limits: Limits,
    health_service: health.aio.HealthServicer,
) -> grpc.aio.Server:
    server = grpc.aio.server(
        options=[
            # On by default, and then a second server would silently share the port.
            ("grpc.so_reuseport", 0),
            # Twice the limit, so that a request that is merely too large is told so with a reason.
            ("grpc.max_receive_message_length", 2 * limits.max_request_bytes),
            # Without these a burst of calls is cancelled, not shed with a retry delay.
            ("grpc.server.max_pending_requests", 20_000),
            ("grpc.server.max_pending_requests_hard_limit", 30_000),
            ("grpc.keepalive_time_ms", 60_000),
            ("grpc.keepalive_permit_without_calls", 1),
            ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
        ]
    )
    services: dict[str, dict[str, Any]] = {}
    for method in methods:
        handlers = services.setdefault(method.descriptor.containing_service.full_name, {})
        handlers[method.name] = _Endpoint(method, dispatcher, limits).handler()
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler(*service) for service in services.items()]
    )
    health_pb2_grpc.add_HealthServicer_to_server(health_service, server)
    reflection.enable_server_reflection([*services, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    return server


class _Endpoint:
    """Messages pass as bytes, so that a malformed one gets a reason and an update is encoded once."""

    def __init__(self, method: Method, dispatcher: Dispatcher, limits: Limits) -> None:
        self._method = method
        self._dispatcher = dispatcher
        self._max_bytes = limits.max_request_bytes

    def handler(self) -> Any:
        if self._method.descriptor.client_streaming:
            return grpc.stream_stream_rpc_method_handler(self._both_ways)
        if self._method.descriptor.server_streaming:
            return grpc.unary_stream_rpc_method_handler(self._one_way)
        return grpc.unary_unary_rpc_method_handler(self._unary)

    async def _unary(self, request: bytes, context: Context) -> bytes:
        try:
            response = await self._dispatcher.call(self._method, _credential(context), self._read(request))
        except Refusal as refusal:
            await _abort(context, refusal)
        return response.SerializeToString()

    async def _one_way(self, request: bytes, context: Context) -> None:
        try:
            await self._send(context, self._read(request))
        except Refusal as refusal:
            await _abort(context, refusal)

    async def _both_ways(self, _: object, context: Context) -> None:
        try:
            await self._send(context, self._requests(context))
        except Refusal as refusal:
            await _abort(context, refusal)

    async def _send(self, context: Context, request: object) -> None:
        async with aclosing(self._dispatcher.stream(self._method, _credential(context), request)) as parts:
            async for part in parts:
                try:
                    await context.write(part.wire)
                except (grpc.aio.InternalError, grpc.aio.UsageError):
                    return  # The client has gone.

    async def _requests(self, context: Context) -> AsyncIterator[Message]:
        while (request := await context.read()) is not grpc.aio.EOF:
            yield self._read(request)

    def _read(self, request: bytes) -> Message:
        at_most("a request", len(request), self._max_bytes, "bytes")
        try:
            return self._method.request.FromString(request)
        except DecodeError:
            raise invalid(f"the bytes are not a {self._method.descriptor.input_type.name}") from None


def _credential(context: Context) -> str:
    for name, value in context.invocation_metadata():
        if name == "authorization":
            return bearer(value)
    return ""


async def _abort(context: Context, refusal: Refusal) -> NoReturn:
    status = rpc_status(refusal)
    details = (("grpc-status-details-bin", status.SerializeToString()),)
    await context.abort(_CODES[status.code], status.message, details)
    raise AssertionError("abort always raises")
