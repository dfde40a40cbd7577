"""Chinese checkers as its players speak of it."""

from collections.abc import Sequence
from typing import Any

from parlour_games.chinese_checkers.game import MARKS, Pegs, distance_left, has_arrived
from parlour_games.chinese_checkers.star import COLOURS, EMPTY, NAMES, NEIGHBOURS
from parlour_kit import Decision, Outcome, Position
from parlour_kit.words import Played, Sentence, Words, say

PHRASES = {
    "prompt.move": "Your move: step or hop a peg toward the opposite corner",
    "prompt.pass": "None of your pegs can move: pass",
    "prompt.last_turns": "Your move, with {count:turn|turns} left before the nearest to home wins",
    "move.step": "{player} steps from {source} to {target}",
    "move.hop": "{player} hops from {source} to {target}",
    "move.chain": "{player} goes from {source} to {target} in {count} hops",
    "move.pass": "{player} has no move, and passes",
    "arrived": "{player} has filled the corner, and waits for their partner",
    "standing": "{count:step|steps} to go",
    "standing.arrived": "Home",
    "standing.out": "Left the game",
    "rule.own": "Choose one of your own pegs",
    "rule.blocked": "That peg is hemmed in",
    "rule.occupied": "That hole is not empty",
    "rule.reach": "A peg steps to the next hole, or hops over single pegs into the empty holes behind them",
    "rule.chain": "{source}-{target} is not a hop, and a chain has only hops",
    "rule.no_hop": "There is no peg to hop over in hole {hole}",
    "rule.pass": "You may pass only when you have no move",
    "rule.notation": "Name holes from 1 to 121, such as 7-15",
    "rule.none": "You have no peg in hole {hole}",
    "rule.return": "A peg may not return to the hole that it started from",
    "rule.filled": "Hole {hole} is not empty",
    "button.pass": "Pass",
    "result.corner_filled": "{winner} wins, as the first to fill the opposite corner",
    "result.corner_filled.shared": "{winner} win, as the first pair to fill their corners",
    "result.turn_limit": "{winner} wins, as the nearest to home after {turns:turn|turns}",
    "result.turn_limit.shared": "{winner} win, as the nearest to home after {turns:turn|turns}",
    "result.turn_limit.draw": "Drawn: all are equally far from home after {turns:turn|turns}",
    "option.partners": "Opposite seats are partners",
    "option.turn_limit": "Most turns for each player",
}
LAST_TURNS = 10


class ChineseCheckersWords(Words):
    phrases = PHRASES
    terms = ("GOAL", "pass", "Round {round}")
    option_seat_counts = {"partners": (4, 6)}  # noqa: RUF012

    def sides(self, seat_names: Sequence[str]) -> Sequence[str]:
        return COLOURS[: len(seat_names)]

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        if "pass" in decision.moves:
            return say("prompt.pass")
        left = position.inner.table.turn_limit - position.inner.round + 1
        return say("prompt.last_turns", count=left) if left <= LAST_TURNS else say("prompt.move")

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence:
        mark = position.inner.holes[NAMES.index(picks[-1])]
        if picks[1:]:
            return say("rule.reach" if mark == EMPTY else "rule.occupied")
        return say("rule.blocked" if mark == MARKS[decision.seat] else "rule.own")

    def standing(self, position: Position, seat: int) -> Sentence:
        state: Pegs = position.inner
        if MARKS[seat] not in state.holes or seat == position.forfeited_by:
            return say("standing.out")
        if has_arrived(state, seat):
            return say("standing.arrived")
        return say("standing", count=distance_left(state, seat))

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        if played.move is None:
            return [say("move.pass", player=seat)]
        source, target = played.move
        way: dict[str, Any] = {"player": seat, "source": NAMES[source], "target": NAMES[target]}
        if (hops := len(played.effects)) > 1:
            told = say("move.chain", count=hops, **way)
        else:
            told = say("move.step" if target in NEIGHBOURS[source] else "move.hop", **way)
        waits = not played.after.outcome and has_arrived(played.after.inner, seat)
        return [told, say("arrived", player=seat)] if waits else [told]

    def result(self, position: Position, outcome: Outcome) -> Sentence:
        winners, turns = outcome.winners, position.inner.table.turn_limit
        if not winners:
            return say("result.turn_limit.draw", turns=turns)
        key = f"result.{outcome.reason}{'.shared' if winners[1:] else ''}"
        return say(key, winner=winners, turns=turns)


WORDS = ChineseCheckersWords
