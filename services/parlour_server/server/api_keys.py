"""The API keys: how they are written, and the file from which they can be changed while serving."""

import asyncio
import os
import re
import signal
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterable
from contextlib import suppress

import click
import structlog

from parlour_server.access.tokens import APP_NAME
from parlour_server.server.flags import read_file, wrong

MIN_SECRET = 16
LOOK_SECONDS = 0.5

Keys = dict[str, str]
"""The app of each secret."""

log = structlog.get_logger()


class CurrentKeys:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self._followers: list[Callable[[Keys], None]] = []

    def follow(self, follower: Callable[[Keys], None]) -> None:
        """It is told the keys now, and at each change."""
        self._followers.append(follower)
        follower(self.keys)

    def replace(self, keys: Keys) -> None:
        if keys != self.keys:
            self.keys = keys
            for follower in self._followers:
                follower(keys)


def read_keys(setting: str, entries: Iterable[tuple[str, str]]) -> Keys:
    """Each entry comes after its place, such as `line 3`. An error never shows a secret."""
    keys: Keys = {}
    for place, entry in entries:
        app, _, secret = map(str.strip, entry.partition(":"))
        if not re.fullmatch(APP_NAME, app) or not secret:
            raise wrong(setting, f"{place} is not APP:SECRET, with 1 to 40 of A-Z a-z 0-9 _ - as APP")
        if not re.fullmatch(rf"[!-~]{{{MIN_SECRET},512}}", secret):
            raise wrong(setting, f"{place} needs a secret of {MIN_SECRET} to 512 visible ASCII characters")
        if keys.setdefault(secret, app) != app:
            raise wrong(setting, f"{place} has the secret of another app")
    if not keys:
        raise wrong(setting, "is set but holds no key")
    return keys


def read_keys_file(path: str) -> Keys:
    setting, entries = "api_keys_file", []
    if os.path.exists(path) and not os.path.isfile(path):
        raise wrong(setting, "must be a regular file, which can be read again")
    content = read_file(setting, path)
    # Keys are ASCII, so only a comment can be misread. PowerShell writes UTF-16.
    text = content.decode("utf-16" if content[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig", "replace")
    for number, line in enumerate(text.splitlines(), 1):
        for entry in filter(str.strip, re.sub(r"(^|\s)#.*", "", line).split(",")):
            if re.search(r""":\s*(["']).*\1\s*$""", entry):
                raise wrong(setting, f"line {number} has quotes around its secret")
            entries.append((f"line {number}", entry))
    return read_keys(setting, entries)


async def follow_keys_file(path: str, current: CurrentKeys) -> None:
    """It reads by name and goes by content, so it makes no difference how the file was replaced."""
    asked = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, asked.set)
    previous: Keys | str = current.keys
    handled = previous
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_SECONDS):
                await asked.wait()
        is_asked = asked.is_set()
        asked.clear()
        found = await asyncio.to_thread(_keys_or_fault, path)
        # A file that is being written may lack keys that it will have, so it must look the same twice.
        if is_asked or found == previous != handled:
            handled = found
            if isinstance(found, str):
                log.error("API keys kept", why=found)
            else:
                current.replace(found)
                log.info("API keys read", keys=len(found), apps=len(set(found.values())))
        previous = found


def _keys_or_fault(path: str) -> Keys | str:
    try:
        return read_keys_file(path)
    except click.UsageError as fault:
        return fault.message
