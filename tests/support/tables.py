"""Short ways to play through a client."""

from contextlib import contextmanager

import pytest

from parlour import ParlourError
from parlour.v1 import event_pb2, session_pb2

WAITING = session_pb2.SESSION_STATUS_WAITING
ACTIVE = session_pb2.SESSION_STATUS_ACTIVE
FINISHED = session_pb2.SESSION_STATUS_FINISHED
ABORTED = session_pb2.SESSION_STATUS_ABORTED
DRAW = session_pb2.OFFER_KIND_DRAW
TAKEBACK = session_pb2.OFFER_KIND_TAKEBACK
REMATCH = session_pb2.OFFER_KIND_REMATCH
X_WINS = ("1", "4", "2", "5", "3")


@contextmanager
def refused(reason, saying=""):
    with pytest.raises(ParlourError) as caught:
        yield caught
    assert caught.value.reason == reason, caught.value
    assert saying in caught.value.message


def kinds(events):
    return [event_pb2.EventType.Name(event.type).removeprefix("EVENT_TYPE_").lower() for event in events]


class Table:
    """A new session, with a client for each of its tokens."""

    def __init__(self, client, game="tic-tac-toe", **fields):
        self.client = client
        self.created = client.create_session(game=game, **fields)
        self.id = self.created.session.id
        self.seats = [client.with_token(token) for token in self.created.seat_tokens]
        self.watcher = client.with_token(self.created.watch_token)

    @property
    def session(self):
        return self.client.get_session(session_id=self.id).session

    @property
    def log(self):
        return list(self.client.events(self.id))

    def play(self, *moves):
        """By the key, for whichever seat is to move. Gives the last answer."""
        return [self.client.submit_move(session_id=self.id, move=move) for move in moves][-1]

    def offer(self, seat, kind):
        return self.seats[seat].make_offer(session_id=self.id, kind=kind)

    def answer(self, seat, accept=True, **fields):
        return self.seats[seat].answer_offer(session_id=self.id, accept=accept, **fields)

    def resign(self, seat):
        return self.seats[seat].resign(session_id=self.id)

    def play_at_random(self, random, most_moves=100_000):
        session = self.session
        for _ in range(most_moves):
            if session.status == ACTIVE:
                session = self.play(random.choice(session.position.legal_moves)).session
        return session
