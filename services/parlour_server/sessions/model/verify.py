"""Checks a finished session's log with nothing but the rules: every move, every roll, and the result."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import Event
from parlour.v1.session_service_pb2 import DirectSessionRequest
from parlour_kit.engine import referee
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Refusal
from parlour_kit.engine.position import FORFEIT
from parlour_kit.engine.turn import Chance, Outcome, draw
from parlour_server.messages.values import outcome_message
from parlour_server.sessions.model import clocks, dice, directing, lag, offers, play, schedule, seating
from parlour_server.sessions.model.fold import fold
from parlour_server.sessions.model.outages import TIME_TO_RECONNECT
from parlour_server.sessions.model.times import read_time, running_since
from parlour_server.store.interface import SECOND
from parlour_server.stored.v1.stored_pb2 import Snapshot

_IN_PLAY = (events.EVENT_TYPE_MOVED, events.EVENT_TYPE_CHANCE, events.EVENT_TYPE_TAKEN_BACK, *play.CAUSES)

_DIRECTED = (
    events.EVENT_TYPE_PAUSED,
    events.EVENT_TYPE_RESUMED,
    events.EVENT_TYPE_CLOCK_ADJUSTED,
    events.EVENT_TYPE_SEAT_REPLACED,
)


class Discrepancy(Exception):
    """The log does not hold up."""


class Verified(NamedTuple):
    session: sessions.Session
    moves: int
    draws: int
    draws_before_seeds: int
    """Those made from a server's seed before every person had answered it with one of their own."""
    rules_version: int
    options: Mapping[str, str]
    """With `rules_version`, the rules that the log was held to."""
    odds_checked: bool
    """False for a log of rules that have since been corrected, whose odds are taken as recorded."""


def verify(catalogue: Catalogue, log: Sequence[Event]) -> Verified:
    is_whole = bool(log) and log[0].type == events.EVENT_TYPE_CREATED
    _require(is_whole, "the log does not begin with its first event")
    ending = next((event for event in log if event.type in play.ENDINGS), None)
    if ending is None:
        raise Discrepancy("the log has no ending: the session is not over, or its last pages are missing")
    fairness = log[0].session.fairness
    _require(not fairness.scripted, "the app scripted this session's dice")
    version = ending.version
    try:
        seed = bytes.fromhex(ending.seed)
        _require(dice.seed_hash(seed) == fairness.seed_hash, "the seed is not the one promised")
        later = [bytes.fromhex(each) for each in ending.later_seeds]
        promises = [event.seed_hash for event in log if event.type == events.EVENT_TYPE_RESEEDED]
        _require(list(map(dice.seed_hash, later)) == promises, "a later seed is not the one promised")
        version = 1
        replay = _Replay(catalogue, log[0], [seed, *later])
        for version, event in enumerate(log[1:], 2):
            _require(event.version == version, "it is missing")
            replay.check(event)
    except (Discrepancy, Refusal) as error:
        raise Discrepancy(f"event {version}: {error}") from None
    except (LookupError, ValueError, ArithmeticError):
        raise Discrepancy(f"event {version}: it is not an event that Parlour writes") from None
    moves = sum(event.type == events.EVENT_TYPE_MOVED for event in log)
    first, draws, early_draws = replay.first, replay.snapshot.draws, replay.draws_before_seeds
    rules_version, options = first.rules_version, first.game.setup_of(first.setup, first.inner).options
    return Verified(replay.session, moves, draws, early_draws, rules_version, options, replay.odds_checked)


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Discrepancy(otherwise)


class _Replay:
    def __init__(self, catalogue: Catalogue, created: Event, seeds: Sequence[bytes]) -> None:
        self.snapshot = Snapshot()
        self.session = self.snapshot.session
        self.draws_before_seeds = 0
        self._seeds = seeds
        self._is_of_old_release = not created.origin.format
        """Whether release 1.0.0 or 1.1.0 began it, and so may have ended it by its own rules."""
        game = catalogue[created.session.game]
        rules_version = created.origin.rules_version
        # Older rules excuse other odds, so a log must not be free to claim rules that never were.
        is_known = 1 <= rules_version <= game.rules_version
        _require(is_known, f"this release has no version {rules_version} of the rules of {game.id}")
        # A version that only added options left the old rules playable, and so excuses nothing.
        self.odds_checked = rules_version >= referee.start(game).rules_version
        self._position = self.first = referee.load(game, created.origin.state)
        for move in created.origin.moves:
            self._position = referee.play(self._position, move).after
        is_waiting = created.session.status == sessions.SESSION_STATUS_WAITING
        _require(created.version == 1 and is_waiting, "it is not new")
        self._last, self._turn_began = created, created.time
        self._check_state(created)
        fold(self.snapshot, self.session, created)
        self._earlier = {1: (self._position, list(self.snapshot.undo_versions))}
        """For each version that changed the position: it, and what a takeback from it could restore."""

    def check(self, event: Event) -> None:
        session = self.session
        is_ruling = event.outcome.reason == directing.ADJUDICATION
        if event.type in _IN_PLAY or (event.type == events.EVENT_TYPE_FINISHED and not is_ruling):
            play.check_active(session)
        if event.type == events.EVENT_TYPE_MOVED:
            _require(self._position.to_move == event.seat, f"it was not the turn of seat {event.seat}")
            _require(not event.move.startswith(FORFEIT), "a forfeit is not a player's move")
            _require(read_time(event.time) < clocks.deadline(session), "the seat's time had run out")
            _require(event.forced or not session.paused, "the game was paused")
            is_in_quota = 0 <= event.lag_seconds <= lag.available(self.snapshot, event.seat)
            _require(is_in_quota, "it is allowed more for the network than the seat's quota")
        elif is_ruling or event.type == events.EVENT_TYPE_RESULT_CORRECTED:
            self._check_ruling(event)
        elif event.type in _DIRECTED:
            self._check_direction(event)
        elif event.type == events.EVENT_TYPE_CHANCE:
            self._check_draw(event)
        elif event.type in play.CAUSES:
            self._check_forfeit(event)
        elif event.type == events.EVENT_TYPE_TAKEN_BACK:
            self._take_back(event)
        elif event.type == events.EVENT_TYPE_FINISHED:
            due = map(outcome_message, self._due_outcomes())
            _require(event.outcome in due, "that is not how the game ended")
        elif event.type == events.EVENT_TYPE_ABORTED:
            self._check_abort(event)
        elif event.type == events.EVENT_TYPE_TIME_GIVEN_BACK:
            self._check_time_given_back(event)
        elif event.type in (events.EVENT_TYPE_RESEEDED, events.EVENT_TYPE_ARRIVED):
            play.check_active(session)
            is_drawing = isinstance(self._position.turn, Chance)
            _require(is_drawing == (event.type == events.EVENT_TYPE_RESEEDED), "it is out of place")
            _require(not event.HasField("clock"), "an event of this type cannot change the clock")
        else:
            self._check_consent(event)
        if event.type not in _IN_PLAY:
            _require(not event.state, "an event of this type cannot change the position")
        elif event.move:
            self._position = referee.play(self._position, event.move).after
        fold(self.snapshot, session, event)
        if event.type == events.EVENT_TYPE_TAKEN_BACK:
            self.snapshot.undo_versions[:] = self._earlier[event.restored_version][1]
        if event.state or event.move:
            self._check_state(event)
            self._earlier[event.version] = self._position, list(self.snapshot.undo_versions)
        if event.HasField("clock") and (event.type in _IN_PLAY or event.type == events.EVENT_TYPE_STARTED):
            self._turn_began = event.time
        self._last = event

    def _check_state(self, event: Event) -> None:
        recorded = referee.load(self._position.game, event.state)
        _require(recorded.state == self._position.state, "its position is not the one that the moves lead to")

    def _check_draw(self, event: Event) -> None:
        turn, seats = self._position.turn, self.session.seats
        if not isinstance(turn, Chance):
            raise Discrepancy("the position was not waiting on chance")
        recorded = Chance(dict.fromkeys(event.chance_moves), list(event.chance_weights))
        if self.odds_checked:
            true_odds = list(turn.moves) == list(recorded.moves) and list(turn.weights) == recorded.weights
            _require(true_odds, "its odds are not those of the rules")
        seeds, number = [seat.seed for seat in seats], self.snapshot.draws
        seed = self._seeds[len(self.session.fairness.later_seed_hashes)]
        played_as = self.session.original_id or self.session.id
        due = referee.draw_chance(recorded, lambda total: dice.ticket(seed, played_as, number, seeds, total))
        _require(event.move == due, f"the seeds give {due}, not what is recorded")
        is_answered = all(seat.seed or seat.HasField("bot") for seat in seats)
        self.draws_before_seeds += not is_answered or bool(self.snapshot.outdated_seeds)

    def _check_time_given_back(self, event: Event) -> None:
        """That there was an outage is the server's word, but it can only have stopped the running clock."""
        session, resume = self.session, read_time(event.resume_time)
        owed, due = round(event.given_back_seconds * SECOND), Event()
        play.check_not_over(session)
        _require(0 < owed <= resume - running_since(session), "it gives back more time than had passed")
        _require(resume - read_time(event.time) <= TIME_TO_RECONNECT, "it gives too long to reconnect")
        _require(resume - owed < clocks.deadline(session), "the time had run out before the outage")
        clocks.put_off(session, due, owed, resume)
        _require(event.clock == due.clock, "its clock is not the one that the outage leaves")

    def _check_ruling(self, event: Event) -> None:
        if event.type == events.EVENT_TYPE_FINISHED:
            play.check_not_over(self.session)
        else:
            is_correction = event.type == events.EVENT_TYPE_RESULT_CORRECTED
            is_finished = self.session.status == sessions.SESSION_STATUS_FINISHED
            _require(is_correction and is_finished, "there was no result to correct")
        asked = DirectSessionRequest.Adjudicate(winners=event.outcome.winners, scores=event.outcome.scores)
        due = directing.ruling(self.session, self._position, asked)
        _require(event.outcome == outcome_message(due), "that is no result that a director can give")

    def _check_direction(self, event: Event) -> None:
        session, time = self.session, read_time(event.time)
        due = Event(seat=event.seat, adjusted_seconds=event.adjusted_seconds)
        play.check_not_over(session)
        _require(time < clocks.deadline(session), "the time had run out")
        if event.type == events.EVENT_TYPE_CLOCK_ADJUSTED:
            clocks.adjust(session, due, time)
            if event.HasField("giver"):
                _require(not session.policy.forbid_giving_time, "the policy forbids a seat to give time")
                _require(event.giver != event.seat and event.adjusted_seconds > 0, "that is no gift")
        elif event.type != events.EVENT_TYPE_SEAT_REPLACED:
            play.check_active(session)
            is_resuming = event.type == events.EVENT_TYPE_RESUMED
            _require(session.paused == is_resuming, "pauses and resumptions take turns")
            (clocks.resume if is_resuming else clocks.pause)(session, due, time)
        _require(event.clock == due.clock, "its clock is not the one that this leaves")

    def _check_forfeit(self, event: Event) -> None:
        session, time = self.session, read_time(event.time)
        is_draw = play.leaving_is_draw(self._position, event.seat)
        if event.type == events.EVENT_TYPE_TIMED_OUT:
            fallen = time >= clocks.deadline(session) and session.clock.running_seat == event.seat
            _require(fallen, "the seat still had time")
            is_no_show = session.clock.first_move and not session.seats[event.seat].arrived
            _require(not is_no_show, "a game is not lost for want of a first move")
        elif event.type == events.EVENT_TYPE_ABANDONED:
            is_person = not session.seats[event.seat].HasField("bot")
            is_to_move = is_person and self._position.to_move == event.seat
            is_due = is_to_move and time >= schedule.earliest_abandonment(session)
            _require(is_due, "the seat had not been away on its turn for as long as the policy says")
        # Those releases gave a loss in some positions that the opponent could not have won.
        is_draw = is_draw and not (self._is_of_old_release and event.move)
        due = "" if is_draw else f"{FORFEIT}{event.seat}"
        _require(event.move == due, "it forfeits the wrong seat")

    def _check_abort(self, event: Event) -> None:
        session, policy = self.session, self.session.policy
        play.check_not_over(session)
        is_waiting = session.status == sessions.SESSION_STATUS_WAITING
        if event.abort_reason == play.UNFILLED:
            seconds = policy.fill_seconds if is_waiting else 0
        elif event.abort_reason == play.NO_FIRST_MOVE:
            is_first = self._position.to_move == event.seat and not self.snapshot.moved[event.seat]
            _require(is_first and not is_waiting, f"seat {event.seat} was not due to make its first move")
            _require(not session.seats[event.seat].arrived, f"seat {event.seat} had arrived, and so has lost")
            seconds = policy.first_move_seconds
        else:
            _require(not event.abort_reason, "Parlour calls no game off for that reason")
            if event.HasField("seat"):
                _require(not policy.forbid_abort, "the policy forbids a seat to call the game off")
                _require(not self.snapshot.moved[event.seat], "the seat had already played")
                is_under_way = seating.is_under_way(self.snapshot, self._position)
                _require(self._is_of_old_release or not is_under_way, "the seat had seen a roll or a round")
            return
        _require(seconds > 0, "the policy sets no such limit")
        # The clock is the server's word, so the policy's own limit is checked too.
        since = session.create_time if is_waiting else self._turn_began
        due = max(clocks.deadline(session), read_time(since) + round(seconds * SECOND))
        _require(read_time(event.time) >= due, "there was still time")

    def _take_back(self, event: Event) -> None:
        offer = self.session.offer
        _require(self._is_agreed(sessions.OFFER_KIND_TAKEBACK), "the takeback was not agreed")
        allowed = self.snapshot.undo_versions[offer.seat]
        _require(event.restored_version == allowed > 0 and not event.move, "it takes back more than it may")
        self._position = self._earlier[allowed][0]
        self._check_state(event)

    def _check_consent(self, event: Event) -> None:
        seats, policy = self.session.seats, self.session.policy
        if event.type == events.EVENT_TYPE_SEED_ADDED:
            may_give = not seats[event.seat].seed or event.seat in self.snapshot.outdated_seeds
            _require(may_give, "the seat had already given a seed")
        elif event.type == events.EVENT_TYPE_OFFERED:
            others = {number for number, seat in enumerate(seats) if not seat.out} - {event.seat}
            _require(others <= set(event.offer.awaiting_seats), "the offer leaves a seat out")
            field, what = offers.FORBIDDING[event.offer.kind]
            _require(not getattr(policy, field), f"the policy forbids {what}")
            is_too_soon = offers.binds(policy, event.offer) and not offers.all_have_moved(self.snapshot)
            _require(not is_too_soon, "the policy forbids a draw before every seat has moved")
        elif event.type == events.EVENT_TYPE_OFFER_DECLINED:
            offer = self.session.offer
            is_bound = event.seat == offer.seat and offers.binds(policy, offer)
            _require(not is_bound, "the policy forbids withdrawing a draw")
        elif event.type == events.EVENT_TYPE_OFFER_ACCEPTED:
            offer = self.session.offer
            awaiting = set(offer.awaiting_seats) - {event.seat}
            stated = event.offer.kind, event.offer.seat, set(event.offer.awaiting_seats)
            is_same = stated == (offer.kind, offer.seat, awaiting)
            _require(is_same, "it accepts something other than the open offer")
        elif event.type in (events.EVENT_TYPE_CREATED, events.EVENT_TYPE_STARTED):
            _require(event.type == events.EVENT_TYPE_STARTED, "a session is created once")
            _require(self.session.status == sessions.SESSION_STATUS_WAITING, "the game had already started")
            _require(read_time(event.time) < clocks.deadline(self.session), "the time to fill it had run out")

    def _is_agreed(self, kind: int) -> bool:
        return self.session.offer.kind == kind and not self.session.offer.awaiting_seats

    def _due_outcomes(self) -> list[Outcome]:
        session, last = self.session, self._last
        if outcome := self._position.outcome:
            return [play.with_cause(outcome, last)]
        if last.type in play.CAUSES and not last.move:
            return [draw(play.CAUSES[last.type])]
        # The cap on events is the operator's setting, which the log does not show.
        reason = "agreement" if self._is_agreed(sessions.OFFER_KIND_DRAW) else "event_limit"
        drawn = play.drawn(session, self._position, reason)
        due = [play.at_event_limit(session, self._position) if reason == "event_limit" else drawn]
        if self._is_of_old_release:
            # They drew at that cap whoever led, and the first gave each seat one point whatever it had won.
            due += drawn, drawn._replace(scores=tuple(int(not seat.out) for seat in session.seats))
        return due
