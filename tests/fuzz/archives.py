"""The fuzz target for archives. Its input is unpacked, since gzip's checksum would stop every mutation."""

import asyncio
import gzip
import random

from google.protobuf import json_format

from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import SESSION_STATUS_ACTIVE
from parlour.v1.session_service_pb2 import CreateSessionRequest
from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine.errors import Refusal
from parlour_server.access.limits import DEFAULT_LIMITS
from parlour_server.sessions.model import opening, play, schedule, seating
from parlour_server.sessions.model.archive import write_archive
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.importing import from_archive
from parlour_server.sessions.storage.loaded import Change, LoadedSession, flaw_in
from parlour_server.sessions.views.update import update_for
from parlour_server.sessions.views.viewer import APP
from parlour_server.store.interface import NEVER
from parlour_server.stored.v1.stored_pb2 import Snapshot

NOW = 1_800_000_000_000_000


def import_archive(data):
    """What is accepted can be shown, told and sent as JSON, and needs nothing more of the server."""
    try:
        snapshot, created, later = from_archive(CATALOGUE, gzip.compress(data, 1), DEFAULT_LIMITS, NOW)
    except Refusal:
        return
    snapshot.secrets.app, log = "app", [created, *map(Event.FromString, later)]
    assert not flaw_in(snapshot, snapshot.session.id)
    assert schedule.due(snapshot.session, DEFAULT_LIMITS) == NEVER and schedule.due_bot(snapshot) is None
    change = Change(LoadedSession(CATALOGUE, Snapshot()), log, len(log), LoadedSession(CATALOGUE, snapshot))
    json_format.MessageToDict(update_for(APP._replace(with_words=True), change).message())


def archive_seeds():
    return [gzip.decompress(archive_of(game, 3)) for game in CATALOGUE]


def archive_of(game, moves, **fields):
    request = CreateSessionRequest(time_control={"base_seconds": 3600}, metadata={"a": "b"}, **fields)
    origin, position = asyncio.run(opening.first_position(game, request))
    draft, chooser = Draft(opening.blank_snapshot("app", ()), position, NOW, DEFAULT_LIMITS), random.Random(1)
    opening.begin(draft, opening.new_session("00" * 13, request, position), origin)
    play.carry_on(draft)
    for _ in range(moves):
        if draft.session.status == SESSION_STATUS_ACTIVE:
            draft.now += chooser.randrange(10_000)
            play.move(draft, draft.position.to_move, chooser.choice(draft.position.legal_moves))
            play.carry_on(draft)
    if draft.session.status == SESSION_STATUS_ACTIVE:
        play.resign(draft, 0)
        play.carry_on(draft)
    if draft.session.status == SESSION_STATUS_ACTIVE:
        seating.abort(draft, None)
    return write_archive(event.SerializeToString() for event in draft.events)
