"""Checkers in files: PDN."""

import re
from collections.abc import Sequence
from typing import Final

from parlour_kit import Position
from parlour_kit.records.portable import portable_format
from parlour_kit.records.portable.dialect import DASH, RESULTS, UNFINISHED, Dialect

_SQUARE: Final = "(?:0[1-9]|[1-9][0-9]?)"
_CROSSED: Final = re.compile(r"0?([0-9]{1,2}) ?[xX\u00d7] ?0?([0-9]{1,2})")


def _as_a_step(position: Position, move: str) -> tuple[str, str] | None:
    """Some collections join every move's squares with an x. No capture ends a step from where it began."""
    crossed = _CROSSED.fullmatch(move)
    if crossed and (step := f"{crossed[1]}-{crossed[2]}") in position.legal_moves:
        return step, "a move that captures nothing is written with an x, and is read as a step"
    return None


def _fen_changes(fen: str) -> list[str]:
    is_counting = re.search(r":\s*H\s*0*[1-9]", fen, re.IGNORECASE)
    return ["the FEN's count of moves towards a draw is dropped"] if is_counting else []


def _other_game(fen: str, moves: Sequence[str]) -> str:
    squares = [int(square) for square in re.findall(r"(?<![0-9HF])[0-9]{2}\b", " ".join([fen, *moves]))]
    if sum(32 < square <= 50 for square in squares) > 1 or (not fen and re.match("3[1-5]-", "".join(moves))):
        return "international draughts, on a board of 10 by 10"
    if moves and re.match("[a-h][1-8][-x:][a-h][1-8]", moves[0]):
        return "Russian or Brazilian draughts"
    if not fen and moves and re.match("2[1-4]-(1[7-9]|20)", moves[0]):
        return "Italian draughts or another kind in which White moves first"
    return ""


DIALECT: Final = Dialect(
    game_id="checkers",
    name_tags=("Black", "White"),
    move=rf"{_SQUARE}(?: ?(?:{DASH}|[xX\u00d7]) ?{_SQUARE})++(?![\w/])",
    results=RESULTS | {"2-0": "1-0", "0-2": "0-1", "1-1": "1/2-1/2", "0-0": UNFINISHED},
    variant_tag="GameType",
    variants=("21",),
    fixed_tags={"GameType": "21"},
    first_wins_1_0=False,
    needs_options={"capture": "forced"},
    mend_move=_as_a_step,
    fen_changes=_fen_changes,
    stars_only_moves=True,
    other_game=_other_game,
)

FORMATS: Final = (portable_format("pdn", "text/plain; charset=utf-8", DIALECT, r'FEN "[BW]:|GameType "'),)
