"""Backgammon by hand: each gesture plays one die, and the turn is confirmed before it is sent."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import cast

from parlour_games.backgammon.checkers import BAR, HOME, OFF, Side, landing, moved, rearmost
from parlour_games.backgammon.display import COLOURS, SPACE_IDS
from parlour_games.backgammon.match import CUBE_WORDS, Phase
from parlour_games.backgammon.partial import without
from parlour_games.backgammon.plays import PASS, by_footprint, dice_to_play, footprint, sources
from parlour_kit import Effect
from parlour_kit.hands import Fork, Gesture, Hands, Way

_Key = tuple[int, tuple[int, ...], Side, Side]
"""The footprint of the play so far, the dice left, and both sides."""


class BackgammonHands(Hands):
    confirms = True
    costly = frozenset([*CUBE_WORDS, "take", "drop", "accept", "reject"])
    grave = frozenset(["drop", "accept"])

    def ways(self, fork: Fork) -> Iterator[Way]:
        match = self.state
        if match.phase is not Phase.TO_PLAY or match.resignation or PASS in self.decision.moves:
            yield from super().ways(fork)
            return
        start = (0, dice_to_play(*match.dice), match.mine, match.theirs)
        played, dice, mine, theirs = cast("_Key", fork.key or start)
        if not fork.key:
            yield from self._bearing_off()
        for die in dict.fromkeys(dice):
            left = without(dice, die)
            for source in sources(list(mine), theirs, die, BAR):
                hop = (source, landing(source, die))
                gesture = _hop(match.roller, source, die, hop[1] != OFF and theirs[BAR - hop[1]] > 0)
                longer = played + footprint(theirs, (hop,))
                if left:
                    ours, others = moved(mine, theirs, (hop,))
                    if sources(list(ours), others, left[0], BAR):
                        picks = (*fork.picks, gesture.source, gesture.target)
                        yield gesture, Fork((longer, left, ours, others), picks)
                        continue
                if longer in self._spellings:
                    yield gesture, self._spellings[longer]

    def _bearing_off(self) -> Iterator[Way]:
        """When every die can bear a checker off, one tap on the tray does it."""
        match, spaces = self.state, SPACE_IDS[self.state.roller]
        if rearmost(match.mine) > HOME:
            return
        for spelling, play in self.decision.moves.items():
            if play[1:] and all(target == OFF for _, target in play):
                effects = tuple(
                    Effect(COLOURS[match.roller], spaces[source], spaces[OFF]) for source, _ in play
                )
                yield Gesture("", spaces[OFF], effects), spelling
                return

    @cached_property
    def _spellings(self) -> dict[int, str]:
        return by_footprint(self.state.theirs, self.decision.moves)


@cache
def _hop(seat: int, source: int, die: int, hits: bool) -> Gesture:
    start, end = SPACE_IDS[seat][source], SPACE_IDS[seat][landing(source, die)]
    hit = Effect(COLOURS[1 - seat], end, SPACE_IDS[1 - seat][BAR], captured=True)
    return Gesture(start, end, (hit, Effect(COLOURS[seat], start, end)) if hits else (), die)


HANDS = BackgammonHands
