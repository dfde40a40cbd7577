"""Mill: men, room to move, and lines that lack one man."""

from collections.abc import Hashable, Mapping
from functools import lru_cache, partial

from parlour_games.mill.game import NOWHERE, QUIET_LIMIT, Men, Move, men_left, times_seen
from parlour_games.mill.points import ALL, LINES, NEIGHBOURS, in_mills, points_in
from parlour_kit import Position
from parlour_kit.opponent import Judge, rank_moves, search

MAN = 100
FREE_POINT = 9
THREAT = 14
MILL_MAN = 3
CRAMPED = (80, 35, 12)
"""The cost of having 0, 1 or 2 points to slide to."""
LAST_MEN = 4
STALLED_PLIES = 30
"""So long with no man taken is no progress."""
SLIGHT = 0.3


@lru_cache(maxsize=1 << 15)
def _shape(men: int) -> tuple[int, int, int]:
    """The points beside these men, the points that would give them a mill, and how many stand in one."""
    beside = gaps = 0
    for point in points_in(men):
        beside |= NEIGHBOURS[point]
    for line in LINES:
        if (men & line).bit_count() == 2:
            gaps |= line & ~men
    return beside, gaps, in_mills(men).bit_count()


def _standing(state: Men, seat: int, empty: int) -> int:
    beside, gaps, milled = _shape(state.placed[seat])
    room, men = (beside & empty).bit_count(), men_left(state, seat)
    worth = MAN * men + THREAT * (gaps & empty).bit_count() + MILL_MAN * milled + FREE_POINT * room
    if room < len(CRAMPED) and not state.in_hand[seat] and not (state.flying and men == 3):
        worth -= CRAMPED[room]
    return worth


def is_dead(position: Position, seat: int, prospects: float) -> bool:
    """A game that has stalled, with no gain in sight."""
    state: Men = position.inner
    return state.quiet >= STALLED_PLIES and prospects < SLIGHT


class MillJudge(Judge[Men, Move]):
    depths = (1, 2, 3, 4)
    decisive = 2 * MAN
    piece = MAN

    def score(self, state: Men, seat: int) -> int:
        empty = ALL ^ state.placed[0] ^ state.placed[1]
        return _standing(state, seat, empty) - _standing(state, 1 - seat, empty)

    def key(self, state: Men) -> Hashable:
        # The count of moves matters only near its end.
        return state.placed, state.in_hand, state.seat, max(state.quiet, QUIET_LIMIT - 30)

    def gains(self, state: Men, moves: Mapping[str, Move]) -> dict[str, int]:
        return {spelling: MAN for spelling, move in moves.items() if move[2] != NOWHERE}

    def is_finishing(self, state: Men, seat: int) -> bool:
        own, others = men_left(state, seat), men_left(state, 1 - seat)
        return own > others and (others <= LAST_MEN or state.quiet >= STALLED_PLIES)

    def is_stale(self, state: Men) -> bool:
        return times_seen(state.slides) > 1


advise = partial(search, MillJudge())
analyse = partial(rank_moves, MillJudge())
