"""eXtreme Gammon's position ID. As in GNU Backgammon, its bottom player, in capitals, is seat 1.

XGID=checkers:cube:owner:turn:dice:bottom score:top score:rules:match length:cube limit
"""

import re
from typing import Final

from parlour_games.backgammon.checkers import BAR, OFF, Side
from parlour_games.backgammon.match import (
    CENTRED,
    CUBE_WORDS,
    NO_DICE,
    Match,
    Phase,
    Rules,
    after_word,
    before_offer,
    by_seat,
)
from parlour_games.backgammon.possible import check_length, check_play_goes_on, side_of
from parlour_kit import impossible, quoted

EXAMPLE: Final = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"
USUAL_CUBE_LIMIT: Final = 1024
"""What eXtreme Gammon, and the sites that follow it, write when no limit was agreed."""

_FLAGS: Final = re.IGNORECASE | re.ASCII
_MARK: Final = re.compile(r"xgid ?[=:] ?(\S*)|(?<!\S)([a-p-]{26}:\S*)", _FLAGS)
_FIELDS: Final = re.compile(
    r"([^:]*):([0-9]{1,2}):(0|-?1):(-?1):([1-6]{2}|00|[dbr]):([0-9]{1,5}):([0-9]{1,5}):([0-3]):([0-9]{1,5})"
    r"(?::([0-9]{1,2}))?[.,;]?",
    _FLAGS,
)
_CHECKERS: Final = re.compile(r"[a-p-][a-pA-P-]{24}[A-P-]")
_OWNERS: Final = {"0": CENTRED, "-1": 0, "1": 1}
_SIGNS: Final = {seat: sign for sign, seat in _OWNERS.items()}
_OFFERS: Final = "DBR"
"""A double, a beaver and a raccoon. The cube's fields are as they were before the double."""
_JACOBY, _BEAVERS = 1, 2


def has_xgid(text: str) -> bool:
    return _MARK.search(text) is not None


def read_xgid(rules: Rules, text: str) -> Match:
    """Words around it are passed over, since the program copies a diagram along with it."""
    found = {marked or bare for marked, bare in _MARK.findall(text)}
    if len(found) > 1:
        raise impossible("there are several XGIDs here; give one")
    fields = _FIELDS.fullmatch(found.pop())
    if fields is None:
        raise impossible(f"an XGID has the checkers and then nine fields, like {EXAMPLE}")
    checkers, log_cube, owner, turn, dice, bottom, top, flags, length, log_limit = fields.groups()
    offers = _OFFERS.find(dice.upper()) + 1
    rules = _with_its_rules(rules, int(length), int(flags), int(log_limit or 0), offers)
    roll = NO_DICE if offers else (int(max(dice)), int(min(dice)))
    match = Match(
        rules,
        scores=(int(top), int(bottom)) if rules.keeps_score else (0, 0),
        crawford_game=bool(rules.length and int(flags)),
        phase=Phase.TO_ROLL if roll == NO_DICE else Phase.TO_PLAY,
        sides=read_checkers(checkers, capitals=1),
        roller=_OWNERS[turn],
        dice=roll,
        cube=1 << int(log_cube),
        cube_owner=_OWNERS[owner],
    )
    for word in CUBE_WORDS[:offers]:
        match = after_word(match, word)
        check_play_goes_on(match, "the XGID")
    check_play_goes_on(match, "the XGID")
    return match


def write_xgid(match: Match) -> str:
    """It has no way to show an opening throw, an offer to resign, or a game that is over."""
    rules = match.rules
    dice = _OFFERS[match.redoubles] if match.phase is Phase.DOUBLED else "{}{}".format(*match.dice)
    limit = min(rules.cube_limit, max(USUAL_CUBE_LIMIT, 2 * match.cube))
    match = before_offer(match)
    fields = (
        write_checkers(match.sides, capitals=1),
        match.cube.bit_length() - 1,
        _SIGNS[match.cube_owner],
        _SIGNS[match.roller],
        dice,
        *reversed(match.scores),
        int(match.crawford_game) if rules.length else _JACOBY * rules.jacoby + _BEAVERS * bool(rules.beavers),
        rules.length,
        limit.bit_length() - 1,
    )
    return "XGID=" + ":".join(map(str, fields))


def read_checkers(letters: str, capitals: int) -> tuple[Side, Side]:
    """Both sides by seat, from one bar to the other. `A` is one checker of the seat `capitals`, `B` two."""
    if not _CHECKERS.fullmatch(letters):
        raise impossible(
            f"{quoted(letters)} is not a board: that is 26 letters or plain hyphens, from bar to bar"
        )
    large = [ord(letter) - ord("A") + 1 if letter.isupper() else 0 for letter in letters[1:]]
    small = [ord(letter) - ord("a") + 1 if letter.islower() else 0 for letter in letters[-2::-1]]
    return by_seat(capitals, side_of(large, "the board"), side_of(small, "the board"))


def write_checkers(sides: tuple[Side, Side], capitals: int) -> str:
    letters = ["-"] * (BAR + 1)
    for point in range(OFF + 1, BAR + 1):
        if count := sides[capitals][point]:
            letters[point] = chr(ord("A") + count - 1)
        if count := sides[1 - capitals][point]:
            letters[BAR - point] = chr(ord("a") + count - 1)
    return "".join(letters)


def _with_its_rules(rules: Rules, length: int, flags: int, log_limit: int, offers: int) -> Rules:
    check_length(length, "the XGID")
    if length and flags > 1:
        raise impossible("in a match, an XGID's field for the Crawford game is 0 or 1")
    if length:
        return rules._replace(length=length)
    limit = 1 << log_limit
    return rules._replace(
        length=0,
        jacoby=rules.jacoby or bool(flags & _JACOBY),
        beavers=max(rules.beavers, offers - 1, int(rules.cube and bool(flags & _BEAVERS))),
        cube_limit=min(limit, rules.cube_limit) if 1 < limit < USUAL_CUBE_LIMIT else rules.cube_limit,
    )
