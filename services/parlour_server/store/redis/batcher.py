"""One connection to Redis, which sends all waiting commands in one write and reads their replies in one loop.

redis-py costs far more for a commit, as `make bench-redis` shows, and its Cluster client may send one again
after a lost reply. Here nothing is sent again: only the caller's request id makes a retry safe.
"""
# Compiled by mypyc in the wheel.

import asyncio
from collections.abc import Callable
from itertools import islice
from typing import Any, cast

import hiredis

from parlour_server.loops import to_next_beat

Command = tuple[bytes | str | int, ...]
pack_command = cast("Callable[[Command], bytes]", hiredis.pack_command)  # Its stub allows only one word.

TIMEOUT_SECONDS = 2.0
WAIT_MILLISECONDS = 1000
# Silence is counted in ticks, so that a stall of this process is not blamed on Redis.
TICKS = 8

# WAIT covers only a connection's own writes. This one leaves no trace, and puts what was read behind it.
_FENCE = b"#!lua flags=allow-oom\nredis.call('HSET', KEYS[1], '', '') return redis.call('UNLINK', KEYS[1])"
_INCOMPLETE = object()


def unpack_command(packed: bytes) -> Command:
    reader = hiredis.Reader()
    reader.feed(packed)
    return tuple(reader.gets())


class Failure(Exception):
    """There is no answer that can be trusted. The command may have run or not."""


class Batcher(asyncio.Protocol):
    """A future's result is Redis's reply, which may be a `ReplyError`, or else a `Failure`."""

    def __init__(self, failure: Failure | None = None) -> None:
        self.failure = failure
        self.login: tuple[str, ...] = ()
        self.prefix = ""
        self.replicas = 0
        """No reply about a tag's keys is given until this many replicas have all that it could show."""
        self.lag: Failure | None = None
        """While they are known to lag, such commands are not sent: they would be stored, and refused."""
        self.closed = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader(notEnoughData=_INCOMPLETE)
        self._transport: asyncio.Transport | None = None
        self._commands: list[bytes] = []
        self._waiting: list[asyncio.Future[Any]] = []
        self._sent: list[asyncio.Future[Any]] = []
        self._replies: list[Any] = []
        self._expected = 0
        self._silent_ticks = 0
        self._awaited = 0
        self._has_write = False
        self._tags: set[str] = set()

    def note_confirmed(self, confirmed: int) -> None:
        """By so many replicas."""
        lag = Failure(f"{confirmed} of the {self.replicas} replicas to wait for are keeping up")
        self.lag = lag if confirmed < self.replicas else None

    def send(self, command: Command, tag: str = "") -> asyncio.Future[Any]:
        """`tag` is the hash tag of the command's keys."""
        return self.send_packed(pack_command(command), tag)

    def send_write(self, command: Command) -> asyncio.Future[Any]:
        """A command that is sure to write needs no fence for the replicas to be waited for."""
        self._has_write = self.replicas > 0
        return self.send(command)

    def send_packed(self, command: bytes, tag: str) -> asyncio.Future[Any]:
        reply = self._loop.create_future()
        if self.failure or (self.lag and tag):
            reply.set_result(self.failure or self.lag)
            return reply
        self._commands.append(command)
        if not self._waiting and not self._sent:
            self._loop.call_soon(self._flush)
        self._waiting.append(reply)
        if self.replicas and tag:
            self._tags.add(tag)
        return reply

    async def ask(self, *command: bytes | str | int) -> Any:
        reply = await self.send(command)
        if isinstance(reply, Exception):
            raise Failure(str(reply))
        return reply

    def close(self, why: str = "the connection was closed") -> None:
        if self.failure:
            return
        self.failure = Failure(why)
        if self._transport:
            self._transport.abort()
        for reply in self._sent + self._waiting:
            if not reply.done():
                reply.set_result(self.failure)
        self._commands, self._waiting, self._sent = [], [], []
        self.closed.set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._tick()

    def connection_lost(self, error: Exception | None) -> None:
        self.close("the connection to Redis was lost")

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        self._reader.feed(data)
        try:
            self._replies.extend(iter(self._reader.gets, _INCOMPLETE))
        except hiredis.ProtocolError:
            self.close("the server does not speak as Redis does")
            return
        if len(self._replies) > self._expected:
            # A Redis that will not take a connection says why, unasked.
            why = next((reply for reply in self._replies if isinstance(reply, Exception)), None)
            self.close(str(why or "Redis sent a reply that nothing had asked for"))
        elif self._sent and len(self._replies) == self._expected:
            self._settle()

    def _flush(self) -> None:
        """One batch is out at a time, so that batches grow with the load."""
        if not self._waiting or self._sent or not self._transport:
            return
        commands, self._commands = self._commands, []
        self._sent, self._waiting = self._waiting, []
        if self._tags or self._has_write:
            # One fence is enough. The second is for when the first one's cluster slot is being moved.
            for tag in islice(self._tags, 2):
                commands.append(pack_command(("EVAL", _FENCE, 1, f"{self.prefix}:{{{tag}}}:fence")))
            self._awaited = self.replicas
            commands.append(pack_command(("WAIT", self._awaited, WAIT_MILLISECONDS)))
            self._tags.clear()
            self._has_write = False
        self._expected = len(commands)
        if not self._transport.is_closing():
            self._transport.write(b"".join(commands))

    def _settle(self) -> None:
        sent, replies = self._sent, self._replies
        self._sent, self._replies, self._expected = [], [], 0
        if len(replies) > len(sent) and (failure := self._why_unconfirmed(*replies[len(sent) :])):
            replies = [reply if isinstance(reply, Exception) else failure for reply in replies]
        for future, reply in zip(sent, replies, strict=False):
            if not future.done():
                future.set_result(reply)
        self._flush()

    def _why_unconfirmed(self, *replies: Any) -> Failure | None:
        *fences, confirmed = replies
        if fences and 1 not in fences:
            return Failure(f"the replicas could not be waited for: {fences[0]}")
        if not isinstance(confirmed, int):
            return Failure(f"--redis-wait-replicas needs WAIT unless it is 0, and it is refused: {confirmed}")
        if confirmed < self._awaited:
            self.note_confirmed(confirmed)
            return self.lag
        return None

    def _tick(self) -> None:
        self._silent_ticks = self._silent_ticks + 1 if self._sent else 0
        if self._silent_ticks > TICKS:
            self.close(f"Redis has not answered for {TIMEOUT_SECONDS:g} seconds")
        if not self.failure:
            self._loop.call_later(to_next_beat(TIMEOUT_SECONDS / TICKS), self._tick)
