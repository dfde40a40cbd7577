"""How a game speaks. What is here suits any game, and a game's `words` module says it better."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any

from parlour_kit.engine.dice import Dice
from parlour_kit.engine.folder import part
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Decision, Outcome
from parlour_kit.words.sentence import Entry, RoundEnd, Sentence, say

Prompts = Mapping[tuple[str, ...], Sentence]


class Words:
    """A game's `words` module gives a subclass as WORDS. Each method depends on its arguments alone."""

    phrases: Mapping[str, str] = MappingProxyType({})
    """The game's own wording, by key. It may reword a shared phrase, such as `prompt.move`.

    `button.ID`, `result.REASON`, `option.NAME` and `option.NAME.CHOICE` are found without any code.
    """
    terms: Sequence[str] = ()
    """The English in its lettering, names of spaces, entries and arguments, such as "Round {round}"."""
    option_seat_counts: Mapping[str, tuple[int, ...]] = MappingProxyType({})
    """For an option that suits only some numbers of seats, those numbers."""

    def sides(self, seat_names: Sequence[str]) -> Sequence[str]:
        """What to call the seats, where players would not use the game's `seat_names`."""
        return seat_names

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        """What the seat to move must do."""
        return say("prompt.move")

    def midway_prompts(self, position: Position, decision: Decision[Any]) -> Prompts:
        """By the picks so far, wherever a move under way comes to a choice of another kind."""
        return {}

    def status(self, position: Position, decision: Decision[Any]) -> Sentence:
        """What everyone else is waiting for."""
        return say("status.move", player=decision.seat)

    def rule(self, position: Position, decision: Decision[Any]) -> Sentence | None:
        """The rule that narrows the choice just now, such as a compulsory capture."""
        return None

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence | None:
        """Why the last of these picks is not possible. It is a space, and those before it were possible."""
        return self.rule(position, decision)

    def buttons(self, position: Position, decision: Decision[Any]) -> Iterable[str]:
        """The ids of the buttons that the game has a phrase for, and that may be needed now."""
        return [spelling for spelling in decision.moves if f"button.{spelling}" in self.phrases]

    def label(self, position: Position, button: str) -> Sentence:
        """The text of a button or a claim."""
        key = f"button.{button}"
        return say(key) if key in self.phrases else say("button", label=spoken(button).capitalize())

    def standing(self, position: Position, seat: int) -> Sentence | None:
        """A seat's score or progress. Either every seat has one, or none has."""
        return None

    def thrower(self, played: Played) -> int | None:
        """The seat whose chance outcome this was."""
        return played.after.to_move

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        """What a seat's move did."""
        return [say("move", player=seat, move=played.label)]

    def chance(self, played: Played, seat: int | None) -> Sequence[Sentence]:
        """What a chance outcome did. `seat` is its `thrower`."""
        if isinstance(played.move, Dice) and seat is not None:
            return [say("roll", player=seat, first=played.move.first, second=played.move.second)]
        return [say("chance", outcome=spoken(played.spelling))]

    def entry(self, played: Played) -> Entry:
        """How a move or a chance outcome is written in the move list."""
        if isinstance(played.move, Dice):
            return Entry(f"{played.move.first}-{played.move.second}:")
        return Entry(played.label, continues=played.seat is None or bool(played.before.board.dice))

    def first_number(self, position: Position) -> int:
        """The number of the move list's first row, for a game whose positions count their moves."""
        return 1

    def round_end(self, played: Played) -> RoundEnd | None:
        """For a move that ended a game of a match, or a round, when another follows."""
        return None

    def result(self, position: Position, outcome: Outcome) -> Sentence:
        """How the game ended by its own rules."""
        winners, key = outcome.winners, f"result.{outcome.reason}"
        losers = tuple(seat for seat in range(position.setup.seat_count) if seat not in winners)
        if key in self.phrases:
            return say(key, winner=winners, loser=losers) if winners else say(key)
        reason = spoken(outcome.reason)
        if winners:
            return say("result.shared" if winners[1:] else "result.win", winner=winners, reason=reason)
        return say("result.draw" if losers[1:] else "result.over", reason=reason)


def spoken(identifier: str) -> str:
    return identifier.replace("_", " ").replace(":", " ")


@cache
def words_of(game: AnyGame) -> Words:
    module = part(game, "words")
    words: Words = module.WORDS() if module else Words()
    return words
