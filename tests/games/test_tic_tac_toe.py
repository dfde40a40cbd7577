from collections import Counter

import pytest

from tests.games.playing import after, every_game, perft, refusal, start, tally


def test_perft():
    assert perft(start("tic-tac-toe"), 9) == [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]


def test_the_published_totals():
    first = start("tic-tac-toe")
    endings, positions = every_game(first)
    winners = {state: first.game.turn(state).winners for state, _ in endings}
    by_marks = Counter(9 - position.count(".") for position in positions)
    assert [by_marks[marks] for marks in range(10)] == [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]
    assert Counter(winners.values()) == {(0,): 626, (1,): 316, (): 16}
    assert tally(((winners[state], length), ways) for (state, length), ways in endings.items()) == {
        ((0,), 5): 1440,
        ((1,), 6): 5328,
        ((0,), 7): 47952,
        ((1,), 8): 72576,
        ((0,), 9): 81792,
        ((), 9): 46080,
    }


def test_a_line_made_with_the_last_square_wins():
    assert after(start("tic-tac-toe", "XOXOXOOX."), "9").outcome == ("three_in_a_row", (0,), (2, 0))


def test_a_full_board_is_a_tie():
    assert after(start("tic-tac-toe", "XOXXOOOX."), "9").outcome == ("full_board", (), (1, 1))


@pytest.mark.parametrize(
    ("move", "why"),
    [("5", "ILLEGAL_MOVE: square 5 is already marked"), ("0", "MALFORMED_MOVE"), ("10", "MALFORMED_MOVE")],
)
def test_refused_moves(move, why):
    assert why in refusal(after, start("tic-tac-toe", "....X...."), move)


@pytest.mark.parametrize(
    ("text", "why"),
    [("X.O", "nine characters"), ("O........", "X goes first"), ("XXXOO.O..", "play went on after X")],
)
def test_refused_positions(text, why):
    assert why in refusal(start, "tic-tac-toe", text)
