"""The time that a session is owed after an outage."""

from collections.abc import Sequence

from parlour.v1.event_pb2 import EVENT_TYPE_TIME_GIVEN_BACK, Event
from parlour.v1.session_pb2 import Session
from parlour_server.sessions.model import clocks, schedule
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.times import read_time, running_since, write_time
from parlour_server.store.interface import NEVER, SECOND
from parlour_server.store.marks import Outage

TIME_TO_RECONNECT = 5 * SECOND


def with_restore(outages: Sequence[Outage], restore_time: int) -> list[Outage]:
    """A dump does not show how long its session went on, so all time before its restore was lost."""
    return [Outage(0, restore_time), *(outage for outage in outages if outage.end > restore_time)]


def time_owed(session: Session, outages: Sequence[Outage]) -> tuple[int, int]:
    """How much, and when time runs again. Every commit pays first, so only later outages are owed for."""
    deadline, updated = clocks.deadline(session), read_time(session.update_time)
    can_be_abandoned = schedule.earliest_abandonment(session) != NEVER
    owed, resume = 0, running_since(session)
    for start, end in outages if deadline != NEVER or can_be_abandoned else ():
        stopped = max(start, resume)
        # A flag that fell before the outage stays fallen.
        if end > updated and deadline + owed > stopped and end + TIME_TO_RECONNECT > stopped:
            resume = end + TIME_TO_RECONNECT
            owed += resume - stopped
    return owed, resume


def give_time_back(draft: Draft) -> None:
    owed, resume = time_owed(draft.session, draft.outages)
    event = Event(type=EVENT_TYPE_TIME_GIVEN_BACK, given_back_seconds=owed / SECOND)
    write_time(event.resume_time, resume)
    clocks.put_off(draft.session, event, owed, resume)
    draft.record(event)
