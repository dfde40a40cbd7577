"""What pieces and leads are worth, in hundredths of a pawn, even in endings that no search sees through."""

from typing import Final

from parlour_games.chess.geometry import PIECES
from parlour_games.chess.state import State
from parlour_kit import Position

MATERIAL: Final = {"p": 100, "n": 320, "b": 330, "r": 500, "q": 950, "k": 0}
PIECE: Final = 250
"""Less than any piece, and more than two pawns."""
DECISIVE: Final = 543
"""It makes an evaluation the same as lichess's winning chances, which were fitted to real games."""
CENTRE: Final = (0, 1, 2, 3, 3, 2, 1, 0)
WINNING_LEAD: Final = 420
"""More than a bishop or a knight, which cannot win without a pawn."""
STALLED_PLIES: Final = 30
"""So long with no capture or pawn move is no progress."""
SLIGHT: Final = 0.15
FORESEEN_GAIN: Final = 0.45
"""An evaluation that a dead ending reaches only if the search has found a way to win material."""


def material_lead(squares: str, seat: int) -> int:
    lead = sum(
        worth * (squares.count(piece.upper()) - squares.count(piece)) for piece, worth in MATERIAL.items()
    )
    return -lead if seat else lead


def endgame_lead(squares: str, lead: int, white_king: int, black_king: int) -> int:
    """White's. Without pawns a small lead cannot win. With a large one, the king must help to give mate."""
    seat = int(lead < 0)
    if abs(lead) < WINNING_LEAD:
        return lead if PIECES[seat][0] in squares else lead // 4
    men = _men(squares, seat)
    if men == "nn":
        return lead // 16
    hunter, hunted = (black_king, white_king) if seat else (white_king, black_king)
    file, rank = hunted % 8, hunted // 8
    net = 8 * (14 - abs(hunter % 8 - file) - abs(hunter // 8 - rank)) + 10 * (6 - CENTRE[file] - CENTRE[rank])
    if men == "nb":  # They give mate only in a corner of the bishop's shade.
        bishop, knight = squares.index(PIECES[seat][2]), squares.index(PIECES[seat][1])
        net += 40 * abs(file - rank if (bishop // 8 + bishop) % 2 else file + rank - 7)
        net += 3 * (7 - _apart(knight, hunted))
    return lead + (-net if seat else net)


def is_finishing(state: State, seat: int) -> bool:
    """The other side is down to its last few men, or a large lead is getting nowhere."""
    lead, others = material_lead(state.squares, seat), _men(state.squares, 1 - seat)
    if lead < WINNING_LEAD:
        return lead > 0 and not others.strip("p")
    return len(others) <= 1 or not others.strip("p") or state.clock >= STALLED_PLIES


def is_dead(position: Position, seat: int, prospects: float) -> bool:
    """Whether `seat` could win only by the other's blunder, given what a search makes of its `prospects`."""
    state: State = position.inner
    men, others = _men(state.squares, seat), _men(state.squares, 1 - seat)
    if _has_only_lost_rook_pawns(state.squares, seat, men):
        return True
    if men == "p" and not others:
        return _king_blocks_pawn(state, seat)
    if "p" not in men and len(men) <= 2:
        is_too_little = material_lead(state.squares, seat) <= MATERIAL["b"] or (men, others) == ("nn", "")
        return is_too_little and prospects < FORESEEN_GAIN
    return state.clock >= STALLED_PLIES and prospects < SLIGHT


def _has_only_lost_rook_pawns(squares: str, seat: int, men: str) -> bool:
    """The other king has reached their corner, and there is no bishop of its shade to drive it out."""
    pawn, bishop = PIECES[seat][0], PIECES[seat][2]
    files = {at % 8 for at, piece in enumerate(squares) if piece == pawn}
    if men.strip("pb") or files not in ({0}, {7}) or _men(squares, 1 - seat):
        return False
    corner = min(files) + 56 * seat
    shades = {(at // 8 + at) % 2 for at, piece in enumerate(squares) if piece == bishop}
    other_king = squares.index(PIECES[1 - seat][5])
    return (corner // 8 + corner) % 2 not in shades and _apart(other_king, corner) <= 1


def _king_blocks_pawn(state: State, seat: int) -> bool:
    """A lone king draws from either of the two squares before a pawn, unless that is its own first rank."""
    pawn, king = state.squares.index(PIECES[seat][0]), state.squares.index(PIECES[1 - seat][5])
    return (king - pawn) * (1 if seat else -1) in (8, 16) and 0 < king // 8 < 7


def _men(squares: str, seat: int) -> str:
    """All but the king, in lower case, from pawns up."""
    return "".join([piece * squares.count(piece) for piece in PIECES[seat][:5]]).lower()


def _apart(first: int, second: int) -> int:
    return max(abs(first % 8 - second % 8), abs(first // 8 - second // 8))
