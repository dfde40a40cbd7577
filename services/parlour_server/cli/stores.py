"""Opening the store that the settings name."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import click

from parlour_server.cli.flags import wrong
from parlour_server.cli.settings import Settings
from parlour_server.engine.errors import Refusal
from parlour_server.store.interface import Identity, Store
from parlour_server.store.redis.store import RedisStore
from parlour_server.store.sqlite import SqliteStore


@asynccontextmanager
async def open_store(settings: Settings, proposed: Identity | None = None) -> AsyncIterator[Store]:
    store = _choose(settings)
    try:
        try:
            await store.open(proposed or Identity(settings.partitions, secrets.token_bytes(32)))
        except Refusal as refusal:
            raise click.ClickException(f"cannot use {store.description}: {refusal}") from None
        yield store
    finally:
        await store.close()


def _choose(settings: Settings) -> Store:
    if not settings.redis_url:
        return SqliteStore(settings.data_dir)
    try:
        return RedisStore(settings.redis_url, settings.redis_prefix)
    except (ValueError, TypeError):
        raise wrong("redis_url", "is not a URL such as redis://:password@host:6379/0") from None
