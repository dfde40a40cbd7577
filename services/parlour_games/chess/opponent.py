"""Chess: material, placement, pawns and the king's shelter, blended from middlegame to endgame."""

from collections.abc import Hashable, Mapping
from functools import lru_cache, partial
from operator import getitem

from parlour_games.chess.attacks import in_check, is_attacked
from parlour_games.chess.draws import CLAIM_PLIES, repetitions
from parlour_games.chess.geometry import EMPTY, NOWHERE, PIECES, Move
from parlour_games.chess.state import State
from parlour_games.chess.uci_analysis import analyse_by_engine
from parlour_games.chess.worth import CENTRE, DECISIVE, MATERIAL, PIECE, endgame_lead, is_dead, is_finishing
from parlour_kit.opponent import Judge, rank_moves, search

__all__ = ["advise", "analyse", "analyse_with", "is_dead"]

PHASE = {"p": 0, "n": 1, "b": 1, "r": 2, "q": 4, "k": 0}
FULL_PHASE = 24
CASTLED = (20, 35, 15, -10, 0, -5, 35, 20)
PASSED = (0, 8, 12, 24, 45, 80, 130, 0)
ISOLATED, DOUBLED, BISHOP_PAIR, OPEN_FILE, NO_SHELTER, TEMPO = 12, 12, 35, 12, 18, 10

_VALUES = {EMPTY: 0} | MATERIAL | {piece.upper(): value for piece, value in MATERIAL.items()}
_ONLY_PAWNS = str.maketrans(dict.fromkeys("NBRQKnbrqk", EMPTY))
_FIELD = 1 << 20


def _placement(piece: str, file: int, rank: int) -> tuple[int, int]:
    """A square's worth in the middlegame and in the endgame. Ranks count from the piece's own side."""
    central, undeveloped = CENTRE[file] + CENTRE[rank], rank == 0
    match piece:
        case "p":
            return (0, 0, 6, 13)[CENTRE[file]] * min(rank - 1, 2) + 2 * rank - 10, 4 * rank
        case "n":
            return 9 * central + 2 * min(rank, 5) - 38, 7 * central - 30
        case "b":
            return 4 * min(central, 4) - 12 * undeveloped - 5, 3 * central - 8
        case "r":
            return 3 * CENTRE[file] + 18 * (rank == 6) - 15, 20 + 12 * (rank == 6)
        case "q":
            return central - 4 * undeveloped, 5 * central
    return CASTLED[file] - 25 * min(rank, 3), 10 * central - 30


def _worths(at: int) -> dict[str, int]:
    """Middlegame worth, endgame worth and phase in one number, so that one sum over the board gives all."""
    worths = {EMPTY: 0}
    for piece, value in MATERIAL.items():
        for letter, sign, rank in ((piece.upper(), 1, 7 - at // 8), (piece, -1, at // 8)):
            middle, end = _placement(piece, at % 8, rank)
            worths[letter] = sign * ((value + middle) * _FIELD + value + end) * _FIELD + PHASE[piece]
    return worths


_WORTHS = tuple(_worths(at) for at in range(64))


def _pawn_worth(own: list[list[int]], enemy: list[list[int]]) -> tuple[int, int]:
    """From each side's ranks by file, counted from `own`'s side: its weaknesses, and its passed pawns."""
    weak = passed = 0
    for file, ranks in enumerate(own):
        near = range(max(file - 1, 0), min(file + 2, 8))
        if ranks:
            weak += DOUBLED * (len(ranks) - 1) + ISOLATED * (sum(bool(own[other]) for other in near) == 1)
            if not any(rank > max(ranks) for other in near for rank in enemy[other]):
                passed += PASSED[max(ranks)]
    return weak, passed


@lru_cache(maxsize=1 << 13)
def _pawns(squares: str) -> tuple[int, int, tuple[tuple[int, ...], ...], tuple[tuple[int, ...], ...]]:
    """White's lead in structure and in passed pawns; then, by seat and file, a king's and a rook's worth."""
    worths, kings, rooks = [], [], []
    for board in ("".join(squares[at : at + 8] for at in range(56, -1, -8)), squares.swapcase()):
        own, enemy = (
            [[rank for rank in range(8) if board[8 * rank + file] == pawn] for file in range(8)]
            for pawn in "Pp"
        )
        worths.append(_pawn_worth(own, enemy))
        holes = [min(min(ranks, default=4) - 1, 3) for ranks in own]
        middles = (1, 1, 2, 3, 4, 5, 6, 6)
        kings.append(tuple(-NO_SHELTER * sum(holes[file - 1 : file + 2]) // 2 for file in middles))
        rooks.append(tuple(0 if own[file] else OPEN_FILE * (1 if enemy[file] else 2) for file in range(8)))
    return worths[1][0] - worths[0][0], worths[0][1] - worths[1][1], tuple(kings), tuple(rooks)


class ChessJudge(Judge[State, Move]):
    depths = (1, 1, 2, 3)
    decisive = DECISIVE
    piece = PIECE

    def score(self, state: State, seat: int) -> int:
        squares = state.squares
        both, phase = divmod(sum(map(getitem, _WORTHS, squares)), _FIELD)
        middle, end = divmod(both + _FIELD // 2, _FIELD)
        lead, passed, kings, rooks = _pawns(squares.translate(_ONLY_PAWNS))
        white_king, black_king = squares.find("K"), squares.find("k")
        middle += passed // 2 + kings[0][white_king % 8] - kings[1][black_king % 8]
        end += passed - _FIELD // 2
        for side, sign, rook, bishop in ((0, 1, "R", "B"), (1, -1, "r", "b")):
            if rook in squares:
                middle += sign * (rooks[side][squares.find(rook) % 8] + rooks[side][squares.rfind(rook) % 8])
            if squares.count(bishop) > 1:
                lead += sign * BISHOP_PAIR
        phase = min(phase, FULL_PHASE)
        lead += (middle * phase + end * (FULL_PHASE - phase)) // FULL_PHASE
        if phase <= FULL_PHASE // 3:
            lead = endgame_lead(squares, lead, white_king, black_king)
        lead += -TEMPO if state.seat else TEMPO
        return -lead if seat else lead

    def key(self, state: State) -> Hashable:
        # The clock matters only near its end.
        return state.squares, state.seat, state.castling, state.en_passant, max(state.clock, CLAIM_PLIES - 30)

    def gains(self, state: State, moves: Mapping[str, Move]) -> dict[str, int]:
        squares, gains = state.squares, {}
        for spelling, move in moves.items():
            if move.promotion == "q":
                gains[spelling] = _VALUES["q"] + _VALUES[squares[move.target]]
            elif squares[move.target] != EMPTY:
                taken, taker = _VALUES[squares[move.target]], _VALUES[squares[move.source]]
                if taken + 50 > taker or not is_attacked(squares, move.target, state.seat):
                    gains[spelling] = taken - taker // 100
        return gains

    def is_pressed(self, state: State) -> bool:
        return in_check(state.squares, state.seat)

    def may_be_won(self, state: State) -> bool:
        return in_check(state.squares, state.seat)

    def is_finishing(self, state: State, seat: int) -> bool:
        return is_finishing(state, seat)

    def is_stale(self, state: State) -> bool:
        return state.clock >= CLAIM_PLIES or repetitions(state) > 1

    def passed(self, state: State) -> State | None:
        """With only pawns to move, having to move is often what loses."""
        if state.squares.count(EMPTY) > 58 or not any(map(state.squares.count, PIECES[state.seat][1:5])):
            return None
        return State(state.squares, 1 - state.seat, state.castling, NOWHERE, 0, state.number)


advise = partial(search, ChessJudge())
analyse = partial(rank_moves, ChessJudge())
analyse_with = partial(analyse_by_engine, ChessJudge())
