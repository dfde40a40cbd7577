"""OpenGammon's position ID, which is only read. Its White is seat 0.

white checkers:black checkers:cube:dice:who acted last:stage:white score:black score:match length
"""

import re
from typing import Final

from parlour_games.backgammon.checkers import BAR, OFF, Side
from parlour_games.backgammon.match import CENTRED, NO_DICE, Match, Phase, Rules, after_word, new_game
from parlour_games.backgammon.possible import check_length, check_play_goes_on, side_of
from parlour_kit import impossible

_EXAMPLE: Final = "11ccccchhhjjjjj:66666888dddddoo:N0N:31:B:R:0:0:7"
_MARK: Final = re.compile(r"(?i:ogid ?[=:] ?)?([0-9a-q]*+:[0-9a-q]*+:[A-Z?][0-9][A-Z](?::\S*+)?)")
_FIELDS: Final = re.compile(
    r"([^:]*):([^:]*):([WBND?])([0-9])([NOT]):([1-6]{2}|):([WB]):(I[WB]|[RCDA]|)"
    r":([0-9]{0,5}):([0-9]{0,5}):([0-9]{0,5})([CL]?):[0-9]*:(?:15)?:*"
)
_OWNERS: Final = {"W": 0, "B": 1}
_BORNE_OFF: Final = "q"


def has_ogid(text: str) -> bool:
    return _MARK.fullmatch(text) is not None


def read_ogid(rules: Rules, text: str) -> Match:
    """The fields after the fifth may be left out. A match length replaces that of `rules`."""
    fields = _FIELDS.fullmatch(_MARK.sub(r"\1", text) + ":" * 10)
    if fields is None:
        raise impossible(f"an OGID is read if it shows whose turn it is in a game in play, like {_EXAMPLE}")
    white, black, owner, log_cube, action, dice, actor, stage, *scores, length, game = fields.groups()
    check_length(int(length or 0), "the OGID")
    rules = rules._replace(length=int(length)) if length else rules
    is_offer = action == "O" or stage == "D"
    roll = (int(max(dice)), int(min(dice))) if dice and not is_offer and stage != "C" else NO_DICE
    match = Match(
        rules,
        scores=(int(scores[0] or 0), int(scores[1] or 0)) if rules.keeps_score else (0, 0),
        crawford_game=game == "C",
        phase=Phase.TO_ROLL if roll == NO_DICE else Phase.TO_PLAY,
        sides=_sides(white, black),
        roller=_OWNERS[actor] if is_offer else 1 - _OWNERS[actor],
        dice=roll,
        cube=1 << int(log_cube),
        cube_owner=_OWNERS.get(owner, CENTRED),
    )
    if stage.startswith("I") and not dice:
        opening = new_game(rules, match.scores, match.crawford_game)
        if opening.sides != match.sides:
            raise impossible("the OGID is of a game that has not begun, but its checkers have moved")
        match = opening
    match = after_word(match, "double") if is_offer else match
    check_play_goes_on(match, "the OGID")
    return match


def _sides(white: str, black: str) -> tuple[Side, Side]:
    """A checker is its point's number as Black counts, in base 26. White's bar is 0, and Black's 25."""
    whites = [BAR - int(sign, 26) for sign in white.replace(_BORNE_OFF, "")]
    blacks = [int(sign, 26) for sign in black.replace(_BORNE_OFF, "")]
    first, second = (side_of([*map(side.count, range(1, BAR + 1))], "the OGID") for side in (whites, blacks))
    if OFF in whites + blacks or any(BAR - point in blacks for point in whites):
        raise impossible("the OGID puts a checker on a point or a bar that is the other side's")
    return first, second
