"""The rows of a match file, and what each entry in them means. Seat 0 has the left column."""

import re
from itertools import pairwise
from typing import Final

from parlour_games.backgammon.files.transcript import (
    Action,
    CubeAction,
    Entry,
    IllegalPlay,
    Points,
    Resigns,
    Roll,
    SetUp,
)
from parlour_games.backgammon.match import CENTRED, by_seat
from parlour_games.backgammon.possible import side_of
from parlour_games.backgammon.xgid import read_checkers
from parlour_kit import Refusal, impossible, malformed

MAX_ROW_LENGTH: Final = 500

_FLAGS: Final = re.IGNORECASE | re.ASCII
ROW: Final = re.compile(r"[0-9]++\)|(?:wins|losses|loses) ++[0-9]", _FLAGS)
SET_POS: Final = re.compile(r"[;# ]*+set ++pos *+= *+(.*)", _FLAGS)

_CUBE_WORDS: Final = (
    {"doubles": "double", "redoubles": "double", "beavers": "beaver", "raccoons": "raccoon"}
    | dict.fromkeys(("takes", "accepts"), "take")
    | dict.fromkeys(("drops", "passes", "rejects"), "drop")
)
_NUMBER: Final = re.compile(r" *+([0-9]++\))?")
_JOINED_ROW: Final = re.compile(r"(?<=[^ ] )(?= *+[0-9]++\) )")
_ENTRY: Final = re.compile(
    rf"(?<![^ )])(?:[0-9]{{2}}:|(?:{'|'.join(_CUBE_WORDS)}|wins|losses|loses|resign(?:s|ed)?)\b)", _FLAGS
)
_ROLL: Final = re.compile(r"([0-9])([0-9]): *+(.*)")
_CUBE: Final = re.compile(r"([a-z]++)(?: *+(?:[=-]*+>|to) *+([0-9]{1,5}))?\.?")
_POINTS: Final = re.compile(r"(wins|losses|loses) ++([0-9]{1,7}) ++points?( ++and ++the ++match)?\.?")
_DUMP: Final = re.compile(r"illegal play *+\((?:[^;]*+;){5}([^;]*+);(?:[^;]*+;){6}((?:-?[0-9]{1,2};){26}).*")
_SET_UP: Final = re.compile(r"([^/]*+)/(-?)([0-9]{1,2})")
_NO_MOVE: Final = ("cannot move", "can't move", "can\u2019t move", "no move", "no play")
_RIGHT_COLUMN: Final = 20
_LEFT_COLUMN: Final = 5


class Rows:
    """Programs differ in their columns' widths, so only a lone entry is placed by where it stands."""

    def __init__(self, names: tuple[str, str]) -> None:
        self._names = names
        self._has_columns = True

    def entries(self, line: int, text: str) -> list[Entry]:
        is_aside = not ROW.match(text.strip())
        return [
            Entry(line, seat, words, self._action(words, seat, is_placed), is_aside)
            # Backgammon Galaxy runs a game's closing row on from the one before.
            for index, row in enumerate(_JOINED_ROW.split(text))
            for seat, words, is_placed in self._split("  " + row.lstrip() if index else row)
        ]

    def _split(self, row: str) -> list[tuple[int, str, bool]]:
        number = _NUMBER.match(row)
        assert number
        starts = sorted({number.end(), *(entry.start() for entry in _ENTRY.finditer(row))})
        found = [(at, text) for at, end in pairwise([*starts, len(row)]) if (text := row[at:end].strip())]
        if len(found) != 1:
            if found and found[1][0] < _RIGHT_COLUMN:
                self._has_columns = False
            return [(min(seat, 1), text, True) for seat, (_, text) in enumerate(found)]
        [(at, text)] = found
        # Galaxy also lets the right player's `Losses` fall to the margin of a new line.
        has_fallen = not number[1] and at < _LEFT_COLUMN and text.lower().startswith("los")
        is_right = at >= _RIGHT_COLUMN
        return [(int(is_right), text, is_right or (self._has_columns and not has_fallen))]

    def _action(self, written: str, seat: int, is_placed: bool) -> Action:
        text = written.lower()
        if roll := _ROLL.fullmatch(text):
            dice, play = (int(roll[1]), int(roll[2])), roll[3]
            if play.startswith("illegal play"):
                return self._illegal_play(dice, play, seat)
            if play.rstrip(".") in _NO_MOVE:
                return Roll(dice, "pass")
            return Roll(dice, play if play.strip("?. ") else "?" if "?" in play else "")
        if points := _POINTS.fullmatch(text):
            winner = seat if points[1] == "wins" else 1 - seat
            return Points(winner if is_placed else None, int(points[2]), bool(points[3]))
        if text.startswith("resign"):
            return Resigns("match" in text)
        if (cube := _CUBE.fullmatch(text)) and cube[1] in _CUBE_WORDS:
            return CubeAction(_CUBE_WORDS[cube[1]], int(cube[2] or 0))
        return malformed(written, "an entry is like 31: 8/5 6/5, Doubles => 2, Takes, Drops or Wins 1 point")

    def _illegal_play(self, dice: tuple[int, int], text: str, seat: int) -> Action:
        """Snowie's board: a bar, 24 points and a bar, with the first-named player's checkers positive."""
        dump = _DUMP.fullmatch(text)
        if dump is None:
            return impossible("an illegal play was allowed to stand, and the board after it is not given")
        names = [name.lower() for name in self._names]
        named = names.index(dump[1].strip()) if names.count(dump[1].strip()) == 1 else 1 - seat
        their_bar, *points, my_bar = map(int, dump[2].rstrip(";").split(";"))
        mine = [*(max(count, 0) for count in points), abs(my_bar)]
        theirs = [*(max(-count, 0) for count in reversed(points)), abs(their_bar)]
        try:
            sides = [side_of(counts, "the board after this illegal play") for counts in (mine, theirs)]
        except Refusal as refusal:
            return refusal
        return IllegalPlay(dice, by_seat(named, *sides))


def read_set_pos(text: str) -> Action:
    """eXtreme Gammon's `checkers/cube`, as GNU Backgammon reads it: `-1` is a 2 that the left player owns."""
    parts = _SET_UP.fullmatch(text)
    if parts is None:
        return impossible("a set-up position is written like Set Pos=-b----E-C---eE---c-e----B-/0")
    try:
        sides = read_checkers(parts[1], capitals=0)
    except Refusal as refusal:
        return refusal
    turns = int(parts[3])
    return SetUp(sides, 1 << turns, CENTRED if not turns else 0 if parts[2] else 1)
