"""Two games that differ only in what a viewer may not know give that viewer the same answer to every call."""

from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import product
from random import Random

import pytest
from google.protobuf.message_factory import GetMessageClass
from google.protobuf.timestamp_pb2 import Timestamp

from dominoes.game import Dominoes
from parlour import ParlourError, Play
from parlour_kit.engine import referee
from parlour_server.access.callers import ALLOWED, Role
from tests.support.high_card import HighCard
from tests.support.rest import METHODS
from tests.support.servers import KEY
from tests.support.sockets import PlaySocket
from tests.support.tables import Table

# The cards as they are dealt, to each seat in turn. Seat 0 lays its first card and then its second.
DEAL = "123456"
OTHER_DEALS = {
    "seat 0": "123758",
    "seat 1": "127496",
    "watch": "127958",
    "invite": "127958",
    "stranger": "127958",
}
GUESS = referee.start(HighCard(), text="135/246//").state
EVERYTHING = {
    "with_labels": True,
    "with_words": True,
    "with_move_list": True,
    "sight": {"all_gestures": True},
}
ENDING_CALLS = {"Resign", "AbortSession"}
"""These would end the game and so reveal it. They are only refused here."""
AFTER_THE_END = {"FollowRematch", "ReviewSession", "ExportSession"}
"""These are refused while there are secrets."""
UNSTEADY = {"session_id", "seed_hash", "remaining_seconds", "seat_token", "watch_token", "presence"}


def requests_for(method, session):
    """By the names of its fields, so that a new call is tried with no word about it here."""
    position, fields = session.position, method.input_type.fields_by_name
    values = {
        "session_id": [session.id],
        "game": [session.game],
        "state": [position.state, GUESS],
        "version": range(session.version + 1),
        "after_version": [0, 6, session.version - 1],
        "brief": [False, True],
        "options": [EVERYTHING["sight"]] if method.name == "GetSight" else [{}],
        "level": [1],
        "width": [64],
        "seed": ["mine"] if method.name == "AddSeed" else [None] if "name" in fields else [1],
        "expected_version": [1] if method.name in ENDING_CALLS else [None],
        "seat": [None, 1] if method.name == "RenderSession" else [None],
        **{name: [value] for name, value in EVERYTHING.items()},
        **{name: field.enum_type.values_by_number for name, field in fields.items() if _is_choice(field)},
    }
    if method.name == "RenderSession":
        values["version"] = [0, 6]
    if method.name == "SubmitMove":
        values["move"] = [text for text in ["3", "4", "7", "deal:7", "?"] if text not in position.legal_moves]
    names = [name for name in values if name in fields]
    for chosen in product(*(values[name] for name in names)):
        yield GetMessageClass(method.input_type)(**dict(zip(names, chosen, strict=True)))


def _is_choice(field):
    return field.enum_type and not field.is_repeated


def steady(message):
    """Without the ids and times in which any two sessions differ."""
    if message.DESCRIPTOR.name == "SuggestMoveResponse":
        message.Clear()  # It is picked at random, for a state that the viewer sent.
    for field, value in message.ListFields():
        kind = field.message_type
        if (
            field.name in UNSTEADY
            or field.full_name == "parlour.v1.Session.id"
            or kind is Timestamp.DESCRIPTOR
        ):
            message.ClearField(field.name)
        elif kind and not kind.GetOptions().map_entry:
            for part in value if field.is_repeated else [value]:
                steady(part)
    return message


def until(version, parts):
    for part in parts:
        yield part
        if part.version >= version:
            return


def socket_watch(socket, token, session_id, **choices):
    socket.send(token=token, watch={"session_id": session_id, **choices})
    while True:
        yield socket.read()


class Witness:
    """Plays one game, and notes under each call's name all that one viewer is told."""

    def __init__(self, server, transport, who, deal, calls):
        self.told = defaultdict(list)
        self._server, self._who, self._calls = server, who, calls
        with server.client(KEY, transport) as app, ExitStack() as self._stack:
            self._app, self._transport = app, transport
            self._play(deal)

    def _play(self, deal):
        created = self._app.create_session(
            game="high-card",
            seats=[{"name": "Ann"}, {"open": True}],
            scripted_chance=[f"deal:{card}" for card in deal],
            time_control={"base_seconds": 600},
            policy={"allow_hints": True},
            play_forced_moves=True,
            public=True,
        )
        self._id = created.session.id
        tokens = {"seat 0": created.seat_tokens[0], "watch": created.watch_token, "stranger": None}
        tokens["invite"] = created.invite_token
        watches = [] if self._who == "seat 1" else self._watch(tokens[self._who])
        joined = self._app.with_token(created.invite_token).join_session(session_id=self._id, name="Ben")
        tokens["seat 1"] = joined.seat_token
        watches += self._watch(tokens[self._who])
        self._client = self._app.with_token(tokens[self._who])
        if self._who == "seat 1":
            self.told["JoinSession"].append(steady(joined))
        self._ask_everything(["SuggestMove", "AnalysePosition", "SubmitMove"])
        for number, (seat, card) in enumerate(
            [("seat 0", deal[0]), ("seat 1", deal[1]), ("seat 0", deal[2])]
        ):
            move = {"session_id": self._id, "move": card, "request_id": f"move {number}"}
            first = self._app.with_token(tokens[seat]).submit_move(**move)
            if seat == self._who:
                self.told["SubmitMove"] += [steady(first), steady(self._client.submit_move(**move))]
                with PlaySocket(self._server.http, tokens[seat]) as socket:
                    self.told["Play"].append(steady(socket.ask(move=move)))
        self._ask_everything(METHODS.keys() - {"Play"})
        version = self._app.get_session(session_id=self._id).session.version
        for name, parts in watches:
            self.told[name] += map(steady, until(version, parts))

    def _watch(self, token):
        """Live watches of each kind, past their first parts."""
        watches, enter = [], self._stack.enter_context
        for choices in (EVERYTHING, {"brief": True}) if "WatchSession" in self._calls else ():
            watches.append(("WatchSession", self._app.with_token(token).watch(self._id, **choices)))
            if self._transport == "grpc":
                parts = enter(Play(self._server.grpc, token)).watch(self._id, **choices)
            else:
                parts = socket_watch(enter(PlaySocket(self._server.http)), token, self._id, **choices)
            watches.append(("Play", parts))
        for name, parts in watches:
            self.told[name].append(steady(next(enter(closing(parts)))))
        return watches

    def _ask_everything(self, names):
        for name in [name for name in METHODS if name in names and name in self._calls]:
            session = self._client.get_session(session_id=self._id).session
            for request in requests_for(METHODS[name], session):
                try:
                    self.told[name] += map(steady, self._ask(name, request, session.version))
                except ParlourError as error:
                    assert error.reason != "INTERNAL", request
                    self.told[name].append(
                        (error.reason, error.message.replace(self._id, ""), error.metadata)
                    )

    def _ask(self, name, request, version):
        if name == "WatchSession":
            fields = {field.name: value for field, value in request.ListFields()}
            with closing(self._client.watch(**fields)) as parts:
                return list(until(version, parts))
        return (
            list(self._client.stream(request))
            if METHODS[name].server_streaming
            else [self._client.call(request)]
        )


def compare(server, transport, who, calls=METHODS):
    """The calls whose answers differ between the twins, and those that were answered with no refusal."""
    one, other = (Witness(server, transport, who, deal, calls).told for deal in (DEAL, OTHER_DEALS[who]))
    answered = {name for name, told in one.items() if not all(isinstance(each, tuple) for each in told)}
    return {name for name in one if one[name] != other[name]}, answered


@pytest.mark.parametrize(
    ("transport", "who"),
    [
        ("grpc", "seat 1"),
        pytest.param("rest", "stranger", marks=pytest.mark.slow),
        *(pytest.param("grpc", who, marks=pytest.mark.slow) for who in OTHER_DEALS if who != "seat 1"),
        *(
            pytest.param(each, "seat 1", marks=pytest.mark.slow)
            for each in ("rest", "connect-json", "grpc-web")
        ),
    ],
)
def test_no_call_tells_a_viewer_a_secret(card_server, transport, who):
    leaking, answered = compare(card_server, transport, who)
    assert not leaking
    role = Role(who.split()[0])
    open_to_it = {name for name in METHODS if role in ALLOWED[name]} - ENDING_CALLS - AFTER_THE_END
    assert open_to_it - {"JoinSession"} <= answered, "the test never got past a refusal of these calls"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("leak", "calls"),
    [
        ("position", {"GetSession", "SubmitMove", "MakeOffer", "WatchSession", "Play"}),
        ("scene", {"GetSight"}),
        ("picture", {"RenderSession"}),
        ("hint", {"SuggestMove"}),
        ("state", {"ListEvents"}),
        ("effects", {"ListEvents"}),
        ("odds", {"ListEvents"}),
        ("words", {"GetSession"}),
        ("export", {"ExportSession"}),
    ],
)
def test_a_planted_leak_is_found(card_server, leak_file, leak, calls):
    leak_file.write_text(leak)
    try:
        assert calls <= compare(card_server, "grpc", "seat 1", calls)[0]
    finally:
        leak_file.write_text("")


@pytest.mark.slow
def test_a_seat_that_leaves_a_game_of_three_shows_the_others_nothing(app):
    """Both games then go on to the end, so that every kind of event is cut and told."""
    random = Random(1)
    dealt = Table(app, "dominoes", seats=[{}] * 3, options={"points": "10"}).session.position.state
    view = referee.load(Dominoes(), dealt).seen_by(0)
    told = []
    for state in (view.guess(random).state, view.guess(random).state):
        table = Table(app, "dominoes", state=state)
        with closing(table.seats[0].watch(table.id, 0, **EVERYTHING)) as watch:
            parts = [next(watch)]
            version = table.resign(1).session.version
            parts += [*until(version, watch), table.seats[0].list_events(session_id=table.id, **EVERYTHING)]
            told.append((table.session.position.state, list(map(steady, parts))))
            *_, last = until(table.play_at_random(random).version, watch)
        assert last.session == table.seats[0].get_session(session_id=table.id, with_labels=True).session
    assert told[0][0] != told[1][0] and told[0][1] == told[1][1]
