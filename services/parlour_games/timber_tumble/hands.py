"""Timber Tumble by hand: a move that is certain to topple the tower is confirmed first."""

from collections.abc import Iterator

from parlour_kit.hands import Fork, Hands, Way


class TowerHands(Hands):
    def ways(self, fork: Fork) -> Iterator[Way]:
        risks = dict(zip(self.decision.moves, self.decision.risks, strict=True))
        for gesture, move in super().ways(fork):
            yield gesture._replace(grave=risks[str(move)] == 1), move


HANDS = TowerHands
