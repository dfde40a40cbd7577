"""Horse Race's words."""

from collections.abc import Sequence
from typing import Any

from parlour_games.horse_race.game import START, Race
from parlour_kit import Decision, Position
from parlour_kit.engine.dice import FACES
from parlour_kit.words import Entry, Played, Sentence, Words, say

PHRASES = {
    "prompt.roll": "Your roll: you need {need}, on either die or as their sum",
    "prompt.roll.sum": "Your roll: the dice must add up to {need}",
    "status.roll": "{player} to roll, needing {need}",
    "opening": "{player} wins the opening throw, {first} to {second}",
    "roll.hit": "{player} rolls {first} and {second}, moves up to {need}, and rolls again",
    "roll.finish": "{player} rolls {first} and {second}, and reaches {need}",
    "roll.miss": "{player} rolls {first} and {second}, and misses the {need}",
    "sent_back": "{other}'s horse was there, and goes back to Start",
    "standing": "On {circle} of 12",
    "standing.start": "At Start",
    "rule.roll": "The dice move the horses: roll them",
    "rule.notation": "The only move is roll",
    "button.roll": "Roll",
    "result.finished": "{winner} wins the race, as the first to reach 12",
}


class HorseRaceWords(Words):
    phrases = PHRASES
    terms = ("START", "FINISH", "Start", "roll", "misses", "to {circle}")

    def sides(self, seat_names: Sequence[str]) -> Sequence[str]:
        return ("Red", "Blue")

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        need = position.inner.horses[decision.seat] + 1
        return say("prompt.roll" if need in FACES else "prompt.roll.sum", need=need)

    def status(self, position: Position, decision: Decision[Any]) -> Sentence:
        return say("status.roll", player=decision.seat, need=position.inner.horses[decision.seat] + 1)

    def rule(self, position: Position, decision: Decision[Any]) -> Sentence:
        return say("rule.roll")

    def standing(self, position: Position, seat: int) -> Sentence:
        circle = position.inner.horses[seat]
        return say("standing.start") if circle == START else say("standing", circle=circle)

    def thrower(self, played: Played) -> int | None:
        before: Race = played.before.inner
        return played.after.to_move if before.seat is None else before.seat

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        return []

    def chance(self, played: Played, seat: int | None) -> Sequence[Sentence]:
        assert seat is not None
        before, after = played.before.inner, played.after.inner
        dice: dict[str, Any] = {"player": seat, "first": max(played.move), "second": min(played.move)}
        if before.seat is None:
            return [say("opening", **dice)]
        need = before.horses[seat] + 1
        if after.horses[seat] != need:
            return [say("roll.miss", need=need, **dice)]
        told = [say("roll.finish" if played.after.outcome else "roll.hit", need=need, **dice)]
        return [*told, say("sent_back", other=1 - seat)] if before.horses[1 - seat] == need else told

    def entry(self, played: Played) -> Entry:
        """A turn is its rolls, each with the circle that it reached. A star marks a horse sent back."""
        before, after = played.before.inner, played.after.inner
        if played.move is None or before.seat is None:
            return Entry()
        need, dice = before.horses[before.seat] + 1, f"{played.move.first}-{played.move.second}"
        if after.horses[before.seat] != need:
            return Entry(f"{dice} misses", continues=True)
        star, comma = "*" * (need in before.horses), "," * (not played.after.outcome)
        return Entry(f"{dice} to {need}{star}{comma}", continues=True)


WORDS = HorseRaceWords
