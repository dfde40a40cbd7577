"""Elimination by hand: a set's pieces are taken in any order."""

from collections.abc import Iterator

from parlour_games.elimination.game import NUMBERS
from parlour_kit import Effect
from parlour_kit.hands import Fork, Gesture, Hands, Way


class EliminationHands(Hands):
    def ways(self, fork: Fork) -> Iterator[Way]:
        if self.state.dice is None:
            yield from super().ways(fork)
            return
        sets = {frozenset(spelling.split("+")): spelling for spelling in self.decision.moves}
        for piece in map(str, NUMBERS):
            taken = frozenset([*fork.picks, piece])
            if piece not in fork.picks and any(taken <= pieces for pieces in sets):
                removal = Gesture("", piece, (Effect("piece", piece, ""),))
                yield removal, sets.get(taken) or Fork(taken, (*fork.picks, piece))


HANDS = EliminationHands
