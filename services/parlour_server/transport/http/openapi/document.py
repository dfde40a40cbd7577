"""The OpenAPI document, derived from the tables that route, authorise and refuse the calls."""

from collections.abc import Sequence
from typing import Any

from parlour.version import __version__
from parlour_server.access.callers import ALLOWED, Role
from parlour_server.transport.http.json_in import nested_type
from parlour_server.transport.http.openapi import refusals
from parlour_server.transport.http.openapi.comments import comment
from parlour_server.transport.http.openapi.schemas import Json, Schemas, reference
from parlour_server.transport.methods import Method

_ABOUT = """\
The REST form of Parlour's gRPC API. Bodies are standard protobuf JSON: bytes are base64, and a reply \
leaves out any field that is 0, false or empty, unless its absence has a meaning, as a seat's does. \
Ignore fields and enum values that you do not know.

Every refusal is an `Error`. Branch on `error.details[0].reason`.
"""
_OPEN = "\nThis server has no API keys, so a call with no credential may do all that a key may."

_SECURITY_SCHEMES = {
    "bearer": {"type": "http", "scheme": "bearer", "description": "An API key, or a session's token."},
    "watchToken": {
        "type": "apiKey",
        "in": "query",
        "name": "token",
        "description": "A watch token, for `EventSource` and `<img>`. No other credential may go in a URL.",
    },
}
_CALLERS = {
    Role.KEY: "an API key",
    Role.SEAT: "a seat token",
    Role.WATCH: "a watch token",
    Role.INVITE: "an invite token",
    Role.STRANGER: "anyone if the session is public",
}
_SEGMENT = {"type": "string", "pattern": "^[^/:]+$"}
_ALT = {
    "name": "alt",
    "in": "query",
    "description": "With `media`, the reply is the bare `content` under its own media type, not JSON.",
    "schema": {"type": "string", "enum": ["media"]},
}
_LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "Takes the place of `afterVersion`. `EventSource` sends it when it reconnects.",
    "schema": {"type": "string", "pattern": "^[0-9]{1,9}$"},
}
_EVENTS = """\
Server-sent events, without end. Each has its `version` as its `id`, and a `{}` as its `data`. A watch that \
is cut off ends with an event named `error`, whose `data` is an `Error`.\
"""
_STEPS = """\
Server-sent events, each with a `{}` as its `data`. The last has the `summary`. A review that fails ends \
with an event named `error` instead, whose `data` is an `Error`.\
"""
# Enough for a first game from the reference, which would otherwise fill every field with nonsense.
_EXAMPLES: dict[str, Json] = {
    "StartGame": {"drawChance": True},
    "CreateSession": {"game": "tic-tac-toe"},
    "SubmitMove": {"move": "5"},
}


def document(methods: Sequence[Method], is_open: bool) -> Json:
    schemas, paths = Schemas(), dict[str, Json]()
    routed = [method for method in methods if method.template]
    for method in routed:
        names = {field.name: f"{{{field.json_name}}}" for field in method.descriptor.input_type.fields}
        operation = _operation(method, schemas, is_open)
        paths.setdefault(method.template.format(**names), {})[method.verb.lower()] = operation
    services = dict.fromkeys(method.descriptor.containing_service for method in routed)
    statuses = sorted({status for method in routed for status in refusals.statuses(method)})
    return {
        "openapi": "3.1.0",
        "info": {"title": "Parlour", "version": __version__, "description": _ABOUT + _OPEN * is_open},
        # Relative to this document, so that it holds behind a proxy's prefix.
        "servers": [{"url": "."}],
        "tags": [{"name": service.name, "description": comment(service.full_name)} for service in services],
        "paths": paths,
        "components": {
            "schemas": dict(sorted((schemas.named | refusals.SCHEMAS).items())),
            "responses": {f"Refused{status}": refusals.response(status) for status in statuses},
            "securitySchemes": _SECURITY_SCHEMES,
        },
    }


def _operation(method: Method, schemas: Schemas, is_open: bool) -> Json:
    rpc, roles = method.descriptor, ALLOWED[method.name]
    in_path = [field for field in rpc.input_type.fields if f"{{{field.name}}}" in method.template]
    others = [field for field in rpc.input_type.fields if field not in in_path]
    parameters: list[Json] = [_parameter(field, "path", _SEGMENT) | {"required": True} for field in in_path]
    summary, stop, more = comment(rpc.full_name).partition(". ")
    callers = ", ".join(words for role, words in _CALLERS.items() if role in roles)
    operation: Json = {
        "operationId": method.name,
        "tags": [rpc.containing_service.name],
        "summary": summary + stop.strip(),
        "description": f"{more} Open to: {callers}.".lstrip(),
        "security": [
            {"bearer": []},
            *([{"watchToken": []}] if Role.WATCH in roles else []),
            *([{}] if is_open or Role.STRANGER in roles else []),
        ],
        "parameters": parameters,
    }
    if method.verb == "POST":
        body: Json = {"schema": schemas.body(rpc.input_type, others)}
        if method.name in _EXAMPLES:
            body["example"] = _EXAMPLES[method.name]
        operation["requestBody"] = {"required": True, "content": {"application/json": body}}
    else:
        for outer in others:
            nested = nested_type(outer)
            for field in nested.fields if nested else [outer]:
                name = field.json_name if field is outer else f"{outer.json_name}.{field.json_name}"
                parameters.append(_parameter(field, "query", schemas.field(field)) | {"name": name})

    reply = schemas.message(rpc.output_type)
    success: Json = {"description": comment(rpc.output_type.full_name)}
    if rpc.server_streaming:
        parameters += [_LAST_EVENT_ID] * method.can_resume
        success["description"] = (_EVENTS if method.can_resume else _STEPS).format(rpc.output_type.name)
        success["content"] = {"text/event-stream": {"schema": {"type": "string"}, "x-data-schema": reply}}
    else:
        success["content"] = {"application/json": {"schema": reply}}
    if "media_type" in rpc.output_type.fields_by_name:
        parameters.append(_ALT)
        success["content"]["*/*"] = {"schema": {"type": "string", "format": "binary"}}
    operation["responses"] = {"200": success} | {
        str(status): reference(f"Refused{status}", "responses") for status in refusals.statuses(method)
    }
    return operation


def _parameter(field: Any, place: str, schema: Json) -> Json:
    return {"name": field.json_name, "in": place, "description": comment(field.full_name), "schema": schema}
