"""A tile may also be dropped on the end of the line that it joins, as a finger often does."""

from collections.abc import Iterator

from dominoes.board import in_line
from dominoes.table import Play
from parlour_kit.hands import Fork, Hands, Way


class DominoHands(Hands):
    def ways(self, fork: Fork) -> Iterator[Way]:
        for gesture, spelling in super().ways(fork):
            yield gesture, spelling
            play = self.decision.moves[str(spelling)]
            if isinstance(play, Play) and self.state.line[1:]:  # A lone tile is both ends.
                end = self.state.place(play.end) + (1 if play.end == "l" else -1)
                yield gesture._replace(target=in_line(end)), spelling


HANDS = DominoHands
