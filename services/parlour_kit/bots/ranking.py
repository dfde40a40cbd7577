"""The shared search, made to value several moves instead of choosing one."""

import math
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from parlour_kit.bots.advice import OutOfTime, Thinking
from parlour_kit.bots.analysis import UNPROVED, Analysis, Appraisal, Wanted, best_first
from parlour_kit.bots.hindsight import with_hindsight
from parlour_kit.bots.judge import Judge
from parlour_kit.bots.proof import ForcedResults
from parlour_kit.bots.search import DECIDED, MAX_PLIES, WIN, Search
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Decision, Outcome

ENGINE = "Parlour search"
PROOF_SHARE = 5
"""Trying every line for a forced win, one move further, may take a fifth of the effort that is left."""


def rank_moves(judge: Judge[Any, Any], position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    def rank(position: Position, thinking: Thinking, wanted: Wanted) -> list[Appraisal]:
        return _Ranking(judge, position, thinking).rank(wanted)

    if wanted.accusation:
        return Analysis(with_hindsight(rank, position, thinking, wanted), ENGINE)
    return Analysis(rank(position, thinking, wanted), ENGINE)


class _Ranking(Search):
    """The depth that it reports is only that within which every line was tried for a forced win."""

    def __init__(self, judge: Judge[Any, Any], position: Position, thinking: Thinking) -> None:
        super().__init__(judge, position, thinking)
        self.forced, self.can_prove_more = ForcedResults(judge, position), True
        self.states = self.forced.states

    def rank(self, wanted: Wanted) -> list[Appraisal]:
        """Only a whole pass is used, since values from different depths cannot be compared."""
        ranked = best_first([self._at_a_glance(spelling) for spelling in self.states])
        with suppress(OutOfTime):
            for depth in range(1, MAX_PLIES, self.judge.stride(self.root)):
                self._prove_wins(depth)
                guesses = self.guesses
                order = dict.fromkeys([*(each.move for each in ranked), *self.states])
                ranked = self._pass(order, wanted, depth)
                if guesses == self.guesses or all(0 < each.ends_in <= depth for each in ranked):
                    break
        return ranked

    def is_drawn(self, state: Any, ply: int) -> bool:
        """To come back once to a position from earlier in the game gives nothing away."""
        turn = self.game.turn(state)
        return not isinstance(turn, Decision) or bool(turn.claims) or self.judge.key(state) in self.path[:ply]

    def _pass(self, spellings: Iterable[str], wanted: Wanted, depth: int) -> list[Appraisal]:
        """Once enough moves have values, another gets one only if it beats the last of them."""
        values: dict[str, int] = {}
        appraisals = []
        for spelling in spellings:
            state = self.states[spelling]
            if len(values) >= wanted.best and spelling != wanted.move and spelling not in self.forced.found:
                bar = sorted(values.values())[-wanted.best]
                if self._after(state, 1, depth - 1, bar, bar + 1, 1) <= bar:
                    continue
            if forced := self.forced.of(spelling, self.thinking):
                values[spelling] = int(forced.evaluation) * (WIN - forced.ends_in)
                appraisals.append(forced._replace(depth=min(depth, self.forced.depth)))
            else:
                guesses = self.guesses
                values[spelling] = self._after(state, 1, depth - 1, -WIN, WIN, 1)
                appraisals.append(self._appraise(spelling, values[spelling], depth, guesses == self.guesses))
        best = max(values.values())
        return [
            each._replace(wastes_piece=self._wastes_piece(values[each.move], best))
            for at, each in enumerate(best_first(appraisals))
            if at < wanted.best or each.move == wanted.move
        ]

    def _prove_wins(self, depth: int) -> None:
        try:
            while self.can_prove_more and self.forced.depth < depth:
                self.forced.deepen(self.thinking.share(PROOF_SHARE))
        except OutOfTime:
            self.can_prove_more = False

    def _wastes_piece(self, value: int, best: int) -> bool:
        piece = self.judge.piece
        return bool(piece) and -DECIDED < value <= min(best, self.judge.score(self.root, self.seat)) - piece

    def _at_a_glance(self, spelling: str) -> Appraisal:
        turn = self.game.turn(self.states[spelling])
        if isinstance(turn, Outcome):
            return self._appraise(spelling, self._result(turn, 1, 1), 0, True)
        return self._appraise(spelling, self.judge.score(self.states[spelling], self.seat), 0, False)

    def _appraise(self, spelling: str, value: int, depth: int, saw_all: bool) -> Appraisal:
        state = self.states[spelling]
        ends_in = WIN - abs(value) if abs(value) > DECIDED else 0
        is_over = isinstance(self.game.turn(state), Outcome)
        line = (spelling, *self._line(state, (ends_in or depth) - 1))
        depth = min(depth, self.forced.depth)
        if is_over or ((ends_in or saw_all) and not self.judge.selective):
            return Appraisal(spelling, float((value > 0) - (value < 0)), True, line, ends_in, depth)
        return Appraisal(spelling, UNPROVED * math.tanh(value / self.judge.decisive), False, line, 0, depth)

    def _line(self, state: Any, length: int) -> list[str]:
        """The best moves that the search remembers from here. It may have forgotten the last of them."""
        line: list[str] = []
        while len(line) < length and isinstance(turn := self.game.turn(state), Decision):
            *_, favourite = self.table.get(self.judge.key(state), ("",))
            spelling = next(iter(turn.moves)) if len(turn.moves) == 1 else str(favourite)
            if spelling not in turn.moves:
                break
            line.append(spelling)
            state = self.game.apply(state, turn.moves[spelling])
        return line
