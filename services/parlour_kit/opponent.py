"""For a game's `opponent` module, which has `advise(position, thinking) -> Advice`.

It may also have `analyse(position, thinking, wanted) -> Analysis`.
"""

from parlour_kit.bots.advice import Advice, Thinking, choose
from parlour_kit.bots.analysis import Analysis, Appraisal, Grading, Wanted, best_first, sampled
from parlour_kit.bots.judge import Judge
from parlour_kit.bots.ranking import rank_moves
from parlour_kit.bots.search import search

__all__ = [
    "Advice",
    "Analysis",
    "Appraisal",
    "Grading",
    "Judge",
    "Thinking",
    "Wanted",
    "best_first",
    "choose",
    "rank_moves",
    "sampled",
    "search",
]
