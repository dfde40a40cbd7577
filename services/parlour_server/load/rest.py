"""REST and JSON, for which no Python client is shipped. Routes come from the generated descriptors."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager
from copy import copy
from functools import cache
from typing import Any, Self, TypeVar

import aiohttp
import grpc
import orjson
from google.api import annotations_pb2
from google.protobuf.json_format import ParseDict, ParseError
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from picows import WSMsgType

from parlour.errors import ParlourError, from_http, unreachable
from parlour.v1.event_pb2 import Event
from parlour.v1.session_service_pb2 import PlayError, PlayResponse, WatchSessionRequest, WatchSessionResponse
from parlour.websocket import Subprotocol
from parlour_server.messages.json_out import to_dict, to_json

Response = TypeVar("Response", bound=Message)
ReadEvent = Callable[[dict[str, Any]], Event]

MAX_LINE = 1 << 20

_READ = {name: name for name in ("id", "version", "state", "tag", "watched")} | {
    "sessionId": "session_id",
    "toMove": "to_move",
    "legalMoves": "legal_moves",
    "seatTokens": "seat_tokens",
    "watchToken": "watch_token",
    "serverVersion": "server_version",
    "defaultSeats": "default_seats",
    "hasSecrets": "has_secrets",
}
"""The plain fields that a load test reads."""


def whole_event(event: dict[str, Any]) -> Event:
    """For comparing with one that came in binary."""
    return ParseDict(event, Event(), ignore_unknown_fields=True)


def quick_event(event: dict[str, Any]) -> Event:
    """For comparing with others that came in JSON. That JSON stands in for its label and all else."""
    whole = orjson.dumps(event, option=orjson.OPT_SORT_KEYS).decode()
    return Event(version=event["version"], move=event.get("move", ""), label=whole)


JSON = Subprotocol(
    "parlour.v1.json", WSMsgType.TEXT, to_json, lambda text: _read(PlayResponse, text, quick_event)
)


class RestClient:
    """The part of `AsyncClient` that a load test uses."""

    def __init__(self, url: str, token: str, read_event: ReadEvent) -> None:
        self._url = url.rstrip("/")
        self._token = token
        self._read_event = read_event
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
            read_bufsize=MAX_LINE,
        )

    def with_token(self, token: str) -> Self:
        other = copy(self)
        other._token = token
        return other

    async def call(self, request: Message) -> Any:
        async with self._fetch(request) as response:
            return _read(_route(request.DESCRIPTOR)[2], await response.read(), self._read_event)

    async def watch(self, session_id: str, *, brief: bool) -> AsyncGenerator[WatchSessionResponse, None]:
        async with self._fetch(WatchSessionRequest(session_id=session_id, brief=brief)) as response:
            async for line in response.content:
                if line.startswith(b'data: {"error":'):
                    raise from_http(response.status, line[5:])
                if line.startswith(b"data:"):
                    yield _read(WatchSessionResponse, line[5:], self._read_event)
        raise unreachable("the server ended a watch")

    async def close(self) -> None:
        await self._http.close()

    @asynccontextmanager
    async def _fetch(self, request: Message) -> AsyncIterator[aiohttp.ClientResponse]:
        (verb, path, _), fields = _route(request.DESCRIPTOR), to_dict(request)
        path = path.format(session_id=fields.pop("sessionId", ""), game=getattr(request, "game", ""))
        headers = {"authorization": f"Bearer {self._token}"} if self._token else {}
        given: dict[str, Any] = {"json": fields}
        if verb != "POST":
            given = {"params": {name: "true" if value is True else value for name, value in fields.items()}}
        try:
            async with self._http.request(
                verb, self._url + path, headers=headers, allow_redirects=False, **given
            ) as response:
                if response.status != 200:
                    raise from_http(response.status, await response.read())
                yield response
        except aiohttp.ClientResponseError:
            raise _unreadable("HTTP: give the gRPC port as host:port") from None
        except (aiohttp.ClientError, OSError) as error:
            raise unreachable(str(error)) from None


@cache
def _route(request: Any) -> tuple[str, str, type[Message]]:
    """The verb, the path and the response that go with a request's descriptor."""
    (service,) = request.file.services_by_name.values()
    method = service.methods_by_name[request.name.removesuffix("Request")]
    rule = method.GetOptions().Extensions[annotations_pb2.http]
    verb = rule.WhichOneof("pattern")
    return verb.upper(), getattr(rule, verb), GetMessageClass(method.output_type)


def _read(kind: type[Response], text: bytes, read_event: ReadEvent) -> Response:
    """In part, since `json_format` takes longer to read a session than the server does to play a move."""
    try:
        return kind(**_fields(orjson.loads(text), read_event))
    except (ValueError, LookupError, TypeError, AttributeError, ParseError):
        raise _unreadable("the JSON of a Parlour server") from None


def _fields(body: dict[str, Any], read_event: ReadEvent) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in body.items():
        if name in _READ:
            fields[_READ[name]] = value
        elif name in ("session", "position"):
            fields[name] = _fields(value, read_event)
        elif name == "events":
            fields[name] = map(read_event, value)
        elif name == "games":
            fields[name] = [_fields(game, read_event) for game in value]
        elif name == "error":
            fields[name] = ParseDict(value, PlayError())
    return fields


def _unreadable(what: str) -> ParlourError:
    return ParlourError(grpc.StatusCode.UNKNOWN, "UNREADABLE", f"the answer is not {what}")
