"""Chess: notation, refusals, draws, and what a frontend is shown."""

import pytest

from parlour_games.chess.game import Chess
from parlour_kit.engine import referee
from parlour_kit.engine.board import Effect
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import seal, unseal

CHESS = Chess()
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"
PAWN_OR_BISHOP = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def after(moves="", fen="", **options):
    position = referee.start(CHESS, options=options, text=fen)
    for move in moves.split():
        position = referee.load(CHESS, referee.play(position, move).after.state)
    return position


def refusal(call, *arguments):
    with pytest.raises(Refusal) as raised:
        call(*arguments)
    return raised.value


@pytest.mark.parametrize(
    ("fen", "spellings", "move"),
    [
        ("", ["Nf3", "nf3", "NF3", "Ng1-f3", "♘f3", "G1F3", " g1 \u2013 f3 ", "Ngf3!?"], "g1f3"),
        ("", ["e4", "Pe4", "e2-e4", "E4"], "e2e4"),
        (CASTLES, ["O-O", "0-0", "oo", "e1h1"], "e1g1"),
        (CASTLES, ["O-O-O", "0\u20130\u20130+", "e1a1"], "e1c1"),
        (PROMOTES, ["a8=N", "a8N", "a8(N)", "a7a8N"], "a7a8n"),
        (PAWN_OR_BISHOP, ["bxc3"], "b2c3"),
        (PAWN_OR_BISHOP, ["Bxc3", "Bc3", "B\u00d7c3"], "d2c3"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", ["exd6", "exd6 e.p.", "ed6"], "e5d6"),
    ],
)
def test_spellings(fen, spellings, move):
    assert {referee.play(after(fen=fen), text).spelling for text in spellings} == {move}


@pytest.mark.parametrize(
    ("fen", "text", "moves"),
    [
        (PROMOTES, "a8", ["a7a8q", "a7a8r", "a7a8b", "a7a8n"]),
        (PAWN_OR_BISHOP, "BXC3", ["b2c3", "d2c3"]),
        ("4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "Rd1", ["Rad1", "Rhd1"]),
    ],
)
def test_an_ambiguous_move_names_its_readings(fen, text, moves):
    refused = refusal(referee.play, after(fen=fen), text)
    assert refused.reason is Reason.AMBIGUOUS_MOVE
    assert all(move in refused.message for move in moves)


@pytest.mark.parametrize("text", ["", "e9", "Sf3", "--", "e2e4e5", "O-O-O-O"])
def test_malformed_moves(text):
    assert refusal(referee.play, after(), text).reason is Reason.MALFORMED_MOVE


@pytest.mark.parametrize(
    ("fen", "moves", "text", "rule"),
    [
        ("", "", "e7e5", "it is White's turn"),
        ("", "", "e3e4", "White has no piece on e3"),
        ("", "", "e5", "a pawn moves one square forward"),
        ("", "", "g1g3", "a knight moves"),
        ("", "", "Bc4", "the bishop on f1 is blocked by the pawn on e2"),
        ("", "", "Nd2", "cannot capture a piece of its own"),
        ("", "", "e2d3", "diagonally only to capture"),
        ("", "", "e4=Q", "only a pawn that reaches the last rank"),
        ("", "", "O-O", "the bishop on f1 is in the way"),
        ("", "", "claim", "threefold repetition"),
        ("", "e4 e5", "e4e5", "cannot capture straight ahead"),
        ("", "e4 a6 e5 d5 a3 a5", "exd6", "only straight after"),
        ("", "e4 e6 d4 Bb4+", "a3", "in check from the bishop on b4"),
        ("", "e4 e6 d4 Bb4+ Nc3 a6", "Nd5", "pinned to its king by the bishop on b4"),
        (PROMOTES, "", "a8=K", "promoted to a queen, rook, bishop or knight"),
        (CASTLES, "", "Kg1", "castling is written O-O"),
        (CASTLES, "Rg1 Rb8 Rh1 Ra8", "O-O", "once the king or that rook has moved"),
        (CASTLES, "Rb1 Rf8", "O-O", "through check, and f1"),
        (CASTLES, "Rb1 Rg8", "e1g1", "into check, and g1"),
        (CASTLES, "Rb1 Rf8", "Kf2", "may not move into check"),
        ("4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "", "O-O", "out of check"),
        ("4r1k1/8/8/8/8/5n2/8/3QK3 w - - 0 1", "", "Qxf3", "double check"),
        ("8/8/8/K2pP2r/8/8/8/4k3 w - d6 0 1", "", "exd6", "en passant would leave the king in check"),
    ],
)
def test_an_illegal_move_names_its_rule(fen, moves, text, rule):
    refused = refusal(referee.play, after(moves, fen), text)
    assert refused.reason is Reason.ILLEGAL_MOVE
    assert rule in refused.message


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1e2", "six fields"),
        ("4k3/8/8/8/8/8/8/4K3 w - - moves e1e2;", "half-move clock"),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", "eight ranks"),
        ("4k3/7/81/8/8/8/8/4K3 w - - 0 1", "eight ranks"),
        ("4k3/8/8/8/8/8/8/4K2X w - - 0 1", "only the letters"),
        ("4k3/8/8/8/8/8/8/8 w - - 0 1", "White needs one king"),
        ("4k2P/8/8/8/8/8/8/4K3 w - - 0 1", "first or last rank"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "more than eight pawns"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1", "than promotion could give"),
        ("4k3/8/8/8/8/8/8/4RK2 w - - 0 1", "Black is in check"),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1", "these checks"),
        ("4k3/8/8/8/8/8/8/4K3 x - - 0 1", "side to move"),
        ("4k3/8/8/8/8/8/8/4K3 w KX - 0 1", "castling field"),
        ("4k3/8/8/8/8/8/8/4K3 w - e5 0 1", "a square on rank 6"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "half-move clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 x", "move number"),
    ],
)
def test_an_impossible_fen_names_its_field(fen, words):
    refused = refusal(after, "", fen)
    assert refused.reason is Reason.INVALID_POSITION
    assert words in refused.message


def test_an_idle_en_passant_square_and_missing_counters_are_read():
    assert after(fen="rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3").text == after("e4").text


ROOKS = "r3k3/8/8/8/8/8/8/4K2R"


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        (ROOKS, "w - - 0 1"),
        (f"{ROOKS} b", "b - - 0 1"),
        (f"{ROOKS} b Kq", "b Kq - 0 1"),
        (f"{ROOKS} w KQkq - 3 9", "w Kq - 3 9"),
        (f"{ROOKS} w Ha - 3 9", "w Kq - 3 9"),
        (f"{ROOKS} w Qk e6 0 9", "w - - 0 9"),
        (f"{ROOKS} w - e3 0 9", "w - - 0 9"),
        (f'{ROOKS} w K - bm Rh8+; id "fmvn 7; a test";', "w K - 0 1"),
        (f"{ROOKS} w K - bm Rh8+", "w K - 0 1"),
        (f"{ROOKS} w K - acd 20; hmvc 4; fmvn 31;", "w K - 4 31"),
        (f"{ROOKS} w K - 4 31 ;D1 15", "w K - 4 31"),
        (f'[FEN "{ROOKS} b q - 4 31"]', "b q - 4 31"),
        (f"FEN: {ROOKS} b \u2013 \u2013 4 31", "b - - 4 31"),
        (f"{ROOKS}_b_q_-_4_31", "b q - 4 31"),
    ],
)
def test_a_loose_fen_is_read(text, rest):
    assert after(fen=text).text == f"{ROOKS} {rest}"


def test_a_board_alone_is_blacks_to_move_if_black_is_in_check():
    assert after(fen="4k3/8/8/8/8/8/8/4RK2").text == "4k3/8/8/8/8/8/8/4RK2 b - - 0 1"


def test_a_state_is_not_mended_as_a_fen_is():
    state = seal(unseal(after().state)._replace(payload=f"{ROOKS} w KQkq - 0 1;;"))
    assert "rook on a1" in refusal(referee.load, CHESS, state).message


@pytest.mark.parametrize(
    ("moves", "text", "words"),
    [
        ("d4 d5", "Ff4", "another language"),
        ("", "Ff4", "another language"),
        ("e4 e5", "Dd4", "another language"),
        ("", "Cc3", "another language"),
        ("", "Sf3", "another language"),
        ("", "CF3", "another language"),
        ("d4 d5", "ff4", "f2f4 (f4) or c1f4 (Bf4)"),
        ("d4 d5", "FF4", "f2f4 (f4) or c1f4 (Bf4)"),
        ("c4 d5 Nc3 e6", "Cxd5", "c4d5 (cxd5) or c3d5 (Nxd5)"),
        ("", "Z0", "null move"),
    ],
)
def test_another_languages_piece_is_never_played_as_a_pawn(moves, text, words):
    assert words in refusal(referee.play, after(moves), text).message


@pytest.mark.parametrize("text", ["cxd5", "Cxd5", "CXD5", "cd5", "C4xd5"])
def test_a_pawns_file_may_be_a_capital_where_no_such_piece_could_move(text):
    assert referee.play(after("c4 d5"), text).spelling == "c4d5"


@pytest.mark.parametrize("tail", [";e2e4;", ";zz;", ";;claim", ";;;"])
def test_a_state_with_a_false_history_is_refused(tail):
    state = seal(unseal(after().state)._replace(payload=after().text + tail))
    assert refusal(referee.load, CHESS, state).reason is Reason.INVALID_STATE


def test_repetition_is_claimed_at_three_and_automatic_at_five():
    assert after(SHUFFLE).claims == []
    assert (after(SHUFFLE * 2).claims, after(SHUFFLE * 3).outcome) == (["claim"], None)
    assert after(SHUFFLE * 2 + "claim").outcome == ("threefold_repetition", (), (1, 1))
    assert after(SHUFFLE * 4).outcome.reason == "fivefold_repetition"


def test_a_position_with_other_rights_is_no_repetition():
    rooks = "Rg1 Rg8 Rh1 Rh8 "
    assert (after(rooks * 2, CASTLES).claims, after(rooks * 3, CASTLES).claims) == ([], ["claim"])
    passed = "e4 a6 e5 d5 "
    assert (after(passed + SHUFFLE * 2).claims, after(passed + SHUFFLE * 3).claims) == ([], ["claim"])


def test_fifty_moves_are_claimed_and_seventy_five_automatic_unless_mate():
    fen = "7k/8/6K1/8/8/8/8/R7 w - - {} 90".format
    assert after("Rb1", fen(98)).claims == []
    assert after("Rb1 claim", fen(99)).outcome.reason == "fifty_moves"
    assert after("Rb1", fen(149)).outcome.reason == "seventy_five_moves"
    assert after("Ra8#", fen(149)).outcome == ("checkmate", (0,), (2, 0))


def test_automatic_draws_need_no_claim():
    assert after(SHUFFLE * 2, draws="auto").outcome.reason == "threefold_repetition"
    assert after("Rb1", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", draws="auto").outcome.reason == "fifty_moves"


@pytest.mark.parametrize(
    ("placement", "can_win"),
    [
        ("k7/8/8/8/8/8/8/KN6", [False, False]),
        ("k7/8/8/8/8/8/8/KNN5", [True, False]),
        ("kb6/8/8/8/8/8/8/K1B5", [False, False]),
        ("kb6/8/8/8/8/8/8/KB6", [True, True]),
        ("kr6/8/8/8/8/8/8/KN6", [True, True]),
        ("kq6/8/8/8/8/8/8/KN6", [False, True]),
        ("kr6/8/8/8/8/8/8/KB6", [False, True]),
    ],
)
def test_mating_material(placement, can_win):
    position = after(fen=placement + " w - - 0 1")
    assert [CHESS.can_win(position.inner, seat) for seat in (0, 1)] == can_win
    assert position.outcome == (None if any(can_win) else ("insufficient_material", (), (1, 1)))


@pytest.mark.parametrize(
    ("fen", "can_win"),
    [
        pytest.param("7k/6Q1/8/8/8/8/p7/K7 b - - 0 1", [False, True], id="the last piece must be taken"),
        pytest.param("7k/6Q1/8/8/8/8/P7/K7 b - - 0 1", [True, False], id="a pawn would be left"),
        pytest.param("6Rk/8/7K/8/8/8/q7/8 b - - 0 1", [False, True], id="either capture takes the rook"),
        pytest.param("7k/8/8/8/8/8/R7/K7 w - - 149 99", [False, False], id="no mate on the last move"),
        pytest.param("7k/8/6K1/8/8/8/R7/8 w - - 149 99", [True, False], id="a mate on the last move"),
        pytest.param("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", [False, False], id="a wall"),
        pytest.param("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1", [True, True], id="a wall with a way round"),
        pytest.param("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w - - 0 1", [True, True], id="a pawn that can move"),
    ],
)
def test_nobody_can_win_where_every_line_is_forced_to_a_draw(fen, can_win):
    assert [CHESS.can_win(after(fen=fen).inner, seat) for seat in (0, 1)] == can_win


def test_stalemate():
    assert after("Qb6", "k7/8/8/8/8/8/8/KQ6 w - - 0 1").outcome == ("stalemate", (), (1, 1))


def test_a_promotion_is_picked_after_its_squares():
    position = after(fen=PROMOTES)
    assert [pick.id for pick in referee.steps(position, ["a7", "a8"]).next] == [
        "queen",
        "rook",
        "bishop",
        "knight",
    ]
    assert referee.steps(position, ["a7", "a8", "rook"]).move == "a7a8r"


def test_effects_show_the_rook_castling_and_the_pawn_taken_in_passing():
    assert referee.play(after(fen=CASTLES), "O-O").effects == [
        Effect("white-king", "e1", "g1"),
        Effect("white-rook", "h1", "f1"),
    ]
    assert referee.play(after("e4 a6 e5 d5"), "exd6").effects == [
        Effect("black-pawn", "d5", "", captured=True),
        Effect("white-pawn", "e5", "d6"),
    ]
