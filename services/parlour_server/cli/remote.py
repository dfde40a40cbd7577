"""Reaching the server that a command's `--server` names."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.client import BadStatusLine, HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

import click

from parlour import Client, ParlourError, Unavailable
from parlour._base import is_url
from parlour_server.terminal import printable, printable_lines

GRPC_SECONDS = 10
HTTP_SECONDS = 60


@contextmanager
def grpc_client(server: str, token: str, needs: str) -> Iterator[Client]:
    """`needs` says what --server must be, for when nothing answers gRPC there."""
    try:
        with Client(server, token, timeout=GRPC_SECONDS) as client:
            yield client
    except Unavailable as error:
        raise click.ClickException(printable(f"cannot use {server}: {error.message}. {needs}")) from None
    except ParlourError as error:
        raise click.ClickException(printable_lines(error.message)) from None


def get_of_session(
    server: str, token: str, session_id: str, route: str, query: Mapping[str, str], field: str
) -> dict[str, Any]:
    path = f"/v1/sessions/{quote(session_id, safe='')}{route}?{urlencode(query)}"
    return call_rest(server, token, path, field)


def call_rest(server: str, token: str, path: str, field: str, body: object = None) -> dict[str, Any]:
    """The reply, which has `field` if a Parlour server sent it. With a `body`, the call is a POST."""
    needs = "--server is the URL of the HTTP port, such as http://localhost:8080"
    if token and not (token.isascii() and token.strip().isprintable()):
        raise click.UsageError("the token holds characters that no token has")
    base = server if is_url(server) else f"http://{server}"
    try:
        status, text = _fetch(base.rstrip("/") + path, token, body)
    except (OSError, HTTPException, ValueError) as error:
        why = "its answer is not HTTP" if type(error) is BadStatusLine else getattr(error, "reason", error)
        raise click.ClickException(printable(f"cannot reach {server}: {why}; {needs}")) from None
    try:
        reply = dict(json.loads(text))
        if status == HTTPStatus.OK and field in reply:
            return reply
        message = str(reply["error"]["message"])
    except (ValueError, KeyError, TypeError):
        message = f"{server} answered {status}, and not as a Parlour server does; {needs}"
    raise click.ClickException(printable(message))


def _fetch(url: str, token: str, body: object) -> tuple[int, bytes]:
    request = Request(url, json.dumps(body).encode() if body else None, {"content-type": "application/json"})
    if token:
        request.add_unredirected_header("authorization", f"Bearer {token.strip()}")
    try:
        with urlopen(request, timeout=HTTP_SECONDS) as response:
            return response.status, response.read()
    except HTTPError as refusal:
        return refusal.code, refusal.read()
