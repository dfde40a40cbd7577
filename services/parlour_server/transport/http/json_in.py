"""A request message from JSON, or from a REST call's query."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import orjson
from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from parlour_kit.engine.errors import Refusal, invalid, quoted
from parlour_server.access.account import in_slices
from parlour_server.access.limits import at_most
from parlour_server.transport.http.unknown_fields import drop_unknown
from parlour_server.transport.methods import Method

Request = TypeVar("Request", bound=Message)

MAX_PARAMETERS = 256
MAX_DEPTH = 16
MAX_VALUES = 100_000
MAX_OBJECTS = 1024
MAX_ITEM_VALUES = 8192
VALUES_A_PIECE = 100

_FLAGS = {"true": True, "false": False}


def read_query(query: bytes) -> dict[str, list[str]]:
    parameters: dict[str, list[str]] = {}
    try:
        pairs = parse_qsl(
            query.decode(), keep_blank_values=True, errors="strict", max_num_fields=MAX_PARAMETERS
        )
    except ValueError:
        raise invalid(f"the query is not UTF-8, or has more than {MAX_PARAMETERS} parameters") from None
    for name, value in pairs:
        parameters.setdefault(name, []).append(value)
    return parameters


async def from_body(method: Method, body: bytes, drops_unknown: bool = False) -> Message:
    """Many values are parsed a few at a time."""
    # orjson cannot pause, and makes an object of every value.
    if len(body) > MAX_VALUES and sum(map(body.count, b",[{")) > MAX_VALUES:
        raise invalid(f"a request's JSON may have at most {MAX_VALUES} commas and brackets")
    parse, fields = partial(parse_known if drops_unknown else _parse, method.request), load(body)
    if _count([fields]) <= VALUES_A_PIECE:
        return parse(fields)
    request = method.request()
    await in_slices(map(request.MergeFrom, map(parse, _pieces(fields))))
    return request


def parse_known(kind: type[Request], fields: dict[str, Any]) -> Request:
    """Unknown fields are looked for only after a failure, so that other requests cost no more."""
    with suppress(Refusal):
        return _parse(kind, fields)
    drop_unknown(kind.DESCRIPTOR, fields)
    return _parse(kind, fields)


def from_query(method: Method, parameters: dict[str, list[str]]) -> Message:
    """A dotted name, such as `sight.seat`, reaches into a message."""
    request = dict[str, Any]()
    for whole_name, values in parameters.items():
        message_type, fields, name = method.descriptor.input_type, request, whole_name
        outer, _, inner = name.partition(".")
        nested = nested_type(message_type.fields_by_name.get(outer))
        if inner and nested and outer not in parameters:
            message_type, fields, name = nested, request.setdefault(outer, {}), inner
        field = message_type.fields_by_name.get(name) or message_type.fields_by_camelcase_name.get(name)
        if field is None:
            known = ", ".join(field.json_name for field in message_type.fields) or "none"
            raise invalid(f"{method.name} has no parameter {quoted(whole_name)}; it has {known}")
        if field.is_repeated:
            fields[name] = values
        elif len(values) > 1:
            raise invalid(f"the parameter {whole_name} is given more than once")
        else:
            is_flag = field.type == FieldDescriptor.TYPE_BOOL
            fields[name] = _FLAGS.get(values[0].lower(), values[0]) if is_flag else values[0]
    return _parse(method.request, request)


def nested_type(field: FieldDescriptor | None) -> Descriptor | None:
    """The type of a message that a query gives field by field. A time is one value."""
    kind = field.message_type if field else None
    return kind if kind and kind.name != "Timestamp" else None


def load(text: bytes) -> dict[str, Any]:
    try:
        fields = orjson.loads(text.removeprefix(b"\xef\xbb\xbf") or b"{}")
    except orjson.JSONDecodeError as error:
        raise invalid(f"the body is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise invalid("the body must be a JSON object")
    return fields


def _pieces(value: Any, depth: int = 0) -> Iterator[Any]:
    """Small documents whose messages, merged, are the message of this one."""
    if isinstance(value, dict) and value and depth < MAX_DEPTH:
        for name, member in value.items():
            for piece in _pieces(member, depth + 1):
                yield {name: piece}
    elif isinstance(value, list) and value:
        if isinstance(value[0], dict):
            at_most("a list", len(value), MAX_OBJECTS, "objects")
        step = 1 if isinstance(value[0], dict) else VALUES_A_PIECE
        for first in range(0, len(value), step):
            piece = value[first : first + step]
            at_most("an item of a list", _count(piece), MAX_ITEM_VALUES, "values")
            yield piece
    else:
        yield value


def _count(values: list[Any]) -> int:
    """With all that is nested in them."""
    values = list(values)
    for value in values:
        if isinstance(value, dict | list) and len(values) <= MAX_ITEM_VALUES:
            values += value.values() if isinstance(value, dict) else value
    return len(values)


def _parse(kind: type[Request], fields: dict[str, Any]) -> Request:
    try:
        return json_format.ParseDict(fields, kind(), max_recursion_depth=MAX_DEPTH)
    except (json_format.ParseError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise invalid(" ".join(str(error)[:500].split())) from None
