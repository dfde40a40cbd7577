"""A session, and a change to it, as one viewer is sent them."""
# Compiled by mypyc in the wheel.

from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import SESSION_STATUS_FINISHED, Session
from parlour.v1.session_service_pb2 import WatchSessionResponse
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Decision
from parlour_server.access.callers import Caller
from parlour_server.messages.json_out import to_json
from parlour_server.messages.values import show_position
from parlour_server.messages.wire import field_heading
from parlour_server.sessions.storage.loaded import Change, LoadedSession
from parlour_server.sessions.views.allowed import show_allowed
from parlour_server.sessions.views.board import show_sight
from parlour_server.sessions.views.cutting import events_for, position_for, remove_bots_seeds, remove_details
from parlour_server.sessions.views.narrator import Narrator
from parlour_server.sessions.views.viewer import Viewer, viewer_of

Response = TypeVar("Response")


class Update:
    """One part of a watch, or the answer to a move. It is encoded once, however many streams carry it."""

    __slots__ = ("_json", "events", "version", "wire")

    def __init__(self, wire: bytes, events: Sequence[Event], version: int) -> None:
        self.wire, self._json = wire, b""
        self.events = events
        self.version = version

    @classmethod
    def without_events(cls, message: WatchSessionResponse) -> "Update":
        return cls(message.SerializeToString(), (), message.version)

    def plus(self, addition: WatchSessionResponse) -> "Update":
        """Encoded messages merge when they are joined."""
        return Update(self.wire + addition.SerializeToString(), self.events, self.version)

    def json(self) -> bytes:
        if not self._json:
            self._json = to_json(self.message())
        return self._json

    def message(self) -> WatchSessionResponse:
        return WatchSessionResponse.FromString(self.wire)


def update_for(viewer: Viewer, change: Change) -> Update:
    """Words and scenes are added to the update of a viewer who did not ask for them, so that all share it."""
    update: Update | None = change.updates.get(viewer)
    if update:
        return update
    if viewer.hides_secrets and (settled := viewer.of(change.loaded)) != viewer:
        update = update_for(settled, change)
    elif viewer.screen:
        update, addition = update_for(viewer._replace(screen=None), change), WatchSessionResponse()
        if change.is_latest:
            show_sight(addition.sight, viewer, change.loaded, update.events)
        update = update.plus(addition)
    elif viewer.with_words:
        narrator, addition = Narrator(viewer, change), WatchSessionResponse()
        addition.words.reports.extend(filter(None, map(narrator.tell, change.events)))
        if change.is_latest:
            narrator.show(addition.words)
        update = update_for(viewer._replace(with_words=False), change).plus(addition)
    else:
        update = _plain_update(viewer, change)
    change.updates[viewer] = update
    return update


def answer(response: Callable[..., Response], caller: Caller, change: Change) -> Response:
    """For a call that made the change, and whose response has `session` and `events`."""
    update = update_for(viewer_of(caller), change)
    return response(session=update.message().session, events=update.events)


def show_session(into: Session, viewer: Viewer, loaded: LoadedSession) -> None:
    position = position_for(viewer, loaded.position) if viewer.hides_secrets else loaded.position
    if viewer.brief:
        _show_briefly(into, loaded.session, position)
        return
    into.CopyFrom(loaded.session)
    show_position(into.position, position, viewer.with_labels)
    show_allowed(into, loaded.snapshot, position, loaded.limits)
    if viewer.hides_details:
        remove_details(into)
    if viewer.hides_secrets:
        remove_bots_seeds(into)


def _plain_update(viewer: Viewer, change: Change) -> Update:
    message, events = WatchSessionResponse(), change.events
    message.version = change.version
    if change.is_latest:
        show_session(message.session, viewer, change.loaded)
    encoded_events = change.encoded_events
    if viewer.hides_details or viewer.hides_secrets:
        events, encoded_events = list(events_for(viewer, change)), ()
    wire = message.SerializeToString()
    for event in encoded_events or map(Event.SerializeToString, events):
        wire += field_heading(WatchSessionResponse.EVENTS_FIELD_NUMBER, len(event)) + event
    return Update(wire, events, change.version)


def _show_briefly(into: Session, session: Session, position: Position) -> None:
    """Only what is needed to move next."""
    into.version = session.version
    into.status = status = session.status
    if session.HasField("clock"):
        into.clock.CopyFrom(session.clock)
    if session.paused:
        into.paused = True
    if session.HasField("offer"):
        into.offer.CopyFrom(session.offer)
    if status == SESSION_STATUS_FINISHED:
        into.outcome.CopyFrom(session.outcome)
    if isinstance(turn := position.turn, Decision):
        shown = into.position
        shown.to_move = turn.seat
        shown.legal_moves.extend(turn.moves)
        if turn.claims or turn.concessions:
            shown.claims.extend(position.claims)
        if turn.risks:
            shown.move_risks.extend(turn.risks)
