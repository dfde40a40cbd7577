"""`parlour play`: a game in the terminal."""

import textwrap
from contextlib import ExitStack, suppress
from itertools import pairwise, zip_longest

import click

from parlour import Bot, Client, InvalidRequest, Seat, StaleVersion
from parlour._base import is_url
from parlour.private import private_server
from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.files_pb2 import IMAGE_FORMAT_TEXT
from parlour.v1.scene_pb2 import SightOptions
from parlour.v1.session_service_pb2 import GetSessionResponse
from parlour.v1.words_pb2 import ListedTurn, Sentence
from parlour_server.cli.remote import grpc_client
from parlour_server.server.flags import SESSION_TOKEN
from parlour_server.terminal import printable_lines

HELP = (
    "Type a move, or: moves, hint, history, undo, offer draw, accept offer, decline offer, resign,\n"
    "rules, notation, board, quit. Enter alone throws the dice, or plays an only move."
)

_SERVER = "--server is a gRPC address such as localhost:50051"
_OFFERS = {"undo": sessions.OFFER_KIND_TAKEBACK, "offer draw": sessions.OFFER_KIND_DRAW}
_ANSWERS = {"accept offer": True, "decline offer": False}


@click.command("play")
@click.argument("game", required=False)
@click.option(
    "--bot",
    type=click.IntRange(0, 5),
    default=3,
    show_default=True,
    help="The opponents' level; 0 is people at this keyboard.",
)
@click.option("--seat", type=click.IntRange(0), default=0, help="Your seat against bots.")
@click.option("--seats", type=click.IntRange(1, 99), help="How many seats.")
@click.option(
    "--option", "-o", "options", multiple=True, metavar="NAME=VALUE", help="One of the game's options."
)
@click.option("--text", default="", help="A position to start from, in the game's notation.")
@click.option("--server", help="A server's gRPC address. With none, a private one runs until you quit.")
@SESSION_TOKEN
@click.option("--session", help="Go on with this session on --server, in place of a new GAME.")
def play_command(
    game: str | None,
    bot: int,
    seat: int,
    seats: int | None,
    options: tuple[str, ...],
    text: str,
    server: str | None,
    token: str,
    session: str | None,
) -> None:
    """Play GAME in the terminal. `parlour games` lists them."""
    if bool(game) == bool(session) or (session and not server):
        raise click.UsageError("name a game (`parlour games` lists them), or give --server and --session")
    if server and is_url(server):
        raise click.UsageError(f"{_SERVER}, not a URL")
    with ExitStack() as stack:
        address = server
        if address is None:
            private = stack.enter_context(private_server(test_mode=False))
            address, token = private.grpc, private.key
        client = stack.enter_context(grpc_client(address, token, _SERVER))
        if game:
            count = seats or client.get_game(game=game).game.default_seats
            if seat >= count:
                raise click.UsageError(f"--seat must be from 0 to {count - 1}")
            people = [Seat(bot=Bot(level=bot) if bot and number != seat else None) for number in range(count)]
            chosen = dict(option.partition("=")[::2] for option in options)
            session = client.create_session(game=game, seats=people, options=chosen, text=text).session.id
        assert session
        terminal = _Terminal(client, session)
        click.echo(f"Session {session}. {HELP}" if server else HELP)
        terminal.run(from_start=bool(game))


def _say(*sentences: Sentence) -> None:
    if text := ". ".join(sentence.text for sentence in sentences):
        click.echo(printable_lines(text + "."))


class _Terminal:
    def __init__(self, client: Client, session_id: str) -> None:
        self._id, self._hinter, self._drawn_at = session_id, client, 0
        found = self._look_as(client)
        self._own_seat = found.seat if found.HasField("seat") else None
        self._game = client.get_game(game=found.session.position.game).game
        self._seat_clients: dict[int, Client] = {}
        if self._game.has_secrets and self._own_seat is None:
            # A key sees every hand, so each seat looks with its own token.
            tokens = client.get_tokens(session_id=session_id)
            held = enumerate(tokens.seat_tokens)
            self._seat_clients = {seat: client.with_token(token) for seat, token in held if token}
            only = list(self._seat_clients.values())
            self._look_as(only[0] if len(only) == 1 else client.with_token(tokens.watch_token))

    def _look_as(self, client: Client) -> GetSessionResponse:
        found = client.get_session(session_id=self._id, with_labels=True, with_words=True)
        self._client, self._session, self._words = client, found.session, found.words
        return found

    def _hand_over(self, seat: int) -> None:
        click.clear()
        with suppress(EOFError):
            input(printable_lines(f"Press Enter when only {self._words.sides[seat]} can see the screen. "))
        self._look_as(self._seat_clients[seat])

    def run(self, from_start: bool) -> None:
        if from_start:
            # The opening throw, and perhaps a bot's move, came before the first look at the session.
            self._catch_up(after_version=0)
        while self._session.status in (sessions.SESSION_STATUS_WAITING, sessions.SESSION_STATUS_ACTIVE):
            seat = self._asked_seat()
            if seat is not None:
                if self._seat_clients.get(seat, self._client) is not self._client:
                    self._hand_over(seat)
                if self._drawn_at != self._session.position_version:
                    self._draw(seat)
                    self._list_moves(most=40)
                    if seat == self._session.position.to_move:
                        _say(self._words.prompt)
                if not self._ask(seat):
                    return
            self._catch_up(self._session.version, wait_seconds=30 if seat is None else 0)
        self._draw(self._own_seat or 0)
        if self._session.status == sessions.SESSION_STATUS_FINISHED:
            scores = zip(self._words.sides, self._session.outcome.scores, strict=True)
            click.echo(printable_lines("Scores: " + ", ".join(f"{side} {score}" for side, score in scores)))

    def _asked_seat(self) -> int | None:
        """The seat at this keyboard that must answer an offer or move."""
        session = self._session
        if session.status != sessions.SESSION_STATUS_ACTIVE:
            return None
        if any(session.seats[seat].HasField("bot") for seat in session.offer.awaiting_seats):
            return None
        waited_on = [*session.offer.awaiting_seats, session.position.to_move]
        here = (s for s in waited_on if self._own_seat in (None, s) and not session.seats[s].HasField("bot"))
        return next(here, None)

    def _ask(self, seat: int) -> bool:
        """Whether to go on."""
        try:
            typed = input(printable_lines(f"{self._words.sides[seat]}> ")).strip()
        except EOFError:
            typed = "quit"
        if typed.lower() == "quit":
            return False
        try:
            self._obey(seat, typed.encode(errors="replace").decode())
        except (InvalidRequest, StaleVersion) as error:
            click.echo(printable_lines(error.message))
        return True

    def _obey(self, seat: int, typed: str) -> None:
        client, word, position = self._client, typed.lower(), self._session.position
        if word == "draw" and self._game.draws_are_customary and word not in position.legal_moves:
            word = "offer draw"
        if word in ("moves", "?"):
            self._list_moves()
        elif word == "board":
            self._draw(seat)
        elif word == "history":
            self._show_history()
        elif word in ("rules", "notation"):
            game = self._game
            text = game.how_to_play if word == "rules" else game.rules.removeprefix(game.how_to_play)
            click.echo(printable_lines(text.strip()))
        elif word == "hint" and self._own_seat is not None:
            click.echo("Hints need an API key.")
        elif word == "hint":
            hint = self._hinter.suggest_move(game=position.game, state=position.state, level=5)
            click.echo(printable_lines(hint.label))
        elif word in _OFFERS:
            client.make_offer(session_id=self._id, seat=seat, kind=_OFFERS[word])
        elif word in _ANSWERS:
            client.answer_offer(session_id=self._id, seat=seat, accept=_ANSWERS[word])
        elif word == "resign":
            client.resign(session_id=self._id, seat=seat)
        elif word == "help" or not (move := typed or self._usual_move()):
            click.echo(HELP)
        else:
            client.submit_move(
                session_id=self._id, seat=seat, move=move, expected_version=self._session.version
            )

    def _catch_up(self, after_version: int, wait_seconds: float = 0) -> None:
        news = self._client.list_events(
            session_id=self._id, after_version=after_version, wait_seconds=wait_seconds, with_words=True
        )
        if news.events:
            self._words = news.words
            self._session = self._client.get_session(
                session_id=self._id, version=news.events[-1].version, with_labels=True
            ).session
        # The last board is drawn with the result under it.
        endings = {event.version for event in news.events if event.type == events.EVENT_TYPE_FINISHED}
        for report in news.words.reports:
            if report.version not in endings:
                _say(*report.sentences)
            if report.HasField("round_end"):
                _say(report.round_end.result)

    def _usual_move(self) -> str:
        """What Enter alone plays, if anything."""
        legal_moves = self._session.position.legal_moves
        if len(legal_moves) == 1:
            return legal_moves[0]
        sight = self._client.get_sight(session_id=self._id, options=SightOptions(all_gestures=True)).sight
        return next((gesture.button for gesture in sight.gestures.gestures if gesture.throws), "")

    def _show_history(self) -> None:
        turns = self._client.get_session(session_id=self._id, with_move_list=True).move_list
        cells: dict[int, str] = {}
        for turn, following in pairwise([*turns, ListedTurn()]):
            cells[turn.seat] = turn.divider.text or turn.text + " (taken back)" * turn.undone
            if not turn.number or following.number != turn.number or following.seat <= turn.seat:
                row = "".join(f"{cells.pop(seat, ''):22}  " for seat in range(turn.seat + 1)).rstrip()
                click.echo(printable_lines(f"{turn.number:3}. {row}" if turn.number else f"-- {row}"))

    def _draw(self, seat: int) -> None:
        self._drawn_at = self._session.position_version
        picture = self._client.render_session(session_id=self._id, format=IMAGE_FORMAT_TEXT, seat=seat)
        click.echo(printable_lines("\n" + picture.content.decode()))

    def _list_moves(self, most: int | None = None) -> None:
        position = self._session.position
        labels = {label.id: label.sentence.text for label in self._words.labels}
        risks = zip_longest(position.move_labels, position.move_risks)
        moves = [f"{move} ({risk:.1%})" if risk else move for move, risk in risks]
        moves += [f"{claim} [{labels[claim]}]" for claim in position.claims]
        # A line must not break inside a move such as 8/5 6/5.
        moves = [move.replace(" ", "\xa0") for move in moves]
        more = f", and {len(moves) - most} more (type `moves`)" if most and len(moves) > most else ""
        lines = textwrap.fill(f"Moves: {', '.join(moves[:most])}{more}", 100, break_on_hyphens=False)
        click.echo(printable_lines(lines.replace("\xa0", " ")))
