"""Takes out what a viewer may not know. This is done nowhere else.

A session's details are its players' ids, its metadata and its group. Its secrets are what its game hides.
"""

from collections.abc import Iterable
from copy import deepcopy

from parlour.v1 import event_pb2 as events
from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Session
from parlour_kit.engine import referee
from parlour_kit.engine.board import changes
from parlour_kit.engine.errors import Refusal
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Chance, Outcome
from parlour_server.messages.values import effect_message
from parlour_server.sessions.model.fold import PLAY
from parlour_server.sessions.storage.loaded import Change, LoadedSession
from parlour_server.sessions.views.viewer import Viewer

_DETAILED = (events.EVENT_TYPE_CREATED, events.EVENT_TYPE_METADATA_CHANGED)


def position_for(viewer: Viewer, position: Position) -> Position:
    return position.seen_by(viewer.seat) if viewer.hides_secrets else position


def events_for(viewer: Viewer, change: Change) -> Iterable[Event]:
    shown: Iterable[Event] = change.events
    if viewer.hides_secrets:
        replay = Replay(viewer, change)
        shown = (replay.follow(event)[0] for event in shown)
    return map(_without_details, shown) if viewer.hides_details else shown


def last_move_version(viewer: Viewer, loaded: LoadedSession) -> int:
    """Or 0. Whether a concealed move had any effects is itself a secret."""
    return loaded.session.position_version if viewer.hides_secrets else loaded.snapshot.last_move_version


def remove_details(shown: Session) -> None:
    shown.ClearField("group")
    shown.ClearField("metadata")
    for seat in shown.seats:
        seat.ClearField("player")


def remove_bots_seeds(shown: Session) -> None:
    """With its seed, a player could work out what a bot holds from what it plays, or what it has chosen."""
    for seat in shown.seats:
        if seat.bot.HasField("seed"):
            seat.bot.ClearField("seed")


class Replay:
    """Follows the true position from the start of a change, and gives out only what the viewer may know."""

    def __init__(self, viewer: Viewer, change: Change) -> None:
        assert change.before
        self._viewer = viewer
        self._latest = change.loaded
        self._truth = change.before.position if change.before.session.version else None

    @property
    def position(self) -> Position | None:
        """There is none before the first event."""
        return self._truth and position_for(self._viewer, self._truth)

    def follow(self, event: Event) -> tuple[Event, Played | None]:
        """Takes the next event. Gives it as it may be shown, with any move or chance outcome in it."""
        before, latest = self._truth, self._latest
        known = latest.position if event.version == latest.session.position_version else None
        played = _replayed(before, event, known) if before and event.type in PLAY else None
        if event.state:
            self._truth = played.after if played else known or referee.load(latest.position.game, event.state)
        if not self._viewer.hides_secrets:
            return event, played
        played = played and played.seen_by(self._viewer.seat)
        return self._without_secrets(event, before, played), played

    def _without_secrets(self, event: Event, before: Position | None, played: Played | None) -> Event:
        shown = deepcopy(event)
        remove_bots_seeds(shown.session)
        if shown.bot.HasField("seed"):
            shown.bot.ClearField("seed")
        if not (event.state and (after := self.position)):
            return shown
        shown.state = after.state
        del shown.effects[:], shown.chance_moves[:], shown.chance_weights[:]
        if before is None:
            # The app's own moves are part of how the secrets came about.
            shown.origin.state, shown.origin.rules_version = after.state, after.rules_version
            del shown.origin.moves[:]
        elif played:
            shown.move, shown.label = played.spelling, event.label and played.label
            shown.concession &= not played.is_concealed
            shown.effects.extend(map(effect_message, played.effects))
            if isinstance(chance := played.before.turn, Chance):
                shown.chance_moves.extend(chance.moves)
                shown.chance_weights.extend(chance.weights)
        else:
            if event.type in PLAY:
                shown.move = shown.label = "?"
            old_cells = position_for(self._viewer, before).board.cells
            shown.effects.extend(
                map(effect_message, changes(after.game.layout, old_cells, after.board.cells))
            )
        return shown


def _replayed(before: Position, event: Event, after: Position | None) -> Played | None:
    """None if the rules have since been corrected, and the move is no longer one."""
    turn = before.turn
    if after and not isinstance(turn, Outcome) and event.move in turn.moves:
        return Played(event.move, before.to_move, turn.moves[event.move], before, after)
    try:
        return referee.play(before, event.move)
    except Refusal:
        return None


def _without_details(event: Event) -> Event:
    if not (event.player or event.type in _DETAILED):
        return event
    shown = deepcopy(event)  # Other watchers hold the event too.
    shown.ClearField("player")
    shown.ClearField("metadata")
    if shown.HasField("session"):
        remove_details(shown.session)
    return shown
