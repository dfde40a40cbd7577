"""The settings of `parlour serve`, apart from its limits."""

import base64
import re
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from parlour.v1.event_pb2 import EventType
from parlour_kit.bots.uci import find_program, try_program
from parlour_kit.engine.errors import Refusal
from parlour_server.access.callers import OPEN_APP
from parlour_server.access.tokens import APP_NAME
from parlour_server.pools.processes import USUAL_MEGABYTES
from parlour_server.server.api_keys import MIN_SECRET, Keys, read_keys, read_keys_file
from parlour_server.server.flags import flag_name, wrong
from parlour_server.sessions.jobs.webhooks.message import Webhook
from parlour_server.transport.http.loopback import is_loopback

Value = TypeVar("Value")

STORE_SETTINGS = ("redis_url", "redis_prefix", "redis_wait_replicas", "allow_lossy_redis", "data_dir")


def _setting(default: Value, meaning: str, **more: Any) -> Value:
    return field(default=default, metadata={"meaning": meaning, **more})


@dataclass(frozen=True, repr=False)
class Settings:
    host: str = _setting("127.0.0.1", "The address to listen on; :: is all, IPv4 and IPv6.")
    grpc_port: int = _setting(50051, "The gRPC port; 0 picks a free one.", most=65535)
    http_port: int = _setting(8080, "The HTTP port; 0 picks a free one.", most=65535)
    admin_port: int = _setting(
        0, "A plain HTTP port that has the probes and takes over /metrics; 0 is none.", most=65535
    )
    workers: int = _setting(1, "Serving processes. Several need Redis or --rules-only.", least=1, most=256)
    tls_cert: str = _setting("", "A PEM file with the certificate chain for both ports.")
    tls_key: str = _setting("", "A PEM file with its private key.")
    tls_client_ca: str = _setting("", "A PEM file of authorities. Clients must hold a certificate from one.")
    redis_url: str = _setting("", "Keep sessions in this Redis. With none, they go in a SQLite file.")
    redis_prefix: str = _setting("parlour", "What every Redis key begins with.")
    redis_wait_replicas: str = _setting("auto", "Redis replicas that must have a change first; auto is all.")
    allow_lossy_redis: bool = _setting(False, "Use a Redis that may evict sessions or keeps no copy.")
    data_dir: Path = _setting(Path("parlour-data"), "The directory of the SQLite file.")  # noqa: RUF009
    partitions: int = _setting(16, "How many partitions a new store has, for good.", least=1, most=256)
    rules_only: bool = _setting(False, "Serve the rules alone, with no store.")
    games: str = _setting("", "GAME,... Offer only these of the installed games.")
    api_keys: str = _setting("", "APP:SECRET,... An app may have several secrets.")
    api_keys_file: str = _setting("", "A file in place of --api-keys, which is read again when it changes.")
    quotas: str = _setting("", "APP:SESSIONS,... The most sessions that each of these apps may keep.")
    token_secret: str = _setting("", "Signs tokens, in place of the secret that the store keeps.")
    allow_open: bool = _setting(False, "Serve with no API keys on an address other than loopback.")
    cors_origins: str = _setting("", "ORIGIN,... whose pages may call the API, or * for any.")
    webhooks: str = _setting("", "APP:whsec_SECRET:URL,... Posts each of the app's events there.")
    webhook_events: str = _setting("", "The only events to post, such as finished,aborted. Empty is all.")
    allow_scripted_dice: bool = _setting(False, "Let apps choose chance outcomes, for their own tests.")
    test_mode: bool = _setting(False, "Let keys move the clock and script the dice, for an app's tests.")
    playground: bool = _setting(True, "Serve the playground at /.")
    pool_workers: int = _setting(
        1, "Processes for each of bots, analysis, pictures and files.", least=1, most=256
    )
    pool_megabytes: int = _setting(
        USUAL_MEGABYTES, "Memory for a worker's pools, for each of --pool-workers.", least=256
    )
    chess_engine: str = _setting("", "A UCI program to analyse chess, or none. Empty is Stockfish, if found.")
    drain_delay_seconds: float = _setting(0.0, "How long to go on serving, though not ready, after SIGTERM.")
    drain_seconds: float = _setting(10.0, "How long calls may then take to finish.")
    hung_seconds: float = _setting(60.0, "One of several workers is replaced if stuck this long.", least=1)
    traces_url: str = _setting("", "Send traces by OTLP, as to http://collector:4318/v1/traces.")
    trace_ratio: float = _setting(0.01, "The share of calls to trace, of those with no traceparent.", most=1)
    log_level: str = _setting(
        "info", "At debug, each call is logged.", choices=("debug", "info", "warning", "error")
    )
    log_format: str = _setting("auto", "Auto is text on a terminal.", choices=("auto", "text", "json"))

    def check(self) -> None:
        """Raises an error that names the first wrong setting, and never shows a secret."""
        if not self.keys() and not self.allow_open and not is_loopback(self.host):
            raise wrong("host", f"is {self.host!r}, which others can reach: set --api-keys, or --allow-open")
        if self.test_mode and not self.allow_open and not is_loopback(self.host):
            raise wrong(
                "test_mode", f"lets any key end every game, so on {self.host!r} it needs --allow-open"
            )
        if 0 < len(self.token_secret) < MIN_SECRET:
            raise wrong("token_secret", f"must have at least {MIN_SECRET} characters")
        if not re.fullmatch(r"[A-Za-z0-9_.:-]{1,64}", self.redis_prefix):
            raise wrong("redis_prefix", "must be 1 to 64 letters, digits, or any of _ . : -")
        if self.workers > 1 and not (self.redis_url or self.rules_only):
            raise wrong("workers", "needs --redis-url or --rules-only: a SQLite file serves one process")
        for name, other in combinations(("admin_port", "grpc_port", "http_port"), 2):
            if getattr(self, name) == getattr(self, other) != 0:
                raise wrong(name, f"is the same as {flag_name(other)}")
        if self.traces_url and not re.fullmatch(r"https?://[^/\s]+/\S+", self.traces_url):
            raise wrong("traces_url", "is not a URL such as http://collector:4318/v1/traces")
        if self.games and not self.game_ids():
            raise wrong("games", "is set but names no game")
        self.origins()
        self.session_quotas()
        try:
            try_program(self.chess_engine)
        except Refusal as refusal:
            raise wrong("chess_engine", f"is wrong: {refusal}") from None
        if self.hooks() and self.rules_only:
            raise wrong("webhooks", "needs sessions, which --rules-only leaves out")

    def programs(self) -> dict[str, str]:
        """The outside engine of each game that has one."""
        return {"chess": find_program(self.chess_engine)}

    def replicas_to_wait_for(self) -> int | None:
        """None is auto."""
        if (written := self.redis_wait_replicas.strip().lower()) == "auto":
            return None
        if not re.fullmatch(r"[0-9]|1[0-6]", written):
            raise wrong("redis_wait_replicas", "must be auto, or a number from 0 to 16")
        return int(written)

    def game_ids(self) -> list[str]:
        return _entries(self.games.lower().replace(" ", ","))

    def keys(self) -> Keys:
        entries = ((f"entry {number}", entry) for number, entry in enumerate(_entries(self.api_keys), 1))
        return read_keys("api_keys", entries) if self.api_keys else {}

    def with_keys_from_file(self) -> Self:
        """As the file has them now. The settings that name apps are checked against these."""
        if not self.api_keys_file:
            return self
        if self.api_keys:
            raise wrong("api_keys_file", "takes the place of --api-keys, so give only one of them")
        keys = read_keys_file(self.api_keys_file)
        return replace(self, api_keys=",".join(f"{app}:{secret}" for secret, app in keys.items()))

    def apps(self) -> set[str]:
        return set(self.keys().values()) or {OPEN_APP}

    def session_quotas(self) -> dict[str, int]:
        quotas: dict[str, int] = {}
        for number, entry in enumerate(_entries(self.quotas), 1):
            if not (parts := re.fullmatch(rf"({APP_NAME})\s*:\s*([0-9]{{1,12}})", entry)):
                raise wrong("quotas", f"entry {number} is not APP:SESSIONS, such as club:100000")
            if parts[1] not in self.apps():
                raise wrong("quotas", f"entry {number} must name one of {', '.join(sorted(self.apps()))}")
            if parts[1] in quotas:
                raise wrong("quotas", f"entry {number} gives {parts[1]} a second quota")
            quotas[parts[1]] = int(parts[2])
        return quotas

    def origins(self) -> list[str]:
        origins = [origin.removesuffix("/").lower() for origin in _entries(self.cors_origins)]
        for origin in origins:
            if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+", origin):
                raise wrong(
                    "cors_origins", f"has {origin!r}, which is not an origin such as https://example.com"
                )
        return origins

    def hooks(self) -> list[Webhook]:
        hooks: dict[str, Webhook] = {}
        apps = self.apps()
        for number, entry in enumerate(_entries(self.webhooks), 1):
            try:
                app, written, url = entry.split(":", 2)
                secret = base64.b64decode(written.removeprefix("whsec_"), validate=True)
                address = urlsplit(url)
                is_address = address.scheme in ("http", "https") and address.hostname and address.port != 0
            except ValueError:
                is_address = False
            if not is_address or len(secret) < MIN_SECRET:
                shape = f"APP:whsec_SECRET:URL, with at least {MIN_SECRET} bytes in base64 as SECRET"
                raise wrong("webhooks", f"entry {number} is not {shape}")
            if app not in apps:
                raise wrong("webhooks", f"entry {number} must name one of {', '.join(sorted(apps))}")
            hook = hooks.get(app, Webhook(app, (), url, self._webhook_event_types()))
            if hook.url != url:
                raise wrong(
                    "webhooks", f"entry {number} gives {app} a second URL: only its secret may differ"
                )
            hooks[app] = hook._replace(secrets=(*hook.secrets, secret))
        return list(hooks.values())

    def _webhook_event_types(self) -> frozenset[int]:
        known = {
            name.removeprefix("EVENT_TYPE_").lower(): value for name, value in EventType.items() if value
        }
        names = [name.removeprefix("session.") for name in _entries(self.webhook_events.lower())]
        if unknown := [name for name in names if name not in known]:
            raise wrong("webhook_events", f"has {unknown[0]!r}, which is not one of {', '.join(known)}")
        return frozenset(known[name] for name in names)


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.split(r"[,\n]", text) if entry.strip()]
