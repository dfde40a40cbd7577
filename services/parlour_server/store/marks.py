"""The marks that servers leave in a store while they can write to it, and the outages that they find."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import orjson


class Outage(NamedTuple):
    """A time in which no server could commit. Events from before its end may have been lost."""

    start: int
    end: int


class Mark(NamedTuple):
    written: int = 0
    outages: Sequence[Outage] = ()
    """In order, and with no overlap."""


def encode_outages(outages: Sequence[Outage]) -> bytes:
    return orjson.dumps([tuple(outage) for outage in outages])


def decode_mark(written: bytes | int | None, outages: bytes | None) -> Mark:
    return Mark(int(written or 0), [Outage(*pair) for pair in orjson.loads(outages or b"[]")])


class MarkStore(Protocol):
    """A mark is written as a commit is, so whatever stops or loses commits does the same to it."""

    count: int
    """Partitions that fail together share a mark. A partition's is its number modulo this."""
    is_shared: bool
    """Whether other servers may be writing them."""

    async def read(self, number: int) -> Mark: ...

    async def renew(self, number: int, now: int) -> None: ...

    async def save_outages(self, number: int, outages: Sequence[Outage]) -> None: ...

    async def hasten(self, number: int, now: int, until: int) -> None:
        """Makes due now each timer of the mark's partitions that is due by `until`."""
