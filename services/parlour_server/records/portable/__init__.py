"""The portable notations: PGN for chess and PDN for checkers, which share one grammar."""

import re
from functools import partial
from typing import Final

from parlour_server.records.portable.dialects import CHECKERS, CHESS, Dialect
from parlour_server.records.portable.reading import read_games
from parlour_server.records.portable.writing import write_game
from parlour_server.records.record import Format, RecordFormat


def _format(id: RecordFormat, media_type: str, dialect: Dialect, telling_tag: str) -> Format:
    first_move = (
        rf'[^\["\n]*?(?<![^\s])[0-9]{{1,3}}\.[. ]*+{dialect.move}|(?:1 )?{dialect.move}\s++{dialect.move}'
    )
    signature = re.compile(rf"^(?:{first_move})|\[(?:{telling_tag})", re.MULTILINE)
    read, write = partial(read_games, dialect), partial(write_game, dialect)
    return Format(id, dialect.game_id, media_type, signature, read, write, dialect.name_tags)


PGN: Final = _format(RecordFormat.PGN, "application/vnd.chess-pgn", CHESS, r'FEN "\w++/')
PDN: Final = _format(RecordFormat.PDN, "text/plain; charset=utf-8", CHECKERS, r'FEN "[BW]:|GameType "')
