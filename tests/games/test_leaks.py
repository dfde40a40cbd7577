"""`parlour check` finds a secret that leaks. Each game here is high card with one planted mistake."""

from dataclasses import dataclass, field
from random import Random

import pytest

from parlour_kit import Decision, Game, Outcome
from parlour_kit.testing import BrokenPromise
from parlour_server.checks.secrets import check_secrets
from parlour_server.checks.suite import checks_of
from tests.support.high_card import HighCard


class ShowsHands(HighCard):
    view, guess = Game.view, Game.guess


class ShowsHandsOnceDealt(HighCard):
    def view(self, state, seat):
        return state if state.shown else super().view(state, seat)


class ShowsTheCardFaceDown(HighCard):
    def view(self, state, seat):
        return super().view(state, seat)._replace(face_down=state.face_down)


class ShowsSpectatorsAHand(HighCard):
    def view(self, state, seat):
        return super().view(state, seat or 0)


class TellsTheDeal(HighCard):
    def view_move(self, state, move, spelling, seat):
        return spelling if state.is_dealing else super().view_move(state, move, spelling, seat)


class TellsTheChoice(HighCard):
    def view_move(self, state, move, spelling, seat):
        return super().view_move(state, move, spelling, seat) if state.is_dealing else spelling


class ShowsCardsUndeclared(HighCard):
    reveals = Game.reveals


class CannotGuess(HighCard):
    guess = Game.guess


class ScoresTheHandsOfALeaver(HighCard):
    def forfeit(self, state, seat):
        return Outcome("forfeit", (1 - seat,), tuple(sum(map(ord, hand)) for hand in state.hands))


class ForbidsByTheOtherHand(HighCard):
    def turn(self, state):
        turn = super().turn(state)
        if isinstance(turn, Decision) and "9" in state.hands[1 - turn.seat]:
            return Decision(turn.seat, dict(list(turn.moves.items())[:1]))
        return turn


@dataclass(frozen=True)
class Peek:
    card: str
    other_hand: str = field(compare=False)


class LabelsWithTheOtherHand(HighCard):
    """Its moves carry a secret, as a move that is an index or a whole next state would."""

    def turn(self, state):
        turn = super().turn(state)
        if not isinstance(turn, Decision):
            return turn
        return Decision(turn.seat, {card: Peek(card, state.hands[1 - turn.seat]) for card in turn.moves})

    def apply(self, state, move):
        return super().apply(state, getattr(move, "card", move))

    def view_move(self, state, move, spelling, seat):
        return super().view_move(state, spelling[-1], spelling, seat)

    def route(self, state, move):
        return super().route(state, move.card)

    def label(self, state, move, spelling):
        return f"{spelling} against {move.other_hand}"


def hunt(game):
    random = Random(0)
    for _ in range(3):
        check_secrets(game, random)


def test_a_sound_game_with_secrets_passes_every_check():
    checks = dict(checks_of(HighCard()))
    assert "secrets" in checks
    for check in checks.values():
        check(Random(0))


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (ShowsHands, "leaks through the state"),
        (ShowsHandsOnceDealt, "leaks through the state"),
        (ShowsTheCardFaceDown, "leaks through the state"),
        (ShowsSpectatorsAHand, "leaks through the state"),
        (ShowsCardsUndeclared, "leaks through the state, unless reveals should give it"),
        (TellsTheDeal, "view_move must not tell 'deal:.' from 'deal:.'"),
        (TellsTheChoice, "view_move must not tell '.' from '.'"),
        (CannotGuess, "guess must fill a view's blanks"),
        (ScoresTheHandsOfALeaver, "leaks through forfeit"),
        (ForbidsByTheOtherHand, "a seat's view must give all of its moves, and no others"),
        (LabelsWithTheOtherHand, "leaks through the move's label"),
    ],
)
def test_a_planted_leak_is_found(game, said):
    with pytest.raises(BrokenPromise, match=said):
        hunt(game())
