"""`parlour verify`."""

import json
from collections.abc import Iterable
from typing import Any, BinaryIO

import click
from google.protobuf import json_format

from parlour._base import is_url
from parlour.v1.event_pb2 import Event
from parlour_kit.catalogue import CATALOGUE
from parlour_server.cli.remote import get_of_session, grpc_client
from parlour_server.server.flags import SESSION_TOKEN
from parlour_server.sessions.model.archive import is_packed, read_archive
from parlour_server.sessions.model.directing import ADJUDICATION
from parlour_server.sessions.model.verify import Discrepancy, verify
from parlour_server.terminal import printable

MAX_EVENTS = 500_000

_SERVER = "a gRPC address such as localhost:50051, or a URL such as http://localhost:8080"


@click.command("verify")
@click.argument("files", nargs=-1, type=click.File("rb"))
@click.option("--session", help="Fetch this session's log, in place of FILES.")
@click.option("--server", default="localhost:50051", show_default=True, help=f"Where to fetch it: {_SERVER}.")
@SESSION_TOKEN
@click.option("--seed-hash", help="The hash that you were shown when the session was created.")
def verify_command(
    files: tuple[BinaryIO, ...], session: str | None, server: str, token: str, seed_hash: str | None
) -> None:
    """Check every move and roll of a finished session.

    FILES hold its log: an archive or, as JSON, the pages of ListEvents or a list of events.
    - is standard input.
    """
    if bool(files) == bool(session):
        raise click.UsageError("give the files of a log, or --session")
    log = _fetch(server, token, session) if session else _join(files)
    try:
        verified = verify(CATALOGUE, log)
    except Discrepancy as discrepancy:
        raise click.ClickException(f"NOT VERIFIED: {discrepancy}") from None
    promised = verified.session.fairness.seed_hash
    if seed_hash and seed_hash.strip().lower() != promised:
        raise click.ClickException(f"NOT VERIFIED: the log's seed hash is {promised}")
    click.echo(f"verified: {verified.session.game}, {verified.moves} moves, {verified.draws} chance outcomes")
    options = "".join(f", {name}={value}" for name, value in verified.options.items())
    click.echo(f"rules: version {verified.rules_version}{options}")
    if original_id := verified.session.original_id:
        click.echo(f"it came from an archive, and was played as session {printable(original_id)}")
    if not verified.odds_checked:
        click.echo("it was played under earlier rules, so its odds were taken as the log gives them")
    click.echo(f"seed hash: {promised}")
    for later in verified.session.fairness.later_seed_hashes:
        click.echo(f"seed hash after an outage: {later}")
    if verified.session.outcome.reason == ADJUDICATION:
        click.echo("the result is a director's, and does not follow from the moves")
    if verified.draws_before_seeds:
        click.echo(f"{verified.draws_before_seeds} outcomes were drawn before every player had given a seed")


def _fetch(server: str, token: str, session_id: str) -> list[Event]:
    if not is_url(server):
        with grpc_client(server, token, f"--server is {_SERVER}") as client:
            return list(client.events(session_id))
    log: list[Event] = []
    while page := get_of_session(
        server, token, session_id, "/events", {"afterVersion": str(len(log))}, "version"
    ).get("events"):
        log += (json_format.ParseDict(event, Event(), ignore_unknown_fields=True) for event in page)
    return log


def _join(files: Iterable[BinaryIO]) -> list[Event]:
    """Pages may overlap, and come in any order: a shell puts page10 before page2."""
    log: dict[int, Event] = {}
    for file in files:
        for event in _read(file):
            if log.setdefault(event.version, event) != event:
                raise click.ClickException(f"NOT VERIFIED: {file.name} has a second event {event.version}")
    return [log[version] for version in sorted(log)]


def _read(file: BinaryIO) -> list[Event]:
    if is_packed(content := file.read()):
        return read_archive(content, MAX_EVENTS)
    try:
        events = _events_of(json.loads(content))
        return [json_format.ParseDict(event, Event(), ignore_unknown_fields=True) for event in events]
    # Protobuf raises SystemError for a field's name that is not Unicode.
    except (ValueError, TypeError, RecursionError, SystemError, json_format.ParseError) as error:
        why = f"{file.name} is not a log of events in JSON, nor an archive: {str(error)[:200]!r}"
        raise click.ClickException(why) from None


def _events_of(document: Any) -> list[Any]:
    if isinstance(document, dict):
        if "error" in document:
            raise ValueError("it is a refusal that the server sent")
        # A page past the last event has only its version.
        document = [] if document.keys() == {"version"} else document.get("events")
    if not isinstance(document, list) or not all(isinstance(event, dict) for event in document):
        raise ValueError("it is neither a page of ListEvents nor a list of events")
    return document
