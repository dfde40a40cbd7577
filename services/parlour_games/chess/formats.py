"""Chess in files: PGN."""

from typing import Final

from parlour_games.chess.languages import LETTER, translations
from parlour_games.chess.loose_fen import mend_fen
from parlour_games.chess.notation import NULL_MOVES
from parlour_kit.records.portable import portable_format
from parlour_kit.records.portable.dialect import DASH, Dialect, OtherRules, Reading

_MOVE: Final = rf"(?:{LETTER}|[♔-♟])?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?(?:{LETTER}|[qrbn]))?"

DIALECT: Final = Dialect(
    game_id="chess",
    move=rf"(?:{_MOVE}|[O0](?:{DASH}[O0]){{1,2}})(?!\w)",
    variants=("standard", "chess", "normal", "classical", "from position", "odds", "odds chess"),
    fen_counts_moves=True,
    null_moves=NULL_MOVES,
    other_readings=lambda moves: (Reading(f"{name} letters", way) for name, way in translations(moves)),
    fen_changes=lambda fen: mend_fen(fen).changes,
    other_rules=[
        OtherRules(
            {"draws": "claim_only"},
            "play goes on past five repetitions or 75 moves, so the game is read by the rules before 2014",
        )
    ],
)

_PGN: Final = portable_format("pgn", "application/vnd.chess-pgn", DIALECT, r'FEN "\w++/')

FORMATS: Final = (_PGN._replace(last_resort='[Event "'),)
