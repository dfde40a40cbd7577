"""Opening the store that the settings name, and checking it against them."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import click
import structlog

from parlour_kit.engine.errors import Refusal
from parlour_server.access.callers import OPEN_APP
from parlour_server.server.flags import wrong
from parlour_server.server.settings import Settings
from parlour_server.sessions.storage.indexes import ANY_STATUS, app_index
from parlour_server.sessions.storage.upgrading import upgrade
from parlour_server.store.interface import Identity, Store
from parlour_server.store.sqlite import FILE_NAME, SqliteStore
from parlour_server.stored import FORMAT

log = structlog.get_logger()


@asynccontextmanager
async def open_store(
    settings: Settings, proposed: Identity | None = None, is_server: bool = False
) -> AsyncIterator[Store]:
    # A restore proposes an identity. What only reads or removes must work on any Redis, to rescue it.
    store = _choose(settings, is_server, adds_sessions=is_server or proposed is not None)
    try:
        try:
            await store.open(proposed or Identity(settings.partitions, secrets.token_bytes(32)))
            if is_server and store.format < FORMAT:
                await upgrade(store)
        except Refusal as refusal:
            raise click.ClickException(f"cannot use {store.description}: {refusal}") from None
        yield store
    finally:
        await store.close()


def check_exists(settings: Settings) -> None:
    """So that a command that is run in the wrong directory does not make an empty store there."""
    if not settings.redis_url and not (settings.data_dir / FILE_NAME).exists():
        raise wrong("data_dir", f"is {str(settings.data_dir)!r}, where there is no store")


async def tell_of_keyless_sessions(store: Store) -> None:
    """For a server that has keys, but none for their app."""
    with suppress(Refusal):
        if count := await store.count(app_index(OPEN_APP, ANY_STATUS, "")):
            why = (
                f"they were made with no API keys, so they belong to the app {OPEN_APP}."
                f" Their tokens still work, but no key finds them until --api-keys has {OPEN_APP}:SECRET"
            )
            log.warning("sessions have no key", app=OPEN_APP, sessions=count, why=why)


def _choose(settings: Settings, is_server: bool, adds_sessions: bool) -> Store:
    replicas = settings.replicas_to_wait_for()
    if not settings.redis_url:
        if replicas:
            raise wrong("redis_wait_replicas", "needs --redis-url")
        return SqliteStore(settings.data_dir, is_server)
    # redis-py is slow to import.
    from parlour_server.store.redis.credentials import BadUrl
    from parlour_server.store.redis.store import RedisStore

    refuse_lossy = adds_sessions and not settings.allow_lossy_redis
    try:
        return RedisStore(settings.redis_url, settings.redis_prefix, replicas, refuse_lossy)
    except BadUrl as error:
        raise wrong("redis_url", str(error)) from None
