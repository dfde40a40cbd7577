"""Mill in files: a numbered list of moves, with PGN's tags or none, as Sanmill saves it."""

import re
from typing import Final

from parlour_games.mill.points import NAMES
from parlour_kit.records.portable import portable_format
from parlour_kit.records.portable.dialect import DASH, Dialect, OtherRules

_POINT: Final = f"(?:{'|'.join(NAMES)})"
_MOVE: Final = rf"{_POINT}(?:{DASH}{_POINT})?(?:x{_POINT})?(?!\w)"
_FLYING, _FROM_MILLS = "a side with three men flies", "a man may be taken from a mill"

DIALECT: Final = Dialect(
    game_id="mill",
    move=_MOVE,
    variants=("nine men's morris", "mill"),
    other_rules=[
        OtherRules({"flying": "true"}, f"the game is legal only if {_FLYING}"),
        OtherRules({"take_from_mills": "true"}, f"the game is legal only if {_FROM_MILLS}"),
        OtherRules(
            {"flying": "true", "take_from_mills": "true"},
            f"the game is legal only if {_FLYING}, and {_FROM_MILLS}",
        ),
    ],
)

_FIRST: Final = r"^[ \t]*+1\.\s*+"
# No pawn reaches these ranks in three moves. Any other list could be chess, whose shorter match then wins.
_NOT_CHESS: Final = rf"(?={_FIRST}(?:{_POINT}\s++(?:[23]\.\s*+)?){{0,5}}[abdfg][127]\b)"
_TELLING_TAG: Final = r'FEN "W:[a-g1-7,]*+:B:[a-g1-7,]*+:|Variant "Nine'
_SIGNATURE: Final = re.compile(
    rf"{_NOT_CHESS}|{_FIRST}{_POINT}\s++{_POINT}(?!\w)|(?=\[(?:{_TELLING_TAG}))", re.MULTILINE
)

_LIST: Final = portable_format("mill", "text/plain; charset=utf-8", DIALECT, _TELLING_TAG)

FORMATS: Final = (_LIST._replace(signature=_SIGNATURE, write=None, write_variation=None),)
