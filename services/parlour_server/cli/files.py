"""`parlour import` and `parlour export`."""

import base64
import json
import os
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO, Final, cast

import click

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine.errors import Refusal
from parlour_kit.records import Record, formats_in, player_names, read_records, write_record
from parlour_kit.records.json_record import fields_of
from parlour_server.server.flags import SESSION_TOKEN
from parlour_server.terminal import counted, printable, warn

_FORMATS: Final = sorted(formats_in(CATALOGUE))
FILE: Final = click.Path(exists=True, dir_okay=False, allow_dash=True)
GAME: Final = click.option("--game", help="The game, where the files do not show it.")
FORMAT: Final = click.option(
    "--format", type=click.Choice(_FORMATS, case_sensitive=False), help="The format, where it is not clear."
)
ENCODING: Final = click.option(
    "--encoding", default="", help="The files' encoding, if it is not Unicode, Windows-1252 or Windows-1251."
)
_ARCHIVE: Final = "archive"
_ARCHIVE_EXTENSION: Final = "parlour"
_PROGRESS_SECONDS: Final = 0.1


def records_in(
    path: str, game: str | None, encoding: str, format: str | None = None
) -> Iterator[tuple[Record, float]]:
    """Each record, and the share of the file that has been read, if that is known."""
    if path.lower().endswith(f".{_ARCHIVE_EXTENSION}"):
        advice = "`parlour verify` checks one, and `parlour import --server` makes it a session to export"
        raise click.UsageError(f"{path} is an archive and not a game file: {advice}")
    with click.open_file(path, "rb") as stream:
        size = os.path.getsize(path) if path != "-" and stream.seekable() else 0
        for record in read_records(CATALOGUE, cast("BinaryIO", stream), game, format, encoding):
            yield record, size and stream.tell() / size


def complaints(path: str, record: Record) -> Iterator[str]:
    for label, faults in (("warning", record.warnings), ("", filter(None, [record.error]))):
        for fault in faults:
            yield ": ".join(filter(None, [f"{path}:{fault.line}", label, fault.move, fault.message]))


class _Reader:
    """Reads files in turn. It reports errors on standard error, and progress too if that is a terminal."""

    def __init__(self, reading: Mapping[str, Any]) -> None:
        self.count = self.errors = self.warnings = 0
        self._reading = reading
        self._has_terminal = sys.stderr.isatty()
        self._status = ""
        self._status_due = 0.0

    def records(self, paths: Sequence[str]) -> Iterator[tuple[str, Record]]:
        for path in paths:
            try:
                for record, share in records_in(path, **self._reading):
                    self.count += 1
                    self.warnings += len(record.warnings)
                    self.errors += bool(record.error)
                    for complaint in complaints(path, record):
                        self._say(complaint)
                    yield path, record
                    self._show_progress(share)
            except (Refusal, OSError) as failure:
                self.fail(f"{path}: {failure}")
        self.clear_status()

    def fail(self, message: str) -> None:
        self.errors += 1
        self._say(message)

    def _say(self, message: str) -> None:
        self.clear_status()
        warn(message)

    def make_room_for_output(self) -> None:
        if self._status and sys.stdout.isatty():
            self.clear_status()
            self._status_due = 0.0

    def clear_status(self) -> None:
        if self._status:
            click.echo("\r" + " " * len(self._status) + "\r", nl=False, err=True)
            self._status = ""

    def finish(self) -> None:
        counts = [f"{counted(self.count, 'record')} read", counted(self.errors, "fault")]
        if self.warnings:
            counts.append(counted(self.warnings, "warning"))
        click.echo(", ".join(counts), err=True)
        if self.errors:
            raise SystemExit(1)

    def _show_progress(self, share: float) -> None:
        if not self._has_terminal or time.monotonic() < self._status_due:
            return
        self.clear_status()
        self._status = counted(self.count, "record") + (f", {share:.0%}" if share else "")
        self._status_due = time.monotonic() + _PROGRESS_SECONDS
        click.echo(self._status, nl=False, err=True)


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=FILE)
@GAME
@FORMAT
@ENCODING
@click.option("--json", "as_json", is_flag=True, help="Print each record as JSON, with its moves and state.")
@click.option("--server", default="", help="The URL of a server's HTTP port, to store archives there.")
@click.option("--token", envvar="PARLOUR_TOKEN", show_envvar=True, default="", help="An API key.")
def import_command(files: Sequence[str], as_json: bool, server: str, token: str, **reading: Any) -> None:
    """Check game files against the rules and list their games, or bring archives back to a server.

    Reads PGN, PDN, backgammon's .mat, .gam, .sgf and XGIDs, mill's move lists, and Parlour's JSON, plain or
    packed by gzip, bzip2, zip or zstd; - is standard input. Exits with 1 if there was any fault.
    """
    if server:
        if as_json or any(reading.values()):
            raise click.UsageError("--server takes archives, and no option but --token")
        _send_archives(server, token, files)
        return
    reader = _Reader(reading)
    for _, record in reader.records(files):
        reader.make_room_for_output()
        click.echo(_as_json(record) if as_json else _as_row(reader.count, record))
    reader.finish()


@click.command("export")
@click.argument("files", nargs=-1, type=FILE)
@click.option(
    "--format",
    type=click.Choice([*_FORMATS, _ARCHIVE], case_sensitive=False),
    help=f"By default the output's extension (.{_ARCHIVE_EXTENSION} is an archive), or the game's format.",
)
@click.option("--output", "-o", default="-", type=click.Path(dir_okay=False, allow_dash=True), help="A file.")
@GAME
@ENCODING
@click.option(
    "--server", default="http://127.0.0.1:8080", show_default=True, help="The URL of a server's HTTP port."
)
@click.option("--session", default="", help="The id of a session to export, in place of files.")
@SESSION_TOKEN
def export_command(
    files: list[str], format: str | None, output: str, server: str, session: str, token: str, **reading: Any
) -> None:
    """Write a session, or the games in some files, as PGN, PDN, a match file, XGIDs or JSON.

    A session can also be written as an archive, which `parlour import --server` brings back.

    A record with a fault is reported and left out, and the command then exits with 1.
    """
    if bool(files) == bool(session):
        raise click.UsageError("give either files to convert or --session")
    if os.path.exists(output) and any(path != "-" and os.path.samefile(path, output) for path in files):
        raise click.UsageError("the output is one of the files being read; name another")
    extension = Path(output).suffix[1:].lower()
    format = format or {_ARCHIVE_EXTENSION: _ARCHIVE, **{name: name for name in _FORMATS}}.get(extension)
    if format == _ARCHIVE and not session:
        raise click.UsageError("only a session has an archive: give --session")
    if session:
        _save(output, [_fetch(server, session, token, format)])
        return
    reader = _Reader(reading)
    _save(output, _converted(reader, files, format))
    reader.finish()


def _converted(reader: _Reader, paths: Sequence[str], format: str | None) -> Iterator[bytes]:
    for path, record in reader.records(paths):
        if record.error:
            continue
        try:
            written = write_record(record, format)
        except Refusal as refusal:
            reader.fail(f"{path}: record {reader.count}: {refusal}")
        else:
            format = written.extension  # One output has one format.
            reader.make_room_for_output()
            yield written.content


def _save(path: str, contents: Iterable[bytes]) -> None:
    """An existing file is left alone unless there is something to put in it."""
    try:
        with click.open_file(path, "wb", lazy=path != "-") as file:
            for content in contents:
                file.write(content)
                file.flush()
    except click.FileError as error:
        raise click.ClickException(f"cannot write {path}: {error.message}") from None


def _fetch(server: str, session: str, token: str, format: str | None) -> bytes:
    from parlour_server.cli.remote import get_of_session  # It loads gRPC, which files do not need.

    query = {"format": f"RECORD_FORMAT_{format.upper()}"} if format else {}
    return base64.b64decode(get_of_session(server, token, session, ":export", query, "content")["content"])


def _send_archives(server: str, token: str, paths: Sequence[str]) -> None:
    """Prints each session's id. One file that is refused does not stop the others."""
    from parlour_server.cli.remote import call_rest

    failures = 0
    for path in paths:
        with click.open_file(path, "rb") as file:
            body = {"content": base64.b64encode(file.read()).decode()}
        try:
            reply = call_rest(server, token, "/v1/sessions:import", "session", body)
        except click.ClickException as failure:
            failures += 1
            warn(f"{path}: {failure.message}")
        else:
            click.echo(f"{printable(reply['session']['id'])}\t{printable(path)}")
    if failures:
        raise click.ClickException(f"{failures} of {counted(len(paths), 'archive')} could not be imported")


def _as_row(number: int, record: Record) -> str:
    outcome = record.position.outcome
    ending = outcome and f"{outcome.reason} {'-'.join(map(str, outcome.scores))}"
    cells = [
        str(number),
        record.game.id,
        " v ".join(name or "?" for name in player_names(record)),
        counted(len(record.moves), "move"),
        "fault" if record.error else ending or record.tags.get("Result") or "*",
        record.position.text,
    ]
    return "\t".join(map(printable, cells))


def _as_json(record: Record) -> str:
    position = record.position
    more = {
        "text": position.text,
        "state": position.state,
        "error": record.error._asdict() if record.error else None,
        "warnings": [warning._asdict() for warning in record.warnings],
    }
    return json.dumps(fields_of(record, position.outcome) | more)
