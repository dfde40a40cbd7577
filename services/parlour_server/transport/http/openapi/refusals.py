"""The errors, as `transport.statuses` and `Exchange.refuse` write them."""

from http import HTTPStatus

from google.rpc import code_pb2

from parlour_server.transport.http.openapi.schemas import Json, reference
from parlour_server.transport.methods import SESSIONS, Method
from parlour_server.transport.statuses import DOMAIN, STATUSES

_RETRY_AFTER = {"Retry-After": {"description": "The seconds to wait.", "schema": {"type": "integer"}}}
_REQUEST_ID = {"X-Request-Id": {"description": "The call's id in the log.", "schema": {"type": "string"}}}
_HEADERS: dict[int, Json] = {
    401: {"WWW-Authenticate": {"required": True, "schema": {"type": "string", "enum": ["Bearer"]}}},
    429: _RETRY_AFTER,
    503: _RETRY_AFTER,
}


def statuses(method: Method) -> list[HTTPStatus]:
    found = [400, 401, 403, 404, 413, 429, 500, 503]
    if method.verb == "POST":
        found += [408, 415]
    if method.verb != "GET" and method.descriptor.containing_service is SESSIONS:
        found.append(409)
    return [HTTPStatus(status) for status in sorted(found)]


def response(status: HTTPStatus) -> Json:
    reasons = ", ".join(f"`{reason}`" for reason, each in STATUSES.items() if each.http == status)
    return {
        "description": f"Refused: {reasons}.",
        "headers": _REQUEST_ID | _HEADERS.get(status, {}),
        "content": {"application/json": {"schema": reference("Error")}},
    }


def _text(description: str) -> Json:
    return {"type": "string", "description": description}


def _object(description: str, required: Json, **optional: Json) -> Json:
    properties = required | optional
    return {"type": "object", "description": description, "required": [*required], "properties": properties}


def _detail(name: str, description: str, required: Json, **optional: Json) -> Json:
    kind = {"type": "string", "enum": [f"type.googleapis.com/google.rpc.{name}"]}
    return _object(description, {"@type": kind} | required, **optional)


_CODES = sorted({code_pb2.Code.Name(status.code) for status in STATUSES.values()})

SCHEMAS = {
    "Error": _object("Any refusal.", {"error": reference("Status")}),
    "Status": _object(
        "What went wrong.",
        {
            "code": {"type": "integer", "description": "The HTTP status."},
            "status": _text("The gRPC code.") | {"enum": _CODES},
            "message": _text("What is wrong, for people."),
            "details": {
                "type": "array",
                "description": "First an ErrorInfo. There is a RetryInfo if trying again could help.",
                "minItems": 1,
                "items": {"oneOf": [reference(name) for name in ("ErrorInfo", "RetryInfo", "RequestInfo")]},
            },
        },
    ),
    "ErrorInfo": _detail(
        "ErrorInfo",
        "What is wrong, for programs.",
        {
            "reason": _text("A stable reason, such as `ILLEGAL_MOVE`. Later versions may add more."),
            "domain": _text("Who refused.") | {"enum": [DOMAIN]},
        },
        metadata={
            "type": "object",
            "description": "Facts, such as `current_version`.",
            "additionalProperties": {"type": "string"},
        },
    ),
    "RetryInfo": _detail(
        "RetryInfo",
        "When to try again.",
        {"retryDelay": _text("How long to wait, such as `0.200s`.") | {"pattern": r"^[0-9]+(\.[0-9]+)?s$"}},
    ),
    "RequestInfo": _detail(
        "RequestInfo", "Which call this was.", {"requestId": _text("Its id in the server's log.")}
    ),
}
