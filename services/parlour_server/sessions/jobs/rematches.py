"""Starting an agreed rematch. Any replica may do it, any number of times, and one session results."""

from math import ceil

from parlour.v1.event_pb2 import EVENT_TYPE_REMATCH_STARTED, Event
from parlour_server.sessions.model import opening
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.schedule import rematch_agreed
from parlour_server.sessions.storage.committer import Committer
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.naming import rematch_id
from parlour_server.sessions.storage.reader import SessionReader

EVENTS_A_COUNT = 500
"""Towards the limit on rematches, a game counts once for each of these, or part of them."""


async def start_rematch(reader: SessionReader, committer: Committer, loaded: LoadedSession) -> None:
    old = loaded.session
    counted = loaded.snapshot.secrets.rematches_counted + ceil(old.version / EVENTS_A_COUNT)
    next_id = rematch_id(reader.store.identity, old.id, old.fairness.seed_hash)
    request = opening.rematch_request(loaded.position.game, old, (await reader.event(old.id, 1)).origin)
    # Bots accept every rematch, so without a last one a single token could fill the store.
    request.policy.forbid_rematch = counted >= reader.limits.max_rematches
    origin, position = await opening.first_position(loaded.position.game, request)
    session = opening.new_session(next_id, request, position)
    session.previous_session_id = old.id
    blank = opening.blank_snapshot(loaded.snapshot.secrets.app, ())
    blank.secrets.rematches_counted = counted
    blank.secrets.token_seconds = loaded.snapshot.secrets.token_seconds
    await committer.create(
        next_id, blank, position, lambda draft: opening.begin(draft, session, origin), None
    )

    def link(draft: Draft) -> None:
        if rematch_agreed(draft.session):
            draft.record(Event(type=EVENT_TYPE_REMATCH_STARTED, next_session_id=next_id))

    await committer.change(None, old.id, link)
