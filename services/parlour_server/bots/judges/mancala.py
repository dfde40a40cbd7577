"""Mancala: stones in the store are safe, and stones on one's own side are likely to follow."""

from collections.abc import Mapping
from functools import partial

from parlour_server.bots.judge import Judge
from parlour_server.bots.search import search
from parlour_server.games.mancala import PITS, SOWING, STORES, Bowls, opposite

STORED = 40
ON_OWN_SIDE = 9
MAJORITY = 2000


class MancalaJudge(Judge[Bowls, int]):
    depths = (1, 2, 3, 5)
    decisive = 8 * STORED

    def score(self, state: Bowls, seat: int) -> int:
        stones = state.stones
        a, b = sum(stones[:6]), sum(stones[7:13])
        stored = stones[STORES[0]] - stones[STORES[1]]
        lead = STORED * stored + ON_OWN_SIDE * (a - b)
        if abs(stored) > a + b:
            lead += MAJORITY if stored > 0 else -MAJORITY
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
