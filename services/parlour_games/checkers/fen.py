"""PDN's FEN, and the state's encoding, which is a FEN with its history."""

import re
from typing import Final

from parlour_games.checkers.geometry import COLOURS, EMPTY, KING_STEPS, NAMES, PIECES
from parlour_games.checkers.moves import LIMIT_PLIES, State, draw_in_sight
from parlour_kit import impossible, quoted, whole_number
from parlour_kit.engine.spelling import unwrapped

START: Final = "B:W21-32:B1-12"
MAX_PIECES: Final = 12

_SQUARES: Final = {name: at for at, name in enumerate(NAMES)}
_NOISE: Final = re.compile(r":[HF][0-9]++(?=:|\.?$)|,(?=:|\.?$)", re.IGNORECASE)


def write_fen(state: State) -> str:
    return f"{'BW'[state.seat]}:W{_write_side(state.squares, 1)}:B{_write_side(state.squares, 0)}"


def _write_side(squares: str, seat: int) -> str:
    man, own = PIECES[seat][0], PIECES[seat]
    return ",".join(
        [NAMES[at] if piece == man else "K" + NAMES[at] for at, piece in enumerate(squares) if piece in own]
    )


def tidy_fen(text: str) -> str:
    """Without a comma after a side's last square, or the counters that some sites add, as in :H0:F1."""
    return _NOISE.sub("", "".join(unwrapped(text).split()))


def read_fen(text: str, huffing: bool = False, automatic_draws: bool = False) -> State:
    """Sides and squares may come in any order, with ranges such as 1-12 and a closing full stop."""
    turn, *sides = "".join(text.split()).upper().removesuffix(".").split(":")
    if sorted(side[:1] for side in sides) != ["B", "W"]:
        raise impossible("a FEN is the side to move, White's squares and Black's, as in B:W18,K10:B12,16")
    if turn not in ("B", "W"):
        raise impossible(f"the side to move is B or W, not {quoted(turn)}")
    board = [EMPTY] * 32
    for side in sides:
        _read_side(board, "BW".index(side[0]), side[1:])
    if board.count(EMPTY) == 32:
        raise impossible("the board has no pieces")
    return State("".join(board), "BW".index(turn), huffing, automatic_draws)


def _read_side(board: list[str], seat: int, field: str) -> None:
    count = 0
    for item in field.split(",") if field else ():
        piece = PIECES[seat][int(item.startswith("K"))]
        for at in _read_squares(item.removeprefix("K")):
            if board[at] != EMPTY:
                raise impossible(f"square {NAMES[at]} is listed twice")
            board[at] = piece
            count += 1
    if count > MAX_PIECES:
        raise impossible(f"{COLOURS[seat]} has {count} pieces, and a side has at most {MAX_PIECES}")


def _read_squares(text: str) -> range:
    if text in _SQUARES:
        return range(_SQUARES[text], _SQUARES[text] + 1)
    start, dash, end = text.partition("-")
    first, last = whole_number(start, 1, 32), whole_number(end if dash else start, 1, 32)
    if first is None or last is None or last < first:
        raise impossible(f"{quoted(text)} is not a square from 1 to 32, or a range of them")
    return range(first - 1, last)


def encode(state: State) -> str:
    """`FEN;reversible moves;huffable squares;claim`, where the last three may be empty."""
    history = " ".join([move.spelling for move in state.reversible])
    huffable = " ".join([NAMES[at] for at in state.huffable])
    return f"{write_fen(state)};{history};{huffable};{'claim' if state.claimed else ''}"


def decode(payload: str, huffing: bool, automatic_draws: bool) -> State:
    parts = payload.split(";")
    if len(parts) != 4 or parts[3] not in ("", "claim"):
        raise impossible("it is not a FEN, a history, huffs and a claim")
    squares, seat = read_fen(parts[0])[:2]
    history, names = parts[1].split(), parts[2].split()
    if len(history) > LIMIT_PLIES or not all(move in KING_STEPS for move in history):
        raise impossible("its history is not the kings' moves since the last capture")
    if not all(
        huffing and name in _SQUARES and squares[_SQUARES[name]] in PIECES[1 - seat] for name in names
    ):
        raise impossible("it lists a piece that cannot be huffed")
    reversible = tuple([KING_STEPS[move] for move in history])
    huffable = tuple(sorted({_SQUARES[name] for name in names}))
    state = State(squares, seat, huffing, automatic_draws, reversible, huffable, bool(parts[3]))
    if state.claimed and not draw_in_sight(state)[0]:
        raise impossible("a draw was claimed without grounds")
    return state
