"""GNU Backgammon's own files. White is seat 0, and the points `a` to `x` are White's 1 to 24."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Final

from parlour_games.backgammon.checkers import BAR, CHECKERS, OFF, Side
from parlour_games.backgammon.files.replaying import records_of
from parlour_games.backgammon.files.sgf_nodes import End, Node, read_nodes
from parlour_games.backgammon.files.transcript import (
    GAME_ID,
    NAME_TAGS,
    Action,
    CubeAction,
    Entry,
    GameNotes,
    Points,
    Resigns,
    Roll,
    SetUp,
    Transcript,
)
from parlour_games.backgammon.match import CENTRED, MAX_CUBE, MAX_GAMES
from parlour_kit import Refusal, impossible, malformed, quoted, whole_number
from parlour_kit.engine.game import AnyGame
from parlour_kit.formats import Catalogue, Record, invalid, unsupported

_COLOURS: Final = ("W", "B")
_TAGS: Final = {
    "PW": NAME_TAGS[0],
    "PB": NAME_TAGS[1],
    "WR": f"{NAME_TAGS[0]} Elo",
    "BR": f"{NAME_TAGS[1]} Elo",
    "EV": "Event",
    "RO": "Round",
    "PC": "Site",
    "DT": "EventDate",
    "AN": "Transcriber",
}
_OWNERS: Final = {"w": 0, "b": 1, "c": CENTRED, "n": CENTRED}
_ROLL: Final = re.compile(r"([0-9])([0-9])((?:[a-z]{2}){0,4})")
_RESULT: Final = re.compile(r"([WB])\+([0-9]{0,7})(?![0-9]).*", re.IGNORECASE)


def read_sgf(catalogue: Catalogue, _: AnyGame | None, lines: Iterable[str]) -> Iterator[Record]:
    """A match or a money session is one record."""
    match: _Match | None = None
    game: _Game | None = None
    for line, found in read_nodes(lines):
        if isinstance(found, End):
            if game:
                game.end(line, found)
            game = None
            continue
        if game is None:
            if match and not match.goes_on_with(found):
                yield from match.records()
                match = None
            match = match or _Match(catalogue[GAME_ID], found)
            game = match.begin_game(found)
        game.add(found)
    if match:
        yield from match.records()


def _match_info(root: Node) -> dict[str, str]:
    return dict(value.strip().partition(":")[::2] for value in root.properties.get("MI", ()))


def _rules(root: Node) -> list[str]:
    return root.value("RU").lower().split(":")


def _heading(root: Node) -> tuple[str, ...]:
    """What all the games of one match have in common."""
    lasting = [rule for rule in _rules(root) if rule != "crawfordgame"]
    return root.value("PW"), root.value("PB"), _match_info(root).get("length", "0"), *lasting


class _Match:
    def __init__(self, game: AnyGame, root: Node) -> None:
        self._heading = _heading(root)
        self._transcript = transcript = Transcript(game)
        header, transcript.line = transcript.header, root.line
        for name, tag in _TAGS.items():
            if value := root.value(name):
                header.tag(root.line, tag, value.replace("-", ".") if name == "DT" else value)
        rules, length = _rules(root), _match_info(root).get("length", "0")
        self._is_money = length == "0"
        transcript.options = {
            "points": length,
            "cube": str("nocube" not in rules).lower(),
            "crawford": str(self._is_money or "crawford" in rules).lower(),
            "jacoby": str(self._is_money and "jacoby" in rules).lower(),
            "start": "nackgammon" if "nackgammon" in rules else "standard",
        }
        if root.value("GM") != "6":
            header.fail(root.line, "", unsupported("this SGF game is not backgammon, which is GM[6]"))
        elif any(rule.startswith("hypergammon") for rule in rules):
            header.fail(root.line, "", unsupported("Hypergammon is not played here"))

    def goes_on_with(self, root: Node) -> bool:
        is_full = self._is_money and len(self._transcript.games) == MAX_GAMES
        return _match_info(root).get("game", "0") != "0" and _heading(root) == self._heading and not is_full

    def begin_game(self, root: Node) -> "_Game":
        info = _match_info(root)
        white, black = (whole_number(info.get(name, "0"), 0, 10**7) for name in ("ws", "bs"))
        if white is None or black is None:
            self._transcript.header.fail(root.line, "", invalid("the score in MI is not a number"))
        scores = (white or 0, black or 0)
        text = "MI[ws:{}][bs:{}]".format(*scores)
        notes = GameNotes(root.line, text, scores, is_crawford="crawfordgame" in _rules(root))
        cube = whole_number(root.value("CV"), 2, MAX_CUBE) or 0
        if self._is_money and cube.bit_count() == 1 and "CP" not in root.properties:
            notes.ties = [None] * (cube.bit_length() - 1)
            del root.properties["CV"]
        self._transcript.begin(notes)
        return _Game(self._transcript, root)

    def records(self) -> list[Record]:
        if self._is_money:
            self._transcript.options["games"] = str(len(self._transcript.games) or 1)
        return records_of(self._transcript)


class _Game:
    """An edit takes several nodes, and dice may be set and set again, so both wait for the next move."""

    def __init__(self, transcript: Transcript, root: Node) -> None:
        self._transcript = transcript
        self._root = root
        self._set_up, self._set_up_line = SetUp(), 0
        self._roller = 0
        self._dice: Entry | None = None

    def add(self, node: Node) -> None:
        if node.value("PL").upper() in _COLOURS:
            self._roller = _COLOURS.index(node.value("PL").upper())
        try:
            if edits := _edits(node):
                self._set_up, self._set_up_line = self._set_up._replace(**edits), node.line
        except Refusal as refusal:
            self._transcript.add(Entry(node.line, 0, "", refusal))
        if dice := _ROLL.fullmatch(node.value("DI")):
            unplayed = Roll((int(dice[1]), int(dice[2])), "?")
            self._dice = Entry(node.line, self._roller, f"DI[{dice[0]}]", unplayed)
        for seat, colour in enumerate(_COLOURS):
            if colour in node.properties:
                text = f"{colour}[{node.value(colour)}]"
                self._enter(Entry(node.line, seat, text, _move(node.value(colour), seat)))
                self._dice = None

    def end(self, line: int, end: End) -> None:
        if end is End.CUT_SHORT:
            why = "the game is cut short: its brackets do not close"
            self._transcript.header.fail(line, "", invalid(why))
        self._enter(self._dice if self._dice and self._dice.seat == self._roller else None)
        if result := _RESULT.fullmatch(self._root.value("RE")):
            winner = _COLOURS.index(result[1].upper())
            action = Points(winner, int(result[2])) if result[2] else Resigns(False)
            self._enter(Entry(self._root.line, 0, f"RE[{result[0]}]", action))

    def _enter(self, entry: Entry | None) -> None:
        if self._set_up != SetUp():
            self._transcript.add(Entry(self._set_up_line, 0, "", self._set_up._replace(roller=self._roller)))
            self._set_up = SetUp()
        if entry:
            self._transcript.add(entry)


def _move(text: str, seat: int) -> Action:
    if text.lower() in ("double", "take", "drop"):
        return CubeAction(text.lower())
    roll = _ROLL.fullmatch(text)
    if roll is None:
        return malformed(text, "a move is dice and pairs of points, like 31hefe, or double, take or drop")
    points = [_point(letter, seat) for letter in roll[3]]
    play = " ".join(f"{source}/{target}" for source, target in zip(points[::2], points[1::2], strict=True))
    return Roll((int(roll[1]), int(roll[2])), play)


def _point(letter: str, seat: int) -> int:
    number = ord(letter) - ord("a") + 1
    return OFF if letter == "z" else BAR if letter == "y" else BAR - number if seat else number


def _edits(node: Node) -> dict[str, Any]:
    """The fields of `SetUp` that a node changes."""
    edits: dict[str, Any] = {}
    if node.properties.keys() & {"AE", "AW", "AB"}:
        if node.value("AE") != "a:y":
            raise impossible("a set-up position must first clear the whole board, with AE[a:y]")
        sides = _side(node, 0), _side(node, 1)
        if any(sides[0][point] and sides[1][BAR - point] for point in range(1, BAR)):
            raise impossible("the set-up position puts both sides on one point")
        edits["sides"] = sides
    if "CV" in node.properties:
        edits["cube"] = whole_number(node.value("CV"), 1, MAX_CUBE) or 0
        if edits["cube"].bit_count() != 1:
            raise impossible(f"a cube cannot show {quoted(node.value('CV'))}")
    if "CP" in node.properties:
        if node.value("CP") not in _OWNERS:
            raise impossible(f"the cube's place is w, b or c, not {quoted(node.value('CP'))}")
        edits["cube_owner"] = _OWNERS[node.value("CP")]
    return edits


def _side(node: Node, seat: int) -> Side:
    letters = [letter for letter in node.properties.get("A" + _COLOURS[seat], ()) if letter]
    if len(letters) > CHECKERS or not all(len(letter) == 1 and "a" <= letter <= "z" for letter in letters):
        raise impossible(f"a side is set up as at most {CHECKERS} checkers, each a letter from a to z")
    points = [_point(letter, seat) for letter in letters] + [OFF] * (CHECKERS - len(letters))
    return tuple(points.count(point) for point in range(BAR + 1))
