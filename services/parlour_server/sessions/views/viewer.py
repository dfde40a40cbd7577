"""Who is looking at a session, and what they asked for."""

from typing import NamedTuple

from parlour.v1.scene_pb2 import SightOptions
from parlour.v1.session_service_pb2 import GetSessionRequest, ListEventsRequest, WatchSessionRequest
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.access.callers import Caller, Role
from parlour_server.access.limits import at_most
from parlour_server.sessions.storage.loaded import OVER, LoadedSession

MOST_SHARING = 256

Choices = GetSessionRequest | ListEventsRequest | WatchSessionRequest


class Screen(NamedTuple):
    """What a board that draws for itself has asked for."""

    near_seat: int
    own_seat: int | None
    all_gestures: bool
    shared: frozenset[int] = frozenset()
    """The seats at one screen, among which it turns."""


class Viewer(NamedTuple):
    """Viewers who are equal are sent the same bytes."""

    hides_details: bool
    hides_secrets: bool
    seat: int | None = None
    """The seat whose own secrets are shown, while the others' are hidden."""
    brief: bool = False
    with_labels: bool = False
    with_words: bool = False
    screen: Screen | None = None

    def of(self, latest: LoadedSession) -> "Viewer":
        """Without the hiding that this session does not need, so that more of its viewers are equal."""
        viewer, session = self, latest.session
        if viewer.hides_details and session.public_details:
            viewer = viewer._replace(hides_details=False)
        if viewer.hides_secrets and (session.status in OVER or not latest.game.has_secrets):
            viewer = viewer._replace(hides_secrets=False, seat=None)
        return viewer

    @property
    def replays(self) -> bool:
        """Whether its events cannot be made without the session before them."""
        return self.hides_secrets or self.with_words

    def check_sees_all(self) -> None:
        if self.hides_secrets:
            raise Refusal(Reason.NOT_ALLOWED, "this would show the game's secrets: wait until it is over")


APP = Viewer(hides_details=False, hides_secrets=False)


def viewer_of(caller: Caller, asked: Choices | None = None) -> Viewer:
    viewer = APP if caller.role is Role.KEY else Viewer(caller.role is Role.STRANGER, True, caller.seat)
    if asked is None:
        return viewer
    screen = screen_of(caller, asked.sight) if asked.HasField("sight") else None
    return viewer._replace(
        brief=asked.brief, with_labels=asked.with_labels, with_words=asked.with_words, screen=screen
    )


def screen_of(caller: Caller, options: SightOptions) -> Screen:
    at_most("a screen", len(options.other_seats), MOST_SHARING, "other seats")
    if options.HasField("seat"):
        return Screen(options.seat, caller.seat, options.all_gestures)
    own = caller.seat or 0
    shared = frozenset([own, *options.other_seats] if options.other_seats else ())
    return Screen(own, caller.seat, options.all_gestures, shared)
