"""Mill as its players speak of it."""

from collections.abc import Sequence
from typing import Any

from parlour_games.mill.game import NOWHERE, Men, men_left
from parlour_games.mill.points import NAMES, POINTS, closes_mill
from parlour_kit import Decision, Position
from parlour_kit.words import Played, Prompts, Sentence, Words, say

PHRASES = {
    "prompt.place": "Place a man on an empty point: {count} to go",
    "prompt.slide": "Slide a man along a line to the next point",
    "prompt.fly": "You are down to three men: fly one to any empty point",
    "prompt.take_black": "Mill! Take a black man",
    "prompt.take_white": "Mill! Take a white man",
    "move.place": "{player} places a man on {target}",
    "move.slide": "{player} moves from {source} to {target}",
    "mill": "Mill! {player} takes the man on {point}",
    "mill.safe": "Mill! But all of {other}'s men stand in mills, so none is taken",
    "standing": "{count:man|men}",
    "standing.placing": "{count:man|men}, {in_hand} to place",
    "rule.place": "Place all your men on empty points before you move one",
    "rule.own": "Choose one of your own men",
    "rule.blocked": "The man on {point} is blocked",
    "rule.occupied": "There is already a man on {point}",
    "rule.slide": "A man slides along a line to the next point",
    "rule.theirs": "Take one of your opponent's men",
    "rule.in_mill": "The man on {point} stands in a mill, and may not be taken",
    "rule.placed": "All your men are placed: move one, such as {moves}",
    "rule.none": "You have no man on {point}",
    "rule.mill": "Closing a mill removes an enemy man, such as {moves}",
    "rule.no_mill": "A man is removed only by closing a mill",
    "rule.no_enemy": "There is no enemy man on {point}",
    "rule.notation": "Write d2, d2-d3, d2xg7 or d2-d3xg7",
    "rule.notation.point": "{point} is not a point of the board",
    "result.two_men": "{winner} wins: {loser} is down to two men",
    "result.no_moves": "{winner} wins: {loser} has no move",
    "result.threefold_repetition": "Drawn by threefold repetition",
    "result.fifty_moves": "Drawn: 50 moves each with no man taken",
    "option.flying": "A side with three men may fly",
    "option.take_from_mills": "Take from a mill when there is no other man",
}


class MillWords(Words):
    phrases = PHRASES

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        state: Men = position.inner
        if in_hand := state.in_hand[state.seat]:
            return say("prompt.place", count=in_hand)
        return say("prompt.fly" if state.flying and men_left(state, state.seat) == 3 else "prompt.slide")

    def midway_prompts(self, position: Position, decision: Decision[Any]) -> Prompts:
        take = say("prompt.take_white" if decision.seat else "prompt.take_black")
        mills = (spelling.partition("x")[0] for spelling in decision.moves if "x" in spelling)
        return {tuple(mill.split("-")): take for mill in mills}

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence:
        state: Men = position.inner
        point, is_placing = picks[-1], state.in_hand[state.seat] > 0
        is_own, is_theirs = (state.placed[seat] >> POINTS[point] & 1 for seat in (state.seat, 1 - state.seat))
        if len(picks) + is_placing == 3:
            return say("rule.in_mill", point=point) if is_theirs else say("rule.theirs")
        if len(picks) + is_placing == 1:
            return say("rule.blocked", point=point) if is_own else say("rule.own")
        if is_own and is_placing:
            return say("rule.place")
        return say("rule.occupied", point=point) if is_own or is_theirs else say("rule.slide")

    def standing(self, position: Position, seat: int) -> Sentence:
        count, in_hand = men_left(position.inner, seat), position.inner.in_hand[seat]
        if in_hand:
            return say("standing.placing", count=count, in_hand=in_hand)
        return say("standing", count=count)

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        source, target, victim = played.move
        if source == NOWHERE:
            told = [say("move.place", player=seat, target=NAMES[target])]
        else:
            told = [say("move.slide", player=seat, source=NAMES[source], target=NAMES[target])]
        if victim != NOWHERE:
            told.append(say("mill", player=seat, point=NAMES[victim]))
        elif closes_mill(played.after.inner.placed[seat], target):
            told.append(say("mill.safe", other=1 - seat))
        return told


WORDS = MillWords
