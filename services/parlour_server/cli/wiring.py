"""Puts the services together."""

import secrets
from collections.abc import Callable, Coroutine, Iterator
from contextlib import closing, contextmanager
from typing import Any

from parlour_server.cli.flags import wrong
from parlour_server.cli.settings import Settings
from parlour_server.engine.catalogue import Catalogue
from parlour_server.gate import Gate
from parlour_server.limits import Limits
from parlour_server.rules.service import RulesService
from parlour_server.rules.workshop import Workshop
from parlour_server.sessions.archive import Archive
from parlour_server.sessions.bot_seats import BotSeats
from parlour_server.sessions.calls.finding import Finding
from parlour_server.sessions.calls.following import Following
from parlour_server.sessions.calls.hosting import Hosting
from parlour_server.sessions.calls.playing import Playing
from parlour_server.sessions.calls.showing import Showing
from parlour_server.sessions.hub import Hub
from parlour_server.sessions.keeper import Keeper
from parlour_server.sessions.sweeper import Sweeper
from parlour_server.store.interface import Store
from parlour_server.telemetry.calls import Meters
from parlour_server.tokens import Tokens
from parlour_server.transport.dispatch import Dispatcher
from parlour_server.transport.methods import RULES, SESSIONS, bind


@contextmanager
def open_meters(settings: Settings, row: memoryview) -> Iterator[Meters]:
    untimed = {
        method.name
        for method in (*RULES.methods, *SESSIONS.methods)
        if method.server_streaming or "wait_seconds" in method.input_type.fields_by_name
    }
    logs_calls = settings.log_level == "debug"
    if not settings.traces_url:
        yield Meters(row, untimed, logs_calls)
        return
    try:
        from parlour_server.telemetry.traces import Traces
    except ModuleNotFoundError:
        raise wrong("traces_url", "needs the `traces` extra: pip install '.[traces]'") from None
    with closing(Traces(settings.traces_url, settings.trace_ratio)) as traces:
        yield Meters(row, untimed, logs_calls, traces.record)


class Services:
    """`methods` serve calls, and `chores` run for as long as the server does. With no store, only rules."""

    def __init__(
        self, settings: Settings, limits: Limits, catalogue: Catalogue, store: Store | None, meters: Meters
    ) -> None:
        tokens = Tokens(
            settings.token_secret.encode() or (store.identity.secret if store else secrets.token_bytes())
        )
        gate = Gate(settings.keys(), tokens, limits)
        self.dispatcher = Dispatcher(gate)
        self.workshop = Workshop(settings.pool_workers)
        self.hub: Hub | None = None
        self.chores: list[Callable[[], Coroutine[Any, Any, None]]] = []
        providers: list[object] = []
        if store:
            archive = Archive(store, catalogue)
            self.hub = hub = Hub(archive, limits)
            keeper = Keeper(archive, hub, limits)
            playing = Playing(archive, keeper)
            providers += [
                playing,
                Hosting(archive, keeper, tokens, limits, settings.allow_scripted_dice),
                Showing(archive, self.workshop),
                Finding(archive, hub, limits),
                Following(archive, hub, gate, playing.submit_move, meters, limits),
            ]
            self.chores += [
                Sweeper(archive, keeper, limits).run,
                BotSeats(archive, keeper, self.workshop.thinking).run,
            ]
            for webhook in settings.hooks():
                from parlour_server.transport.webhooks import Courier  # Its HTTP client is slow to import.

                self.chores.append(Courier(webhook, archive).run)
        self.methods = bind(RULES, [RulesService(catalogue, self.workshop, limits)]) + bind(
            SESSIONS, providers
        )
