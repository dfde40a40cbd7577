"""The calls that look across all of an app's sessions."""

import asyncio
import re
from functools import partial
from itertools import chain

from parlour.v1 import session_service_pb2 as api
from parlour.v1.event_pb2 import EventType
from parlour.v1.session_pb2 import SESSION_STATUS_ACTIVE, Session, SessionStatus
from parlour_kit.engine.errors import Reason, Refusal, invalid
from parlour_server.access.account import gather_in_turns, give_way, long_work
from parlour_server.access.callers import Caller
from parlour_server.sessions.calls.paging import check_wait, page_size
from parlour_server.sessions.model import seating
from parlour_server.sessions.model.opening import check_group
from parlour_server.sessions.storage.feed import MAX_PAGE_BYTES, read_feed, write_cursor
from parlour_server.sessions.storage.indexes import (
    MY_REMATCH,
    MY_TURN,
    app_index,
    awaited_players,
    indexes_of,
    player_index,
    scope_of,
)
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.sessions.views.replies import listed
from parlour_server.sessions.watching.hub import Hub
from parlour_server.store.interface import Listing

USUAL_PAGE = 50
FEED_POLL_SECONDS = 0.2
MAX_STRETCHES = 20
"""How far one call searches the feed for the types that it asks for."""

_PAGE_TOKEN = re.compile(r"([0-9a-f]{1,13})-([0-9a-f]{26})")


class ListCalls:
    def __init__(self, reader: SessionReader, hub: Hub) -> None:
        self._reader = reader
        self._hub = hub
        self._limits = reader.limits

    async def list_sessions(
        self, caller: Caller, request: api.ListSessionsRequest
    ) -> api.ListSessionsResponse:
        index, most = self._index(caller, request), page_size(request.page_size, self._limits, USUAL_PAGE)
        store, before, searched = self._reader.store, _read_page_token(request.page_token), [index]
        if request.my_answer:
            # A player has few games in play, so those are searched. Only offers of a rematch need an index.
            of_player = partial(player_index, scope_of(caller.app, request.group), request.player)
            searched = [of_player(SESSION_STATUS_ACTIVE), of_player(MY_REMATCH)]
        async with long_work(most > USUAL_PAGE):
            pages = [await store.page(each, before, most + 1) for each in searched]
            listings = sorted(set(chain(*pages)), reverse=True)
            listings, resume = listings[:most], listings[most - 1] if len(listings) > most else None
            found = await gather_in_turns(lambda listing: self._show(listing.session_id, index), listings)
            return await _page(request, listings, found, resume)

    async def list_feed(self, caller: Caller, request: api.ListFeedRequest) -> api.ListFeedResponse:
        check_wait(request.wait_seconds)
        check_group(request.group)
        most, cursor = page_size(request.page_size, self._limits), request.cursor
        loop = asyncio.get_running_loop()
        until = loop.time() + request.wait_seconds
        may_lag = request.wait_seconds > 0
        types, stretches = frozenset(request.event_types), 0
        if unknown := types - set(filter(None, EventType.values())):
            raise invalid(f"there is no event type {min(unknown)}")
        if request.from_now and not cursor:
            cursor = write_cursor(await self._reader.store.feed_end(caller.app))
        while True:
            async with long_work():
                entries, cursor, has_more = await read_feed(
                    self._reader, caller.app, cursor, most, may_lag, types, request.group
                )
            stretches += has_more
            is_late = loop.time() >= until and not has_more
            if entries or is_late or stretches == MAX_STRETCHES or self._hub.is_draining:
                return api.ListFeedResponse(entries=entries.values(), cursor=cursor, has_more=has_more)
            if not has_more:
                await asyncio.sleep(min(FEED_POLL_SECONDS, until - loop.time()))

    def _index(self, caller: Caller, request: api.ListSessionsRequest) -> str:
        game = self._reader.catalogue[request.game].id if request.game else ""
        seating.check_person(request.player, "")
        check_group(request.group)
        scope = scope_of(caller.app, request.group)
        if request.status not in SessionStatus.values():
            raise invalid(f"there is no status {request.status}")
        if request.player and request.my_turn:
            return player_index(scope, request.player, MY_TURN)  # It is short, so it serves every game.
        if request.player:
            return player_index(scope, request.player, request.status, game)
        if request.my_turn or request.my_answer:
            raise invalid(f"{'my_turn' if request.my_turn else 'my_answer'} needs a player")
        return app_index(scope, request.status, game)

    async def _show(self, session_id: str, index: str) -> Session | None:
        """None if it has just left the index, or cannot be read: one bad session must not spoil a list."""
        try:
            session = listed(loaded := await self._reader.load(session_id))
        except Refusal as refusal:
            if refusal.reason is Reason.STORE_UNAVAILABLE:
                raise
            return None
        return session if index in indexes_of(loaded.snapshot) else None


async def _page(
    request: api.ListSessionsRequest,
    listings: list[Listing],
    found: list[Session | None],
    resume: Listing | None,
) -> api.ListSessionsResponse:
    response, size = api.ListSessionsResponse(), 0
    for count, (listing, session) in enumerate(zip(listings, found, strict=True), 1):
        if count % (USUAL_PAGE + 1) == 0:
            await give_way()
        if session and _is_asked_for(request, session):
            response.sessions.append(session)
            size += session.ByteSize()
        if size > MAX_PAGE_BYTES and listing != listings[-1]:
            resume = listing
            break
    response.next_page_token = "{:x}-{}".format(*resume) if resume else ""
    return response


def _is_asked_for(request: api.ListSessionsRequest, session: Session) -> bool:
    is_awaited = not request.my_answer or request.player in awaited_players(session)
    return is_awaited and request.status in (0, session.status) and request.game in ("", session.game)


def _read_page_token(token: str) -> Listing | None:
    if not token:
        return None
    if parts := _PAGE_TOKEN.fullmatch(token):
        return Listing(int(parts[1], 16), parts[2])
    raise invalid("the page_token is not one that this list gave")
