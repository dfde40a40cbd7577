"""Backgammon's file formats."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

from parlour_games.backgammon.files.mat_reading import read_matches
from parlour_games.backgammon.files.mat_writing import write_match
from parlour_games.backgammon.files.sgf import read_sgf
from parlour_games.backgammon.files.transcript import GAME_ID, NAME_TAGS
from parlour_games.backgammon.xgid import has_xgid, write_xgid
from parlour_kit import Outcome
from parlour_kit.engine.game import AnyGame
from parlour_kit.formats import Catalogue, Format, Record, Replay, unsupported

_TEXT: Final = "text/plain; charset=utf-8"
_MAT: Final = re.compile(
    r"^[ \t]*+(?:[0-9]++ point match[ \t]*+$|[0-9]++\)\s++[1-6]{2}:)", re.MULTILINE | re.IGNORECASE
)
_SGF: Final = re.compile(r"^[ \t]*+\(\s*+;\s*+[A-Z]{1,2}\[", re.MULTILINE)
_XGID: Final = re.compile(r"^[ \t]*+XGID=", re.MULTILINE | re.IGNORECASE)


def read_xgids(catalogue: Catalogue, _: AnyGame | None, lines: Iterable[str]) -> Iterator[Record]:
    """A list of positions, one XGID to a line. Each is a record with no moves."""
    for number, line in enumerate(lines, 1):
        if has_xgid(text := " ".join(line.split())):
            replay = Replay(catalogue[GAME_ID])
            replay.start(number, {}, text)
            yield replay.record()


def write_last_position(record: Record, outcome: Outcome | None) -> str:
    if outcome:
        raise unsupported("an XGID shows a game in play, and this one is over")
    return write_xgid(record.position.inner) + "\n"


FORMATS: Final = (
    Format("mat", GAME_ID, _TEXT, _MAT, read_matches, write_match, NAME_TAGS),
    Format("sgf", GAME_ID, _TEXT, _SGF, read_sgf, None),
    Format("xgid", GAME_ID, _TEXT, _XGID, read_xgids, write_last_position),
)
