"""Starting an agreed rematch. Any replica may do it, any number of times, and one session results."""

from parlour.v1.event_pb2 import EVENT_TYPE_REMATCH_STARTED, Event
from parlour_server.sessions import opening
from parlour_server.sessions.archive import Archive
from parlour_server.sessions.draft import Draft
from parlour_server.sessions.keeper import Keeper
from parlour_server.sessions.naming import rematch_id
from parlour_server.sessions.offers import rematch_agreed
from parlour_server.sessions.table import Table


async def start_rematch(archive: Archive, keeper: Keeper, table: Table) -> None:
    old = table.session
    next_id = rematch_id(archive.store.identity, old.id, old.fairness.seed_hash)
    request = opening.rematch_request(old, (await archive.event(old.id, 1)).origin)
    origin, position = await opening.first_position(table.position.game, request)
    session = opening.lay_table(next_id, request, position)
    session.previous_session_id = old.id
    blank = opening.blank_snapshot(table.snapshot.secrets.app, ())
    await keeper.create(blank, position, lambda draft: opening.begin(draft, session, origin), None)

    def link(draft: Draft) -> None:
        if rematch_agreed(draft.session):
            draft.record(Event(type=EVENT_TYPE_REMATCH_STARTED, next_session_id=next_id))

    await keeper.change(None, old.id, link)
