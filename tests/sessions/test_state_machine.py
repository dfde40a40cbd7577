"""Seeded walks through the whole lifecycle give the same answers on Redis and on SQLite."""

import random
from collections import Counter

import pytest
from google.protobuf import json_format

from parlour import ParlourError, Seat
from parlour_kit.catalogue import CATALOGUE
from parlour_server.sessions.model.verify import verify
from tests.support.servers import Server
from tests.support.tables import ABORTED, ACTIVE, FINISHED, kinds

PLAYERS = ("p1", "p2", "p3")
GAMES = [
    ("tic-tac-toe", 2, {}),
    ("hysteria", 1, {}),
    ("mancala", 2, {}),
    ("timber-tumble", 3, {"physics": "ideal"}),
    ("horse-race", 2, {}),
]
SETTINGS = {"allow_scripted_dice": True, "max_events": 40, "token_rate": 0}


def comparable(value):
    """Without what is random or timed."""
    if isinstance(value, list):
        return [comparable(each) for each in value]
    if isinstance(value, dict):
        ignored = ("id", "time", "token", "tokens", "seed", "seedhash", "cursor")
        return {key: comparable(each) for key, each in value.items() if not key.lower().endswith(ignored)}
    return value


class Walk:
    def __init__(self, client, seed):
        self.client, self.random, self.seed = client, random.Random(seed), seed
        self.sessions, self.tokens, self.sent, self.answers = {}, {}, [], []
        self.players = [f"{player}-{seed}" for player in PLAYERS]

    def step(self):
        pick = self.random.choice
        if len(self.sessions) < 2 or self.random.random() < 0.04:
            return self.create()
        session = self.sessions[pick(list(self.sessions)[-4:])]
        seat, here = self.random.randrange(len(session.seats)), {"session_id": session.id}
        move = pick(session.position.legal_moves or ["none"])
        awaited = pick(session.offer.awaiting_seats or [seat])
        offerer = (session.position.to_move - 1) % len(session.seats)
        token = pick([None, pick(self.tokens[session.id])])
        occupant = {"player": pick(self.players)}
        steps = [
            (25, None, "submit_move", {"move": move, "expected_version": session.version}),
            (
                4,
                token,
                "submit_move",
                {"move": pick([move, "?"]), "expected_version": session.version - pick([0, 1])},
            ),
            (8, None, "join_session", {"player": pick(self.players)}),
            (5, None, "add_seed", {"seat": seat, "seed": "s"}),
            (10, None, "make_offer", {"seat": seat, "kind": pick([1, 2, 3, 3])}),
            (6, None, "make_offer", {"seat": offerer, "kind": 2}),
            (14, None, "answer_offer", {"seat": awaited, "accept": pick([True, True, False])}),
            (2, token, "resign", {"seat": seat}),
            (1.5, token, "abort_session", {}),
            (2, None, "reissue_token", {"kind": 1, "seat": seat}),
            (0.5, None, "delete_session", {}),
            (
                15 if session.paused else 2,
                token,
                "direct_session",
                {"resume" if session.paused else "pause": {}},
            ),
            (1.5, None, "direct_session", {"adjudicate": {"winners": pick([[], [seat]])}}),
            (2, None, "direct_session", {"replace_seat": {"seat": seat, "occupant": occupant}}),
            (1, None, "direct_session", {"metadata": {"round": pick(["", "2"])}}),
        ]
        _, token, name, fields = self.random.choices(steps, [step[0] for step in steps])[0]
        if self.sent and self.random.random() < 0.08:
            token, name, fields = pick(self.sent)
        else:
            fields = here | fields | {"request_id": f"r{len(self.sent)}"}
            self.sent.append((token, name, fields))
        self.ask(name, token, **fields)
        return self.refresh(fields["session_id"])

    def create(self):
        game, count, options = self.random.choice(GAMES)
        kinds_of_seat = [Seat(open=True), Seat(), *(Seat(player=player) for player in self.players)]
        created = self.ask(
            "create_session",
            game=game,
            options=options,
            seats=self.random.choices(kinds_of_seat, k=count),
            wait_for_seeds=self.random.random() < 0.15,
            play_forced_moves=game != "horse-race" and self.random.random() < 0.3,
            scripted_chance=self.random.choices(["dice:2,1", "dice:4,3", "dice:6,5"], k=40)
            if game == "horse-race"
            else (),
            metadata={"walk": str(self.seed)},
        )
        self.sessions[created.session.id] = created.session
        self.tokens[created.session.id] = [*filter(None, created.seat_tokens), created.watch_token]

    def refresh(self, session_id):
        if found := self.ask("get_session", session_id=session_id):
            self.sessions[session_id] = found.session
        else:
            self.sessions.pop(session_id, None)

    def ask(self, name, token=None, **fields):
        try:
            answer = getattr(self.client.with_token(token), name)(**fields)
        except ParlourError as error:
            self.answers.append(error.reason)
            return None
        self.answers.append(comparable(json_format.MessageToDict(answer)))
        return answer

    def check_the_end(self):
        """Lists agree with the sessions, and each log with its session. Gives the kinds of event seen."""
        seen = Counter()
        for player in self.players:
            listed = self.client.list_sessions(player=player, page_size=500).sessions
            known = [
                each for each in self.sessions.values() if player in [seat.player for seat in each.seats]
            ]
            assert [each for each in listed if not each.previous_session_id] == known[::-1]
            due = [
                each
                for each in listed
                if each.status == ACTIVE and each.seats[each.position.to_move].player == player
            ]
            assert list(self.client.list_sessions(player=player, my_turn=True).sessions) == due
        for session in self.sessions.values():
            log = list(self.client.events(session.id))
            seen.update(kinds(log))
            if session.status in (FINISHED, ABORTED) and not session.fairness.scripted:
                session.ClearField("position")
                session.ClearField("allowed")
                assert verify(CATALOGUE, log).session == session
        return seen


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [[1, 2], [0, *range(3, 12)]])
def test_both_stores_give_the_same_answers(redis_server, seeds):
    seen = Counter()
    with (
        Server(redis_url=redis_server.url, redis_prefix="walks", **SETTINGS) as one,
        Server(**SETTINGS) as other,
    ):
        for seed in seeds:
            with one.client() as on_redis, other.client() as on_sqlite:
                walks = Walk(on_redis, seed), Walk(on_sqlite, seed)
                for _ in range(400):
                    for walk in walks:
                        walk.step()
                assert walks[0].answers == walks[1].answers
                assert "INTERNAL" not in walks[0].answers
                seen += walks[0].check_the_end() & walks[1].check_the_end()
    every_kind_that_needs_no_clock = 20
    assert len(seen) == every_kind_that_needs_no_clock, seen
