"""`parlour serve`: one server's life, from its settings to its drain."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

import click
import structlog
import uvloop

from parlour.version import __version__
from parlour_server.cli.flags import flags, gather
from parlour_server.cli.logs import configure_logs
from parlour_server.cli.ports import HttpServer, address_of, listen
from parlour_server.cli.settings import Settings
from parlour_server.cli.stores import open_store
from parlour_server.cli.wiring import Services
from parlour_server.engine.catalogue import Catalogue
from parlour_server.games.catalogue import CATALOGUE
from parlour_server.limits import Limits
from parlour_server.transport.grpc_server import grpc_server
from parlour_server.transport.http_app import http_app
from parlour_server.transport.pages import Pages
from parlour_server.transport.readiness import Readiness
from parlour_server.transport.rest import Rest

log = structlog.get_logger()


@click.command("serve")
@flags(Settings)
@flags(Limits)
@click.pass_obj
def serve_command(catalogue: Catalogue | None, /, **values: Any) -> None:
    """Serve gRPC and REST."""
    settings, limits = gather(Settings, values), gather(Limits, values)
    settings.check()
    configure_logs(settings.log_level, settings.log_format, [*settings.keys(), settings.token_secret])
    uvloop.run(_serve_until_signalled(settings, limits, catalogue or CATALOGUE))


async def _serve_until_signalled(settings: Settings, limits: Limits, catalogue: Catalogue) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await serve(settings, limits, catalogue, stop, lambda facts: log.info("ready", **facts))


async def serve(
    settings: Settings,
    limits: Limits,
    catalogue: Catalogue,
    stop: asyncio.Event,
    on_ready: Callable[[dict[str, str]], None],
) -> None:
    async with AsyncExitStack() as stack:
        http_socket = stack.enter_context(listen(settings.host, settings.http_port, "http_port"))
        store = None if settings.rules_only else await stack.enter_async_context(open_store(settings))
        services, readiness = Services(settings, limits, catalogue, store), Readiness(store)
        stack.push_async_callback(services.workshop.close)

        grpc = grpc_server(services.methods, services.dispatcher, limits, readiness.grpc_service)
        # gRPC's own complaint about a port does not say what is wrong with it.
        with listen(settings.host, settings.grpc_port, "grpc_port") as trial:
            grpc_address = address_of(trial)
        grpc.add_insecure_port(grpc_address)

        is_open = services.dispatcher.gate.is_open
        rest = Rest(services.methods, services.dispatcher, limits)
        probes = {"/healthz": readiness.healthz, "/readyz": readiness.readyz}
        pages = Pages(settings.playground and not settings.rules_only)
        app = http_app(
            rest, probes, pages, settings.origins(), local_only=is_open and not settings.allow_open
        )
        http = HttpServer(app, settings.drain_seconds)

        async with asyncio.TaskGroup() as tasks:
            chores = [tasks.create_task(chore()) for chore in (readiness.run, *services.chores)]
            await grpc.start()
            serving_http = tasks.create_task(http.serve([http_socket]))
            on_ready(
                {
                    "http": f"http://{address_of(http_socket)}",
                    "grpc": grpc_address,
                    "store": store.description if store else "none (rules only)",
                    "access": "open" if is_open else "keys",
                    "version": __version__,
                }
            )
            await stop.wait()
            log.info("draining")
            await readiness.drain()
            if services.hub:
                services.hub.drain()
            http.should_exit = True
            await grpc.stop(settings.drain_seconds)
            await serving_http
            for task in chores:
                task.cancel()
