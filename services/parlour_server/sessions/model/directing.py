"""What a tournament's director may do to a session, and a seat's gift of time."""

from collections.abc import Mapping

from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Seat, Session
from parlour.v1.session_service_pb2 import DirectSessionRequest
from parlour_kit.engine.errors import Reason, Refusal, invalid, invalid_field, quoted
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Outcome, win
from parlour_server.messages.values import outcome_message
from parlour_server.rules.hints import read_bot
from parlour_server.sessions.model import clocks, opening, play, seating
from parlour_server.sessions.model.controls import MAX_SECONDS
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.policy import forbidden

ADJUDICATION = "adjudication"
USUAL_GIFT_SECONDS = 15


def direct(draft: Draft, request: DirectSessionRequest) -> None:
    """Every refusal names the request's field."""
    action = request.WhichOneof("action")
    if bool(action) == bool(request.metadata):
        raise invalid("give one of pause, resume, adjust_clock, adjudicate, replace_seat and metadata")
    try:
        seating.check_room(draft)
        match action:
            case "pause":
                _pause(draft)
            case "resume":
                _resume(draft)
            case "adjust_clock":
                seat = _seat_of(draft.session, request.adjust_clock, "adjust_clock.seat")
                _adjust(draft, Event(seat=seat), request.adjust_clock.seconds, "adjust_clock.seconds")
            case "adjudicate":
                _adjudicate(draft, request.adjudicate)
            case "replace_seat":
                seat = _seat_of(draft.session, request.replace_seat, "replace_seat.seat")
                _replace(draft, seat, request.replace_seat.occupant)
            case _:
                _change_metadata(draft, request.metadata)
    except Refusal as refusal:
        refusal.details.setdefault("field", action or "metadata")
        raise


def give_time(draft: Draft, giver: int, seconds: float) -> None:
    """To each of the others still playing. It counts as an offer, so that gifts cannot fill the log."""
    session = draft.session
    if session.policy.forbid_giving_time:
        raise forbidden("forbid_giving_time", "a seat may not give time")
    play.check_playing(session, giver)
    play.check_offers_in_game(draft, giver)
    if not (others := [n for n, seat in enumerate(session.seats) if n != giver and not seat.out]):
        raise Refusal(Reason.NOT_ALLOWED, "a lone player has nobody to give time to")
    if seconds < 0:
        raise invalid_field("seconds", "cannot be negative: only a key may take time")
    for seat in others:
        _adjust(draft, Event(seat=seat, giver=giver), seconds or USUAL_GIFT_SECONDS, "seconds")


def ruling(session: Session, position: Position, asked: DirectSessionRequest.Adjudicate) -> Outcome:
    """The outcome that a director asks for, unless it contradicts itself or the game."""
    seats, winners = range(len(session.seats)), tuple(sorted(asked.winners))
    if len({*winners}.intersection(seats)) < len(winners):
        raise invalid_field("adjudicate.winners", f"must be different seats from 0 to {seats[-1]}")
    if len(winners) == len(seats) > 1:
        raise invalid_field("adjudicate.winners", "has every seat: for a draw, give none")
    if any(session.seats[seat].open for seat in winners):
        raise invalid_field("adjudicate.winners", "has a seat that nobody has taken")
    scores = tuple(asked.scores) or _usual_scores(session, position, winners)
    if len(scores) != len(seats) or min(scores) < 0:
        raise invalid_field("adjudicate.scores", f"must have {len(seats)} scores, and none below 0")
    others = [scores[seat] for seat in seats if seat not in winners]
    if any(scores[seat] <= max(others, default=-1) for seat in winners):
        raise invalid_field("adjudicate.scores", "must give each winner more than any other seat")
    # Only points from finished rounds can leave one side of a draw ahead.
    is_level = len(seats) != 2 or scores[0] == scores[1]
    if not (winners or is_level or position.game.points_won(position.inner) is not None):
        raise invalid_field("adjudicate.scores", "must be equal in a draw: name the winner")
    return Outcome(ADJUDICATION, winners, scores)


def _usual_scores(session: Session, position: Position, winners: tuple[int, ...]) -> tuple[int, ...]:
    points = position.game.points_won(position.inner)
    if points is None:
        count = len(session.seats)
        return win(ADJUDICATION, winners, count).scores if winners else (1,) * count
    best = max((score for seat, score in enumerate(points) if seat not in winners), default=0)
    return tuple(max(score, best + 1) if seat in winners else score for seat, score in enumerate(points))


def _pause(draft: Draft) -> None:
    play.check_active(draft.session)
    play.check_not_paused(draft.session)
    event = Event(type=events.EVENT_TYPE_PAUSED)
    clocks.pause(draft.session, event, draft.now)
    draft.record(event)


def _resume(draft: Draft) -> None:
    play.check_active(draft.session)
    if not draft.session.paused:
        raise Refusal(Reason.NOT_PAUSED, "the game is not paused")
    event = Event(type=events.EVENT_TYPE_RESUMED)
    clocks.resume(draft.session, event, draft.now)
    draft.record(event)


def _adjust(draft: Draft, event: Event, seconds: float, field: str) -> None:
    session = draft.session
    if not session.clock.remaining_seconds:
        raise Refusal(Reason.NO_CLOCK, "this session has no time control")
    if not 0 < abs(seconds) <= MAX_SECONDS:
        raise invalid_field(field, f"must not be 0, nor more than {MAX_SECONDS} either way")
    event.type, event.adjusted_seconds = events.EVENT_TYPE_CLOCK_ADJUSTED, seconds
    clocks.adjust(session, event, draft.now)
    if not 0 < (left := event.clock.remaining_seconds[event.seat]) <= MAX_SECONDS:
        why = f"would leave seat {event.seat} with {left:.1f}, which is not from above 0 to {MAX_SECONDS}"
        raise invalid_field(field, why)
    draft.record(event)


def _adjudicate(draft: Draft, asked: DirectSessionRequest.Adjudicate) -> None:
    session = draft.session
    if session.status != sessions.SESSION_STATUS_FINISHED:
        play.check_not_over(session)
        play.finish(draft, ruling(session, draft.position, asked))
    else:
        outcome = outcome_message(ruling(session, draft.position, asked))
        draft.record(Event(type=events.EVENT_TYPE_RESULT_CORRECTED, outcome=outcome))


def _replace(draft: Draft, seat: int, occupant: Seat) -> None:
    session, player = draft.session, occupant.player
    seating.check_person(player, occupant.name)
    if extra := {field.name for field, _ in occupant.ListFields()} - {"player", "name", "bot"}:
        raise invalid_field(f"replace_seat.occupant.{min(extra)}", "cannot be set: give a person or a bot")
    if player and occupant.HasField("bot"):
        raise invalid_field("replace_seat.occupant", "is a player or a bot, and not both")
    if player and any(each.player == player for n, each in enumerate(session.seats) if n != seat):
        raise Refusal(Reason.ALREADY_SEATED, f"{quoted(player)} already has a seat in this game")
    event = Event(type=events.EVENT_TYPE_SEAT_REPLACED, seat=seat, player=player, name=occupant.name)
    if occupant.HasField("bot"):
        event.bot.CopyFrom(read_bot(occupant.bot))
    draft.record(event)
    seating.start_if_ready(draft)


def _change_metadata(draft: Draft, changes: Mapping[str, str]) -> None:
    opening.check_metadata(changes, draft.limits)
    draft.record(Event(type=events.EVENT_TYPE_METADATA_CHANGED, metadata=changes))
    opening.check_metadata(draft.session.metadata, draft.limits)


def _seat_of(
    session: Session, action: DirectSessionRequest.AdjustClock | DirectSessionRequest.ReplaceSeat, field: str
) -> int:
    if not action.HasField("seat") or not 0 <= action.seat < len(session.seats):
        raise invalid_field(field, f"must be a seat from 0 to {len(session.seats) - 1}")
    play.check_not_over(session)
    if session.seats[action.seat].out:
        raise Refusal(Reason.SEAT_OUT, f"seat {action.seat} has left the game", {"field": field})
    return action.seat
