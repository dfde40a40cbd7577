"""A commit on Redis, which is one call of scripts/commit.lua.

Packing twenty arguments one by one would cost more than any other step of a move. So a session's keys are
packed once, and the change goes as one argument, which also suits hosted services that limit their number.
"""

import struct
from functools import lru_cache
from time import monotonic_ns

from parlour_server.store.interface import Commit, Queue, Store, damaged_log, partition_of
from parlour_server.store.redis.batcher import unpack_command
from parlour_server.store.redis.identity import IdentityCheck
from parlour_server.store.redis.poller import PartitionPoller
from parlour_server.store.redis.router import Router, script

COMMIT = script("commit")
OWN_KEYS = 7

_pack_numbers = struct.Struct(">ddIIIIIIII").pack
_pack_length = struct.Struct(">I").pack


class Commits(Store):
    """The part of `RedisStore` that a move needs."""

    _redis: Router
    _identity_check: IdentityCheck
    _poller: PartitionPoller
    _channel: str
    _tags: list[str]
    _bases: dict[str, str]
    """What begins each key of a partition, by its tag."""

    def now(self) -> int:
        return monotonic_ns() // 1000 + self._identity_check.clock_offset

    def connection(self, partition: int) -> object:
        return self._redis.node_of(self._tags[partition]).batcher

    async def commit(self, commit: Commit) -> bool:
        if not commit.replaces:
            await self._identity_check.confirm(self._redis)  # A new session's id comes from the identity.
        session_id = commit.session_id
        tag = session_id[:2]
        command, node = _packed(commit, self._bases[tag], self._channel), self._redis.node_of(tag)
        result = await node.batcher.send_packed(command, tag)
        if result == 1:
            return True
        if isinstance(result, Exception):
            result = await self._redis.recover(tag, unpack_command(command), node, result)
        if result < 0:
            raise damaged_log(session_id)
        if result > 1:
            self._hear_of_changes([tag, commit.app])
            if commit.bot_due:
                self._poller.note_due_by(Queue.BOTS, partition_of(session_id), self.now())
        return bool(result)

    def _hear_of_changes(self, words: list[str]) -> None:
        tag, app = words
        self._poller.announced(int(tag, 16), app)
        self._redis.note_changes()


def _packed(commit: Commit, base: str, own_channel: str) -> bytes:
    events, receipts, listed = commit.events, commit.receipts, commit.listed
    parts = [commit.replaces, commit.etag, commit.snapshot, *events]
    for key in receipts:
        parts += key.encode(), receipts[key]
    numbers = _pack_numbers(
        commit.due,
        commit.created,
        commit.version,
        len(events),
        len(receipts),
        len(listed),
        commit.bot_due,
        commit.checkpoint,
        commit.in_feed,
        commit.pack_after,
    )
    change = b"".join([numbers, *map(_pack_length, map(len, parts)), *parts])
    keys, names = _of_session(base, commit.session_id, commit.app, own_channel)
    indexes = *listed, *commit.unlisted
    for index in indexes:
        keys += _index_key(base, index)
    call, group = _call(OWN_KEYS + len(indexes)), b""
    if commit.group:
        call, group = _call(OWN_KEYS + len(indexes) + 1, arguments=4), _words(commit.group)
        keys += _words(f"{base}group-feeds:{commit.app}")
    return b"%b%b%b$%d\r\n%b\r\n%b" % (call, keys, names, len(change), change, group)


@lru_cache
def _call(keys: int, arguments: int = 3) -> bytes:
    return b"*%d\r\n" % (3 + keys + arguments) + _words("EVALSHA", COMMIT.decode(), str(keys))


@lru_cache(maxsize=4096)
def _of_session(base: str, session_id: str, app: str, own_channel: str) -> tuple[bytes, bytes]:
    names = f"session:{session_id}", f"log:{session_id}", f"watchers:{session_id}", *Queue, f"feed:{app}"
    return _words(*(base + name for name in names)), _words(session_id, own_channel)


@lru_cache(maxsize=8192)
def _index_key(base: str, index: str) -> bytes:
    return _words(f"{base}index:{index}")


def _words(*words: str) -> bytes:
    return b"".join([b"$%d\r\n%b\r\n" % (len(word), word) for word in map(str.encode, words)])
