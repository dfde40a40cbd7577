"""uvicorn, with limits of time on connections that are between requests or are not being read."""

import asyncio
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from time import monotonic

import uvicorn
from starlette.types import ASGIApp

from parlour_server.access.limits import Limits
from parlour_server.loops import to_next_beat
from parlour_server.transport.http.uvicorn_connection import Connection

BACKLOG = 4096
ACCEPTS_A_TURN = 2
TICKS_A_SECOND = 8


class AdminConnection(Connection):
    """A probe must not wait behind a crowd."""

    takes_turns = False


class HttpServer(uvicorn.Server):
    def __init__(
        self,
        app: ASGIApp,
        limits: Limits,
        drain_seconds: float,
        tls: ssl.SSLContext | None,
        connection: type[Connection] = Connection,
    ) -> None:
        config = uvicorn.Config(
            app,
            http=connection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=BACKLOG,
            timeout_keep_alive=limits.idle_seconds,
            timeout_graceful_shutdown=max(1, round(drain_seconds)),
            limit_connection_max_age=limits.connection_seconds or None,
        )
        config.load()
        config.ssl = tls
        super().__init__(config)
        self._limits = limits

    async def serve_on(self, listener: socket.socket) -> None:
        """libuv accepts one connection a turn from each copy, too few for a crowd when turns are slow."""
        await self.serve([listener, *(listener.dup() for _ in range(ACCEPTS_A_TURN - 1))])

    async def main_loop(self) -> None:
        """As uvicorn's own, but in step with the other chores. Tick 0 renews the Date header."""
        for tick in cycle(range(TICKS_A_SECOND)):
            if await self.on_tick(tick):
                return
            await asyncio.sleep(to_next_beat(1 / TICKS_A_SECOND))

    async def patrol(self) -> None:
        """One round of all connections now and then costs less than a timer for each request."""
        while True:
            await asyncio.sleep(min(self._limits.slow_seconds, self._limits.connection_grace_seconds) / 4)
            now = monotonic()
            for connection in list(self.server_state.connections):
                assert isinstance(connection, Connection)
                connection.inspect(now, self._limits)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Left to itself uvicorn takes SIGTERM, and gRPC is never drained."""
        yield
