"""Game clocks, and a policy's time limits. Each function writes the clock on an event about to be recorded.

A session with neither has no clock. Whatever limit comes first is the clock's one `deadline`.
"""
# Compiled by mypyc in the wheel.

from math import inf
from typing import NamedTuple

from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import EVENT_TYPE_MOVED, Event
from parlour.v1.session_pb2 import Clock, Session, TurnTime
from parlour_server.sessions.model import controls, lag
from parlour_server.sessions.model.controls import MAX_SECONDS, Pace
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.times import read_time, write_time
from parlour_server.store.interface import NEVER, SECOND
from parlour_server.stored.v1.stored_pb2 import Snapshot


class _Turn(NamedTuple):
    """What is left of a turn's own times."""

    delay_seconds: float
    move_seconds: float


def set_up(session: Session, now: int) -> None:
    """Gives a new session its clock, if it needs one."""
    policy, clock = session.policy, session.clock
    if session.HasField("time_control") or session.seats[0].HasField("time_control"):
        each = [controls.of_seat(session, seat) for seat in range(len(session.seats))]
        clock.remaining_seconds.extend(map(controls.first_seconds, each))
        if any(control.stages for control in each):
            clock.turns_made.extend([0] * len(each))
    if policy.first_move_seconds or policy.move_seconds:
        clock.SetInParent()
    if policy.fill_seconds:
        write_time(clock.deadline, now + round(policy.fill_seconds * SECOND))
        clock.deadline_cause = sessions.DEADLINE_CAUSE_FILL


def deadline(session: Session) -> int:
    """When the flag falls. It waits a moment for a move that a slow network may be carrying."""
    if session.HasField("clock") and (clock := session.clock).HasField("deadline"):
        return read_time(clock.deadline) + round(clock.grace_seconds * SECOND)
    return NEVER


def pass_on(draft: Draft, event: Event, by_move: bool) -> None:
    """Hands the clock to the seat that is now to move. Only a turn that ends by a move earns time."""
    session = draft.session
    if (seat := draft.position.to_move) is None:
        return
    clock = session.clock
    running = clock.running_seat if clock.HasField("running_seat") else None
    if seat == running and (event.concession or not by_move):
        return
    if clock.HasField("interrupted_turn"):
        _after_answer(draft, event, seat)
    elif event.concession:
        _interrupt(draft, event, seat)
    elif seat == running and clock.first_move:
        if _has_moved(draft, event, seat):
            _run(draft, event, seat, _remaining(session, draft.now))
    # A roll and its play are one turn. A lone player's turn never passes, so there each move is one.
    elif seat == running and len(session.seats) > 1 and not controls.of_seat(session, seat).days_per_move:
        if limit := session.policy.move_seconds:
            turn = _Turn(_turn_left(session, draft.now).delay_seconds, limit)
            _run(draft, event, seat, _remaining(session, draft.now), turn)
    else:
        remaining = _remaining(session, draft.now)
        if remaining and running is not None:
            _end_turn(session, event, running, remaining, by_move)
        _run(draft, event, seat, remaining)


def restore(draft: Draft, event: Event, earlier: Snapshot) -> None:
    """Sets every clock back to what it showed when an earlier position arose. Later adjustments stand."""
    if draft.session.HasField("clock") and (seat := draft.position.to_move) is not None:
        past, then = earlier.session, read_time(earlier.session.update_time)
        remaining = _remaining(past, then)
        for each, seconds in draft.snapshot.time_adjusted.items():
            since = seconds - earlier.time_adjusted.get(each, 0)
            remaining[each] = min(max(0, remaining[each] + since), MAX_SECONDS)
        event.clock.turns_made.extend(past.clock.turns_made)
        _run(draft, event, seat, remaining, _turn_left(past, then))
        if past.clock.HasField("interrupted_turn"):
            event.clock.interrupted_turn.CopyFrom(past.clock.interrupted_turn)


def put_off(session: Session, event: Event, owed: int, resume: int) -> None:
    """The clock stands still for the `owed` time before `resume`."""
    clock = session.clock
    if clock.HasField("start_time"):
        pause(session, event, resume - owed)
        _start(event.clock, resume)
    elif clock.HasField("deadline"):
        event.clock.CopyFrom(clock)
        write_time(event.clock.deadline, read_time(clock.deadline) + owed)


def pause(session: Session, event: Event, now: int) -> None:
    """The clock as it stands, with `paused_seconds` in place of its start and its deadline."""
    if not session.HasField("clock"):
        return
    running, clock = session.clock, event.clock
    clock.CopyFrom(running)
    if running.HasField("start_time"):
        clock.remaining_seconds[:] = _remaining(session, now)
        _set_turn(session, clock, _turn_left(session, now))
        left = read_time(running.deadline) - max(now, read_time(running.start_time))
        clock.paused_seconds = max(0, left) / SECOND
        clock.ClearField("start_time")
        clock.ClearField("deadline")


def resume(session: Session, event: Event, now: int) -> None:
    if session.HasField("clock"):
        event.clock.CopyFrom(session.clock)
        if event.clock.HasField("running_seat"):
            _start(event.clock, _start_time(session, now))


def adjust(session: Session, event: Event, now: int) -> None:
    """Adds the event's `adjusted_seconds` to its seat's time."""
    clock = event.clock
    pause(session, event, now)
    clock.remaining_seconds[event.seat] += event.adjusted_seconds
    if not clock.HasField("running_seat"):
        return
    if not clock.first_move:
        turn = _turn_left(session, now)
        _limit(session, clock, turn.delay_seconds + clock.remaining_seconds[clock.running_seat], turn)
    if not session.paused:
        _start(clock, _start_time(session, now))


def stop(draft: Draft, event: Event) -> None:
    if draft.session.HasField("clock"):
        event.clock.SetInParent()
        event.clock.remaining_seconds.extend(_remaining(draft.session, draft.now))


def _end_turn(session: Session, event: Event, seat: int, remaining: list[float], by_move: bool) -> None:
    clock, control = session.clock, controls.of_seat(session, seat)
    made = clock.turns_made[seat] if clock.turns_made else 0
    increment, _, per_move = controls.pace(control, made)
    if per_move:
        remaining[seat] = per_move
    elif by_move:
        earned = 0 if clock.first_move else increment
        if clock.turns_made:
            event.clock.turns_made.extend(clock.turns_made)
            event.clock.turns_made[seat] += 1
            earned += controls.stage_seconds(control, made + 1)
        remaining[seat] = min(remaining[seat] + earned, MAX_SECONDS)


def _interrupt(draft: Draft, event: Event, answering: int) -> None:
    """A concession is an offer: the turn is set aside as it stands, and earns nothing."""
    session = draft.session
    _run(draft, event, answering, _remaining(session, draft.now))
    turn = _turn_left(session, draft.now)
    event.clock.interrupted_turn.CopyFrom(TurnTime(seat=event.seat, **turn._asdict()))


def _after_answer(draft: Draft, event: Event, seat: int) -> None:
    """A refusal goes back to the turn that was set aside. Any other answer begins a new one."""
    session = draft.session
    remaining, aside = _remaining(session, draft.now), session.clock.interrupted_turn
    is_resumed = event.type == EVENT_TYPE_MOVED and seat == aside.seat
    for each in (session.clock.running_seat, *(() if is_resumed else [aside.seat])) if remaining else ():
        remaining[each] = _pace(session, session.clock, each).per_move or remaining[each]
    event.clock.SetInParent()
    _run(
        draft, event, seat, remaining, _Turn(aside.delay_seconds, aside.move_seconds) if is_resumed else None
    )


def _run(draft: Draft, event: Event, seat: int, remaining: list[float], turn: _Turn | None = None) -> None:
    """With no `turn`, a whole one begins."""
    session, clock = draft.session, event.clock
    is_first = session.HasField("policy") and session.policy.first_move_seconds
    is_first = is_first and not _has_moved(draft, event, seat)
    if not (remaining or is_first or session.policy.move_seconds):
        if session.clock.HasField("deadline") or session.clock.HasField("running_seat"):
            clock.SetInParent()
        return
    if session.clock.turns_made and not clock.turns_made:
        clock.turns_made.extend(session.clock.turns_made)
    clock.remaining_seconds.extend(remaining)
    clock.running_seat = seat
    if turn:
        _set_turn(session, clock, turn)
    if is_first:
        clock.first_move, clock.paused_seconds = True, session.policy.first_move_seconds
        clock.deadline_cause = sessions.DEADLINE_CAUSE_FIRST_MOVE
    else:
        turn = turn or _whole_turn(session, clock)
        _limit(session, clock, turn.delay_seconds + remaining[seat] if remaining else inf, turn)
    if draft.snapshot.lags:
        clock.grace_seconds = lag.expected(draft.snapshot, seat)
    if not session.paused:
        _start(clock, _start_time(session, draft.now))


def _limit(session: Session, clock: Clock, seconds: float, turn: _Turn) -> None:
    """`seconds` is what the seat's own time allows."""
    if turn.move_seconds < seconds and session.policy.move_seconds:
        clock.paused_seconds, clock.deadline_cause = turn.move_seconds, sessions.DEADLINE_CAUSE_MOVE
    else:
        clock.paused_seconds, clock.deadline_cause = seconds, sessions.DEADLINE_CAUSE_CLOCK


def _start(clock: Clock, time: int) -> None:
    write_time(clock.start_time, time)
    write_time(clock.deadline, time + round(clock.paused_seconds * SECOND))
    clock.paused_seconds = 0


def _start_time(session: Session, now: int) -> int:
    """After an outage, the first player to be back must not start the clock of one who is not."""
    return max(now, read_time(session.resume_time)) if session.HasField("resume_time") else now


def _set_turn(session: Session, clock: Clock, turn: _Turn) -> None:
    if turn != _whole_turn(session, clock):
        clock.turn.CopyFrom(TurnTime(seat=clock.running_seat, **turn._asdict()))


def _has_moved(draft: Draft, event: Event, seat: int) -> bool:
    is_choosing = event.type == EVENT_TYPE_MOVED and event.seat == seat and not event.forced
    return is_choosing or draft.snapshot.moved[seat]


def _remaining(session: Session, now: int) -> list[float]:
    clock = session.clock
    remaining = list(clock.remaining_seconds)
    if remaining and clock.HasField("start_time") and not clock.first_move:
        seat = clock.running_seat
        delay = clock.turn.delay_seconds if clock.HasField("turn") else _pace(session, clock, seat).delay
        flag_falls = read_time(clock.start_time) + round((delay + remaining[seat]) * SECOND)
        # Until the delay is used up, that is further off than the time that the seat had.
        remaining[seat] = min(remaining[seat], max(0, flag_falls - now) / SECOND)
    return remaining


def _turn_left(session: Session, now: int) -> _Turn:
    clock = session.clock
    turn = _whole_turn(session, clock)
    if clock.first_move or not clock.HasField("running_seat"):
        return turn
    if clock.HasField("turn"):
        turn = _Turn(clock.turn.delay_seconds, clock.turn.move_seconds)
    used = max(0, now - read_time(clock.start_time)) / SECOND if clock.HasField("start_time") else 0
    return _Turn(max(0, turn.delay_seconds - used), max(0, turn.move_seconds - used))


def _whole_turn(session: Session, clock: Clock) -> _Turn:
    return _Turn(_pace(session, clock, clock.running_seat).delay, session.policy.move_seconds)


def _pace(session: Session, clock: Clock, seat: int) -> Pace:
    return controls.pace(controls.of_seat(session, seat), clock.turns_made[seat] if clock.turns_made else 0)
