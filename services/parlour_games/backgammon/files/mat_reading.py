"""Reading a match file, as JellyFish first wrote them and most programs and sites still do, or a .gam.

A match is one record. So is each money game, unless the file's options give the length of a session.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from parlour_games.backgammon.files.mat_rows import MAX_ROW_LENGTH, ROW, SET_POS, Rows, read_set_pos
from parlour_games.backgammon.files.replaying import records_of
from parlour_games.backgammon.files.transcript import (
    GAME_ID,
    NAME_TAGS,
    START_TAG,
    TIES_TAG,
    CubeAction,
    Entry,
    GameNotes,
    Points,
    SetUp,
    Transcript,
)
from parlour_games.backgammon.xgid import USUAL_CUBE_LIMIT
from parlour_kit import quoted, whole_number
from parlour_kit.engine.game import AnyGame
from parlour_kit.formats import Catalogue, Record, invalid, unsupported
from parlour_kit.records import tags

_FLAGS: Final = re.IGNORECASE | re.ASCII
_LENGTH: Final = re.compile(r"([0-9]{1,5})[ -]++points? ++match\b.*", _FLAGS)
_GAME: Final = re.compile(r"game ++[0-9]++", _FLAGS)
_SCORES: Final = re.compile(r"(.*?): *+([0-9]{1,7}) ++(.*): *+([0-9]{1,7})")
_TIE: Final = re.compile(r"([0-9]{1,3}):([1-6])\2")
_VARIATIONS: Final = ("", "backgammon", "standard", "nackgammon")


def read_matches(catalogue: Catalogue, _: AnyGame | None, lines: Iterable[str]) -> Iterator[Record]:
    reader = _Reader(catalogue[GAME_ID])
    for number, line in enumerate(lines, 1):
        reader.read(number, line)
        while reader.finished:
            yield from records_of(reader.finished.pop(0))
    reader.end_match()
    for transcript in reader.finished:
        yield from records_of(transcript)


def options_in(header: Mapping[str, str], length: int) -> dict[str, str]:
    """What the usual tags say. In a match, sites leave the tags of money play on to no effect."""
    options = {"points": str(length)}
    if tags.find(header, "Crawford").lower() == "off":
        options["crawford"] = "false"
    if tags.find(header, "Variation").lower() == "nackgammon":
        options["start"] = "nackgammon"
    limit = whole_number(tags.find(header, "CubeLimit"), 1, USUAL_CUBE_LIMIT - 1) or 0
    if limit == 1:
        options["cube"] = "false"
    if not length:
        if limit > 1 and limit.bit_count() == 1:
            options["cube_limit"] = str(limit)
        if tags.find(header, "Jacoby").lower() == "on":
            options["jacoby"] = "true"
        if tags.find(header, "Beaver").lower() == "on" and limit != 1:
            options["beavers"] = "1"
    return options


class _Reader:
    def __init__(self, game: AnyGame) -> None:
        self.finished: list[Transcript] = []
        self._game = game
        self._begin_match()

    def _begin_match(self) -> None:
        self._transcript = Transcript(self._game)
        self._length: int | None = None
        self._has_games = self._awaits_scores = self._is_gam = self._follows_a_game = False
        self._names: tuple[str, str] | None = None
        self._rows = Rows(NAME_TAGS)
        self._last_aside = ""

    def end_match(self) -> None:
        transcript = self._transcript
        if self._length == 0 and transcript.games:
            self._find_automatic_doubles(None)
        # A money session may close with the heading of a game that was never played.
        is_empty = not transcript.header.error and not any(game.entries for game in transcript.games)
        if (self._has_games or self._length is not None) and not (self._follows_a_game and is_empty):
            self.finished.append(transcript)
        self._begin_match()

    def read(self, number: int, line: str) -> None:
        text = line.strip()
        words = " ".join(text.split()) if len(line) <= MAX_ROW_LENGTH else ""
        if set_pos := SET_POS.fullmatch(words):
            self._set_pos(Entry(number, 0, text, read_set_pos(set_pos[1])))
        elif text.startswith((";", "#", "[")):
            if tag := tags.read_tag(text.lstrip(";# \t")):
                if self._has_games or (self._length is not None and tag[0] in self._transcript.header.tags):
                    self.end_match()
                self._transcript.header.tag(number, tag[0], tag[1])
        elif not words:
            if text and self._has_games:
                self._fail(number, text, f"a row has at most {MAX_ROW_LENGTH} characters")
        elif length := _LENGTH.fullmatch(words):
            if self._has_games or self._length is not None:
                self.end_match()
            self._set_length(number, int(length[1]))
        elif _GAME.fullmatch(words):
            self._begin_game(number)
        else:
            self._row(number, line.expandtabs().replace("\xa0", " "))

    def _fail(self, line: int, text: str, message: str) -> None:
        self._transcript.header.fail(line, text, invalid(message))

    def _set_length(self, line: int, length: int) -> None:
        transcript, header = self._transcript, self._transcript.header
        self._length, transcript.line = length, line
        transcript.options = options_in(header.tags, length) | tags.read_options(header.tags)
        variation = tags.find(header.tags, "Variation")
        if variation.lower() not in _VARIATIONS:
            message = f"the Variation is {quoted(variation)}, which is not played here"
            header.fail(line, "", unsupported(message))

    def _set_pos(self, entry: Entry) -> None:
        if self._transcript.games and not self._awaits_scores:
            self._transcript.add(entry)
        else:
            self._fail(entry.line, entry.text, "a Set Pos line belongs under its game's line of scores")

    def _begin_game(self, line: int) -> None:
        if self._length is None:
            self._fail(line, "", "a line such as '7 point match' must come before the first game")
        self._has_games = self._awaits_scores = True

    def _row(self, line: int, row: str) -> None:
        text = row.strip()
        is_row = ROW.match(text) is not None
        if text.startswith("1)") and (self._is_gam or (self._length is None and not self._has_games)):
            self._begin_gam(line)
        elif is_row and not self._has_games:
            self._begin_game(line)
        self._last_aside = "" if is_row else text
        if self._awaits_scores:
            self._read_scores(line, text)
        elif self._has_games:
            for entry in self._rows.entries(line, row):
                self._transcript.add(entry)

    def _begin_gam(self, line: int) -> None:
        """A lone game, with no heading but the players' names."""
        heading = self._last_aside
        if self._is_gam:
            self.end_match()
        self._has_games = self._is_gam = True
        self._set_length(line, 0)
        scores = _SCORES.fullmatch(heading)
        names = [scores[1], scores[3]] if scores else re.split(" {2,}", heading)
        if len(names) == 2:
            self._name_players(line, (names[0].strip(), names[1].strip()))
        self._transcript.header.warn(line, "", "no match length is given, so this is read as a money game")
        self._transcript.begin(GameNotes(line, heading, (0, 0)))

    def _read_scores(self, line: int, text: str) -> None:
        found = _SCORES.fullmatch(text)
        scores = (int(found[2]), int(found[4])) if found else None
        self._awaits_scores = False
        if self._length == 0 and self._transcript.games:
            self._end_money_game(line, text, scores)
        if self._length == 0 and "games" not in self._transcript.options:
            self._next_record(line)
        if found is None or scores is None:
            self._fail(line, text, "a game begins with the score, as in 'Ann : 0    Bob : 0'")
            return
        self._name_players(line, (found[1].strip(), found[3].strip()))
        transcript = self._transcript
        ties = _TIE.findall(tags.find(transcript.header.tags, TIES_TAG))
        thrown = [int(face) for game, face in ties if int(game) == len(transcript.games) + 1]
        transcript.begin(GameNotes(line, text, scores, ties=list(thrown)))

    def _end_money_game(self, line: int, text: str, next_scores: tuple[int, int] | None) -> None:
        before = self._transcript.games[-1].scores
        gains = [new - old for new, old in zip(next_scores or before, before, strict=True)]
        result = Points(gains.index(max(gains)), max(gains)) if min(gains) == 0 < max(gains) else None
        self._find_automatic_doubles(result)
        if result:
            self._transcript.add(Entry(line, 0, text, result, is_aside=True))

    def _next_record(self, line: int) -> None:
        previous = self._transcript
        if not previous.games and not (self._follows_a_game and previous.header.error):
            return
        self.end_match()
        self._transcript.header.tags.update(tags.without(previous.header.tags, START_TAG, TIES_TAG))
        self._has_games = self._follows_a_game = True
        self._set_length(line, 0)

    def _find_automatic_doubles(self, result: Points | None) -> None:
        """No program writes them down, but they show in the first double or in the next game's score."""
        game, header = self._transcript.games[-1], self._transcript.header.tags
        actions = [entry.action for entry in game.entries]
        if game.ties or tags.find(header, START_TAG) or any(isinstance(each, SetUp) for each in actions):
            return
        offer = next((each.value for each in actions if isinstance(each, CubeAction)), 0)
        won = next((each.points for each in actions if isinstance(each, Points)), 0)
        if offer > 2 and offer.bit_count() == 1:
            game.ties = [None] * (offer.bit_length() - 2)
        elif result and won and result.points % won == 0 and (cube := result.points // won).bit_count() == 1:
            # GNU Backgammon writes a game's rows as if its cube had begun on 1.
            game.ties = [None] * (cube.bit_length() - 1)
            game.entries = [_scaled(entry, cube) for entry in game.entries]

    def _name_players(self, line: int, names: tuple[str, str]) -> None:
        header = self._transcript.header
        if names[0] != names[1] and self._names == names[::-1]:
            self._fail(line, "", "the players have changed columns")
        if self._names:
            return
        self._names, self._rows = names, Rows(names)
        if names[0] != names[1] and tuple(header.tags.get(tag) for tag in NAME_TAGS) == names[::-1]:
            # Some programs number the players from the right.
            other = dict(zip(NAME_TAGS, reversed(NAME_TAGS), strict=True))
            header.tags = {other.get(tag[:8], tag[:8]) + tag[8:]: value for tag, value in header.tags.items()}
        for tag, name in zip(NAME_TAGS, names, strict=True):
            if tag not in header.tags:
                header.tag(line, tag, name)


def _scaled(entry: Entry, cube: int) -> Entry:
    action = entry.action
    if isinstance(action, CubeAction):
        return entry._replace(action=action._replace(value=action.value * cube))
    if isinstance(action, Points):
        return entry._replace(action=action._replace(points=action.points * cube))
    return entry
