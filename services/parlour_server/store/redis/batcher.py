"""Sends all the commands of one turn of the event loop together, which halves the cost of a move."""

import asyncio
from collections.abc import Sequence
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import NoScriptError, RedisError

from parlour_server.store.interface import unavailable

Argument = bytes | str | int


class Script:
    def __init__(self, name: str) -> None:
        self.source = files("parlour_server.store.redis").joinpath(f"scripts/{name}.lua").read_bytes()
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest().encode()


class Batcher:
    """Nothing is ever sent twice: after a lost reply, only the caller's request id makes a retry safe."""

    def __init__(self, client: Redis) -> None:
        self._client = client
        self._waiting: list[tuple[Sequence[Argument], asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    async def call(self, *command: Argument) -> Any:
        try:
            return await self._send(command)
        except (RedisError, OSError) as error:
            raise unavailable(error) from None

    async def run(self, script: Script, keys: Sequence[str], arguments: Sequence[Argument]) -> Any:
        try:
            return await self._send(("EVALSHA", script.sha, len(keys), *keys, *arguments))
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)
        except (RedisError, OSError) as error:
            raise unavailable(error) from None

    def _send(self, command: Sequence[Argument]) -> asyncio.Future[Any]:
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append((command, reply))
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_batches())
        return reply

    async def _send_batches(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            pipeline = self._client.pipeline(transaction=False)
            for command, _ in batch:
                pipeline.execute_command(*command)
            try:
                results = await pipeline.execute(raise_on_error=False)
            except Exception as error:
                # Those that queued meanwhile fail too, so that nobody waits out two timeouts.
                batch, self._waiting = batch + self._waiting, []
                results = [error] * len(batch)
            for (_, reply), result in zip(batch, results, strict=True):
                if reply.done():
                    continue
                if isinstance(result, Exception):
                    reply.set_exception(result)
                else:
                    reply.set_result(result)
        self._sender = None
