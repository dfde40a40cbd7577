"""Takes each command to the master that has its keys, and follows failovers and moved slots."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from hashlib import sha1
from importlib.resources import files
from time import monotonic
from typing import Any

from redis.crc import key_slot

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.loops import to_next_beat
from parlour_server.store.interface import unavailable
from parlour_server.store.redis.address import Address, Host, Mode
from parlour_server.store.redis.batcher import Batcher, Command, Failure
from parlour_server.store.redis.connection import Node, connect
from parlour_server.store.redis.inspector import LOOK_SECONDS, Inspector
from parlour_server.store.redis.topology import Shard, Topology

LOCATE_SECONDS = 0.5
IDLE_LOCATE_SECONDS = 5.0
MAX_SENDS = 4

Admit = Callable[[Callable[[Command], Awaitable[Any]]], Awaitable[None]]
"""Given a way to ask through a new connection, raises `Failure` if that must not be used."""

_SOURCES: dict[object, bytes] = {}


def script(name: str, uses: str = "") -> bytes:
    """The digest by which `Router.run` calls a script. It `uses` the functions of another file."""
    folder = files("parlour_server.store.redis") / "scripts"
    source = (folder / f"{name}.lua").read_bytes()
    if uses:
        source = source.replace(b"\n", b"\n" + (folder / f"{uses}.lua").read_bytes(), 1)
    digest = sha1(source, usedforsecurity=False).hexdigest().encode()
    _SOURCES[digest] = source
    return digest


def source_of(digest: bytes) -> bytes:
    return _SOURCES[digest]


def _moved_to(reply: Exception, asked: Host) -> Host:
    name, _, port = str(reply).split()[2].rpartition(":")
    return Host(name or asked.name, int(port))


class Router:
    def __init__(
        self, address: Address, prefix: str, replicas: int | None, admit: Admit, on_up: Callable[[], None]
    ) -> None:
        self._admit = admit
        self._locate_at = 0.0
        self.nodes: dict[Host, Node] = {}
        self.inspectors: dict[Host, Inspector] = {}
        self._is_busy = False
        self._address = address
        self._prefix = prefix
        self._replicas = replicas
        self._on_up = on_up
        self._topology = Topology(address)
        self._shards: list[Shard] = []
        self._moved: dict[str, Host] = {}
        """The tags that Redis has sent elsewhere since the shards were last located."""
        self.node_of = cache(self._route)

    async def open(self) -> None:
        try:
            await self._locate()
        except Failure as failure:
            raise unavailable(failure) from None
        for node in self.nodes.values():
            await node.tried.wait()
        # Otherwise no server could start while those that run have long since excused a replica.
        while any(each.is_deciding(self.nodes[host].batcher) for host, each in self.inspectors.items()):
            await self._inspect_soon()

    async def close(self) -> None:
        self._topology.close()
        for node in self.nodes.values():
            node.close()
        await asyncio.gather(*(node.task for node in self.nodes.values()), return_exceptions=True)

    async def follow_masters(self) -> None:
        while self._address.mode is not Mode.STANDALONE:
            await asyncio.sleep(LOCATE_SECONDS)
            if not self.is_whole:
                self._topology.try_another()  # This one may be cut off, and not know of a failover.
            elif monotonic() < self._locate_at:
                continue
            self._locate_at = monotonic() + IDLE_LOCATE_SECONDS
            # With nobody to ask, the masters are most likely where they were.
            with suppress(Failure):
                await self._locate()

    async def inspect_masters(self) -> None:
        while True:
            await self._inspect_soon()

    @property
    def is_whole(self) -> bool:
        return not any(node.batcher.failure or node.batcher.lag for node in self.nodes.values())

    def note_changes(self) -> None:
        """While sessions change, a master that was replaced must be left soon, and a new replica found."""
        self._locate_at, self._is_busy = 0.0, True

    def hang_up(self, why: str) -> None:
        for node in self.nodes.values():
            node.batcher.close(why)

    def run(
        self, tag: str, digest: bytes, keys: Sequence[bytes | str], arguments: Sequence[bytes | str | int]
    ) -> Awaitable[Any]:
        return self.call(tag, ("EVALSHA", digest, len(keys), *keys, *arguments))

    async def call_each(self, commands: Iterable[tuple[str, Command]]) -> list[Any]:
        """The reply to each tag's command, or its `Refusal`. A task for each would cost far more."""
        sent = []
        for tag, command in commands:
            node = self.node_of(tag)
            sent.append((tag, command, node, node.batcher.send(command, tag)))
        replies = []
        for tag, command, node, future in sent:
            if isinstance(reply := await future, Exception):
                try:
                    reply = await self.recover(tag, command, node, reply)
                except Refusal as refusal:
                    reply = refusal
            replies.append(reply)
        return replies

    async def call(self, tag: str, command: Command) -> Any:
        """`tag` is the part of the command's keys that decides their slot."""
        node = self.node_of(tag)
        reply = await node.batcher.send(command, tag)
        return await self.recover(tag, command, node, reply) if isinstance(reply, Exception) else reply

    async def call_without_wait(self, tag: str, command: Command) -> Any:
        """For what no caller will be told. It waits for no replica, but fails if they are known to lag."""
        node = self.node_of(tag)
        reply = node.batcher.lag or await node.batcher.send(command)
        return await self.recover(tag, command, node, reply) if isinstance(reply, Exception) else reply

    async def call_to_write(self, tag: str, command: Command) -> Any:
        """For a command that always writes, which is cheaper to wait for."""
        node = self.node_of(tag)
        reply = node.batcher.lag or await node.batcher.send_write(command)
        return await self.recover(tag, command, node, reply) if isinstance(reply, Exception) else reply

    async def finds_nothing(self, tag: str, command: Command) -> bool:
        """A look that saves waiting for replicas to confirm an empty reply. With none, it is not taken."""
        batcher = self.node_of(tag).batcher
        return bool(batcher.replicas) and await batcher.send(command) == []

    async def recover(self, tag: str, command: Command, node: Node, reply: Any) -> Any:
        """A command goes again only when Redis has answered that it did not run it."""
        for _ in range(MAX_SENDS - 1):
            code = "" if isinstance(reply, Failure) else str(reply).partition(" ")[0]
            if code == "NOSCRIPT":
                command = ("EVAL", _SOURCES[command[1]], *command[2:])
            elif code == "MOVED" and self._address.mode is Mode.CLUSTER:
                self._moved[tag] = _moved_to(reply, node.host)
                self.node_of.cache_clear()
                node = self.node_of(tag)
                await node.tried.wait()
            elif code in ("ASK", "TRYAGAIN"):
                # Redis runs no script while its keys lie on two nodes, so the partition waits as a whole.
                raise unavailable("a part of it is moving between Redis nodes")
            elif "WRONGTYPE" in str(reply):
                raise Refusal(Reason.CORRUPT_SESSION, "a key in Redis holds the wrong kind of value")
            else:
                if code == "READONLY":
                    node.batcher.close("this Redis has become a replica")  # Its name may now mean another.
                break
            reply = await node.batcher.send(command, tag)
            if not isinstance(reply, Exception):
                return reply
        raise unavailable(reply)

    async def _inspect_soon(self) -> None:
        await asyncio.sleep(to_next_beat(LOOK_SECONDS))
        is_busy, self._is_busy = self._is_busy, False
        looks = (
            each.look_if_due(self.nodes[host].batcher, is_busy) for host, each in self.inspectors.items()
        )
        await asyncio.gather(*looks)

    def _route(self, tag: str) -> Node:
        slot = key_slot(tag.encode())
        # If no node is known to have the slot, any will say where it is, or that it is not served.
        shard = next((shard for shard in self._shards if slot in shard.slots), self._shards[0])
        return self._node(self._moved.get(tag, shard.master))

    def _node(self, host: Host) -> Node:
        if host not in self.nodes:
            self.inspectors[host] = Inspector(self._address, host, self._replicas)
            self.nodes[host] = Node(host, self._connect, self._on_up)
        return self.nodes[host]

    async def _connect(self, host: Host) -> Batcher:
        batcher = await connect(self._address, host, to_master=True)
        try:
            await self.inspectors[host].admit(batcher)
            await self._admit(partial(self._ask_afresh, host, batcher))
        except BaseException:
            batcher.close()
            raise
        batcher.prefix = self._prefix
        return batcher

    async def _ask_afresh(self, host: Host, batcher: Batcher, command: Command) -> Any:
        """On a Cluster the key may be another shard's. If that is down, there is no answer."""
        if self._address.mode is not Mode.CLUSTER:
            return await batcher.ask(*command)
        reply = await batcher.send(command)
        if isinstance(reply, Exception) and str(reply).startswith("MOVED"):
            with (
                suppress(Failure),
                closing(await connect(self._address, _moved_to(reply, host), True)) as owner,
            ):
                reply = await owner.send(command)
        return None if isinstance(reply, Exception) else reply

    async def _locate(self) -> None:
        self._shards = await self._topology.shards()
        self._moved.clear()
        self.node_of.cache_clear()
        masters = {self._node(shard.master).host for shard in self._shards}
        for host in self.nodes.keys() - masters:
            self.nodes.pop(host).close()
            del self.inspectors[host]
