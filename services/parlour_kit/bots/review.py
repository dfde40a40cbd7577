"""Judging one move of a finished game."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from parlour_kit.bots import analysts
from parlour_kit.bots.advice import LEVELS
from parlour_kit.bots.analysis import Accusation, Analysis, Appraisal, Luck, Wanted
from parlour_kit.bots.analysts import Effort
from parlour_kit.engine.position import Played
from parlour_kit.engine.turn import Chance, Decision

NO_LOSS: Final = 0.0005
"""Less than this is rounding."""
QUICK_WIN: Final = 7
"""A player could be expected to see a forced win of so many moves, counting every seat's."""


class Grade(Enum):
    FORCED = auto()
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class Oversight(Enum):
    MISSED_WIN = auto()
    LOST_PIECE = auto()


ERRORS: Final = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


class Verdict(NamedTuple):
    analysis: Analysis
    played: Appraisal
    is_forced: bool

    @property
    def best(self) -> Appraisal:
        return self.analysis.moves[0]

    @property
    def loss(self) -> float:
        return self.best.evaluation - self.played.evaluation

    @property
    def oversight(self) -> Oversight | None:
        """A win is missed by a move that forces none, or one that takes more than twice as long."""
        best, played = self.best, self.played
        still_wins = played.exact and played.evaluation == 1
        is_in_time = still_wins and played.ends_in <= 2 * best.ends_in
        if best.evaluation == 1 and 0 < best.ends_in <= QUICK_WIN and not is_in_time:
            return Oversight.MISSED_WIN
        is_costly = best.evaluation > max(played.evaluation, 0)
        return Oversight.LOST_PIECE if played.wastes_piece and is_costly else None

    @property
    def grade(self) -> Grade:
        """Only as much of the loss counts as random samples cannot account for."""
        if self.is_forced:
            return Grade.FORCED
        shown = self.loss - math.hypot(self.best.margin, self.played.margin)
        if severity := sum(shown >= least for least in self.analysis.grading) or bool(self.oversight):
            return ERRORS[severity - 1]
        return Grade.GOOD if self.loss >= NO_LOSS else Grade.BEST

    @property
    def is_rated(self) -> bool:
        """Getting an obvious choice wrong counts too."""
        tests_skill = self.analysis.tests_skill
        return tests_skill is not None and (tests_skill or self.loss >= NO_LOSS)

    @property
    def needs_second_look(self) -> bool:
        is_accused = self.oversight or self.loss >= self.analysis.grading.inaccuracy
        return bool(is_accused) and not (self.analysis.is_deepest or (self.best.exact and self.played.exact))


def judge(played: Played, effort: Effort, sequel: Sequence[str] = ()) -> Verdict | Luck | None:
    """Forfeits and offers to resign are not judged, nor is chance in a game that does not measure luck.

    `sequel` is how the game went on. No error is named until a deeper look, which knows it, agrees.
    """
    turn = played.before.turn
    if isinstance(turn, Chance) and not played.is_forfeit:
        return analysts.luck(played.before, played.spelling)
    if not isinstance(turn, Decision) or played.spelling not in (*turn.moves, *turn.claims):
        return None
    is_forced = len(turn.moves) + len(turn.claims) == 1
    effort = effort._replace(level=LEVELS[0]) if is_forced else effort

    def look(accusation: Accusation | None = None) -> Verdict | None:
        analysis = analysts.analyse(played.before, effort, Wanted(1, played.spelling, accusation))
        appraisal = next((move for move in analysis.moves if move.move == played.spelling), None)
        return Verdict(analysis, appraisal, is_forced) if appraisal else None

    first = look()
    if not (first and first.needs_second_look):
        return first
    second = look(Accusation(first.best.move, first.loss, tuple(sequel))) or first
    if not (first.analysis.is_out_of_time or second.analysis.is_out_of_time):
        return second
    # The second look may then be no deeper than the first, so the move has the benefit of the doubt.
    milder = min(second, first, key=lambda verdict: verdict.loss)
    return milder._replace(analysis=milder.analysis._replace(is_out_of_time=True))
