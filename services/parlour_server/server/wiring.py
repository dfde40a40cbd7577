"""Puts the services together."""

import secrets
from collections.abc import Callable, Coroutine, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from parlour_kit.engine.catalogue import Catalogue
from parlour_server.access.callers import OPEN_APP
from parlour_server.access.credentials import local_time
from parlour_server.access.gate import Gate
from parlour_server.access.limits import Limits
from parlour_server.access.send_queue import SendQueue
from parlour_server.access.tokens import Tokens
from parlour_server.pools.worker_pools import WorkerPools
from parlour_server.rules.analysis_calls import AnalysisCalls
from parlour_server.rules.service import RulesService
from parlour_server.server.flags import wrong
from parlour_server.server.settings import Settings
from parlour_server.server.stores import tell_of_keyless_sessions
from parlour_server.sessions.calls.capacity import Capacity
from parlour_server.sessions.calls.clock import ClockCalls
from parlour_server.sessions.calls.hints import HINTS, within_policy
from parlour_server.sessions.calls.host import HostCalls
from parlour_server.sessions.calls.imports import ImportCalls
from parlour_server.sessions.calls.lists import ListCalls
from parlour_server.sessions.calls.reads import ReadCalls
from parlour_server.sessions.calls.removal import RemovalCalls
from parlour_server.sessions.calls.reviews import ReviewCalls
from parlour_server.sessions.calls.seat import SeatCalls
from parlour_server.sessions.calls.watches import WatchCalls
from parlour_server.sessions.jobs.bot_seats import BotSeats
from parlour_server.sessions.jobs.bot_turns import BotTurns
from parlour_server.sessions.jobs.deadlines import Deadlines
from parlour_server.sessions.jobs.expiry import Rescheduling
from parlour_server.sessions.jobs.packer import Packer
from parlour_server.sessions.storage.committer import Committer
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.sessions.storage.uptime import JumpingUptime
from parlour_server.sessions.watching.hub import Hub
from parlour_server.store.interface import Store
from parlour_server.store.sqlite import SqliteStore
from parlour_server.telemetry.calls import Meters
from parlour_server.transport.dispatch import Dispatcher
from parlour_server.transport.grpc.play import GrpcPlay
from parlour_server.transport.http.origins import Origins
from parlour_server.transport.methods import RULES, SESSIONS, bind
from parlour_server.transport.play.stream import PlayService
from parlour_server.transport.spans import span_attributes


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
    with closing(Traces(settings.traces_url, settings.trace_ratio, span_attributes)) as traces:
        yield Meters(row, untimed, logs_calls, traces.record)


class Services:
    """`methods` serve calls, and `chores` run for as long as the server does. With no store, only rules."""

    def __init__(
        self, settings: Settings, limits: Limits, catalogue: Catalogue, store: Store | None, meters: Meters
    ) -> None:
        secret = settings.token_secret.encode() or (store.identity.secret if store else secrets.token_bytes())
        tokens, self.origins = Tokens(secret), Origins(settings.origins(), secret)
        reader = SessionReader(store, catalogue, limits) if store else None
        now, app_of = (reader.store.now, reader.app_of_public) if reader else (local_time, None)
        gate = Gate(settings.keys(), tokens, limits, now, app_of)
        self.pools = WorkerPools(settings.pool_workers, settings.pool_megabytes)
        self.hub: Hub | None = None
        self.play: PlayService | None = None
        self.chores: list[Callable[[], Coroutine[Any, Any, None]]] = [gate.credentials.run]
        self.timekeepers: list[Callable[[], Coroutine[Any, Any, None]]] = []
        """Chores that stop when the ports close, since from then on no player can move here."""
        self.analyses = analyses = AnalysisCalls(catalogue, self.pools.analysis, limits, settings.programs())
        providers: list[object] = []
        watches = None
        if store and reader:
            self.hub = hub = Hub(reader)
            bot_turns = BotTurns(reader)
            committer = Committer(reader, hub, bot_turns.note)
            jump = None
            if settings.test_mode and isinstance(store, SqliteStore):
                committer.uptime = uptime = JumpingUptime(store, store.set_ahead)
                jump = uptime.jump
            capacity = Capacity(store, limits, settings.session_quotas(), meters.jobs)
            seats = SeatCalls(reader, committer, capacity)
            self.play = PlayService(gate, hub, seats.move, meters.on("play"))
            watches = WatchCalls(reader, hub, partial(SendQueue, gate.memory))
            allow_scripts = settings.allow_scripted_dice or settings.test_mode
            providers += [
                seats,
                HostCalls(reader, committer, tokens, capacity, allow_scripts),
                ImportCalls(reader, self.pools.files, capacity),
                RemovalCalls(reader, committer),
                ReadCalls(reader, self.pools, hub.presence),
                ReviewCalls(reader, analyses),
                ListCalls(reader, hub),
                watches,
                GrpcPlay(self.play, limits),
            ]
            deadlines = Deadlines(reader, committer, hub.presence, meters.jobs)
            providers.append(ClockCalls(jump, deadlines))
            self.timekeepers += [committer.uptime.run, deadlines.run]
            self.chores += [
                store.run,
                capacity.run,
                hub.run,
                hub.presence.run,
                Rescheduling(reader, committer).run,
                Packer(reader).run,
                bot_turns.run,
                BotSeats(reader, committer, bot_turns, self.pools.bots, meters.jobs).run,
            ]
            if OPEN_APP not in settings.apps():
                self.chores.append(partial(tell_of_keyless_sessions, store))
            for webhook in settings.hooks():
                # Its HTTP client is slow to import.
                from parlour_server.sessions.jobs.webhooks.sender import WebhookSender

                self.chores.append(WebhookSender(webhook, reader, meters.jobs).run)
        self.dispatcher = Dispatcher(gate)
        rules = [RulesService(catalogue, self.pools, limits), analyses]
        self.methods = bind(RULES, rules, limits) + bind(SESSIONS, providers, limits)
        for place, method in enumerate(self.methods):
            if method.name in HINTS:
                self.methods[place] = method._replace(handler=within_policy(reader, method.handler))
        self.http_methods = [
            method._replace(handler=watches.watch_one_way)
            if watches and method.name == "WatchSession"
            else method
            for method in self.methods
        ]
