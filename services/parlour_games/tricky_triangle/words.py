"""Tricky Triangle's words."""

from collections.abc import Sequence
from typing import Any

from parlour_games.tricky_triangle.game import FULL, HOLES, OUT, Triangle, cells_of, points, totals
from parlour_kit import Decision, Outcome, Position
from parlour_kit.words import Entry, Played, RoundEnd, Sentence, Words, say

PHRASES = {
    "prompt.open": "Take out any one peg to begin",
    "prompt.open.round": "Round {round} of {rounds}: take out any one peg to begin",
    "prompt.move": "Jump a peg over its neighbour, into an empty hole",
    "move.open": "{player} begins by emptying hole {hole}",
    "move.jump": "{player} jumps from {source} to {target}, leaving {pegs:peg|pegs}",
    "round": "{player} ends round {round} with {pegs:peg|pegs} left, for {points} points",
    "standing": "{points} points",
    "standing.out": "Left the game",
    "rule.empty": "There is no peg in hole {hole}",
    "rule.blocked": "That peg has no neighbour with an empty hole behind it",
    "rule.occupied": "Hole {hole} is not empty",
    "rule.jump": "A peg jumps in a straight line over one neighbouring peg",
    "rule.no_jump": "There is no peg to jump in hole {hole}",
    "rule.open": "Choose the empty hole first, such as open:1",
    "rule.opened": "The empty hole is chosen only at the start of a round",
    "rule.notation": "Write open:1 or a jump such as 4-1, with holes from 1 to 15",
    "result.one_peg_left": "Solved: one peg is left, for {points} points",
    "result.one_peg_left.rounds": "Solved: one peg was left in all {rounds} rounds, for {points} points",
    "result.stuck": "No jump is left: {pegs} pegs remain, for {points} points",
    "result.stuck.rounds": "Finished with {points} points from {rounds} rounds",
    "result.highest_total": "{winner} wins with {points} points",
    "result.highest_total.shared": "{winner} share the win, with {points} points each",
    "option.rounds": "Rounds for each player",
}


class TrickyTriangleWords(Words):
    phrases = PHRASES
    terms = ("Score", "Round {round} of {rounds}", "Empties {hole}", "open")

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        state: Triangle = position.inner
        if state.pegs != FULL:
            return say("prompt.move")
        if state.rounds > 1:
            return say("prompt.open.round", round=state.round, rounds=state.rounds)
        return say("prompt.open")

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence:
        has_peg = position.inner.pegs >> HOLES.index(picks[-1]) & 1
        if picks[1:]:
            return say("rule.occupied", hole=picks[1]) if has_peg else say("rule.jump")
        return say("rule.blocked") if has_peg else say("rule.empty", hole=picks[0])

    def standing(self, position: Position, seat: int) -> Sentence:
        if position.inner.scores[seat] == OUT:
            return say("standing.out")
        return say("standing", points=totals(position.inner)[seat])

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        holes = [HOLES[hole] for hole in played.move.holes]
        if not holes[1:]:
            return [say("move.open", player=seat, hole=holes[0])]
        left = _pegs_after(played).bit_count()
        told = say("move.jump", player=seat, source=holes[0], target=holes[2], pegs=left)
        # The result of several rounds does not tell how the last one ended.
        is_last = played.after.outcome and played.before.inner.rounds * played.before.setup.seat_count > 1
        return [told, _round_result(played)] if is_last else [told]

    def entry(self, played: Played) -> Entry:
        return Entry(played.spelling.replace("open:", "Empties "))

    def round_end(self, played: Played) -> RoundEnd | None:
        if played.after.inner.pegs != FULL:
            return None
        pegs, seats = _pegs_after(played), range(played.before.setup.seat_count)
        earned = tuple(points(pegs) if seat == played.seat else 0 for seat in seats)
        result, cells = _round_result(played), cells_of(pegs)
        if pegs.bit_count() == 1:
            return RoundEnd(result, "one_peg_left", (played.before.inner.seat,), earned, cells)
        return RoundEnd(result, "stuck", (), earned, cells)

    def result(self, position: Position, outcome: Outcome) -> Sentence:
        state: Triangle = position.inner
        key, best = f"result.{outcome.reason}", max(outcome.scores)
        if position.setup.seat_count > 1:
            return say(f"{key}.shared" if outcome.winners[1:] else key, winner=outcome.winners, points=best)
        if state.rounds > 1:
            return say(f"{key}.rounds", rounds=state.rounds, points=best)
        return say(key, pegs=state.pegs.bit_count(), points=best)


def _pegs_after(played: Played) -> int:
    """Before any next round puts them back."""
    pegs: int = played.before.inner.pegs ^ played.move.empties | played.move.fills
    return pegs


def _round_result(played: Played) -> Sentence:
    state, pegs = played.before.inner, _pegs_after(played)
    return say("round", player=state.seat, round=state.round, pegs=pegs.bit_count(), points=points(pegs))


WORDS = TrickyTriangleWords
