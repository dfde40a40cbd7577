"""Without this, a player would have to click the very hole in which the disc lands."""

from collections.abc import Iterator

from four_in_a_row.game import HOLES
from parlour_kit.hands import Fork, Hands, Way


class ColumnHands(Hands):
    def ways(self, fork: Fork) -> Iterator[Way]:
        for gesture, column in super().ways(fork):
            above = (hole for hole in HOLES if hole[0] == column and hole >= gesture.target)
            yield from ((gesture._replace(target=hole), column) for hole in above)


HANDS = ColumnHands
