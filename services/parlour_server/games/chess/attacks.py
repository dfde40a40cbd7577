"""Which squares are attacked, and which pieces give check or are pinned."""

from typing import Final

from parlour_server.games.chess.geometry import (
    DIAGONAL_LINES,
    EMPTY,
    KING_SQUARES,
    KNIGHT_SQUARES,
    PAWN_SQUARES,
    PIECES,
    STRAIGHT_LINES,
)

Line = tuple[int, ...]

_ENEMY_LINES: Final = tuple(
    tuple(
        tuple((line, straight) for line in STRAIGHT_LINES[at])
        + tuple((line, diagonal) for line in DIAGONAL_LINES[at])
        for at in range(64)
    )
    for straight, diagonal in (("rq", "bq"), ("RQ", "BQ"))
)
"""By seat and square: each line that leaves it, with the enemy pieces that attack along that line."""


def is_attacked(squares: str, at: int, seat: int) -> bool:
    """Whether the opponent of `seat` attacks a square."""
    for line, sliders in _ENEMY_LINES[seat][at]:
        for square in line:
            piece = squares[square]
            if piece != EMPTY:
                if piece in sliders:
                    return True
                break
    enemies = PIECES[1 - seat]
    for piece, sources in (
        (enemies[1], KNIGHT_SQUARES[at]),
        (enemies[0], PAWN_SQUARES[seat][at]),
        (enemies[5], KING_SQUARES[at]),
    ):
        for square in sources:
            if squares[square] == piece:
                return True
    return False


def in_check(squares: str, seat: int) -> bool:
    return is_attacked(squares, squares.index(PIECES[seat][5]), seat)


def checks_and_pins(squares: str, king: int, seat: int) -> tuple[list[Line], dict[int, Line]]:
    """For each check, the squares that answer it; for each pinned piece, the squares that it may go to.

    Each line runs outward from the king, and ends on the attacker.
    """
    own, enemies = PIECES[seat], PIECES[1 - seat]
    checks: list[Line] = []
    pins: dict[int, Line] = {}
    for line, sliders in _ENEMY_LINES[seat][king]:
        shield = -1
        for square in line:
            piece = squares[square]
            if piece == EMPTY:
                continue
            if shield < 0 and piece in own:
                shield = square
                continue
            if piece in sliders:
                attack = line[: line.index(square) + 1]
                if shield < 0:
                    checks.append(attack)
                else:
                    pins[shield] = attack
            break
    for piece, sources in ((enemies[1], KNIGHT_SQUARES[king]), (enemies[0], PAWN_SQUARES[seat][king])):
        for square in sources:
            if squares[square] == piece:
                checks.append((square,))
    return checks, pins
