"""Offers of a draw, a takeback or a rematch. One is open at a time, and needs every other seat's consent."""

from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Offer, OfferKind, Policy
from parlour_kit.engine import referee
from parlour_kit.engine.board import changes
from parlour_kit.engine.errors import Reason, Refusal, invalid
from parlour_server.messages.values import effect_message
from parlour_server.sessions.model import clocks, play
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.policy import forbidden
from parlour_server.stored.v1.stored_pb2 import Snapshot

FORBIDDING: dict[int, tuple[str, str]] = {
    sessions.OFFER_KIND_DRAW: ("forbid_draws", "a draw"),
    sessions.OFFER_KIND_TAKEBACK: ("forbid_takebacks", "a takeback"),
    sessions.OFFER_KIND_REMATCH: ("forbid_rematch", "a rematch"),
}
"""For each kind of offer, the policy's field that forbids it, and its name in a sentence."""


def make(draft: Draft, seat: int, kind: OfferKind.ValueType) -> None:
    session = draft.session
    offer = Offer(kind=kind, seat=seat, version=session.version + 1)
    if kind not in FORBIDDING:
        raise invalid("an offer's kind is OFFER_KIND_DRAW, OFFER_KIND_TAKEBACK or OFFER_KIND_REMATCH")
    field, what = FORBIDDING[kind]
    if getattr(session.policy, field):
        raise forbidden(field, f"{what} may not be offered")
    if kind == sessions.OFFER_KIND_DRAW:
        play.check_playing(session, seat)
        _require(len(session.seats) > 1, "a lone player has nobody to draw with")
        if session.policy.strict_draw_offers and not all_have_moved(draft.snapshot):
            raise forbidden("strict_draw_offers", "no draw is offered until every seat has moved")
    elif kind == sessions.OFFER_KIND_TAKEBACK:
        play.check_playing(session, seat)
        offer.restored_version = draft.snapshot.undo_versions[seat]
        since = "since the game began, since chance last played a part, or since a player left"
        _require(offer.restored_version > 0, f"there is nothing to take back: you have not moved {since}")
    else:
        _require(session.status == sessions.SESSION_STATUS_FINISHED, "a rematch follows a finished game")
        _require(not session.original_id, "a game from an archive has no rematch")
        _require(not session.next_session_id, "the rematch has already begun")
    if session.HasField("offer"):
        crossing = session.offer.kind == kind != sessions.OFFER_KIND_TAKEBACK
        _require(crossing and seat in session.offer.awaiting_seats, "another offer is still open")
        answer(draft, seat, accept=True)
        return
    everyone = kind == sessions.OFFER_KIND_REMATCH
    if not everyone:
        play.check_may_offer(draft, seat)
    elif draft.snapshot.offers_made[seat] >= (most := max_rematch_offers(draft.limits.max_offers)):
        raise Refusal(Reason.TOO_MANY_OFFERS, f"a seat may offer a rematch {most} times")
    others = (number for number, other in enumerate(session.seats) if everyone or not other.out)
    offer.awaiting_seats.extend(number for number in others if number != seat)
    draft.record(Event(type=events.EVENT_TYPE_OFFERED, seat=seat, offer=offer))
    _honour(draft)


def answer(draft: Draft, seat: int, accept: bool, offer_version: int = 0) -> None:
    open_offer = draft.session.offer
    if not open_offer.awaiting_seats or offer_version not in (0, open_offer.version):
        why = "that offer is no longer open" if offer_version else "no offer is open"
        raise Refusal(Reason.NO_OFFER, why)
    withdrawing = seat == open_offer.seat and not accept
    _require(withdrawing or seat in open_offer.awaiting_seats, f"the offer does not wait on seat {seat}")
    if withdrawing and binds(draft.session.policy, open_offer):
        raise forbidden("strict_draw_offers", "an offer of a draw cannot be withdrawn")
    answered = events.EVENT_TYPE_OFFER_ACCEPTED if accept else events.EVENT_TYPE_OFFER_DECLINED
    event = Event(type=answered, seat=seat, offer=open_offer)
    if accept:
        event.offer.awaiting_seats.remove(seat)
    draft.record(event)
    if accept:
        _honour(draft)


def max_rematch_offers(max_offers: int) -> int:
    """No move can renew these, so there are many more."""
    return 10 * max_offers


def binds(policy: Policy, offer: Offer) -> bool:
    """Whether the offer cannot be withdrawn."""
    return policy.strict_draw_offers and offer.kind == sessions.OFFER_KIND_DRAW


def all_have_moved(snapshot: Snapshot) -> bool:
    return all(moved or seat.out for moved, seat in zip(snapshot.moved, snapshot.session.seats, strict=True))


def version_to_restore(snapshot: Snapshot) -> int:
    """The version that the next offer or answer could bring back, or 0. A lone player needs no consent."""
    session = snapshot.session
    return snapshot.undo_versions[0] if len(session.seats) == 1 else session.offer.restored_version


def _honour(draft: Draft) -> None:
    offer = draft.session.offer
    if offer.awaiting_seats:
        return
    if offer.kind == sessions.OFFER_KIND_DRAW:
        play.finish(draft, play.drawn(draft.session, draft.position, "agreement"))
    elif offer.kind == sessions.OFFER_KIND_TAKEBACK:
        _take_back(draft, offer.restored_version)


def _take_back(draft: Draft, version: int) -> None:
    game = draft.position.game
    assert draft.earlier and draft.earlier.session.version == version
    restored = referee.load(game, draft.earlier.state)
    effects = map(effect_message, changes(game.layout, draft.position.board.cells, restored.board.cells))
    event = Event(type=events.EVENT_TYPE_TAKEN_BACK, restored_version=version, effects=effects)
    # So that another takeback can follow this one, as far back as there are moves.
    event.undo_versions.extend(draft.earlier.undo_versions)
    event.renews_offers = True
    draft.move_to(restored, event)
    clocks.restore(draft, event, draft.earlier)
    draft.record(event)


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refusal(Reason.INVALID_OFFER, otherwise)
