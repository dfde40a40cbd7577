"""Chinese checkers by hand: a chain is taken hop by hop, or straight to its end."""

from collections.abc import Iterator
from typing import cast

from parlour_games.chinese_checkers.star import EMPTY, HOPS, NAMES, hop_chains
from parlour_kit.hands import Fork, Gesture, Hands, Way

_Chain = tuple[int, int, int]
"""The hole that the peg started from, the one that it has just left, and the one that it is in."""


class StarHands(Hands):
    def ways(self, fork: Fork) -> Iterator[Way]:
        if fork.picks:
            start, left, at = cast("_Chain", fork.key)
            ends = hop_chains(self.state.holes, start)
            yield from (self._way_to(start, at, end) for end in ends if end not in (left, at))
        elif "pass" in self.decision.moves:
            yield from super().ways(fork)
        else:
            yield from (self._way_to(start, start, end) for start, end in self.decision.moves.values())

    def _way_to(self, start: int, at: int, end: int) -> Way:
        """After a single hop, the move stays open if the peg could hop on."""
        gesture, move = Gesture(NAMES[at], NAMES[end]), f"{NAMES[start]}-{NAMES[end]}"
        if end in self._landings(at) and any(hole != at for hole in self._landings(end)):
            return gesture, Fork((start, at, end), (NAMES[start],), move)
        return gesture, move

    def _landings(self, hole: int) -> list[int]:
        holes = self.state.holes
        return [landing for over, landing in HOPS[hole] if holes[over] != EMPTY and holes[landing] == EMPTY]


HANDS = StarHands
