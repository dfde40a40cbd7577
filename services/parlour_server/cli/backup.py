"""`parlour dump` and `parlour restore`."""

import asyncio
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TextIO

import click

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.access.limits import Limits
from parlour_server.server.flags import flags, gather
from parlour_server.server.settings import STORE_SETTINGS, Settings
from parlour_server.server.stores import check_exists, open_store
from parlour_server.sessions.jobs.expiry import mark_timers_stale
from parlour_server.sessions.model import schedule
from parlour_server.sessions.storage import dump
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.terminal import counted, warn

_RETENTION = [name for name in vars(Limits()) if name.startswith("keep_")]


@click.command("dump")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--app", default="", help="Only this app's sessions.")
@flags(Settings, only=STORE_SETTINGS)
def dump_command(file: Path, app: str, **values: Any) -> int:
    """Write every session to FILE, or to - for standard output.

    The file holds live games' seeds and the secret that signs tokens: guard it as you would the store.
    """
    settings = gather(Settings, values)
    check_exists(settings)
    if not file.parent.is_dir():
        raise click.UsageError(f"there is no directory {file.parent} for the dump")
    with _replacing(file) as output:
        counts = asyncio.run(_dump(settings, app, output))
    warn(f"dumped {counted(counts['dumped'], 'session')}; {counts['failed']} could not be read")
    return int(counts["failed"] > 0)


@click.command("restore")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--new-tokens", is_flag=True, help="Go on even though the dumped sessions' tokens will not work."
)
@flags(Settings, only=STORE_SETTINGS)
@flags(Limits, only=_RETENTION)
def restore_command(file: BinaryIO, new_tokens: bool, **values: Any) -> int:
    """Read a dump's sessions into a store. Those that it already has are left alone.

    Given the server's --keep-*-days limits, it names the sessions that would expire at once.
    """
    counts = asyncio.run(_restore(gather(Settings, values), gather(Limits, values), file, new_tokens))
    restored = counted(counts["new"], "session")
    warn(f"restored {restored}; {counts['present']} were there; {counts['failed']} failed")
    if counts["expiring"]:
        advice = "to keep them, serve with higher --keep-*-days limits, or with none"
        warn(f"{counts['expiring']} would expire as soon as they are served: {advice}")
    return int(counts["failed"] > 0)


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    """A dump that fails part of the way must not overwrite a good one. Only its owner can read it."""
    if str(path) == "-":
        yield sys.stdout
        return
    with tempfile.TemporaryDirectory(dir=path.parent) as directory:
        partial = Path(directory, "dump")
        partial.touch(0o600)
        with partial.open("w", encoding="utf-8") as output:
            yield output
            output.flush()
            os.fsync(output)
        partial.replace(path)


async def _dump(settings: Settings, app: str, output: TextIO) -> Counter[str]:
    counts = Counter[str]()
    async with open_store(settings) as store:
        print(dump.write_header(store.identity), file=output)
        async for line in dump.dump(SessionReader(store, CATALOGUE), app):
            if isinstance(line, dump.Skipped):
                counts["failed"] += 1
                warn(f"skipped {line.session_id}: {line.why}")
            else:
                counts["dumped"] += 1
                print(line, file=output)
        print(dump.FOOTER, file=output)
    return counts


async def _restore(settings: Settings, limits: Limits, file: BinaryIO, new_tokens: bool) -> Counter[str]:
    counts, has_ended = Counter[str](), False
    identity = dump.read_header(file.readline(4096).decode("utf-8-sig", "replace"))
    async with open_store(settings, identity) as store:
        if store.identity.secret != identity.secret and not new_tokens:
            raise click.ClickException(
                "this store already signs tokens with another secret: restore before any server has used it,"
                " or pass --new-tokens and reissue them"
            )
        reader = SessionReader(store, CATALOGUE)
        for number, line in enumerate(file, 2):
            if line.strip() and not (has_ended := dump.is_footer(line)):
                try:
                    session = await dump.restore(reader, line, limits)
                    counts["new" if session else "present"] += 1
                    if session and schedule.expiry(session, limits) <= store.now():
                        counts["expiring"] += 1
                        day = session.update_time.ToDatetime().date()
                        warn(f"{session.id} would expire: its last event was on {day}")
                except Refusal as refusal:
                    if refusal.reason is Reason.STORE_UNAVAILABLE:
                        raise
                    counts["failed"] += 1
                    warn(f"line {number}: {refusal}")
        await mark_timers_stale(store)
    if not has_ended:
        counts["failed"] += 1
        warn("the dump lacks its last line, so it was cut short")
    return counts
