"""One serving process's life, from opening its store to the end of its drain."""

import asyncio
import gc
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack

import grpc

from parlour.version import __version__
from parlour_kit.plugins import load_catalogue
from parlour_server.access.limits import Limits
from parlour_server.server.api_keys import CurrentKeys
from parlour_server.server.flags import wrong
from parlour_server.server.logs import keep_out_of_logs
from parlour_server.server.ports import address_of, listen, written
from parlour_server.server.process import grow_file_table
from parlour_server.server.readiness import Readiness
from parlour_server.server.settings import Settings
from parlour_server.server.stores import open_store
from parlour_server.server.tls import Tls, load_tls
from parlour_server.server.vitals import Vitals
from parlour_server.server.wiring import Services, open_meters
from parlour_server.telemetry.counts import UNKNOWN_CALL, Counts
from parlour_server.transport.grpc.arrivals import Arrivals
from parlour_server.transport.grpc.server import grpc_server
from parlour_server.transport.http.app import admin_app, http_app
from parlour_server.transport.http.connect.serving import Connect
from parlour_server.transport.http.openapi import add_reference
from parlour_server.transport.http.origins import TICKET_PATH
from parlour_server.transport.http.pages import Pages
from parlour_server.transport.http.play_route import PlayRoute
from parlour_server.transport.http.rest import Rest
from parlour_server.transport.http.server import AdminConnection, HttpServer


async def work(
    settings: Settings,
    limits: Limits,
    keys: CurrentKeys,
    stop: asyncio.Event,
    on_ready: Callable[[dict[str, str]], None],
    counts: Counts,
    number: int = 0,
) -> None:
    """`number` is the worker's row in the counts."""
    grow_file_table()
    catalogue = load_catalogue(settings.game_ids())
    tls, is_shared = load_tls(settings), settings.workers > 1
    async with AsyncExitStack() as stack:

        def port(setting: str) -> socket.socket:
            return stack.enter_context(listen(settings.host, getattr(settings, setting), setting, is_shared))

        http_socket = port("http_port")
        admin_socket = port("admin_port") if settings.admin_port else None
        meters = stack.enter_context(open_meters(settings, counts.rows[number]))
        store = None
        if not settings.rules_only:
            store = await stack.enter_async_context(open_store(settings, is_server=True))
        services = Services(settings, limits, catalogue, store, meters)
        stack.push_async_callback(services.pools.close)
        gate, readiness = services.dispatcher.gate, Readiness(store)
        keys.follow(keep_out_of_logs)
        keys.follow(gate.credentials.replace_keys)
        play = PlayRoute(services.play, services.origins, limits)
        vitals = Vitals(counts, counts.rows[number], gate, readiness, limits.max_lag_seconds, services.pools)

        arrivals = Arrivals(meters.on("grpc")[UNKNOWN_CALL])
        rpc = grpc_server(
            services.methods, services.dispatcher, meters, limits, readiness.grpc_service, arrivals, is_shared
        )
        grpc_address = _grpc_address(settings)
        _bind(rpc, grpc_address, tls)

        probes = readiness.probes()
        metrics = {} if admin_socket else {"/metrics": vitals.metrics_for_a_key}
        pages = Pages(settings.playground and not settings.rules_only, catalogue)
        add_reference(pages, services.methods, gate.is_open, settings.rules_only)
        app = http_app(
            Rest(services.http_methods, services.dispatcher, limits.dead_seconds),
            Connect(services.http_methods, services.dispatcher, limits.dead_seconds),
            play,
            probes | metrics | {TICKET_PATH: services.origins.give_ticket},
            pages,
            meters,
            settings.origins(),
            local_only=gate.is_open and not settings.allow_open,
        )
        http = HttpServer(app, limits, settings.drain_seconds, tls.context if tls else None)
        admin = HttpServer(admin_app(probes | {"/metrics": vitals.metrics}), limits, 0, None, AdminConnection)
        vitals.connections += [http.server_state.connections, play.sockets]

        async with asyncio.TaskGroup() as tasks:
            routine = readiness.run, vitals.run, arrivals.run, http.patrol, play.patrol, admin.patrol
            chores = [tasks.create_task(chore()) for chore in (*routine, *services.chores)]
            timekeepers = [tasks.create_task(chore()) for chore in services.timekeepers]
            _calm_the_collector()
            await rpc.start()
            serving_http = tasks.create_task(http.serve_on(http_socket))
            if admin_socket:
                tasks.create_task(admin.serve([admin_socket]))
            on_ready(
                {
                    "http": f"{'https' if tls else 'http'}://{address_of(http_socket)}",
                    "grpc": grpc_address,
                    "store": store.description if store else "none (rules only)",
                    "access": "open" if gate.is_open else "keys",
                    "version": __version__,
                }
            )
            await stop.wait()
            await readiness.drain()
            await asyncio.sleep(settings.drain_delay_seconds)
            for task in timekeepers:
                task.cancel()
            services.analyses.drain()
            if services.hub:
                services.hub.drain()
            http.should_exit = True
            await asyncio.gather(rpc.stop(settings.drain_seconds), play.close(settings.drain_seconds))
            await serving_http
            admin.should_exit = True
            for task in chores:
                task.cancel()


def _calm_the_collector() -> None:
    """What start-up made lives for ever, and a move's objects are freed by their counts, so look seldom.

    A collection stops every move, so the young ones are kept to a few milliseconds, and full ones are rare.
    """
    gc.freeze()
    gc.set_threshold(5000, 1, 50)


def _grpc_address(settings: Settings) -> str:
    """gRPC's own complaint about a port does not say what is wrong with it, so the port is tried first."""
    if settings.workers > 1:
        # The supervisor has tried it, and a trial here would be dealt other workers' connections.
        return written(settings.host, settings.grpc_port)
    with listen(settings.host, settings.grpc_port, "grpc_port") as trial:
        return address_of(trial)


def _bind(server: grpc.aio.Server, address: str, tls: Tls | None) -> None:
    if tls is None:
        server.add_insecure_port(address)
        return
    credentials = grpc.ssl_server_credentials([(tls.key, tls.chain)], tls.client_ca, bool(tls.client_ca))
    try:
        server.add_secure_port(address, credentials)
    except RuntimeError:
        raise wrong("tls_key", "is of a kind that gRPC cannot use: try RSA or ECDSA on P-256") from None
