"""Where PGN and PDN differ."""

from collections.abc import Mapping
from typing import Final, NamedTuple

DASH: Final = "[-\u2010-\u2015\u2212]"
UNFINISHED: Final = "*"

_RESULTS: Final = {"1-0": "1-0", "0-1": "0-1", UNFINISHED: UNFINISHED} | dict.fromkeys(
    ("1/2-1/2", "1/2", "½-½", "0.5-0.5"), "1/2-1/2"
)


class Dialect(NamedTuple):
    game_id: str
    name_tags: tuple[str, str]
    """By seat."""
    move: str
    """A pattern for what looks like a move. It tells a game from a title, and the referee does the rest."""
    results: Mapping[str, str]
    """Each way to end a game's moves, with its standard spelling."""
    variant_tag: str
    variants: tuple[str, ...]
    """The values of `variant_tag`, up to any comma, that mean our rules."""
    fixed_tags: Mapping[str, str]
    first_wins_1_0: bool
    """Whether all programs agree which side `1-0` names, so that a result can be checked."""
    needs_options: Mapping[str, str]
    fen_counts_moves: bool
    """If not, move 1 begins with whoever moves first."""


CHESS: Final = Dialect(
    game_id="chess",
    name_tags=("White", "Black"),
    move=rf"(?:[KQRBN♔-♟]?(?:[a-h]?[1-8]?[-x]?)[a-h][1-8](?:=?[QRBNqrbn])?|[O0](?:{DASH}[O0]){{1,2}})(?!\w)",
    results=_RESULTS,
    variant_tag="Variant",
    variants=("standard", "chess", "normal", "classical", "from position"),
    fixed_tags={},
    first_wins_1_0=True,
    needs_options={},
    fen_counts_moves=True,
)

CHECKERS: Final = Dialect(
    game_id="checkers",
    name_tags=("Black", "White"),
    move=rf"[1-9][0-9]?(?: ?(?:{DASH}|[xX\u00d7]) ?[1-9][0-9]?)++(?![\w/])",
    results=_RESULTS | {"2-0": "1-0", "0-2": "0-1", "1-1": "1/2-1/2", "0-0": UNFINISHED},
    variant_tag="GameType",
    variants=("21",),
    fixed_tags={"GameType": "21"},
    first_wins_1_0=False,
    needs_options={"capture": "forced"},
    fen_counts_moves=False,
)
