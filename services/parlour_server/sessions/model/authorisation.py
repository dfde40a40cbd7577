"""What a caller may do in one session. `access` has already said which calls they may make at all."""

from parlour_kit.engine.errors import Reason, Refusal, quoted
from parlour_server.access.callers import Caller, Role
from parlour_server.sessions.model.fold import FIRST_SEAT_SLOT, INVITE_SLOT, WATCH_SLOT
from parlour_server.stored.v1.stored_pb2 import Snapshot


def not_found(session_id: str) -> Refusal:
    return Refusal(Reason.SESSION_NOT_FOUND, f"there is no session {quoted(session_id)}")


def check_addressed(caller: Caller, session_id: str) -> None:
    """Needs no look-up, so a token learns nothing of whether another session exists."""
    if caller.session_id and caller.session_id != session_id:
        raise Refusal(Reason.NOT_ALLOWED, "this token belongs to another session")


def authorise(caller: Caller, snapshot: Snapshot) -> None:
    check_addressed(caller, snapshot.session.id)
    if caller.role is Role.STRANGER:
        if not snapshot.session.public:
            raise Refusal(Reason.UNAUTHENTICATED, "this session is private: send an API key or a token")
    elif caller.app != snapshot.secrets.app:
        raise not_found(snapshot.session.id)
    elif caller.role is not Role.KEY and caller.generation != _generation(snapshot, caller.role, caller.seat):
        raise Refusal(Reason.TOKEN_REVOKED, "this token has been revoked")


def authorise_looking(caller: Caller, snapshot: Snapshot) -> None:
    """A spent invite is as good as the first watch token. It can always repeat its join, though."""
    authorise(caller, snapshot)
    is_spent = caller.role is Role.INVITE and not any(seat.open for seat in snapshot.session.seats)
    if is_spent and snapshot.reissues[WATCH_SLOT]:
        raise Refusal(Reason.TOKEN_REVOKED, "this invite is spent, and the watch token has been revoked")


def heir(snapshot: Snapshot, role: Role, seat: int | None, expires: int) -> Caller:
    """The token that is handed on to a rematch. Revoking it in the rematch itself shuts this door too."""
    generation = snapshot.secrets.first_generation + snapshot.inherited_reissues.get(_slot(role, seat), 0)
    return Caller(role, snapshot.secrets.app, snapshot.session.id, seat, generation, expires)


def holder(snapshot: Snapshot, role: Role, seat: int | None = None, expires: int = 0) -> Caller:
    """Whom the session's present token of this kind stands for."""
    generation = _generation(snapshot, role, seat)
    return Caller(role, snapshot.secrets.app, snapshot.session.id, seat, generation, expires)


def token_expiry(snapshot: Snapshot, issued: int) -> int:
    """0 is never."""
    seconds = snapshot.secrets.token_seconds
    return issued + round(seconds * 1_000_000) if seconds else 0


def _slot(role: Role, seat: int | None) -> int:
    return FIRST_SEAT_SLOT + seat if seat is not None else WATCH_SLOT if role is Role.WATCH else INVITE_SLOT


def _generation(snapshot: Snapshot, role: Role, seat: int | None) -> int:
    slot = _slot(role, seat)
    # A token of a deleted session may name a seat that its successor of the same id does not have.
    reissues = snapshot.reissues
    return snapshot.secrets.first_generation + reissues[slot] if slot < len(reissues) else -1
