"""The packed forms of events, receipts and checkpoints. Any bytes come back as they went in.

A log's first events are packed, in blocks, and the rest are loose. Nothing here knows a game's rules.
"""

import base64
import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

import brotli
from google.protobuf.message import DecodeError, Message

from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Clock
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.store.interface import NEVER, SECOND
from parlour_server.stored.v1.stored_pb2 import PackedCheckpoints, PackedEvents, PackedReceipts, Receipt

Pack = TypeVar("Pack", bound=Message)

BLOCK = 256
"""Block N has the versions after N times this. Only the last is short."""
KEY_BYTES, RECEIPT_BYTES = 12, 20

_USUAL_KEY = re.compile(r"[0-9a-f]{24}")
_NANOS = 1_000_000_000


class _Parts(NamedTuple):
    """One event, as `PackedEvents` has it. `left` is the microseconds of the first two seats' clocks."""

    rest: bytes
    time: int
    state: bytes
    left: Sequence[int]


def block_numbers(after: int, until: int) -> range:
    return range(after // BLOCK, -(-until // BLOCK)) if after < until else range(0)


def pack_events(last_block: bytes | None, packed: int, events: Iterable[bytes]) -> bytes:
    """The block with these added after version `packed`. They must fit in it."""
    block = _open_block(last_block, packed % BLOCK)
    last = _Parts(b"", sum(block.time_steps), b"", [(0, 0), *_times_left(block)][-1])
    for version, whole in enumerate(events, packed + 1):
        if not (parts := _taken_apart(whole, version, last.left)):
            block.whole.append(len(block.events))
            parts = last._replace(rest=whole, state=b"")
        block.events.append(parts.rest)
        block.time_steps.append(step := parts.time - last.time)
        block.states.append(parts.state)
        for now, before in zip(parts.left, last.left, strict=True):
            block.clock_steps.append(0 if now == before else 2 * (now - before + step) + 1)
        last = parts
    return _compress(block)


def unpack_events(blocks: Iterable[bytes | None], after: int, until: int) -> list[bytes]:
    """`blocks` are those of `block_numbers(after, until)`."""
    events: list[bytes] = []
    for number, stored in zip(block_numbers(after, until), blocks, strict=True):
        start = number * BLOCK
        events += map(_reader_of(stored, start), range(max(after - start, 0), min(until - start, BLOCK)))
    return events


@lru_cache(maxsize=8)
def _reader_of(stored: bytes | None, start: int) -> Callable[[int], bytes]:
    """Gives the event at a place. It remembers, since crowds and steps through a game read the same."""
    block = _open_block(stored, 0)
    times, left, whole = list(accumulate(block.time_steps)), _times_left(block), set(block.whole)

    @cache
    def event_at(at: int) -> bytes:
        if at >= len(block.events):
            raise _damaged()
        parts = _Parts(block.events[at], times[at], block.states[at], left[at])
        return parts.rest if at in whole else _put_together(start + at + 1, parts)

    return event_at


def replace_event(stored: bytes | None, version: int, event: bytes) -> bytes:
    at = (version - 1) % BLOCK
    block = _open_block(stored, at + 1)
    block.events[at], block.states[at] = event, b""
    block.whole[:] = sorted({*block.whole, at})
    return _compress(block)


def pack_receipts(receipts: Mapping[str, bytes]) -> bytes:
    pack, usual = PackedReceipts(), []
    for key, whole in receipts.items():
        if receipt := _usual_receipt(key, whole):
            usual.append((receipt.after_version, receipt.version, bytes.fromhex(key) + receipt.fingerprint))
        else:
            pack.whole[key] = whole
    usual.sort()
    versions = [version for each in usual for version in each[:2]]
    pack.version_steps.extend(later - earlier for earlier, later in pairwise([0, *versions]))
    pack.hashes = b"".join(hashes for _, _, hashes in usual)
    return _compress(pack)


def unpack_receipts(stored: bytes | None, wanted: str = "") -> dict[str, bytes]:
    """With a `wanted` key, the others may be left out."""
    pack = _decompress(PackedReceipts, stored)
    hashes, versions, receipts = pack.hashes, list(accumulate(pack.version_steps)), dict(pack.whole)
    starts = range(0, len(hashes), RECEIPT_BYTES)
    if _USUAL_KEY.fullmatch(wanted):
        found = hashes.find(bytes.fromhex(wanted))
        starts = range(found, found + 1) if found in starts else range(0)
    for start in starts:
        at, middle = 2 * start // RECEIPT_BYTES, start + KEY_BYTES
        receipts[hashes[start:middle].hex()] = _receipt(
            hashes[middle : start + RECEIPT_BYTES], versions[at : at + 2]
        )
    return receipts


def pack_checkpoints(checkpoints: Mapping[int, bytes]) -> bytes:
    """A log with only one is short enough to fold from its start."""
    return _compress(PackedCheckpoints(snapshots=checkpoints)) if len(checkpoints) > 1 else b""


def unpack_checkpoints(stored: bytes | None) -> dict[int, bytes]:
    """Damaged ones are as good as missing, since the log makes them again."""
    with suppress(Refusal):
        return dict(_decompress(PackedCheckpoints, stored).snapshots)
    return {}


def _times_left(block: PackedEvents) -> list[tuple[int, ...]]:
    """At each event, for the first two seats. A seat mostly loses just the time since the event before."""
    steps = list(block.time_steps)
    seats = (zip(block.clock_steps[seat::2], steps, strict=True) for seat in range(2))
    return list(
        zip(*(accumulate([code and code // 2 - step for code, step in each]) for each in seats), strict=True)
    )


def _taken_apart(whole: bytes, version: int, last_left: Sequence[int]) -> _Parts | None:
    """None unless the parts give the very same bytes again."""
    with suppress(DecodeError, ValueError, IndexError, OverflowError):
        event, left = Event.FromString(whole), list(last_left)
        time, state = event.time.ToMicroseconds(), base64.urlsafe_b64decode(event.state[2:] + "==")[:-4]
        if event.HasField("clock"):
            _shift(clock := event.clock, time, -1)
            for seat, seconds in enumerate(clock.remaining_seconds[:2]):
                left[seat] = round(seconds * SECOND) % NEVER
                clock.remaining_seconds[seat] -= left[seat] / SECOND
        for field in ("version", "time", "state"):
            event.ClearField(field)
        if _put_together(version, parts := _Parts(event.SerializeToString(), time, state, left)) == whole:
            return parts
    return None


def _put_together(version: int, parts: _Parts) -> bytes:
    event = Event.FromString(parts.rest)
    event.version = version
    event.time.seconds, event.time.nanos = divmod(parts.time * 1000, _NANOS)
    if event.HasField("clock"):
        remaining = event.clock.remaining_seconds
        for seat in range(min(len(remaining), 2)):
            remaining[seat] += parts.left[seat] / SECOND
        _shift(event.clock, parts.time, 1)
    if state := parts.state:
        # Not by the engine's `seal`, since a pack must give the same when the engine has moved on.
        encoded = base64.urlsafe_b64encode(state + zlib.crc32(state).to_bytes(4))
        event.state = "1." + encoded.decode().rstrip("=")
    return event.SerializeToString()


def _shift(clock: Clock, time: int, sign: int) -> None:
    """A turn mostly starts at its event, and ends when its seat's time does."""
    if clock.HasField("deadline"):
        left = round(clock.remaining_seconds[clock.running_seat] * SECOND) if clock.remaining_seconds else 0
        for stamp, by in ((clock.start_time, time), (clock.deadline, time + left)):
            stamp.seconds, stamp.nanos = divmod(
                stamp.seconds * _NANOS + stamp.nanos + sign * by * 1000, _NANOS
            )


def _usual_receipt(key: str, whole: bytes) -> Receipt | None:
    with suppress(DecodeError):
        receipt = Receipt.FromString(whole)
        fits = _USUAL_KEY.fullmatch(key) and KEY_BYTES + len(receipt.fingerprint) == RECEIPT_BYTES
        if fits and _receipt(receipt.fingerprint, (receipt.after_version, receipt.version)) == whole:
            return receipt
    return None


def _receipt(fingerprint: bytes, versions: Sequence[int]) -> bytes:
    return Receipt(
        fingerprint=fingerprint, after_version=versions[0], version=versions[1]
    ).SerializeToString()


def _open_block(stored: bytes | None, least: int) -> PackedEvents:
    block = _decompress(PackedEvents, stored)
    if len(block.events) < least:
        raise _damaged()
    return block


def _compress(pack: Message) -> bytes:
    """By Brotli, which has no checksum of its own."""
    packed: bytes = brotli.compress(pack.SerializeToString(), quality=5, lgwin=18)
    return zlib.crc32(packed).to_bytes(4) + packed


def _decompress(kind: type[Pack], stored: bytes | None) -> Pack:
    if not stored:
        return kind()
    with suppress(brotli.error, DecodeError):
        if zlib.crc32(packed := stored[4:]).to_bytes(4) == stored[:4]:
            return kind.FromString(brotli.decompress(packed))
    raise _damaged()


def _damaged() -> Refusal:
    return Refusal(
        Reason.CORRUPT_SESSION, "the session is damaged in the store: what was packed cannot be read"
    )
