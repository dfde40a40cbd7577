"""Checkers: published perft counts, pydraughts as an oracle, and each rule and option."""

import random
import re
from collections import Counter

import draughts
import pytest

from parlour_games.checkers.game import Checkers
from parlour_kit.engine import referee
from parlour_kit.engine.board import Effect
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import seal, unseal
from tests.games.playing import perft


def drawn(diagram):
    """Black is to move, down the page. Kings are capitals. A row begins with its first square's number."""
    marks = list(enumerate(re.findall("[.wbWB]", diagram), 1))
    white, black = (
        ",".join("K" * mark.isupper() + str(square) for square, mark in marks if mark.lower() == side)
        for side in "wb"
    )
    return f"B:W{white}:B{black}"


CHECKERS = Checkers()
# From Aart Bik, "Perft for Checkers".
PERFT = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564]
DOUBLE_JUMP = drawn("""
     1    b   .   .   .
     5  .   .   .   .
     9    b   .   .   .
    13  .   w   .   .
    17    .   .   .   .
    21  .   .   w   .
    25    .   .   .   .
    29  w   .   .   .
""")
TWO_ROUTES = drawn("""
     1    .   b   .   .
     5  .   w   w   .
     9    .   .   .   .
    13  .   w   w   .
""")
KINGS = "B:WK32:BK1"
SHUFFLE = "1-5 32-28 5-1 28-32 "


def after(moves="", fen="", **options):
    position = referee.start(CHECKERS, options=options, text=fen)
    for move in moves.split():
        position = referee.load(CHECKERS, referee.play(position, move).after.state)
    return position


def refusal(call, *arguments):
    with pytest.raises(Refusal) as raised:
        call(*arguments)
    return raised.value


@pytest.mark.parametrize("depth", [6, pytest.param(10, marks=pytest.mark.slow)])
def test_perft(depth):
    assert perft(after(), depth) == PERFT[:depth]


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))])
def test_random_games_agree_with_pydraughts(seed):
    draw, board, position = random.Random(seed), draughts.Board("english"), after(draws="auto")
    while not position.outcome:
        theirs = {
            ("x" if move.captures else "-").join(map(str, move.steps_move)): move
            for move in board.legal_moves()
        }
        assert sorted(position.legal_moves) == sorted(theirs)
        move = draw.choice(position.legal_moves)
        board.push(theirs[move])
        position = referee.play(position, move).after
        assert position.text == after(fen=board.fen).text
    assert position.outcome.winners == {draughts.BLACK: (0,), draughts.WHITE: (1,), 0: ()}[board.winner()]


def test_any_capture_may_be_chosen_but_one_must_be():
    assert sorted(after(fen="B:W14,23,16:B1,9,12").legal_moves) == ["12x19x26", "9x18x27"]
    one_or_two = drawn("""
         1    .   .   b   .
         5  .   .   .   w
         9    b   .   .   .
        13  .   w   .   .
        17    .   .   .   .
        21  .   .   w   .
    """)
    assert sorted(after(fen=one_or_two).legal_moves) == ["3x12", "9x18x27"]


def test_crowning_ends_the_move():
    assert after(fen="B:W26,27:B22").legal_moves == ["22x31"]
    assert after("22x31", "B:W26,27:B22").text == "W:W27:BK31"


def test_a_king_may_capture_in_a_circle():
    circle = drawn("""
         1    .   B   .   .
         5  .   w   w   .
         9    .   .   .   .
        13  .   w   w   .
    """)
    assert sorted(after(fen=circle).legal_moves) == ["2x11x18x9x2", "2x9x18x11x2"]


@pytest.mark.parametrize("text", ["9x27", "9-27", "9-18-27", "9 \u00d7 18 \u00d7 27!", "09X27", "9:27"])
def test_spellings_of_a_capture(text):
    assert referee.play(after(fen=DOUBLE_JUMP), text).spelling == "9x18x27"


def test_a_short_capture_with_two_routes_names_both():
    refused = refusal(referee.play, after(fen=TWO_ROUTES), "2x18")
    assert (refused.reason, refused.message) == (Reason.AMBIGUOUS_MOVE, "'2x18' could be 2x9x18 or 2x11x18")


@pytest.mark.parametrize("text", ["", "11", "11-33", "a3-b4", "huff:0"])
def test_malformed_moves(text):
    assert refusal(referee.play, after(), text).reason is Reason.MALFORMED_MOVE


@pytest.mark.parametrize(
    ("fen", "text", "rule"),
    [
        ("", "15-19", "no piece on 15"),
        ("", "22-18", "it is Black's turn"),
        ("", "11-14", "no diagonal step"),
        ("", "7-11", "square 11 is occupied"),
        ("", "11x18", "goes over an enemy piece"),
        ("", "11x15", "captures nothing"),
        ("", "11-15-19", "one step, or else all jumps"),
        ("", "huff:22", "no huffing"),
        ("", "claim", "threefold repetition"),
        ("B:W29:B15", "15-11", "diagonally forward"),
        ("B:W26,27:B22", "22x31x24", "crowning ends the move"),
        (DOUBLE_JUMP, "1-5", "must be made: 9x18x27"),
        (DOUBLE_JUMP, "9x18", "must be completed: 9x18x27"),
    ],
)
def test_an_illegal_move_names_its_rule(fen, text, rule):
    refused = refusal(referee.play, after(fen=fen), text)
    assert refused.reason is Reason.ILLEGAL_MOVE
    assert rule in refused.message


def test_a_loose_fen_is_read_and_a_man_on_its_crowning_row_stays_a_man():
    assert after(fen="w: B30,k3,5-7 : W2,K20.").text == "W:W2,K20:BK3,5,6,7,30"


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("B:W21", "White's squares and Black's"),
        ("X:W21:B1", "side to move"),
        ("B:W33:B1", "from 1 to 32"),
        ("B:W1:B1", "listed twice"),
        ("B:W21:B1-13", "at most 12"),
        ("B:W:B", "no pieces"),
    ],
)
def test_an_impossible_fen_is_refused(fen, words):
    refused = refusal(after, "", fen)
    assert refused.reason is Reason.INVALID_POSITION
    assert words in refused.message


@pytest.mark.parametrize("tail", [";1-32;;", ";;32;", ";;;claim", ";"])
def test_a_state_with_a_false_history_is_refused(tail):
    state = seal(unseal(after().state)._replace(payload=KINGS + tail))
    assert refusal(referee.load, CHECKERS, state).reason is Reason.INVALID_STATE


def test_a_side_with_no_piece_or_no_move_loses():
    assert after("9x18", "B:W14:B9").outcome == ("no_pieces", (0,), (2, 0))
    assert after(fen="B:W32:B28").outcome == ("blocked", (1,), (0, 2))


def test_repetition_is_claimed_at_three_and_automatic_at_five():
    assert (after(SHUFFLE, KINGS).claims, after(SHUFFLE * 3, KINGS).claims) == ([], ["claim"])
    assert after(SHUFFLE * 2 + "claim", KINGS).outcome == ("threefold_repetition", (), (1, 1))
    assert after(SHUFFLE * 4, KINGS).outcome.reason == "fivefold_repetition"
    assert after(SHUFFLE * 2, KINGS, draws="auto").outcome.reason == "threefold_repetition"


def wander(plies):
    """Two kings keep to their own two rows, each going where the board has been least often."""
    position, visits = after(fen="B:WK29:BK1,12"), Counter()
    for _ in range(plies):
        steps = [move for move in position.legal_moves if not any(8 < int(at) < 25 for at in move.split("-"))]
        position = min((referee.play(position, move).after for move in steps), key=lambda p: visits[p.text])
        visits[position.text] += 1
    return referee.load(CHECKERS, position.state)


def test_forty_moves_are_claimed_and_seventy_five_automatic():
    assert wander(79).claims == []
    assert referee.play(wander(80), "claim").after.outcome.reason == "forty_moves"
    assert referee.play(wander(80), "12-16").after.claims == []
    assert wander(149).outcome is None
    assert wander(150).outcome.reason == "seventy_five_moves"


def test_a_piece_that_passed_up_a_capture_may_be_huffed_where_it_now_stands():
    position = after("9-13", DOUBLE_JUMP, capture="huff")
    assert [move for move in position.legal_moves if "huff" in move] == ["huff:13"]
    assert "passed up a capture" in refusal(referee.play, position, "huff:1").message
    assert referee.steps(position, ["huff", "13"]).move == "huff:13"
    assert referee.play(position, "Huff 13").after.text == "W:W14,23,29:B1"


def test_the_right_to_huff_lasts_one_move():
    assert "huff:9" in after("1-5", DOUBLE_JUMP, capture="huff").legal_moves
    assert "huff:13" not in after("9-13 29-25 1-5", DOUBLE_JUMP, capture="huff").legal_moves
    assert "completed" in refusal(referee.play, after(fen=DOUBLE_JUMP, capture="huff"), "9x18").message


def test_a_capture_is_picked_and_shown_jump_by_jump():
    position = after(fen=DOUBLE_JUMP)
    halfway = referee.steps(position, ["9", "18"])
    assert ([pick.id for pick in halfway.next], halfway.board.cells[13]) == (["27"], "")
    assert referee.play(position, "9x27").effects == [
        Effect("black-man", "9", "18"),
        Effect("white-man", "14", "", captured=True),
        Effect("black-man", "18", "27"),
        Effect("white-man", "23", "", captured=True),
    ]


@pytest.mark.parametrize(
    "text", ["W:W18,K10:B12,16:H0:F1", "w:w18,k10,:b12,16,:h3:f20.", '[FEN "W:W18,K10:B12,16"]']
)
def test_a_fen_may_have_counters_stray_commas_or_its_tag(text):
    assert referee.start(CHECKERS, text=text).text == "W:WK10,18:B12,16"
