"""Whether this process is alive and whether it should get traffic, for HTTP probes and gRPC health alike."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

import structlog
from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckResponse

from parlour_kit.engine.errors import Refusal
from parlour_server.loops import to_next_beat
from parlour_server.sessions.watching.hub import draining
from parlour_server.store.interface import Store
from parlour_server.transport.http.exchange import Exchange
from parlour_server.transport.methods import RULES, SESSIONS

CHECK_SECONDS = 2.5
ALERT_SECONDS = 0.5
"""How often the store is asked while it fails, or seems to."""

log = structlog.get_logger()


class Readiness:
    def __init__(self, store: Store | None) -> None:
        self.grpc_service = health.aio.HealthServicer()
        self._store = store
        self.trouble: Refusal | None = None
        self._is_draining = False

    def hindrance(self) -> Refusal | None:
        return draining() if self._is_draining else self.trouble

    def probes(self) -> dict[str, Callable[[Exchange], Awaitable[None]]]:
        return {
            # A restart would not bring the store back, so this does not look at it.
            "/healthz": lambda exchange: exchange.reply(b"ok\n", b"text/plain"),
            "/readyz": lambda exchange: _answer(exchange, self.hindrance()),
            # For a balancer that should not drop every replica at once when their one store is away.
            "/readyz/rules": lambda exchange: _answer(exchange, draining() if self._is_draining else None),
        }

    async def run(self) -> None:
        await self.grpc_service.set(RULES.full_name, HealthCheckResponse.SERVING)
        while self._store:
            trouble = None
            try:
                await self._store.ping()
            except Refusal as refusal:
                trouble = refusal
            if trouble and not self.trouble:
                log.error("store lost", why=trouble.message)
            elif self.trouble and not trouble:
                log.info("store back")
            self.trouble = trouble
            for service in (health.OVERALL_HEALTH, SESSIONS.full_name):
                status = HealthCheckResponse.NOT_SERVING if trouble else HealthCheckResponse.SERVING
                await self.grpc_service.set(service, status)
            next_check = monotonic() + CHECK_SECONDS
            await asyncio.sleep(to_next_beat(ALERT_SECONDS))
            while not trouble and self._store.seems_well and monotonic() < next_check:  # noqa: ASYNC110
                await asyncio.sleep(to_next_beat(ALERT_SECONDS))

    async def drain(self) -> None:
        self._is_draining = True
        await self.grpc_service.enter_graceful_shutdown()


async def _answer(exchange: Exchange, hindrance: Refusal | None) -> None:
    await (exchange.refuse(hindrance) if hindrance else exchange.reply(b"ready\n", b"text/plain"))
