"""A FEN as people and other programs write it, made into one that `read_fen` takes."""

import re
from typing import Final, NamedTuple

from parlour_games.chess.fen import read_fen
from parlour_kit import Refusal
from parlour_kit.engine.spelling import unwrapped

# EPD ends each operation with a semicolon, which people leave off the last of the common ones.
_OPERATIONS: Final = re.compile(r" ?;| (?:bm|am|id|hmvc|fmvn|(?!moves)[a-z][a-z0-9_]++(?=[^;]*+;))\b")
_QUOTED: Final = re.compile(r'"[^"]*+"')
_ROOK_FILES: Final = str.maketrans("HAha", "KQkq")
_CASTLING: Final = re.compile(r"[KQkq]{1,4}")
_EN_PASSANT: Final = re.compile(r"[a-h][36]")


class Mended(NamedTuple):
    """`changes` says what was assumed or dropped."""

    fen: str
    changes: list[str]


def mend_fen(text: str) -> Mended:
    """What cannot be mended is left as it is, for `read_fen` to name."""
    if _is_read(text):
        return Mended(text, [])
    # Web addresses have underscores for the spaces.
    text = unwrapped(text)
    text = text if " " in text else text.replace("_", " ")
    operations = _OPERATIONS.search(text)
    fields = (text[: operations.start()] if operations else text).split()
    if not 1 <= len(fields) <= 6 or "moves" in fields:
        return Mended(text, [])
    changes = []
    if len(fields) == 1:
        must_be_black = not _is_read(f"{fields[0]} w - -") and _is_read(f"{fields[0]} b - -")
        fields.append("b" if must_be_black else "w")
        changes.append(f"the FEN has no side to move, so it is {'Black' if must_be_black else 'White'}")
    if len(fields) == 2:
        changes.append("the FEN has no castling field, so neither side may castle")
    usual = ["-", "-", _operand(text, "hmvc") or "0", _operand(text, "fmvn") or "1"]
    placement, side, castling, en_passant, *counters = fields + usual[len(fields) - 2 :]
    board = f"{placement} {side}"
    if _CASTLING.fullmatch(rights := castling.translate(_ROOK_FILES)):
        kept = "".join(right for right in rights if _is_read(f"{board} {right} -"))
        if lost := "".join(right for right in rights if right not in kept):
            changes.append(f"the FEN's castling rights {lost} are dropped, as a king or rook is not at home")
        castling = kept or "-"
    if _EN_PASSANT.fullmatch(en_passant) and not _is_read(f"{board} - {en_passant}"):
        changes.append(f"the FEN's en passant square is dropped, as no pawn has just passed {en_passant}")
        en_passant = "-"
    return Mended(" ".join([board, castling, en_passant, *counters]), changes)


def _operand(text: str, opcode: str) -> str:
    found = re.search(rf"\b{opcode} ([0-9]+)", _QUOTED.sub("", text))
    return found[1] if found else ""


def _is_read(fen: str) -> bool:
    try:
        read_fen(fen)
    except Refusal:
        return False
    return True
