"""How a call is described in a trace, by OpenTelemetry's conventions for RPC and HTTP servers."""

from google.rpc import code_pb2 as codes

from parlour_server.telemetry.calls import Call, Meter
from parlour_server.telemetry.counts import CANCELLED
from parlour_server.transport.methods import RULES, SESSIONS
from parlour_server.transport.statuses import HTTP_STATUSES, STATUSES

_FULL_NAMES = {
    method.name: f"{service.full_name}/{method.name}"
    for service in (RULES, SESSIONS)
    for method in service.methods
}


def span_attributes(call: Call, meter: Meter, outcome: str) -> dict[str, str | int]:
    """They have an `error.type` only if the failure is the server's, and not its caller's."""
    attributes = call.protocol_attributes()
    status = STATUSES[call.refusal.reason] if call.refusal else None
    if meter.transport == "rest":
        has_failed = status is not None and status.http >= 500
    else:
        code = status.code if status else codes.CANCELLED if outcome == CANCELLED else codes.OK
        has_failed = HTTP_STATUSES.get(code, 200) >= 500
        is_connect = attributes.setdefault("rpc.system.name", "grpc") == "connectrpc"
        attributes["rpc.method"] = _FULL_NAMES.get(meter.name, "_OTHER")
        attributes["rpc.status_code"] = codes.Code.Name(code).lower() if is_connect else codes.Code.Name(code)
    if has_failed:
        attributes["error.type"] = str(outcome)
    return attributes
