"""Elimination by hand: a set's pieces are taken in any order."""

from collections.abc import Iterator

from parlour_games.elimination.game import next_pieces
from parlour_kit import Effect
from parlour_kit.hands import Fork, Gesture, Hands, Way


class EliminationHands(Hands):
    def ways(self, fork: Fork) -> Iterator[Way]:
        if self.state.dice is None:
            yield from super().ways(fork)
            return
        sets = {frozenset(spelling.split("+")): spelling for spelling in self.decision.moves}
        for piece in next_pieces(sets, fork.picks):
            picks, removal = (*fork.picks, piece), Gesture("", piece, (Effect("piece", piece, ""),))
            yield removal, sets.get(frozenset(picks)) or Fork(frozenset(picks), picks)


HANDS = EliminationHands
