"""Chinese checkers: how far each peg has to go, with stragglers and pegs far off the middle costing more."""

from collections.abc import Mapping, Sequence
from functools import partial

from parlour_games.chinese_checkers.game import Move, Pegs, partner, pegs_of
from parlour_games.chinese_checkers.star import CORNERS, EMPTY, STEPS_TO_TIP, TARGETS, steps_between
from parlour_kit.opponent import Judge, rank_moves, search

STEP = 30
OWN_MOVES = 9
REPLIES = 6
"""How many of a rival's moves are tried with two seats. With more, each is expected to make its longest."""
LAST_PEGS = 2


def _costs(corner: int) -> tuple[int, ...]:
    to_tip, left, right = (STEPS_TO_TIP[(corner + turn) % 6] for turn in (0, 2, 4))
    return tuple(
        STEP * steps + steps * steps + (2 * abs(left[hole] - right[hole]) + STEP // 2) * (steps > 3)
        for hole, steps in enumerate(to_tip)
    )


_COSTS = tuple(_costs(corner) for corner in range(6))


def _gaps(state: Pegs, corner: int) -> list[int]:
    return [hole for hole in CORNERS[corner] if state.holes[hole] == EMPTY]


def _cost(state: Pegs, seat: int) -> int:
    corner = TARGETS[state.table.seat_count][seat]
    pegs = pegs_of(state.holes, seat)
    cost = sum(map(_COSTS[corner].__getitem__, pegs))
    # The last pegs often have to go sideways, which brings them no nearer to the tip.
    if sum(map(STEPS_TO_TIP[corner].__getitem__, pegs)) < 40:
        outside = [peg for peg in pegs if peg not in CORNERS[corner]]
        if len(outside) <= LAST_PEGS:
            gaps = _gaps(state, corner)
            steps = sum(min([steps_between(peg, gap) for gap in gaps], default=0) for peg in outside)
            cost -= STEP // 2 * max(0, 12 - steps)
    return cost


class ChineseCheckersJudge(Judge[Pegs, Move]):
    depths = (1, 1, 1, 2)
    decisive = 20 * STEP
    selective = True

    def score(self, state: Pegs, seat: int) -> int:
        allies = self.allies(state, seat)
        ours: list[int] = []
        theirs: list[int] = []
        for other in range(state.table.seat_count):
            if cost := _cost(state, other):  # A seat that has left has no pegs to cost anything.
                (ours if other in allies else theirs).append(cost)
        return sum(theirs) // len(theirs) - sum(ours) // len(ours)

    def candidates(self, state: Pegs, moves: Mapping[str, Move], seat: int) -> list[str]:
        corner = TARGETS[state.table.seat_count][state.seat]
        costs, gaps = _COSTS[corner], _gaps(state, corner)
        progress = {}
        for spelling, move in moves.items():
            source, target = move or (0, 0)
            progress[spelling] = costs[source] - costs[target]
            if len(gaps) == 1 and source not in CORNERS[corner]:
                nearer = steps_between(source, gaps[0]) - steps_between(target, gaps[0])
                progress[spelling] += STEP * (100 * (target == gaps[0]) + nearer)
        width = OWN_MOVES if state.seat == seat else REPLIES if state.table.seat_count == 2 else 1
        return sorted(progress, key=progress.__getitem__, reverse=True)[:width]

    def allies(self, state: Pegs, seat: int) -> Sequence[int]:
        return (seat, partner(state.table, seat)) if state.table.partners else (seat,)

    def stride(self, state: Pegs) -> int:
        """A whole round, so that every pass ends on a move of the searching seat."""
        return state.table.seat_count


advise = partial(search, ChineseCheckersJudge())
analyse = partial(rank_moves, ChineseCheckersJudge())
