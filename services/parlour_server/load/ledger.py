"""All that the server has said of one session, held against itself and against what is stored."""

from collections.abc import Sequence

from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Session


class Ledger:
    """`mismatch` is the first thing found to be wrong."""

    def __init__(self, created: Session, events: Sequence[Event]) -> None:
        self.latest = created
        self._session_id = created.id
        self.mismatch = ""
        self.in_doubt = False
        """Whether a move was sent and not answered, and so may or may not be stored."""
        self._events = {event.version: event for event in events}

    def answered(self, move: str, session: Session, events: Sequence[Event]) -> None:
        self.in_doubt = False
        if not events or events[0].move != move:
            self.note(f"the answer to {move} does not hold that move")
        if self.heard("the mover", self.latest.version, events) != session.version:
            self.note(f"the answer to {move} has events that do not end at its version")
        self.latest = session

    def heard(self, who: str, version: int, events: Sequence[Event]) -> int:
        """Takes the events that came after `version`, and gives the version of the last."""
        for event in events:
            if event.version != version + 1:
                self.note(f"{who} got event {event.version} after event {version}")
            version = event.version
            if (first := self._events.setdefault(version, event)) != event:
                moves = f": {event.move}, not {first.move}" if event.move != first.move else ""
                self.note(f"{who} got an event {version} other than the one first told{moves}")
        return version

    def audit(self, stored: Session, log: Sequence[Event]) -> None:
        told = max(self._events, default=0)
        logged = self.heard("a reader of the log", 0, log)
        if logged < told or (logged > told and not self.in_doubt):
            self.note(f"{told} events were told, and {logged} are stored")
        if self.in_doubt and stored.version > self.latest.version:
            return
        state = self.latest.position.state  # A brief answer has none.
        if _gist(stored) != _gist(self.latest) or state not in ("", stored.position.state):
            self.note(f"the stored session is not the one told at version {self.latest.version}")

    def note(self, mismatch: str) -> None:
        self.mismatch = self.mismatch or f"session {self._session_id}: {mismatch}"


def _gist(session: Session) -> tuple[int, int, list[str]]:
    return session.version, session.position.to_move, list(session.position.legal_moves)
