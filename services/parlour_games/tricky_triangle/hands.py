"""Tricky Triangle by hand."""

from collections.abc import Sequence
from typing import Any

from parlour_kit import Effect
from parlour_kit.hands import Hands


class TriangleHands(Hands):
    def effects(self, move: Any) -> Sequence[Effect]:
        """The jump alone. The player sees how a round ended before the pegs are put back."""
        return super().effects(move)[:2]


HANDS = TriangleHands
