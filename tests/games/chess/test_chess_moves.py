"""Chess against outside truth: published perft counts, and python-chess."""

import random

import chess
import pytest

from parlour_games.chess.game import Chess
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal
from tests.games.playing import perft

CHESS = Chess()
# From the Chess Programming Wiki, "Perft Results".
PERFT = {
    chess.STARTING_FEN: [20, 400, 8902, 197281, 4865609],
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1": [48, 2039, 97862, 4085603],
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1": [14, 191, 2812, 43238, 674624, 11030083],
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": [6, 264, 9467, 422333, 15833292],
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8": [44, 1486, 62379, 2103487],
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10": [46, 2079, 89890, 3894594],
}
ENDINGS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient_material",
    chess.Termination.SEVENTYFIVE_MOVES: "seventy_five_moves",
    chess.Termination.FIVEFOLD_REPETITION: "fivefold_repetition",
}


@pytest.mark.parametrize("most", [100_000, pytest.param(20_000_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("fen", PERFT)
def test_perft(fen, most):
    counts = [count for count in PERFT[fen] if count <= most]
    position = referee.start(CHESS, text=fen)
    assert perft(position, len(counts), lambda state: state._replace(reversible=(), clock=0)) == counts


def random_game(fen, seed):
    """Each position of a game, beside python-chess's board. Every move goes through a `state`."""
    draw, board, position = random.Random(seed), chess.Board(fen), referee.start(CHESS, text=fen)
    while True:
        yield position, board
        if position.outcome:
            return
        move = draw.choice(position.legal_moves)
        played = referee.play(position, board.san(chess.Move.from_uci(move)))
        assert (played.spelling, played.label) == (move, board.san_and_push(chess.Move.from_uci(move)))
        position = referee.load(CHESS, played.after.state)


def never_mates(board, colour, plies=20):
    if board.has_insufficient_material(colour) or board.outcome():
        return not board.is_checkmate() or board.turn == colour
    boards = [board.copy() for _ in board.legal_moves]
    for following, move in zip(boards, board.legal_moves, strict=True):
        following.push(move)
    return plies > 0 and all(never_mates(following, colour, plies - 1) for following in boards)


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))])
@pytest.mark.parametrize("fen", PERFT)
def test_random_games_agree_with_python_chess(fen, seed):
    for position, board in random_game(fen, seed):
        assert position.text == board.fen()
        for seat, colour in enumerate((chess.WHITE, chess.BLACK)):
            if CHESS.can_win(position.inner, seat):
                assert not board.has_insufficient_material(colour)
            else:
                assert never_mates(board, colour)
        if outcome := board.outcome():
            reason = "stalemate" if board.is_stalemate() else ENDINGS[outcome.termination]
            winners = {None: (), chess.WHITE: (0,), chess.BLACK: (1,)}[outcome.winner]
            assert position.outcome[:2] == (reason, winners)
        else:
            assert sorted(position.legal_moves) == sorted(move.uci() for move in board.legal_moves)
            assert bool(position.claims) == (board.is_repetition(3) or board.halfmove_clock >= 100)


@pytest.mark.parametrize("fen", PERFT)
def test_any_other_pair_of_squares_is_refused_with_a_rule(fen):
    position, board = referee.start(CHESS, text=fen), chess.Board(fen)
    for source in chess.SquareSet(board.occupied_co[board.turn]):
        for target in chess.SQUARES:
            text = chess.SQUARE_NAMES[source] + chess.SQUARE_NAMES[target]
            if text + "q" in position.legal_moves or board.is_legal(chess.Move(source, target)):
                continue
            with pytest.raises(Refusal, match=r"\w+ \w+") as raised:
                referee.play(position, text)
            assert raised.value.reason is Reason.ILLEGAL_MOVE
