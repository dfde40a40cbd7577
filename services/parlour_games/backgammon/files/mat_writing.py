"""Writing a match file, in the layout that GNU Backgammon writes.

GNU Backgammon reads neither automatic doubles nor the `Jacoby` tag. So where a money session's last game
depends on them, the file closes with the heading of one more game, which carries the final score.
"""

import re
from typing import Final

from parlour_games.backgammon.checkers import OFF, START, hits
from parlour_games.backgammon.files.mat_reading import options_in
from parlour_games.backgammon.files.transcript import NAME_TAGS, START_TAG, TIES_TAG, opening
from parlour_games.backgammon.match import CENTRED, CUBE_WORDS, ENDINGS, Match, Phase, before_offer
from parlour_games.backgammon.xgid import USUAL_CUBE_LIMIT, write_checkers
from parlour_kit import Dice, Outcome
from parlour_kit.engine.position import Played
from parlour_kit.formats import Record, unsupported
from parlour_kit.records import tags
from parlour_kit.records.replay import first_position, played_moves

_COLUMN: Final = 33
_NAME_LENGTH: Final = 24
_NOT_IN_A_NAME: Final = re.compile(r"[^\w.'-]+")
_UNPLAYED: Final = "????"


def write_match(record: Record, _: Outcome | None) -> str:
    first = first_position(record)
    start: Match = first.inner
    if start.resignation or start.phase in ENDINGS:
        raise unsupported("only JSON can hold a game that starts at an offer to resign, or already over")
    own = _rule_tags(record, start)
    if start != opening(start.rules, start.scores):
        own[START_TAG] = first.text
    # The tags hold the names exactly. Beside the score, other programs need them short and plain.
    names = [
        _NOT_IN_A_NAME.sub(" ", record.tags.get(tag, ""))[:_NAME_LENGTH].strip() or tag for tag in NAME_TAGS
    ]
    if names[0] == names[1]:
        names[1] += " 2"
    if (date := tags.find(record.tags, "Date")) and not tags.find(record.tags, "EventDate"):
        own["EventDate"] = date  # Backgammon programs read no other.
    sheet = _Sheet(names, start)
    for played in played_moves(record):
        sheet.add(played)
        if played.is_forfeit:
            own[tags.LAST_MOVE] = played.spelling
    if sheet.ties:
        own[TIES_TAG] = " ".join(sheet.ties)
    if record.position.rules_version > 1 and _gnu_would_misscore(record.position.inner, sheet.began_doubled):
        sheet.begin_game(record.position.inner)
    header = tags.without(record.tags, tags.OPTIONS, tags.LAST_MOVE, START_TAG, TIES_TAG, *own) | own
    lines = [*("; " + tag for tag in tags.write_tags(header)), "", f" {start.rules.length} point match"]
    return "\n".join([*lines, *(line.rstrip() for line in sheet.lines), "", ""])


def _rule_tags(record: Record, start: Match) -> dict[str, str]:
    """The usual tags, wherever the rules need one or one in the record would say something else."""
    rules = start.rules
    claimed = options_in(record.tags, rules.length)
    own = {"Variation": "Backgammon" if rules.start == START else "NackGammon"}
    own["Crawford"] = "On" if rules.crawford else "Off"
    if rules.jacoby or not rules.length:
        own["Jacoby"] = "On" if rules.jacoby else "Off"
    if rules.beavers or "beavers" in claimed:
        own["Beaver"] = "On" if rules.beavers else "Off"
    limit = min(rules.cube_limit, USUAL_CUBE_LIMIT) if rules.cube else 1
    if limit < USUAL_CUBE_LIMIT or claimed.keys() & {"cube", "cube_limit"}:
        own["CubeLimit"] = str(limit)
    return own | tags.write_options(record, apart_from=("points", "crawford"))


def _gnu_would_misscore(end: Match, began_doubled: bool) -> bool:
    """GNU Backgammon reads neither automatic doubles nor the Jacoby tag, but it trusts a game's heading."""
    if end.rules.length or end.phase not in ENDINGS:
        return False
    is_gammon = end.phase is Phase.BORNE_OFF and not all(side[OFF] for side in end.sides)
    return began_doubled or (is_gammon and end.cube_owner == CENTRED)


class _Sheet:
    """The games of a match, in two columns."""

    def __init__(self, names: list[str], start: Match) -> None:
        self.lines: list[str] = []
        self.ties: list[str] = []
        self._names = names
        self._games = 0
        self.begin_game(start)
        self.began_doubled = before_offer(start).cube > 1 and start.cube_owner == CENTRED
        if start.phase is not Phase.OPENING:
            self._set_up(start)

    def add(self, played: Played) -> None:
        before: Match = played.before.inner
        after: Match = played.after.inner
        move, seat = played.move, played.seat or 0
        if not self._in_game:
            self.begin_game(before)
        if isinstance(move, Dice) and after.phase is Phase.OPENING:
            self.ties.append(f"{self._games}:{move.first}{move.second}")
            self.began_doubled = True
        elif isinstance(move, Dice):
            self._enter_roll(after)
        elif isinstance(move, tuple):
            stars = hits(before.theirs, move)
            hops = [f"{hop[0]}/{hop[1]}{'*' * star}" for hop, star in zip(move, stars, strict=True)]
            self.lines[-1] = " ".join(hops).join(self.lines[-1].rsplit(_UNPLAYED, 1))
        elif move in CUBE_WORDS:
            self._enter(seat, f" {move.capitalize()}s => {2 * after.cube}")
        elif move in ("take", "drop"):
            if move == "drop" and before.redoubles == 1:
                # After `Beavers` and `Drops`, GNU Backgammon skips the next game's rolls.
                self.lines[-1] = self.lines[-1].replace("Beavers", "Doubles")
            self._enter(seat, f" {move.capitalize()}s")
        self._add_points(played)

    def begin_game(self, match: Match) -> None:
        self._games, self._rows = self._games + 1, 0
        self._right_is_free, self._in_game, self.began_doubled = False, True, False
        left, right = (f"{name} : {score}" for name, score in zip(self._names, match.scores, strict=True))
        self.lines += ["", f" Game {self._games}", f" {left:{_COLUMN + 3}} {right}"]

    def _add_points(self, played: Played) -> None:
        before: Match = played.before.inner
        outcome = played.after.outcome
        scores = outcome.scores if outcome else played.after.inner.scores
        for winner in (0, 1):
            if points := scores[winner] - before.scores[winner]:
                ends = outcome and (before.rules.length or played.is_forfeit)
                words = f"Wins {points} point{'s' * (points > 1)}{' and the match' if ends else ''}"
                # GNU Backgammon misreads a drop in the left column that has nothing beside it.
                if not (played.move == "drop" and winner):
                    self.lines.append("")
                self.lines[-1] = self.lines[-1].ljust(6 + _COLUMN * winner) + words
                self._in_game = False

    def _set_up(self, start: Match) -> None:
        """The board, and the entries that lead from it to the dice or the offer that is waiting."""
        board = before_offer(start)
        turns = 0 if board.cube_owner == CENTRED else board.cube.bit_length() - 1
        cube = turns if board.cube_owner else -turns
        self.lines.append(f"; Set Pos={write_checkers(board.sides, 0)}/{cube}")
        if start.phase is Phase.TO_PLAY:
            self._enter_roll(start)
        elif start.phase is Phase.DOUBLED:
            for count, word in enumerate(CUBE_WORDS[: start.redoubles + 1]):
                self._enter((start.roller + count) % 2, f" {word.capitalize()}s => {2 * board.cube << count}")

    def _enter_roll(self, match: Match) -> None:
        self._enter(match.roller, f"{match.dice[0]}{match.dice[1]}: {_UNPLAYED}")

    def _enter(self, seat: int, text: str) -> None:
        if not (seat and self._right_is_free):
            self._rows += 1
            self.lines.append(f"{self._rows:3}) ")
        self.lines[-1] = self.lines[-1].ljust(5 + _COLUMN * seat) + text
        self._right_is_free = not seat
