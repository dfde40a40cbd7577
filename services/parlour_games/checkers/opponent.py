"""Checkers: pieces, a guarded back row and the centre. The side that is ahead trades and closes in."""

from collections.abc import Hashable, Mapping
from functools import partial
from operator import getitem

from parlour_games.checkers.geometry import EMPTY, PIECES, POINTS, Move
from parlour_games.checkers.moves import CLAIM_PLIES, State, captures, repetitions
from parlour_kit import Position
from parlour_kit.opponent import Judge, rank_moves, search

MAN = 100
KING = 135
BY_ROW = (9, 0, 1, 3, 5, 9, 14, 0)
BY_COLUMN = (-3, 0, 2, 3, 3, 2, 0, -3)
ENDGAME_PIECES = 10
DOUBLE_CORNERS = (0, 4, 27, 31)
EVICTION = 6
"""A king that is hunted holds out in a double corner, and driving it out is worth this many steps."""
LAST_PIECES = 3
STALLED_PLIES = 20
"""So long with no capture or move of a man is no progress."""
SLIGHT = 0.3


def _worths(x: int, y: int) -> dict[str, int]:
    king = KING + BY_COLUMN[x] + BY_COLUMN[y]
    black, white = (MAN + BY_ROW[row] + BY_COLUMN[x] for row in (y, 7 - y))
    return {EMPTY: 0, "b": black, "w": -white, "B": king, "W": -king}


_WORTHS = tuple(_worths(x, y) for x, y in POINTS)
_APART = tuple(tuple(max(abs(x - u), abs(y - v)) for u, v in POINTS) for x, y in POINTS)


def _chase(squares: str, seat: int) -> int:
    """How far the seat's pieces are from their work: men from a crown, and kings from the enemy."""
    man, king = PIECES[seat][0], PIECES[seat][1]
    prey = [at for at, piece in enumerate(squares) if piece in PIECES[1 - seat]]
    steps = EVICTION * sum(at in DOUBLE_CORNERS for at in prey)
    for at, piece in enumerate(squares):
        if piece == king and prey:
            steps += min([_APART[at][other] for other in prey])
        elif piece == man:
            steps += POINTS[at][1] if seat else 7 - POINTS[at][1]
    return steps


def _count(state: State, seat: int) -> int:
    return sum(map(state.squares.count, PIECES[seat]))


def is_dead(position: Position, seat: int, prospects: float) -> bool:
    """Level numbers of kings alone, or a game that has stalled, with no gain in sight."""
    state: State = position.inner
    has_men = any(pieces[0] in state.squares for pieces in PIECES)
    is_level = _count(state, seat) <= _count(state, 1 - seat)
    return is_level and prospects < SLIGHT and (not has_men or len(state.reversible) >= STALLED_PLIES)


class CheckersJudge(Judge[State, Move]):
    depths = (1, 2, 3, 4)
    decisive = 3 * MAN // 2
    piece = 9 * MAN // 10

    def score(self, state: State, seat: int) -> int:
        squares = state.squares
        lead: int = sum(map(getitem, _WORTHS, squares))
        pieces = len(squares) - squares.count(EMPTY)
        lead += 4 * lead // pieces
        if pieces <= ENDGAME_PIECES and abs(lead) > MAN // 2:
            lead += -3 * _chase(squares, 0) if lead > 0 else 3 * _chase(squares, 1)
        return -lead if seat else lead

    def key(self, state: State) -> Hashable:
        # The count of moves matters only near its end.
        return state.squares, state.seat, state.huffable, max(len(state.reversible), CLAIM_PLIES - 30)

    def gains(self, state: State, moves: Mapping[str, Move]) -> dict[str, int]:
        return {spelling: KING * len(move.taken) for spelling, move in moves.items() if move.taken}

    def is_pressed(self, state: State) -> bool:
        return bool(captures(state.squares, state.seat))

    def is_finishing(self, state: State, seat: int) -> bool:
        """The last piece is often trapped by giving one up, which leaves the numbers level."""
        own, others = _count(state, seat), _count(state, 1 - seat)
        if others <= LAST_PIECES:
            return own >= others
        return own > others and len(state.reversible) >= STALLED_PLIES

    def is_stale(self, state: State) -> bool:
        return len(state.reversible) >= CLAIM_PLIES or repetitions(state) > 1


advise = partial(search, CheckersJudge())
analyse = partial(rank_moves, CheckersJudge())
