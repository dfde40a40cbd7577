"""Timber Tumble's words."""

from collections.abc import Sequence
from typing import Any

from parlour_games.timber_tumble.game import NAMES, Tower, free_places, risks_in
from parlour_games.timber_tumble.statics import CERTAIN, highest_complete
from parlour_kit import Decision, Outcome, Position
from parlour_kit.words import Entry, Played, Prompts, Sentence, Words, say

PHRASES = {
    "prompt.wobble": "Take a block from the tower. A percentage is the chance that it falls",
    "prompt.ideal": "Take a block from the tower. A level needs its middle block, or both side blocks",
    "prompt.certain": "Taking that block is certain to topple the tower",
    "move.block": "{player} moves block {source} to the top, at {target}",
    "collapses": "Level {level} cannot stand without it, and the tower falls",
    "stands": "The tower stands",
    "stands.barely": "The tower wobbles, but survives a risk of {percent}%",
    "falls": "The tower wobbles and falls, at a risk of {percent}%",
    "rule.empty": "There is no block there",
    "rule.high": "Take a block from below the highest complete level, which is level {level}",
    "rule.top": "The block goes on top of the tower, at {places}",
    "rule.steady": "The tower is not wobbling: move a block",
    "rule.notation": "Name a block and its new place, such as 5b-17a, or just 5b",
    "result.toppled": "{loser} toppled the tower and loses, so {winner} wins",
    "option.physics": "After a safe move, the tower",
    "option.physics.wobble": "May wobble and fall",
    "option.physics.ideal": "Always stands",
}
WOBBLY = CERTAIN // 20
"""The least risk that is worth a remark when the tower survives it."""


class TimberTumbleWords(Words):
    phrases = PHRASES
    terms = ("stands", "falls", "% = the risk that the tower falls")

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        return say("prompt.wobble" if position.inner.wobbles else "prompt.ideal")

    def midway_prompts(self, position: Position, decision: Decision[Any]) -> Prompts:
        fatal = (move.partition("-")[0] for move, risk in risks_in(position).items() if risk == 1)
        return {(block,): say("prompt.certain") for block in fatal}

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence:
        levels = position.inner.levels
        if picks[1:]:
            return say("rule.top", places=", ".join(sorted(NAMES[place] for place in free_places(levels))))
        if not position.board.cells[NAMES.index(picks[0])]:
            return say("rule.empty")
        return say("rule.high", level=highest_complete(levels) + 1)

    def thrower(self, played: Played) -> int:
        tower: Tower = played.before.inner
        return tower.seat

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        source, target = played.move
        told = say("move.block", player=seat, source=NAMES[source], target=NAMES[target])
        return [told, say("collapses", level=source // 3 + 1)] if played.after.outcome else [told]

    def chance(self, played: Played, seat: int | None) -> Sequence[Sentence]:
        risk = played.before.inner.risk
        percent = f"{100 * risk / CERTAIN:.2g}" if risk < CERTAIN // 10 else str(100 * risk // CERTAIN)
        if not played.move:
            return [say("falls", percent=percent)]
        return [say("stands.barely", percent=percent) if risk >= WOBBLY else say("stands")]

    def entry(self, played: Played) -> Entry:
        if played.seat is None:
            return Entry("" if played.move else "falls", continues=True)
        return Entry(f"{played.spelling} falls" if played.after.outcome else played.spelling)

    def result(self, position: Position, outcome: Outcome) -> Sentence:
        return say("result.toppled", winner=outcome.winners, loser=position.inner.seat)


WORDS = TimberTumbleWords
