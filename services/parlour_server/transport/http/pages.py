"""What the HTTP port serves beside the API: the web board, its stages, the playground and the reference."""

import asyncio
import gzip
import json
import mimetypes
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

import brotli
from cachetools import LRUCache

from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.render.stage import Vantage
from parlour_kit.words.voice import phrases_of
from parlour_server.messages.scenes import STAGES, read_stage_path, stage_json, stage_path
from parlour_server.transport.http.exchange import Exchange, Header

BOARD_SCRIPT = "/parlour-board.js"
SCRIPTS = (BOARD_SCRIPT, "/parlour-study.js", "/parlour-translation.js")
PHRASES = "/phrases/"
MOST_KEPT = 4096

_HEADERS: tuple[Header, ...] = (
    (b"content-security-policy", b"script-src 'self'; object-src 'none'; base-uri 'none'"),
    (b"referrer-policy", b"no-referrer"),
    (b"vary", b"accept-encoding"),
)


class Page(NamedTuple):
    content: bytes
    media_type: str
    lasting_path: str = ""
    """At this path the page never changes."""


class _Packed(NamedTuple):
    media_type: bytes
    lasting_path: str
    etag: bytes
    contents: dict[str, bytes]
    """By encoding, the smallest first."""


class Pages:
    """Each page is made when it is first asked for, so that none slows the start."""

    def __init__(self, playground: bool, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._makers: dict[str, Callable[[], Page]] = {}
        self._packed: LRUCache[str | Vantage, asyncio.Task[_Packed]] = LRUCache(MOST_KEPT)
        web = files("parlour_server").joinpath("web")
        for file in web.iterdir():
            if f"/{file.name}" in SCRIPTS:
                self.add_file(f"/{file.name}", file)
            elif playground and file.is_file():
                self.add_file("/" if file.name == "index.html" else f"/playground/{file.name}", file)
        self.add(f"{PHRASES}en.json", partial(_english, web / "phrases" / "en.json", catalogue))
        self.add_file(f"{PHRASES}es.json", web / "phrases" / "es.json")

    def add(self, path: str, make: Callable[[], Page]) -> None:
        self._makers[path] = make

    def add_file(self, path: str, file: Traversable) -> None:
        self.add(path, partial(_read, file))

    def __contains__(self, path: str) -> bool:
        return path in self._makers or path.startswith(STAGES)

    async def serve(self, exchange: Exchange) -> None:
        path = exchange.path
        media_type, lasting_path, etag, contents = await self._find(path)
        caching = b"public, max-age=31536000, immutable" if path == lasting_path else b"no-cache"
        headers = [*_HEADERS, (b"cache-control", caching), (b"etag", etag)]
        if lasting_path or path in SCRIPTS or path.startswith(PHRASES):
            headers.append((b"access-control-allow-origin", b"*"))
        accepted = {each.partition(";")[0].strip() for each in exchange.header(b"accept-encoding").split(",")}
        if exchange.headers.get(b"if-none-match") == etag:
            await exchange.reply(b"", media_type, 304, headers)
        elif encoding := next((each for each in contents if each in accepted), ""):
            headers.append((b"content-encoding", encoding.encode()))
            await exchange.reply(contents[encoding], media_type, 200, headers)
        else:
            await exchange.reply(gzip.decompress(contents["gzip"]), media_type, 200, headers)

    async def _find(self, path: str) -> _Packed:
        key = path if path in self._makers else read_stage_path(self._catalogue, path)
        if key not in self._packed:
            make = partial(_stage, key) if isinstance(key, Vantage) else self._makers[key]
            self._packed[key] = asyncio.create_task(asyncio.to_thread(_pack, make, path == BOARD_SCRIPT))
        return await asyncio.shield(self._packed[key])


def _pack(make: Callable[[], Page], is_worth_brotli: bool) -> _Packed:
    """Brotli is slow, so it is only for the script that every player fetches."""
    content, media_type, lasting_path = make()
    etag = f'W/"{sha256(content).hexdigest()[:16]}"'.encode()
    contents = {"br": brotli.compress(content)} if is_worth_brotli else {}
    return _Packed(media_type.encode(), lasting_path, etag, contents | {"gzip": gzip.compress(content)})


def _stage(vantage: Vantage) -> Page:
    return Page(stage_json(vantage), "application/json", stage_path(vantage))


def _english(boards: Traversable, catalogue: Catalogue) -> Page:
    phrases = json.loads(boards.read_bytes())
    for game in catalogue:
        phrases |= phrases_of(game)
    return Page(json.dumps(phrases, indent=2, sort_keys=True).encode(), "application/json")


def _read(file: Traversable) -> Page:
    # Not the system's table, which on some machines calls JavaScript plain text.
    media_type = mimetypes.MimeTypes().guess_type(file.name)[0] or "application/octet-stream"
    is_text = media_type.startswith("text/") or media_type.endswith("javascript")
    return Page(file.read_bytes(), f"{media_type}; charset=utf-8" if is_text else media_type)
