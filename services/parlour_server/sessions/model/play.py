"""The course of a game in a session: moves, the chance and forced moves that follow, and the end."""
# Compiled by mypyc in the wheel.

from functools import lru_cache

from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import Event
from parlour_kit.engine import referee
from parlour_kit.engine.board import Effect
from parlour_kit.engine.errors import Reason, Refusal, illegal, invalid, quoted
from parlour_kit.engine.position import FORFEIT, Played, Position
from parlour_kit.engine.turn import Chance, Decision, Outcome, draw
from parlour_server.access.limits import Limits
from parlour_server.messages.values import outcome_message
from parlour_server.sessions.model import clocks, dice, lag
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.times import read_time, running_since, write_time
from parlour_server.store.interface import SECOND
from parlour_server.stored.v1.stored_pb2 import Snapshot

UNFILLED, NO_FIRST_MOVE, BAD_SCRIPT = "unfilled", "no_first_move", "bad_script"
ENDINGS = (events.EVENT_TYPE_FINISHED, events.EVENT_TYPE_ABORTED)
CAUSES: dict[int, str] = {
    events.EVENT_TYPE_RESIGNED: "resignation",
    events.EVENT_TYPE_TIMED_OUT: "timeout",
    events.EVENT_TYPE_ABANDONED: "abandonment",
}
"""The events by which a seat leaves a game, each with the reason that it gives the outcome."""


class _BadScript(Exception):
    """The next of the scripted outcomes is not one that chance could pick."""


def check_fresh(session: sessions.Session, expected_version: int) -> None:
    """Only a change of position makes a move stale, so that an offer cannot spoil the opponent's move."""
    if not session.position_version <= expected_version <= session.version:
        raise stale(session, expected_version)


def stale(session: sessions.Session, expected_version: int) -> Refusal:
    message = f"the session is at version {session.version}, not {expected_version}: look again"
    return Refusal(Reason.STALE_VERSION, message, {"current_version": str(session.version)})


def check_not_over(session: sessions.Session) -> None:
    if session.status == sessions.SESSION_STATUS_FINISHED:
        raise Refusal(Reason.GAME_OVER, f"the game is over ({session.outcome.reason.replace('_', ' ')})")
    if session.status == sessions.SESSION_STATUS_ABORTED:
        why = f" ({session.abort_reason.replace('_', ' ')})" if session.abort_reason else ""
        raise Refusal(Reason.GAME_OVER, f"the game was called off{why}")


def check_active(session: sessions.Session) -> None:
    if session.status != sessions.SESSION_STATUS_ACTIVE:
        check_not_over(session)
        missing = "a player to join" if any(seat.open for seat in session.seats) else "the players' seeds"
        raise Refusal(Reason.NOT_STARTED, f"the game is waiting for {missing}")


def check_not_paused(session: sessions.Session) -> None:
    if session.paused:
        raise Refusal(Reason.PAUSED, "the game is paused")


def check_playing(session: sessions.Session, seat: int) -> None:
    check_active(session)
    if session.seats[seat].out:
        raise Refusal(Reason.SEAT_OUT, f"seat {seat} has left the game")


def offers_in_a_game(snapshot: Snapshot, limits: Limits) -> int:
    """For each seat. With their answers, and the moves that they take back, they fill little of the log."""
    return max(limits.max_offers, limits.max_events // (50 * len(snapshot.moved)))


def check_offers_in_game(draft: Draft, seat: int) -> None:
    if draft.snapshot.offer_totals.get(seat, 0) >= (most := offers_in_a_game(draft.snapshot, draft.limits)):
        raise Refusal(Reason.TOO_MANY_OFFERS, f"a seat may make {most} offers in a game")


def check_may_offer(draft: Draft, seat: int) -> None:
    check_offers_in_game(draft, seat)
    if draft.snapshot.offers_made[seat] >= draft.limits.max_offers:
        message = f"a seat may make {draft.limits.max_offers} offers between its moves"
        raise Refusal(Reason.TOO_MANY_OFFERS, message)


def move(draft: Draft, seat: int, text: str, round_trip: float = 0) -> None:
    """`round_trip` is the seconds that the server has measured to the mover and back."""
    position, session = draft.position, draft.session
    turn = position.turn
    if session.status != sessions.SESSION_STATUS_ACTIVE or position.to_move != seat or session.paused:
        check_playing(session, seat)
        check_not_paused(session)
        mover = draft.snapshot.to_move
        message = f"it is the turn of seat {mover} ({session.seats[mover].side})"
        raise Refusal(Reason.NOT_YOUR_TURN, message, {"to_move": str(mover)})
    assert isinstance(turn, Decision)
    played = referee.play(position, text)
    if played.is_forfeit:
        raise illegal("a forfeit is not a player's move: call Resign")
    event = Event()
    event.type, event.label = events.EVENT_TYPE_MOVED, played.label
    if played.spelling in turn.concessions:
        check_may_offer(draft, seat)
        event.concession = True
    if (round_trip or draft.snapshot.lags) and session.clock.HasField("start_time"):
        _allow_for_lag(draft, event, seat, round_trip)
    _record(draft, played, event)


def _allow_for_lag(draft: Draft, event: Event, seat: int, round_trip: float) -> None:
    """The turn is taken to have begun so much later. No more is allowed than the move took."""
    clock, taken = draft.session.clock, max(0, draft.now - running_since(draft.session)) / SECOND
    measured = min(round(round_trip, 3), lag.available(draft.snapshot, seat), taken)
    # Any grace that the move has used comes out of the same quota.
    event.lag_seconds = max(measured, (draft.now - read_time(clock.deadline)) / SECOND)
    for time in (clock.start_time, clock.deadline):
        write_time(time, read_time(time) + round(event.lag_seconds * SECOND))


def resign(draft: Draft, seat: int) -> None:
    check_playing(draft.session, seat)
    leave(draft, Event(type=events.EVENT_TYPE_RESIGNED, seat=seat))


def resignation(position: Position, seat: int) -> Outcome | None:
    """How the game would end if the seat resigned, unless the others would play on."""
    if leaving_is_draw(position, seat):
        return draw("resignation")
    result = position.game.forfeit(position.inner, seat)
    return _by_resignation(result) if isinstance(result, Outcome) else None


@lru_cache(maxsize=1024)
def _by_resignation(outcome: Outcome) -> Outcome:
    return outcome._replace(reason="resignation") if outcome.reason == "forfeit" else outcome


def time_out(draft: Draft) -> None:
    """The clock's deadline has passed, whichever limit it stood for."""
    clock = draft.session.clock
    if draft.session.status == sessions.SESSION_STATUS_WAITING:
        end(draft, Event(type=events.EVENT_TYPE_ABORTED, abort_reason=UNFILLED))
    elif clock.first_move and not draft.session.seats[clock.running_seat].arrived:
        end(draft, Event(type=events.EVENT_TYPE_ABORTED, abort_reason=NO_FIRST_MOVE, seat=clock.running_seat))
    else:
        leave(draft, Event(type=events.EVENT_TYPE_TIMED_OUT, seat=clock.running_seat))


def leave(draft: Draft, event: Event) -> None:
    """Takes the event's seat out of the game, for one of the `CAUSES`."""
    if leaving_is_draw(draft.position, event.seat):
        clocks.stop(draft, event)
        draft.record(event)
        finish(draft, draw(CAUSES[event.type]))
    else:
        _record(draft, referee.play(draft.position, f"{FORFEIT}{event.seat}"), event)


def leaving_is_draw(position: Position, seat: int) -> bool:
    """Nobody loses to an opponent who could not win: FIDE's laws 5.1.2 and 6.9."""
    return position.setup.seat_count == 2 and not position.game.can_win(position.inner, 1 - seat)


def carry_on(draft: Draft, can_refuse: bool = True) -> None:
    """Does whatever needs nobody's decision. It follows every command, in the same commit."""
    session = draft.session
    while session.status == sessions.SESSION_STATUS_ACTIVE:
        turn = draft.position.turn
        if isinstance(turn, Outcome):
            finish(draft, with_cause(turn, draft.events[-1]))
        elif session.version + 1 >= draft.limits.max_events:
            finish(draft, at_event_limit(session, draft.position))
        elif isinstance(turn, Chance):
            try:
                _draw_chance(draft, turn)
            except _BadScript as error:
                if can_refuse:
                    raise invalid(str(error)) from None
                # Nobody would hear a refusal of a bot's move or of a timeout, and the game would hang.
                why = str(error)
                end(draft, Event(type=events.EVENT_TYPE_ABORTED, abort_reason=BAD_SCRIPT, script_error=why))
        elif session.play_forced_moves and len(turn.moves) == 1 and not turn.claims:
            played = referee.play(draft.position, next(iter(turn.moves)))
            _record(draft, played, Event(type=events.EVENT_TYPE_MOVED, label=played.label, forced=True))
        else:
            return


def with_cause(outcome: Outcome, last: Event) -> Outcome:
    """The rules know only that a seat forfeited. The session knows why."""
    is_explained = outcome.reason == "forfeit" and last.type in CAUSES
    return outcome._replace(reason=CAUSES[last.type]) if is_explained else outcome


def drawn(session: sessions.Session, position: Position, reason: str) -> Outcome:
    points = position.game.points_won(position.inner)
    return Outcome(reason, (), tuple(points or [0 if seat.out else 1 for seat in session.seats]))


def at_event_limit(session: sessions.Session, position: Position) -> Outcome:
    """Whoever leads wins, or the others could gain by dragging the game out."""
    outcome = drawn(session, position, "event_limit")
    playing = [number for number, seat in enumerate(session.seats) if not seat.out]
    best = max(outcome.scores[number] for number in playing)
    leaders = tuple(number for number in playing if outcome.scores[number] == best)
    return outcome if leaders == tuple(playing) else outcome._replace(winners=leaders)


def finish(draft: Draft, outcome: Outcome) -> None:
    end(draft, Event(type=events.EVENT_TYPE_FINISHED, outcome=outcome_message(outcome)))


def end(draft: Draft, event: Event) -> None:
    event.seed = draft.snapshot.secrets.seed.hex()
    event.later_seeds.extend(seed.hex() for seed in draft.snapshot.secrets.later_seeds)
    clocks.stop(draft, event)
    draft.record(event)


def _draw_chance(draft: Draft, chance: Chance[object]) -> None:
    session, secrets, number = draft.session, draft.snapshot.secrets, draft.snapshot.draws
    if number < len(secrets.scripted_chance):
        played = _play_scripted(draft, secrets.scripted_chance[number])
    else:
        _reseed_if_exposed(draft)
        seed = secrets.later_seeds[-1] if secrets.later_seeds else secrets.seed
        seeds = [seat.seed for seat in session.seats]
        picked = referee.draw_chance(
            chance, lambda total: dice.ticket(seed, session.id, number, seeds, total)
        )
        played = referee.play(draft.position, picked)
    event = Event(type=events.EVENT_TYPE_CHANCE, chance_moves=chance.moves, chance_weights=chance.weights)
    # A seat whose concession was taken starts the next game of a match without having moved.
    if any(draft.snapshot.offers_made):
        event.renews_offers = True
    _record(draft, played, event)


def _reseed_if_exposed(draft: Draft) -> None:
    """Events that an outage lost may have shown the next rolls, or ended the game and revealed the seed."""
    seeded = draft.snapshot.reseed_time or read_time(draft.session.create_time)
    if draft.outages and draft.outages[-1].end > seeded:
        seed = dice.new_seed()
        draft.snapshot.secrets.later_seeds.append(seed)
        draft.record(Event(type=events.EVENT_TYPE_RESEEDED, seed_hash=dice.seed_hash(seed)))


def _play_scripted(draft: Draft, text: str) -> Played:
    try:
        played = referee.play(draft.position, text)
        if played.is_forfeit:
            raise illegal("it is no chance outcome")
    except Refusal as refusal:
        raise _BadScript(f"scripted_chance has {quoted(text)} next, which does not fit: {refusal}") from None
    return played


def _record(draft: Draft, played: Played, event: Event) -> None:
    event.MergeFromString(_encoded_move(played.spelling, played.seat, *played.effects))
    draft.move_to(played.after, event)
    if draft.session.HasField("clock"):
        clocks.pass_on(draft, event, by_move=not played.is_forfeit)
    if event.lag_seconds:
        if not event.HasField("clock"):
            event.clock.CopyFrom(draft.session.clock)
        if event.clock.running_seat == event.seat:
            event.clock.grace_seconds = min(event.lag_seconds, lag.REGAINED_SECONDS)
    draft.record(event)


@lru_cache(maxsize=8192)
def _encoded_move(spelling: str, seat: int | None, *effects: Effect) -> bytes:
    """The same few moves recur, and protobuf reads fields far more quickly than it sets them."""
    event = Event(move=spelling, seat=seat)
    for piece, source, target, count, captured in effects:
        event.effects.add(piece=piece, source=source, target=target, count=count, captured=captured)
    return event.SerializeToString()
