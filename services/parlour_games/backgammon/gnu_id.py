"""GNU Backgammon's Position ID and Match ID. Both are little-endian bit strings in Base64."""

import binascii
import re
from typing import Final, NamedTuple

from parlour_games.backgammon.checkers import BAR, CHECKERS, OFF, Side
from parlour_games.backgammon.match import (
    CENTRED,
    ENDINGS,
    MAX_CUBE,
    NO_DICE,
    Match,
    Phase,
    Rules,
    by_seat,
    new_game,
)
from parlour_games.backgammon.possible import check_ending, check_length, check_play_goes_on, side_of
from parlour_games.backgammon.xgid import EXAMPLE
from parlour_kit import impossible

MAX_SCORE: Final = (1 << 15) - 1
"""The most that a Match ID can show."""

_POSITION: Final = r"(?:position[ -]?id ?[:=] ?)?(?P<position>[a-z0-9+/]{14})"
_MATCH: Final = r"(?:match[ -]?id ?[:=] ?)?(?P<match>[a-z0-9+/]{12})"
_JOINT: Final = r"(?: ?[:,] ?| )"
_ORDERS: Final = [
    re.compile(rf"(?:gnu ?bg ?id ?[:= ] ?|gnu backgammon )?{ids}", re.IGNORECASE | re.ASCII)
    for ids in (f"{_POSITION}(?:{_JOINT}{_MATCH})?", f"{_MATCH}{_JOINT}{_POSITION}")
]
_GAME_STATES: Final = {Phase.OPENING: 0, Phase.BORNE_OFF: 2, Phase.RESIGNED: 3, Phase.DROPPED: 4}
_PHASES: Final = {number: phase for phase, number in _GAME_STATES.items()}
_PLAYING: Final = 1
_NO_OWNER: Final = 3
_RUNS: Final = ["0" + "1" * count for count in range(CHECKERS + 1)]


class _Fields(NamedTuple):
    """A Match ID, from its lowest bit up."""

    log_cube: int
    cube_owner: int
    roller: int
    crawford_game: int
    game_state: int
    to_decide: int
    doubled: int
    resignation: int
    first_die: int
    second_die: int
    length: int
    first_score: int
    second_score: int
    no_jacoby: int


_WIDTHS: Final = (4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1)


def write_ids(match: Match) -> str:
    return f"{position_id(match.mine, match.theirs)}:{_match_id(match)}"


def position_id(mine: Side, theirs: Side) -> str:
    """From the lowest bit: their points, then the roller's, each a 1 for every checker and then a 0."""
    bits = "".join([_RUNS[count] for count in mine[:OFF:-1] + theirs[:OFF:-1]])
    return _to_base64(int(bits, 2), 10)


def read_ids(rules: Rules, text: str) -> Match:
    """A Match ID's length replaces that of `rules`, and its Jacoby rule or beaver is added to them."""
    ids = _ORDERS[0].fullmatch(text) or _ORDERS[1].fullmatch(text)
    if ids is None:
        raise impossible(
            "a position is a GNU Position ID of 14 characters, with or without a colon and a Match ID of 12,"
            f" like 4HPwATDgc/ABMA:cAkAAAAAAAAE, or else an XGID, like {EXAMPLE}"
        )
    mine, theirs = _read_position_id(ids["position"])
    if ids["match"]:
        match = _read_match_id(rules, ids["match"], mine, theirs)
    else:
        match = Match(rules, phase=Phase.TO_ROLL, sides=(mine, theirs))
    (check_ending if match.phase in ENDINGS else check_play_goes_on)(match, "the Match ID")
    return match


def _to_base64(number: int, size: int) -> str:
    return binascii.b2a_base64(number.to_bytes(size, "little"), newline=False).decode().rstrip("=")


def _from_base64(text: str) -> int:
    return int.from_bytes(binascii.a2b_base64(text + "=="), "little")


def _read_position_id(text: str) -> tuple[Side, Side]:
    counts = [len(run) for run in f"{_from_base64(text):080b}"[::-1].split("0")]
    theirs, mine = (side_of(counts[at : at + BAR], "the Position ID") for at in (0, BAR))
    if any(counts[2 * BAR :]):
        raise impossible("the Position ID has checkers beyond the last point")
    for point in range(1, BAR):
        if mine[point] and theirs[BAR - point]:
            raise impossible(f"the Position ID puts both sides on the roller's {point}-point")
    return mine, theirs


def _match_id(match: Match) -> str:
    fields = _Fields(
        log_cube=match.cube.bit_length() - 1,
        cube_owner=_NO_OWNER if match.cube_owner == CENTRED else match.cube_owner,
        roller=match.roller,
        crawford_game=int(match.crawford_game),
        game_state=_GAME_STATES.get(match.phase, _PLAYING),
        to_decide=match.to_decide,
        doubled=int(match.phase is Phase.DOUBLED),
        resignation=match.resignation,
        first_die=match.dice[0],
        second_die=match.dice[1],
        length=match.rules.length,
        first_score=min(match.scores[0], MAX_SCORE),
        second_score=min(match.scores[1], MAX_SCORE),
        no_jacoby=int(bool(match.rules.length) or not match.rules.jacoby),
    )
    key = shift = 0
    for value, width in zip(fields, _WIDTHS, strict=True):
        key |= value << shift
        shift += width
    return _to_base64(key, 9)


def _read_fields(text: str) -> _Fields:
    key, values = _from_base64(text), []
    for width in _WIDTHS:
        values.append(key & ((1 << width) - 1))
        key >>= width
    fields = _Fields(*values)
    if key or fields.cube_owner == 2 or fields.game_state > max(_PHASES):
        raise impossible("the Match ID is not one that GNU Backgammon writes")
    check_length(fields.length, "the Match ID")
    if 1 << fields.log_cube > MAX_CUBE:
        raise impossible(f"the Match ID has a cube above {MAX_CUBE}")
    dice = (fields.first_die, fields.second_die)
    if dice != NO_DICE and not 1 <= min(dice) <= max(dice) <= 6:
        raise impossible("the Match ID has a die that does not show 1 to 6")
    return fields


def _read_match_id(rules: Rules, text: str, mine: Side, theirs: Side) -> Match:
    fields = _read_fields(text)
    # In a match the flag means nothing: IDs older than the flag have it clear.
    rules = rules._replace(
        length=fields.length, jacoby=rules.jacoby or not (fields.length or fields.no_jacoby)
    )
    scores = (fields.first_score, fields.second_score)
    dice = (max(fields.first_die, fields.second_die), min(fields.first_die, fields.second_die))
    shown = Match(
        rules,
        sides=by_seat(fields.roller, mine, theirs),
        roller=fields.roller,
        cube=1 << fields.log_cube,
        cube_owner=CENTRED if fields.cube_owner == _NO_OWNER else fields.cube_owner,
    )
    phase = _PHASES.get(fields.game_state)
    if phase in ENDINGS and max(scores) >= rules.length:
        played = rules.games if rules.games > 1 else 0
        return shown._replace(scores=scores, phase=_PHASES[fields.game_state], games_played=played)
    fresh = new_game(rules, scores if rules.keeps_score else (0, 0), bool(fields.crawford_game))
    if phase in ENDINGS:
        return fresh
    if phase is Phase.OPENING and mine == theirs == rules.start and dice == NO_DICE:
        return fresh._replace(cube=min(shown.cube, 1 << rules.automatic_doubles))
    if fields.doubled and (dice != NO_DICE or fields.resignation):
        raise impossible("the Match ID has a double on offer together with dice or a resignation")
    redoubles = _redoubles(fields)
    match = shown._replace(
        rules=rules._replace(beavers=max(rules.beavers, redoubles)),
        scores=fresh.scores,
        crawford_game=fresh.crawford_game,
        phase=Phase.DOUBLED if fields.doubled else Phase.TO_ROLL if dice == NO_DICE else Phase.TO_PLAY,
        dice=dice,
        resignation=fields.resignation,
        redoubles=redoubles,
    )
    if match.to_decide != fields.to_decide:
        raise impossible("the Match ID gives the turn to the wrong player")
    return match


def _redoubles(fields: _Fields) -> int:
    """A double is on offer while the other side owns the cube only after a beaver or a raccoon."""
    if not fields.doubled or fields.length or fields.cube_owner != 1 - fields.roller:
        return 0
    return 1 if fields.to_decide == fields.roller else 2
