"""A session in words. Nothing is stored: they are worked out from the log when they are asked for."""

from copy import deepcopy
from functools import lru_cache
from unicodedata import bidirectional

from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Offer, OfferKind, Session
from parlour.v1.words_pb2 import Report, Words
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Outcome
from parlour_kit.render.names import printable
from parlour_kit.words.sentence import Sentence, say
from parlour_kit.words.telling import result
from parlour_kit.words.voice import Voice, sides_of, voice_of
from parlour_server.messages.words import sentence_message, show_report, show_seats, show_turn
from parlour_server.sessions.model.fold import fold
from parlour_server.sessions.model.play import CAUSES, NO_FIRST_MOVE
from parlour_server.sessions.storage.loaded import Change
from parlour_server.sessions.views.cutting import Replay
from parlour_server.sessions.views.viewer import Viewer


class Narrator:
    """It stands at the start of a change, and moves on with each event that it tells."""

    def __init__(self, viewer: Viewer, change: Change) -> None:
        assert change.before
        self._game = change.loaded.position.game
        self._replay = Replay(viewer, change)
        self._snapshot = deepcopy(change.before.snapshot)
        # A player may have been anonymised since.
        latest_seats = change.loaded.session.seats if change.is_latest else ()
        for seat, latest in zip(self._snapshot.session.seats, latest_seats, strict=False):
            if seat.open == latest.open:
                seat.name = latest.name

    def tell(self, event: Event) -> Report | None:
        """None for an event that is of no interest to players."""
        session = self._snapshot.session
        offer_kind = session.offer.kind
        event, played = self._replay.follow(event)
        fold(self._snapshot, session, event)
        voice, report = self.voice, Report(version=event.version)
        if played:
            show_report(report, voice, played)
        elif (position := self._replay.position) and (sentence := _happening(event, session, position)):
            report.sentences.append(sentence_message(voice, sentence))
            if event.HasField("seat"):
                report.seat = event.seat
        else:
            return None
        if event.type == events.EVENT_TYPE_RESULT_CORRECTED:
            report.sentences.insert(0, sentence_message(voice, say("result_corrected")))
        if offer_kind and event.type == events.EVENT_TYPE_MOVED and not session.HasField("offer"):
            lapse = say(f"{_offer_key(offer_kind)}.lapsed", player=event.seat)
            report.sentences.insert(0, sentence_message(voice, lapse))
        return report

    def show(self, into: Words) -> None:
        """How the session stands."""
        session, position = self._snapshot.session, self._replay.position
        if position is None:
            return
        voice = self.voice
        if session.status == sessions.SESSION_STATUS_ACTIVE and not (position.outcome or session.paused):
            show_turn(into, voice, position)
        else:
            into.status.CopyFrom(sentence_message(voice, _status(session, position)))
        show_seats(into, voice, position)
        if session.offer.awaiting_seats:
            offer = say(_offer_key(session.offer.kind), player=session.offer.seat)
            into.offer.CopyFrom(sentence_message(voice, offer))

    @property
    def voice(self) -> Voice:
        names = [seat.name for seat in self._snapshot.session.seats]
        return voice_of(self._game, _names(*zip(names, sides_of(self._game, len(names)), strict=True)))


def _status(session: Session, position: Position) -> Sentence:
    """Of a session in which nobody is to move."""
    if session.paused:
        return say("status.paused")
    if session.status == sessions.SESSION_STATUS_WAITING:
        return say("status.unfilled" if any(seat.open for seat in session.seats) else "status.unseeded")
    if session.status == sessions.SESSION_STATUS_ABORTED:
        if session.abort_reason == NO_FIRST_MOVE:
            return say("called_off.no_first_move", player=position.to_move or 0)
        return say(f"called_off.{session.abort_reason}" if session.abort_reason else "called_off")
    shown = session.outcome
    outcome = Outcome(shown.reason, tuple(shown.winners), tuple(shown.scores))
    left = [number for number, seat in enumerate(session.seats) if seat.out]
    return result(position, outcome if shown.reason else position.outcome or outcome, left)


def _happening(event: Event, session: Session, position: Position) -> Sentence | None:
    """For an event that the game cannot tell itself."""
    kind, seat = event.type, event.seat
    if kind in CAUSES:
        return say(f"left.{CAUSES[kind]}", player=seat)
    if event.HasField("offer"):
        return say(_offer_key(event.offer.kind) + _answer(event, event.offer), player=seat)
    if kind == events.EVENT_TYPE_ABORTED and event.HasField("seat") and not event.abort_reason:
        return say("called_off.by", player=seat)
    if kind in (events.EVENT_TYPE_FINISHED, events.EVENT_TYPE_ABORTED, events.EVENT_TYPE_RESULT_CORRECTED):
        return _status(session, position)
    if kind == events.EVENT_TYPE_CLOCK_ADJUSTED:
        seconds = f"{abs(event.adjusted_seconds):.10g}"
        if event.HasField("giver"):
            return say("time.given", player=event.giver, other=seat, seconds=seconds)
        return say("time.added" if event.adjusted_seconds > 0 else "time.taken", player=seat, seconds=seconds)
    side = sides_of(position.game, len(session.seats))[seat]
    sentences: dict[int, Sentence] = {
        events.EVENT_TYPE_JOINED: (
            say("joined", player=seat, side=side) if event.name else say("joined.unnamed", side=side)
        ),
        events.EVENT_TYPE_SEED_ADDED: say("seed_added", player=seat),
        events.EVENT_TYPE_MOVED: say("move", player=seat, move=event.label),
        events.EVENT_TYPE_CHANCE: say("chance", outcome=event.move),
        events.EVENT_TYPE_TAKEN_BACK: say("taken_back", player=position.to_move or 0),
        events.EVENT_TYPE_REMATCH_STARTED: say("rematch_started"),
        events.EVENT_TYPE_TIME_GIVEN_BACK: say("time_given_back"),
        events.EVENT_TYPE_RESEEDED: say("reseeded"),
        events.EVENT_TYPE_PAUSED: say("paused"),
        events.EVENT_TYPE_RESUMED: say("resumed"),
        events.EVENT_TYPE_METADATA_CHANGED: say("metadata_changed"),
        events.EVENT_TYPE_SEAT_REPLACED: (
            say("replaced", player=seat, side=side)
            if event.name
            else say("replaced.bot" if event.HasField("bot") else "replaced.unnamed", side=side)
        ),
    }
    return sentences.get(kind)


def _answer(event: Event, offer: Offer) -> str:
    if event.type == events.EVENT_TYPE_OFFER_DECLINED:
        return ".withdrawn" if event.seat == offer.seat else ".declined"
    return ".accepted" if event.type == events.EVENT_TYPE_OFFER_ACCEPTED else ""


def _offer_key(kind: OfferKind.ValueType) -> str:
    return f"offer.{OfferKind.Name(kind).removeprefix('OFFER_KIND_').lower()}"


@lru_cache(maxsize=1024)
def _names(*seats: tuple[str, str]) -> tuple[str, ...]:
    """A seat goes by its player's name, with its side too if the name could be taken for another seat's."""
    names, shown = [printable(name) or side for name, side in seats], []
    for number, (name, (_, side)) in enumerate(zip(names, seats, strict=True)):
        others = {
            word for other, each in enumerate(seats) if other != number for word in (names[other], each[1])
        }
        # The isolates keep a right-to-left name from reordering the sentence around it.
        isolated = f"\u2068{name}\u2069" if any(bidirectional(c) in ("R", "AL") for c in name) else name
        shown.append(f"{isolated} ({side})" if name in others and name != side else isolated)
    return tuple(shown)
