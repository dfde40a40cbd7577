"""What a web board is told of a session: its scenes and gestures."""

from collections.abc import Sequence

from parlour.v1.event_pb2 import EVENT_TYPE_CHANCE, Event
from parlour.v1.scene_pb2 import Sight
from parlour.v1.session_pb2 import SESSION_STATUS_ACTIVE, Session
from parlour_kit.engine import referee
from parlour_kit.engine.position import Position
from parlour_kit.render.drawing import drawing_of, stage_of, vantage_of
from parlour_kit.render.scene import View, scene_of
from parlour_server.messages.gestures import show_gestures
from parlour_server.messages.scenes import show_scene
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.views.cutting import last_move_version, position_for
from parlour_server.sessions.views.viewer import Screen, Viewer

MOST_SCENES = 8
"""For the events of one update. A board plays earlier ones back from their effects alone."""
MOST_RECALLED = 32


def before_last_move(viewer: Viewer, loaded: LoadedSession) -> int:
    """Where a new board's watch begins, so that it can mark the last move and say what it was.

    In a game of dice that is one event sooner, for the roll that was played.
    """
    session, position = loaded.session, position_for(viewer, loaded.position)
    last_move = last_move_version(viewer, loaded) or session.position_version
    has_dice = bool(stage_of(vantage_of(scene_of(position, View(), {}))).dice_rows)
    return max(last_move - 1 - has_dice, session.version - MOST_RECALLED, 0)


def show_sight(
    into: Sight, viewer: Viewer, loaded: LoadedSession, events: Sequence[Event] = (), path: Sequence[int] = ()
) -> None:
    """`events` are those that the viewer is shown."""
    position, session, screen = position_for(viewer, loaded.position), loaded.session, viewer.screen
    assert screen
    into.near_seat = near_seat = _near_seat(screen, session, position)
    if screen.own_seat is not None:
        into.own_seat = screen.own_seat
    seen = [event for event in events if event.effects or event.type == EVENT_TYPE_CHANCE]
    for event in seen[-MOST_SCENES:]:
        if event.version != session.position_version:
            earlier = referee.load(position.game, event.state)
            scene = into.scenes.add(version=event.version, cells=earlier.board.cells)
            show_scene(scene, earlier, near_seat)
    show_scene(into.scenes.add(version=session.position_version), position, near_seat)
    is_wanted = screen.all_gestures or screen.own_seat == position.to_move
    if is_wanted and session.status == SESSION_STATUS_ACTIVE and not session.paused:
        show_gestures(into.gestures, position, path)


def _near_seat(screen: Screen, session: Session, position: Position) -> int:
    """A shared screen faces the last of its seats up to the mover, or in the end up to the winner."""
    if not screen.shared or not drawing_of(position.game).turns:
        return screen.near_seat
    count, first = position.setup.seat_count, (*session.outcome.winners, position.to_move or 0)[0]
    backwards = ((first - step) % count for step in range(count))
    return next((seat for seat in backwards if seat in screen.shared), screen.near_seat)
