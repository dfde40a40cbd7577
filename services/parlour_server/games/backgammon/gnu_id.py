"""GNU Backgammon's Position ID and Match ID. Both are little-endian bit strings in Base64."""

import binascii
import re
from typing import Final, NamedTuple

from parlour_server.engine.errors import impossible
from parlour_server.games.backgammon.checkers import BAR, CHECKERS, HOME, OFF, START, Side
from parlour_server.games.backgammon.match import (
    CENTRED,
    ENDINGS,
    MAX_CUBE,
    MAX_LENGTH,
    NO_DICE,
    Match,
    Phase,
    Rules,
    by_seat,
    why_no_double,
)

_IDS: Final = re.compile(
    r"(?:(?:position|gnubg) ?id ?: ?)?([a-z0-9+/]{14})(?:(?: ?: ?| | match ?id ?: ?)([a-z0-9+/]{12}))?",
    re.IGNORECASE | re.ASCII,
)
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
    """A Match ID brings its own match length, which replaces that of `rules`."""
    ids = _IDS.fullmatch(text)
    if ids is None:
        raise impossible(
            "a position is a GNU Position ID of 14 characters, with or without a colon and a Match ID of 12,"
            " like 4HPwATDgc/ABMA:cAkAAAAAAAAA"
        )
    mine, theirs = _read_position_id(ids[1])
    if ids[2]:
        match = _read_match_id(rules, ids[2], mine, theirs)
    else:
        match = Match(rules, phase=Phase.TO_ROLL, sides=(mine, theirs))
    if match.phase in ENDINGS:
        _check_ending(match)
    else:
        _check_play_goes_on(match)
    return match


def _to_base64(number: int, size: int) -> str:
    return binascii.b2a_base64(number.to_bytes(size, "little"), newline=False).decode().rstrip("=")


def _from_base64(text: str) -> int:
    return int.from_bytes(binascii.a2b_base64(text + "=="), "little")


def _read_position_id(text: str) -> tuple[Side, Side]:
    counts = [len(run) for run in f"{_from_base64(text):080b}"[::-1].split("0")]
    others, rollers = counts[:BAR], counts[BAR : 2 * BAR]
    if sum(others) > CHECKERS or sum(rollers) > CHECKERS:
        raise impossible(f"the Position ID gives a side more than {CHECKERS} checkers")
    if any(counts[2 * BAR :]):
        raise impossible("the Position ID has checkers beyond the last point")
    mine, theirs = (CHECKERS - sum(rollers), *rollers), (CHECKERS - sum(others), *others)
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
        first_score=match.scores[0],
        second_score=match.scores[1],
        no_jacoby=1,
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
    if fields.length > MAX_LENGTH:
        raise impossible(f"the Match ID has a match to {fields.length} points; the longest is {MAX_LENGTH}")
    if 1 << fields.log_cube > MAX_CUBE:
        raise impossible(f"the Match ID has a cube above {MAX_CUBE}")
    dice = (fields.first_die, fields.second_die)
    if dice != NO_DICE and not 1 <= min(dice) <= max(dice) <= 6:
        raise impossible("the Match ID has a die that does not show 1 to 6")
    return fields


def _read_match_id(rules: Rules, text: str, mine: Side, theirs: Side) -> Match:
    fields = _read_fields(text)
    rules = rules._replace(length=fields.length)
    scores = (fields.first_score, fields.second_score)
    dice = (max(fields.first_die, fields.second_die), min(fields.first_die, fields.second_die))
    table = Match(
        rules,
        sides=by_seat(fields.roller, mine, theirs),
        roller=fields.roller,
        cube=1 << fields.log_cube,
        cube_owner=CENTRED if fields.cube_owner == _NO_OWNER else fields.cube_owner,
    )
    phase = _PHASES.get(fields.game_state)
    if phase in ENDINGS and max(scores) >= rules.length:
        return table._replace(scores=scores, phase=_PHASES[fields.game_state])
    # The running total of a money session is no part of one game.
    new_game = Match(rules, scores if rules.length else (0, 0), bool(fields.crawford_game))
    if phase in ENDINGS or (phase is Phase.OPENING and mine == theirs == START and dice == NO_DICE):
        return new_game
    if fields.doubled and (dice != NO_DICE or fields.resignation):
        raise impossible("the Match ID has a double on offer together with dice or a resignation")
    match = table._replace(
        scores=new_game.scores,
        crawford_game=new_game.crawford_game,
        phase=Phase.DOUBLED if fields.doubled else Phase.TO_ROLL if dice == NO_DICE else Phase.TO_PLAY,
        dice=dice,
        resignation=fields.resignation,
    )
    if match.to_decide != fields.to_decide:
        raise impossible("the Match ID gives the turn to the wrong player")
    return match


def _check_ending(match: Match) -> None:
    if min(match.scores) >= max(match.rules.length, 1) or not any(match.scores):
        raise impossible("the Match ID says that play is over, but its score shows no single winner")
    winner = match.scores.index(max(match.scores))
    borne_off = [seat for seat in (0, 1) if match.sides[seat][OFF] == CHECKERS]
    if borne_off != ([winner] if match.phase is Phase.BORNE_OFF else []):
        raise impossible("the board does not show the ending that the Match ID gives")


def _check_play_goes_on(match: Match) -> None:
    rules = match.rules
    if CHECKERS in (match.mine[OFF], match.theirs[OFF]):
        raise impossible("a side has borne off all its checkers, so the game is already over")
    if all(side[BAR] and min(side[1 : HOME + 1]) > 1 for side in match.sides):
        raise impossible("both sides are on the bar against closed boards, so neither could ever move")
    if rules.length and max(match.scores) >= rules.length:
        raise impossible("the Match ID has a game in play after the match was won")
    if not rules.cube and match.cube > 1:
        raise impossible("the Match ID has a turned cube, but the option cube is false")
    if match.crawford_game and not rules.crawford:
        raise impossible("the Match ID has a Crawford game, but the option crawford is false")
    if match.crawford_game and (rules.length - 1 not in match.scores or match.cube > 1):
        raise impossible("a Crawford game needs a side one point from winning, and the cube on 1")
    if match.phase is Phase.DOUBLED and why_no_double(match):
        raise impossible(f"the Match ID has a double on offer, but {why_no_double(match)}")
