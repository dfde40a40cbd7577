"""`python -m tests.chaos.planted BUG serve`: a server with a bug planted in it, for the checker to find."""

import asyncio
import os
import sys
from itertools import count

from parlour_server.cli.main import main
from parlour_server.sessions.jobs.bot_seats import BotSeats
from parlour_server.sessions.jobs.deadlines import Deadlines
from parlour_server.sessions.model import outages
from parlour_server.sessions.watching.watch import SoleWatch
from parlour_server.store.redis.store import RedisStore
from parlour_server.stored.v1.stored_pb2 import Snapshot
from parlour_server.transport.play.stream import SharedWatch

COMMIT, FEED = RedisStore.commit, RedisStore.feed
CALLS = count(1)


def forget_receipts():
    RedisStore.commit = lambda store, commit: COMMIT(store, commit._replace(receipts={}))


def acknowledge_unsaved():
    async def commit(store, commit):
        return (commit.version > 3 and next(CALLS) % 20 == 0) or await COMMIT(store, commit)

    RedisStore.commit = commit


def _skip_updates(kind):
    deliver = kind.deliver
    kind.deliver = lambda watch, update: next(CALLS) % 5 and deliver(watch, update)


def skip_updates():
    _skip_updates(SoleWatch)


def skip_updates_on_play_streams():
    _skip_updates(SharedWatch)


def skip_feed_items():
    async def feed(*arguments):
        return (await FEED(*arguments))[1:]

    RedisStore.feed = feed


def bend_snapshots():
    def commit(store, commit):
        bent = commit.snapshot + Snapshot(session={"public": True}).SerializeToString()
        return COMMIT(store, commit._replace(snapshot=bent))

    RedisStore.commit = commit


def trust_the_master():
    """No bug, but a setting under which docs/redis.md says that a split can lose moves."""
    os.environ["PARLOUR_REDIS_WAIT_REPLICAS"] = "0"


def overlook_outages():
    outages.time_owed = lambda session, known: (0, 0)


def stop_clocks():
    Deadlines.run = lambda _: asyncio.Event().wait()


def stop_bots():
    BotSeats.run = lambda _: asyncio.Event().wait()


if __name__ == "__main__":
    globals()[sys.argv.pop(1)]()
    main()
