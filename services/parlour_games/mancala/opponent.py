"""Mancala: the stores, and for each pit where its stones would go."""

from collections.abc import Mapping
from functools import partial
from operator import getitem

from parlour_games.mancala.game import MOST_STONES, PITS, SOWING, STORES, Bowls, opposite
from parlour_kit.opponent import Judge, rank_moves, search

# Fitted by least squares to what deeper searches found in self-play.
STORED = 40
TO_STORE, TO_RIVAL, ROUND_AGAIN = 68, -22, 68
WAITING_STEP, ANOTHER_TURN, TEMPO = 18, 17, 46
MAJORITY = 2000


def _pit_worth(pit: int, stones: int) -> int:
    """For one of A's pits. Stones that stay on their own side give moves to wait with; others leave it."""
    path = SOWING[pit][:stones]
    if stones < STORES[0] - pit:
        return WAITING_STEP * sum(STORES[0] - bowl for bowl in path)
    leaving = path[STORES[0] - pit :]
    worth = TO_STORE + sum(TO_RIVAL if bowl in PITS[1] else ROUND_AGAIN for bowl in leaving)
    return worth if leaving else worth + ANOTHER_TURN


_COUNTS = range(MOST_STONES + 1)
_SIDE = [*([_pit_worth(pit, n) for n in _COUNTS] for pit in PITS[0]), [STORED * n for n in _COUNTS]]
_WORTHS = (*_SIDE, *([-worth for worth in bowl] for bowl in _SIDE))


class MancalaJudge(Judge[Bowls, int]):
    depths = (1, 2, 3, 5)
    decisive = 8 * STORED

    def score(self, state: Bowls, seat: int) -> int:
        stones = state.stones
        lead: int = sum(map(getitem, _WORTHS, stones)) + (-TEMPO if state.seat else TEMPO)
        a, b = stones[STORES[0]], stones[STORES[1]]
        if 2 * max(a, b) > sum(stones):
            lead += MAJORITY if a > b else -MAJORITY
        return -lead if seat else lead

    def gains(self, state: Bowls, moves: Mapping[str, int]) -> dict[str, int]:
        stones, gains = state.stones, {}
        for spelling, pit in moves.items():
            last = SOWING[pit][stones[pit] - 1]
            if last == STORES[state.seat]:
                gains[spelling] = 4 * STORED + pit  # The nearest first, since it disturbs no other.
            elif last in PITS[state.seat] and not stones[last] and stones[opposite(last)]:
                gains[spelling] = STORED * (1 + stones[opposite(last)])
        return gains


advise = partial(search, MancalaJudge())
analyse = partial(rank_moves, MancalaJudge())
