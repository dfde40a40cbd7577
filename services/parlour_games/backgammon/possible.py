"""Whether a position that was read could occur. `source` names what gave it, such as `the XGID`."""

from collections.abc import Sequence

from parlour_games.backgammon.checkers import BAR, CHECKERS, HOME, OFF, Side
from parlour_games.backgammon.match import CENTRED, MAX_LENGTH, Match, Phase, why_no_double, why_no_redouble
from parlour_games.backgammon.words import PHRASES
from parlour_kit import impossible
from parlour_kit.engine.wording import as_clause


def check_length(length: int, source: str) -> None:
    if length > MAX_LENGTH:
        raise impossible(f"{source} has a match to {length} points; the longest is {MAX_LENGTH}")


def side_of(counts: Sequence[int], source: str) -> Side:
    """From the counts of its points and its bar. The rest of its checkers are off."""
    if sum(counts) > CHECKERS:
        raise impossible(f"{source} gives a side more than {CHECKERS} checkers")
    return (CHECKERS - sum(counts), *counts)


def check_ending(match: Match, source: str) -> None:
    rules, scores = match.rules, match.scores
    if not any(scores) or (rules.games == 1 and min(scores) >= max(rules.length, 1)):
        raise impossible(f"{source} says that play is over, but its score shows no single winner")
    # The last game of a money session need not go to the side that is ahead.
    last_winners = [seat for seat in (0, 1) if scores[seat] >= max(rules.length, 1)]
    borne_off = [seat for seat in (0, 1) if match.sides[seat][OFF] == CHECKERS]
    if borne_off not in ([[seat] for seat in last_winners] if match.phase is Phase.BORNE_OFF else [[]]):
        raise impossible(f"the board does not show the ending that {source} gives")


def check_play_goes_on(match: Match, source: str) -> None:
    rules = match.rules
    if CHECKERS in (match.mine[OFF], match.theirs[OFF]):
        raise impossible("a side has borne off all its checkers, so the game is already over")
    if all(side[BAR] and min(side[1 : HOME + 1]) > 1 for side in match.sides):
        raise impossible("both sides are on the bar against closed boards, so neither could ever move")
    if rules.length and max(match.scores) >= rules.length:
        raise impossible(f"{source} has a game in play after the match was won")
    if not rules.cube and match.cube > 1:
        raise impossible(f"{source} has a turned cube, but the option cube is false")
    if match.cube > rules.cube_limit:
        raise impossible(f"{source} has a cube above {rules.cube_limit}")
    if match.crawford_game and not rules.crawford:
        raise impossible(f"{source} has a Crawford game, but the option crawford is false")
    if match.crawford_game and (rules.length - 1 not in match.scores or match.cube > 1):
        raise impossible("a Crawford game needs a side one point from winning, and the cube on 1")
    if match.phase is Phase.DOUBLED and (why := _why_no_offer(match)):
        rule = as_clause(PHRASES[why]).format(limit=rules.cube_limit)
        raise impossible(f"{source} has a double on offer, but {rule}")


def _why_no_offer(match: Match) -> str:
    if not match.redoubles:
        return why_no_double(match)
    if match.cube_owner in (CENTRED, match.roller) or match.cube < 1 << match.redoubles:
        return "rule.cube.misplaced"
    return why_no_redouble(match._replace(cube=match.cube // 2, redoubles=match.redoubles - 1))
