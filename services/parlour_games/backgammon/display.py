"""The board as a frontend sees and clicks it. Its points are numbered as seat 0 counts them."""

from collections.abc import Mapping, Sequence
from typing import Final

from parlour_games.backgammon.checkers import BAR, CHECKERS, OFF, Play, Side, hits, moved, pips
from parlour_games.backgammon.match import NO_DICE, Match, Phase, after_play, by_seat
from parlour_games.backgammon.partial import Partial
from parlour_games.backgammon.plays import by_footprint, footprint
from parlour_kit import Board, Effect, Layout, Pick, PieceKind, Space, Steps, bad_pick, cell, changes

COLOURS: Final = ("white", "black")
SPACE_IDS: Final = (
    ("off-0", *map(str, range(1, BAR)), "bar-0"),
    ("off-1", *map(str, range(BAR - 1, OFF, -1)), "bar-1"),
)
"""By seat, then by that seat's own point number."""

_TOP: Final = 2.5
_BOTTOM: Final = 8.5
_PILES: Final = [[cell(colour, count) for count in range(CHECKERS + 1)] for colour in COLOURS]


def _point(number: int) -> Space:
    column = 12 - number if number <= 12 else number - 13
    x = column + (0.5 if column < 6 else 1.5)
    return Space(str(number), x, _BOTTOM if number <= 12 else _TOP, str(number))


LAYOUT: Final = Layout(
    width=14,
    height=11,
    spaces=(
        *map(_point, range(1, BAR)),
        Space("bar-0", 6.5, _TOP, "bar"),
        Space("bar-1", 6.5, _BOTTOM, "bar"),
        Space("off-0", 13.5, _BOTTOM, "off"),
        Space("off-1", 13.5, _TOP, "off"),
    ),
    piece_kinds=(PieceKind("white", "White checker", "O", 0), PieceKind("black", "Black checker", "X", 1)),
)


def board(match: Match) -> Board:
    counters = {
        "cube": match.cube,
        "cube_owner": match.cube_owner,
        "score_0": match.scores[0],
        "score_1": match.scores[1],
        "match_length": match.rules.length,
        "crawford": int(match.crawford_game),
        "pips_0": pips(match.sides[0]),
        "pips_1": pips(match.sides[1]),
    }
    if match.rules.games > 1:
        counters |= {"games": match.rules.games, "games_played": match.games_played}
    if match.phase is Phase.DOUBLED:
        counters["cube_offered"] = 2 * match.cube
    if match.redoubles:
        counters["redoubles"] = match.redoubles
    if match.resignation:
        counters["resignation_offered"] = match.resignation
    return Board(_cells(match.sides), () if match.dice == NO_DICE else match.dice, counters)


def effects(match: Match, play: Play, after: Match) -> list[Effect]:
    """Each hop, a hit after the hop that makes it, and then the setting up of any next game."""
    me, them = match.roller, 1 - match.roller
    found = []
    for (source, target), hit in zip(play, hits(match.theirs, play), strict=True):
        found.append(Effect(COLOURS[me], SPACE_IDS[me][source], SPACE_IDS[me][target]))
        if hit:
            found.append(Effect(COLOURS[them], SPACE_IDS[me][target], SPACE_IDS[them][BAR], captured=True))
    if after.phase is Phase.OPENING:
        mine, theirs = moved(match.mine, match.theirs, play)
        found += changes(LAYOUT, _cells(by_seat(me, mine, theirs)), _cells(after.sides))
    return found


def _cells(sides: tuple[Side, Side]) -> list[str]:
    white, black = sides
    whites, blacks = _PILES
    cells = [whites[white[point]] or blacks[black[BAR - point]] for point in range(1, BAR)]
    return [*cells, whites[white[BAR]], blacks[black[BAR]], whites[white[OFF]], blacks[black[OFF]]]


def play_steps(match: Match, plays: Mapping[str, Play], picks: Sequence[str]) -> Steps:
    """A play is clicked as a source and then a target, one die at a time and in any legal order."""
    spellings = by_footprint(match.theirs, plays)
    partial = Partial.of(match)
    choices = _choices(match, spellings, partial)
    source = ""
    for pick in picks:
        allowed = list(choices[source] if source else choices)
        if pick not in allowed:
            raise bad_pick(pick, allowed)
        if source:
            partial, source = choices[source][pick], ""
            choices = _choices(match, spellings, partial)
        else:
            source = pick
    if not choices:
        spelling = spellings[footprint(match.theirs, partial.play)]
        return Steps((), board(after_play(match, plays[spelling])), spelling)
    preview = board(match._replace(sides=by_seat(match.roller, partial.mine, partial.theirs)))
    following = list(choices[source] if source else choices)
    return Steps([Pick(space) for space in following], preview._replace(dice=partial.dice))


def _choices(match: Match, spellings: dict[int, str], partial: Partial) -> dict[str, dict[str, Partial]]:
    """By source and target, the hops after which a legal play can still be finished."""
    spaces = SPACE_IDS[match.roller]
    choices: dict[str, dict[str, Partial]] = {}
    for longer in partial.continuations():
        if _can_finish(match.theirs, spellings, longer):
            source, target = longer.play[-1]
            choices.setdefault(spaces[source], {})[spaces[target]] = longer
    return choices


def _can_finish(theirs: Side, spellings: dict[int, str], partial: Partial) -> bool:
    if len(partial.play) + len(partial.dice) == 4:
        return True  # No order of playing a double wastes one of its moves.
    following = partial.continuations()
    return bool(following) or footprint(theirs, partial.play) in spellings
