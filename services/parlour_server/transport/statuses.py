"""A refusal as the transports send it, by the one table of each reason's gRPC code and HTTP status."""

from typing import Any, NamedTuple

from google.protobuf.json_format import MessageToDict
from google.rpc import code_pb2 as codes
from google.rpc import error_details_pb2, status_pb2

from parlour_kit.engine.errors import Reason, Refusal

DOMAIN = "parlour"
MAX_MESSAGE = 600
"""A gRPC status travels twice in headers, of which clients accept 8 KiB."""


class Status(NamedTuple):
    code: int
    http: int


_REASONS = {
    Status(codes.INVALID_ARGUMENT, 400): (
        Reason.INVALID_OPTION,
        Reason.INVALID_SEAT_COUNT,
        Reason.INVALID_POSITION,
        Reason.INVALID_STATE,
        Reason.MALFORMED_MOVE,
        Reason.ILLEGAL_MOVE,
        Reason.AMBIGUOUS_MOVE,
        Reason.ILLEGAL_PICK,
        Reason.INVALID_RECORD,
        Reason.UNSUPPORTED_FORMAT,
        Reason.INVALID_REQUEST,
        Reason.REQUEST_ID_REUSED,
    ),
    Status(codes.FAILED_PRECONDITION, 400): (
        Reason.GAME_OVER,
        Reason.AWAITING_CHANCE,
        Reason.NOT_YOUR_TURN,
        Reason.NOT_STARTED,
        Reason.PAUSED,
        Reason.NOT_PAUSED,
        Reason.NO_CLOCK,
        Reason.SEAT_OUT,
        Reason.SEED_GIVEN,
        Reason.INVALID_OFFER,
        Reason.NO_OFFER,
        Reason.TOO_MANY_OFFERS,
        Reason.TOO_MANY_EVENTS,
    ),
    Status(codes.OUT_OF_RANGE, 400): (Reason.VERSION_AHEAD,),
    Status(codes.UNAUTHENTICATED, 401): (Reason.UNAUTHENTICATED, Reason.TOKEN_REVOKED, Reason.TOKEN_EXPIRED),
    Status(codes.PERMISSION_DENIED, 403): (Reason.NOT_ALLOWED, Reason.FORBIDDEN_BY_POLICY, Reason.WRONG_HOST),
    Status(codes.NOT_FOUND, 404): (Reason.UNKNOWN_GAME, Reason.UNKNOWN_ROUTE, Reason.SESSION_NOT_FOUND),
    Status(codes.UNIMPLEMENTED, 405): (Reason.WRONG_METHOD,),
    Status(codes.DEADLINE_EXCEEDED, 408): (Reason.REQUEST_TIMEOUT,),
    Status(codes.ABORTED, 409): (Reason.STALE_VERSION,),
    Status(codes.ALREADY_EXISTS, 409): (Reason.SEAT_TAKEN, Reason.ALREADY_SEATED),
    Status(codes.INVALID_ARGUMENT, 413): (Reason.TOO_LARGE,),
    Status(codes.INVALID_ARGUMENT, 415): (Reason.WRONG_CONTENT_TYPE,),
    Status(codes.RESOURCE_EXHAUSTED, 429): (
        Reason.RATE_LIMITED,
        Reason.TOO_MANY_STREAMS,
        Reason.SLOW_WATCHER,
        Reason.OVERLOADED,
        Reason.QUOTA_EXCEEDED,
        Reason.STORE_NEARLY_FULL,
    ),
    Status(codes.INTERNAL, 500): (Reason.INTERNAL, Reason.ENGINE_FAILED),
    Status(codes.DATA_LOSS, 500): (Reason.CORRUPT_SESSION,),
    Status(codes.UNIMPLEMENTED, 501): (Reason.RULES_ONLY, Reason.UNSUPPORTED_PROTOCOL),
    Status(codes.UNAVAILABLE, 503): (
        Reason.DRAINING,
        Reason.STORE_UNAVAILABLE,
        Reason.NEWER_FORMAT,
        Reason.GAME_NOT_INSTALLED,
    ),
}

STATUSES = {reason: status for status, reasons in _REASONS.items() for reason in reasons}

HTTP_STATUSES = {
    codes.INVALID_ARGUMENT: 400,
    codes.FAILED_PRECONDITION: 400,
    codes.OUT_OF_RANGE: 400,
    codes.UNAUTHENTICATED: 401,
    codes.PERMISSION_DENIED: 403,
    codes.NOT_FOUND: 404,
    codes.ALREADY_EXISTS: 409,
    codes.ABORTED: 409,
    codes.RESOURCE_EXHAUSTED: 429,
    codes.INTERNAL: 500,
    codes.DATA_LOSS: 500,
    codes.UNIMPLEMENTED: 501,
    codes.UNAVAILABLE: 503,
    codes.DEADLINE_EXCEEDED: 504,
}
"""By code, as Connect and traces have them. REST's go by the reason."""


def rpc_status(refusal: Refusal, request_id: str) -> Any:
    status = status_pb2.Status(code=STATUSES[refusal.reason].code, message=refusal.message[:MAX_MESSAGE])
    info = error_details_pb2.ErrorInfo(reason=refusal.reason, domain=DOMAIN, metadata=refusal.details)
    status.details.add().Pack(info)
    if refusal.retry_after is not None:
        retry = error_details_pb2.RetryInfo()
        retry.retry_delay.FromMilliseconds(round(refusal.retry_after * 1000))
        status.details.add().Pack(retry)
    status.details.add().Pack(error_details_pb2.RequestInfo(request_id=request_id))
    return status


def error_json(refusal: Refusal, request_id: str) -> dict[str, Any]:
    code, http = STATUSES[refusal.reason]
    status = MessageToDict(rpc_status(refusal, request_id))
    return {"error": status | {"code": http, "status": codes.Code.Name(code)}}
