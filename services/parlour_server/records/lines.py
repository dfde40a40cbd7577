"""A file's lines as text, whatever its encoding and line ends, read a little at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO, Final

from parlour_server.records.record import invalid

MAX_LINE_LENGTH: Final = 4 << 20

_CHUNK: Final = 1 << 16
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_UTF8: Final = re.compile("[\udc80-\udcff]")
# Files said to be Latin-1 mostly come from Windows, which has quotes and dashes at 0x80 to 0x9F.
_WINDOWS: Final = {byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0xA0)}


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Lines without their ends. Each that is not UTF-8 is Latin-1, since joined files mix the two."""
    count, rest = 0, ""
    for text in _decoded(stream):
        first, *others = text.split("\n")
        if len(rest) + len(first) > MAX_LINE_LENGTH:
            raise invalid(f"line {count + 1} is longer than {MAX_LINE_LENGTH} characters")
        *lines, rest = rest + first, *others
        count += len(lines)
        yield from map(_mended, lines)
    if rest:
        yield _mended(rest)


def _decoded(stream: BinaryIO) -> Iterator[str]:
    chunk = b""
    while len(chunk) < 64 and (more := stream.read(_CHUNK)):
        chunk += more
    encoding = _encoding(chunk[:64])
    characters = codecs.getincrementaldecoder(encoding)(
        "surrogateescape" if encoding == "utf-8" else "replace"
    )
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while chunk:
        yield decoder.decode(chunk)
        chunk = stream.read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _mended(line: str) -> str:
    # Joined files have a byte order mark at each seam, and DOS ended a file with Ctrl-Z.
    line = line.strip("\ufeff\x1a\0")
    if line.isascii() or not _NOT_UTF8.search(line):
        return line
    return line.encode("utf-8", "surrogateescape").decode("latin-1").translate(_WINDOWS)
