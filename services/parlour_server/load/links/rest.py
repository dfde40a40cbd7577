"""REST calls, with server-sent events for each watch. Routes come from the generated descriptors."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

import aiohttp
import orjson
from google.api import annotations_pb2
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from parlour.v1 import rules_service_pb2, session_service_pb2
from parlour_server.load.links.link import Failure, Link, Reply, ServerFacts, Told
from parlour_server.load.plan import Target

MAX_LINE = 1 << 20
JSON_ERRORS = (ValueError, LookupError, TypeError, AttributeError)
"""What reading the JSON of some other server raises."""

_METHODS = {
    method.input_type.name: method
    for module in (rules_service_pb2, session_service_pb2)
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


class RestLink(Link):
    def __init__(self, target: Target) -> None:
        super().__init__()
        self._url = target.address.rstrip("/")
        self._http: aiohttp.ClientSession | None = None
        """Made by the first call, since a player on a WebSocket makes none."""

    async def facts(self, key: str) -> ServerFacts:
        async with self._fetch(rules_service_pb2.ListGamesRequest(), key) as response:
            listed = orjson.loads(await response.read())
            seat_counts = {game["id"]: game["defaultSeats"] for game in listed["games"]}
            return ServerFacts(str(listed.get("serverVersion", "")), seat_counts)

    async def call(self, request: Message, token: str) -> Reply:
        async with self._fetch(request, token) as response:
            return read_json(orjson.loads(await response.read()))

    async def _updates(self, request: Message, token: str) -> AsyncGenerator[Reply, None]:
        async with self._fetch(request, token) as response:
            async for line in response.content:
                if line.startswith(b"data:"):
                    update = orjson.loads(line[5:])
                    if "error" in update:
                        raise _refusal(update)
                    yield read_json(update)

    async def close(self) -> None:
        await super().close()
        if self._http:
            await self._http.close()

    @asynccontextmanager
    async def _fetch(self, request: Message, token: str) -> AsyncIterator[aiohttp.ClientResponse]:
        verb, path, has_body = _route(request.DESCRIPTOR.name)
        fields = MessageToDict(request)
        url = self._url + path.format(
            session_id=fields.pop("sessionId", ""), game=getattr(request, "game", "")
        )
        headers = {"content-type": "application/json"} if has_body else {}
        if token:
            headers["authorization"] = f"Bearer {token}"
        given: dict[str, Any] = {"data": orjson.dumps(fields)} if has_body else {"params": _query(fields)}
        self._http = self._http or _new_pool()
        try:
            async with self._http.request(
                verb, url, headers=headers, allow_redirects=False, **given
            ) as response:
                if response.status != 200:
                    raise failure_of_status(response.status, await response.read())
                yield response
        except aiohttp.ClientResponseError:
            raise Failure("UNREADABLE", "the answer is not HTTP: give the gRPC port as host:port") from None
        except (aiohttp.ClientError, OSError) as error:
            raise Failure("UNAVAILABLE", str(error)) from None
        except JSON_ERRORS:
            raise Failure("UNREADABLE", "the answer is not the JSON of a Parlour server") from None


def _new_pool() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(),
        cookie_jar=aiohttp.DummyCookieJar(),
        read_bufsize=MAX_LINE,
    )


@cache
def _route(request_name: str) -> tuple[str, str, bool]:
    rule = _METHODS[request_name].GetOptions().Extensions[annotations_pb2.http]
    verb = rule.WhichOneof("pattern")
    return verb.upper(), getattr(rule, verb), bool(rule.body)


def _query(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: "true" if value is True else value for name, value in fields.items()}


def read_json(body: Any) -> Reply:
    """By hand, since `json_format` takes longer to read a position than the server does to play a move."""
    session = body.get("session", {})
    position = (session or body).get("position", {})
    return Reply(
        [Told(event["version"], event.get("move", ""), event) for event in body.get("events", ())],
        session.get("id", ""),
        session.get("version", 0),
        position.get("state", ""),
        position.get("toMove", 0),
        position.get("legalMoves", ()),
        body.get("seatTokens", ()),
        body.get("watchToken", ""),
    )


def failure_of_status(status: int, body: bytes) -> Failure:
    try:
        return _refusal(orjson.loads(body))
    except (ValueError, LookupError, TypeError):
        return Failure(f"HTTP_{status}", "the answer is not a refusal by a Parlour server")


def _refusal(body: Any) -> Failure:
    return Failure(str(body["error"]["details"][0]["reason"]), str(body["error"]["message"]))
