"""The REST transport: every annotated RPC, with no code of its own for any."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from google.protobuf.message import Message

from parlour_kit.engine.errors import Reason, Refusal, invalid, quoted
from parlour_kit.engine.spelling import whole_number
from parlour_server.access.account import Account
from parlour_server.access.callers import Role
from parlour_server.transport.dispatch import Dispatcher, bearer
from parlour_server.transport.http import json_in
from parlour_server.transport.http.exchange import PRIVATE, Exchange, Header, has_body
from parlour_server.transport.http.json_out import json_of
from parlour_server.transport.http.sse import send_events
from parlour_server.transport.methods import Method

_NO_FIELDS = (b"", b"{}", b"null")
_RAW_HEADERS = (*PRIVATE, (b"content-security-policy", b"default-src 'none'; style-src 'unsafe-inline'"))


class Rest:
    def __init__(self, methods: Iterable[Method], dispatcher: Dispatcher, dead_seconds: float) -> None:
        self._dead_seconds = dead_seconds
        self._dispatcher = dispatcher
        # Grouped by the word after the colon, so that most calls try just one pattern.
        self._by_action: dict[str, list[tuple[re.Pattern[str], Method]]] = {}
        for method in methods:
            if method.template:
                pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/:]+)", method.template))
                self._by_action.setdefault(method.template.partition(":")[2], []).append((pattern, method))

    async def serve(self, exchange: Exchange) -> None:
        method, path_fields = self._route(exchange.verb, exchange.path)
        exchange.name, exchange.session_id = method.name, path_fields.get("session_id", "")
        exchange.route = method.template
        parameters = json_in.read_query(exchange.query) if exchange.query else {}
        credential = self._credential(exchange, parameters.pop("token", None))
        is_raw = _wants_raw(method, parameters.pop("alt", None))
        if "request_id" not in method.descriptor.input_type.fields_by_name:
            exchange.drop_if_gone()  # A change is seen through, as a page may send one while it closes.
        read = partial(self._read, exchange, method, path_fields, parameters)
        if method.can_resume:
            exchange.drop_if_dead(self._dead_seconds)
        if method.descriptor.server_streaming:
            await send_events(exchange, self._dispatcher.stream(method, credential, read))
            return
        response: Any = await self._dispatcher.call(method, credential, read)
        if is_raw:
            await exchange.reply(response.content, response.media_type.encode(), 200, _raw_headers(response))
        else:
            await exchange.reply(await json_of(response))

    def _route(self, verb: str, path: str) -> tuple[Method, dict[str, str]]:
        """The method, and the fields that the path gives."""
        verbs = []
        for pattern, method in self._by_action.get(path.partition(":")[2], ()):
            if match := pattern.fullmatch(path):
                if method.verb == verb:
                    return method, match.groupdict()
                verbs.append(method.verb)
        if verbs:
            message = f"this route takes {' or '.join(verbs)}, not {quoted(verb)}"
            raise Refusal(Reason.WRONG_METHOD, message, {"allow": ", ".join(verbs)})
        raise Refusal(Reason.UNKNOWN_ROUTE, f"there is no route {quoted(path, 80)}; /docs lists them")

    async def _read(
        self,
        exchange: Exchange,
        method: Method,
        path_fields: dict[str, str],
        parameters: dict[str, list[str]],
        account: Account,
    ) -> Message:
        if method.verb != "POST":
            body = await exchange.body(method.max_bytes, account) if has_body(exchange.headers) else b""
            if body.strip() not in _NO_FIELDS:
                raise invalid(f"{method.name} takes its fields in the query, not in the body")
            request = json_in.from_query(method, parameters)
        elif parameters:
            raise invalid(f"{method.name} takes its fields in the body, not in the query")
        else:
            self._check_content_type(exchange)
            request = await json_in.from_body(method, await exchange.body(method.max_bytes, account))
        for name, value in path_fields.items():
            if getattr(request, name) not in ("", value):
                raise invalid(f"the request's {name} is not the one in its path")
            setattr(request, name, value)
        if method.can_resume and (last_seen := exchange.header(b"last-event-id")):
            request.after_version = _read_version(last_seen)  # type: ignore[attr-defined]
            request.ClearField("seen_time")  # It was of the version in the URL.
        return request

    def _credential(self, exchange: Exchange, in_query: list[str] | None) -> str:
        if in_query is None:
            return bearer(exchange.header(b"authorization"))
        # URLs end up in logs and histories, so nothing that can change a game belongs in one.
        if not in_query[0] or self._dispatcher.gate.identify(in_query[0]).role is not Role.WATCH:
            raise Refusal(
                Reason.NOT_ALLOWED, "only a watch token may go in the query; use the authorization header"
            )
        return in_query[0]

    def _check_content_type(self, exchange: Exchange) -> None:
        """Any web page can post a form to an open server, but JSON needs the server's consent."""
        if self._dispatcher.gate.is_open and exchange.content_type != "application/json":
            message = f"send `content-type: application/json`, not {quoted(exchange.content_type)}"
            raise Refusal(Reason.WRONG_CONTENT_TYPE, message)


def _wants_raw(method: Method, alt: list[str] | None) -> bool:
    gives_media = "media_type" in method.descriptor.output_type.fields_by_name
    if alt is not None and not (alt == ["media"] and gives_media):
        raise invalid("`alt` can only be `media`, on a call that gives a picture or a file")
    return alt is not None


def _raw_headers(response: Message) -> tuple[Header, ...]:
    """A game file is to be saved, and a picture shown."""
    if name := getattr(response, "file_name", ""):
        return (*_RAW_HEADERS, (b"content-disposition", f'attachment; filename="{name}"'.encode()))
    return _RAW_HEADERS


def _read_version(text: str) -> int:
    version = whole_number(text, 0, 999_999_999)
    if version is None:
        raise invalid(f"Last-Event-ID must be a version, not {quoted(text)}")
    return version
