"""A game in progress: its position, the move that leads to the next, and the `state` string that holds it.

    1.BASE64URL( game|rules version|seats|name=value,...|forfeiting seat|payload + CRC-32 )

The checksum finds damage. It is no signature, so what is inside is still untrusted.
"""

import binascii
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour_kit.engine.board import Board, Effect, changes
from parlour_kit.engine.errors import NewerState, Reason, Refusal, hidden, illegal, malformed
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.options import Setup
from parlour_kit.engine.spelling import tidy, whole_number
from parlour_kit.engine.turn import Chance, Decision, Outcome
from parlour_kit.engine.wording import worded

if TYPE_CHECKING:
    from random import Random

FORFEIT = "forfeit:"
FORMAT = "1"
MAX_STATE_LENGTH = 16_384

_DICE = re.compile(r"dice:([0-9]),([0-9])")
_SHAPE = re.compile(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)")
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


class Position:
    """A game's own state, `inner`, with its `setup`, its `turn` and any seat `to_move`. It never changes."""

    __slots__ = ("_state", "forfeited_by", "game", "inner", "setup", "to_move", "turn")

    def __init__(
        self, game: AnyGame, setup: Setup, inner: Any, forfeit: tuple[int, Outcome] | None = None
    ) -> None:
        self.game = game
        self.setup = setup
        self.inner = inner
        self.forfeited_by = forfeit[0] if forfeit else None
        self.turn: Decision[Any] | Chance[Any] | Outcome = forfeit[1] if forfeit else game.turn(inner)
        self.to_move = self.turn.seat if isinstance(self.turn, Decision) else None
        self._state = ""

    def __repr__(self) -> str:
        return f"<Position of {self.game.id}: {self.text}>"

    def play(self, move: str) -> "Position":
        """The position after a move or a chance outcome, however it is spelt. It may raise `Refusal`."""
        return play(self, move).after

    def draw_chance(self, random: "Random") -> str:
        """An outcome to `play`, by the true odds."""
        if not isinstance(self.turn, Chance):
            raise illegal("the position is not waiting on chance")
        if not self.turn.moves:
            raise hidden()
        return random.choices(list(self.turn.moves), self.turn.weights)[0]

    def seen_by(self, seat: int | None) -> "Position":
        """The view of a seat, or with None of a spectator. Once the game is over, nothing is hidden."""
        if not self.game.has_secrets or self.outcome:
            return self
        return Position(self.game, self.setup, self.game.view(self.inner, seat))

    def guess(self, random: "Random") -> "Position":
        """A whole position that this view could be of."""
        if not self.game.has_secrets or self.outcome:
            return self
        return Position(self.game, self.setup, self.game.guess(self.inner, random))

    @property
    def awaits_chance(self) -> bool:
        return isinstance(self.turn, Chance)

    def ended(self, outcome: Outcome) -> "Position":
        """To show a game that is over for a cause which the rules do not know, such as agreement."""
        ended = Position(self.game, self.setup, self.inner)
        ended.turn, ended.to_move = outcome, None
        return ended

    @property
    def state(self) -> str:
        """The complete, URL-safe string that `referee.load` reads."""
        if not self._state:
            game, setup, inner = self.game, self.setup, self.inner
            rules_version = game.rules_version_of(setup, inner)
            heading = _heading(
                game, rules_version, setup.seat_count, self.forfeited_by, *setup.options.items()
            )
            self._state = seal((heading, game.encode(inner)))
        return self._state

    @property
    def rules_version(self) -> int:
        """The lowest version of the game's rules that can play on from here."""
        return self.game.rules_version_of(self.setup, self.inner)

    @property
    def text(self) -> str:
        return self.game.write_text(self.inner)

    @property
    def board(self) -> Board:
        return self.game.board(self.inner)

    @property
    def legal_moves(self) -> list[str]:
        return list(self.turn.moves) if isinstance(self.turn, Decision) else []

    @property
    def claims(self) -> list[str]:
        return [*self.turn.claims, *self.turn.concessions] if isinstance(self.turn, Decision) else []

    @property
    def outcome(self) -> Outcome | None:
        return self.turn if isinstance(self.turn, Outcome) else None


class Played(NamedTuple):
    """One move, in its canonical spelling. Chance has no seat; a forfeit or a secret has no `move`."""

    spelling: str
    seat: int | None
    move: Any
    before: Position
    after: Position
    is_forfeit: bool = False
    is_concealed: bool = False
    """Whether `spelling` is only the stand-in that `Game.view_move` gave."""

    def seen_by(self, seat: int | None) -> "Played":
        """All that a seat, or with None a spectator, may know of it, between that viewer's two views.

        Call it on the true move. The label, effects and words of the result are safe to show, and so
        are the outcomes and weights in its `before.turn`.
        """
        game = self.before.game
        if not game.has_secrets:
            return self
        seen = self._replace(before=self.before.seen_by(seat), after=self.after.seen_by(seat))
        if self.is_forfeit:
            return seen
        told = game.view_move(self.before.inner, self.move, self.spelling, seat)
        return seen if told == self.spelling else seen._replace(spelling=told, move=None, is_concealed=True)

    @property
    def label(self) -> str:
        if self.seat is None or self.is_forfeit or self.is_concealed:
            return self.spelling
        return self.before.game.label(self.before.inner, self.move, self.spelling)

    @property
    def effects(self) -> Sequence[Effect]:
        if self.is_forfeit or self.is_concealed:
            return changes(self.before.game.layout, self.before.board.cells, self.after.board.cells)
        return self.before.game.effects(self.before.inner, self.move, self.after.inner)


def play(position: Position, text: str) -> Played:
    """Play a seat's move, a chance outcome or a forfeit, however it is spelt."""
    turn = position.turn
    if isinstance(turn, Outcome):
        raise Refusal(Reason.GAME_OVER, f"the game is over ({turn.reason.replace('_', ' ')})")
    if text in turn.moves:
        spelling, move = text, turn.moves[text]
    else:
        text = tidy(text)
        if text.lower().startswith(FORFEIT):
            return _forfeit(position, text)
        if not turn.moves:
            raise hidden()
        if isinstance(turn, Chance):
            spelling, move = _read_chance(turn, text.lower())
        else:
            spelling, move = _read_decision(position, turn, text)
    after = Position(position.game, position.setup, position.game.apply(position.inner, move))
    return Played(spelling, position.to_move, move, position, after)


def _read_decision(position: Position, decision: Decision[Any], text: str) -> tuple[str, Any]:
    game = position.game
    listed = {**decision.moves, **decision.claims, **decision.concessions}
    if not game.case_matters:
        text = text.lower()
    if text not in listed:
        if _DICE.fullmatch(text.lower()):
            raise illegal("no dice are being rolled: it is a seat's turn to decide")
        # From the mover's view, so that a refusal can give no secret away.
        try:
            text = game.read_move(position.seen_by(decision.seat).inner, decision, text)
        except Refusal as refusal:
            raise worded(refusal, game) from None
    return text, listed[text]


def _read_chance(chance: Chance[Any], text: str) -> tuple[str, Any]:
    dice = _DICE.fullmatch(text)
    if dice and text not in chance.moves:
        text = f"dice:{dice[2]},{dice[1]}"
    if text in chance.moves:
        return text, chance.moves[text]
    example = next(iter(chance.moves))
    if dice and _DICE.fullmatch(example):
        tie = dice[1] == dice[2] and "1" <= dice[1] <= "6"
        raise illegal("an opening throw is never a tie" if tie else "a die shows 1 to 6")
    message = f"the position is waiting on chance: give an outcome such as {example}, or have one drawn"
    raise Refusal(Reason.AWAITING_CHANCE, message)


def _forfeit(position: Position, text: str) -> Played:
    game, setup = position.game, position.setup
    seat = whole_number(text[len(FORFEIT) :], 0, setup.seat_count - 1)
    if seat is None:
        raise malformed(text, f"a forfeit names a seat from 0 to {setup.seat_count - 1}")
    if game.is_out(position.inner, seat):
        raise illegal(f"seat {seat} has already left the game")
    result = game.forfeit(position.inner, seat)
    if isinstance(result, Outcome):
        after = Position(game, setup, position.inner, (seat, result))
    else:
        after = Position(game, setup, result)
    return Played(f"{FORFEIT}{seat}", seat, None, position, after, is_forfeit=True)


class Envelope(NamedTuple):
    game: str
    rules_version: str
    seat_count: str
    options: str
    forfeited_by: str
    payload: str


def damaged(why: str) -> Refusal:
    return Refusal(Reason.INVALID_STATE, f"the state cannot be read: {why}")


def newer(why: str) -> NewerState:
    return NewerState(Reason.INVALID_STATE, f"the state needs a newer server: {why}")


def seal(envelope: tuple[str, ...]) -> str:
    body = "|".join(envelope).encode("ascii")
    encoded = binascii.b2a_base64(body + binascii.crc32(body).to_bytes(4, "big"), newline=False)
    return f"{FORMAT}.{encoded.translate(_TO_URL, b'=').decode()}"


def unseal(state: str) -> Envelope:
    if not state:
        raise damaged("it is empty; pass the `state` of a position")
    if len(state) > MAX_STATE_LENGTH:
        raise damaged(f"it is longer than {MAX_STATE_LENGTH} characters")
    shape = _SHAPE.fullmatch(state)
    if shape is None or len(shape[2]) % 4 == 1:
        raise damaged("it is not a `state` that Parlour wrote; a position's `text` goes to StartGame")
    if shape[1] != FORMAT:
        refuse = newer if int(shape[1]) > int(FORMAT) else damaged
        raise refuse(f"it has format {shape[1]}, and this server reads format {FORMAT}")
    raw = binascii.a2b_base64(shape[2].encode().translate(_FROM_URL) + b"==")
    body, checksum = raw[:-4], raw[-4:]
    if binascii.crc32(body).to_bytes(4, "big") != checksum:
        raise damaged("its checksum is wrong, so it was cut short or changed")
    fields = body.decode().split("|", len(Envelope._fields) - 1) if body.isascii() else []
    if len(fields) != len(Envelope._fields):
        raise damaged("some of its fields are missing")
    return Envelope(*fields)


@lru_cache(maxsize=1024)
def _heading(
    game: AnyGame, rules_version: int, seat_count: int, forfeited_by: int | None, *options: tuple[str, str]
) -> str:
    """An envelope's fields before its payload, which few moves change."""
    values = dict(options)
    stated = [
        f"{option.name}={values[option.name]}"
        for option in game.options
        if not option.is_added or values[option.name] != option.default
    ]
    forfeit = "" if forfeited_by is None else str(forfeited_by)
    return "|".join((game.id, str(rules_version), str(seat_count), ",".join(stated), forfeit))
