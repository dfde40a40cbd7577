"""Tic-tac-toe's words."""

from collections.abc import Sequence
from typing import Any

from parlour_games.tic_tac_toe.game import MARKS, SQUARES
from parlour_kit import Decision, Position
from parlour_kit.words import Played, Sentence, Words, say

PHRASES = {
    "prompt.mark": "Your move: put an {mark} in an empty square",
    "move.1": "{player} takes the top left",
    "move.2": "{player} takes the top middle",
    "move.3": "{player} takes the top right",
    "move.4": "{player} takes the middle left",
    "move.5": "{player} takes the centre",
    "move.6": "{player} takes the middle right",
    "move.7": "{player} takes the bottom left",
    "move.8": "{player} takes the bottom middle",
    "move.9": "{player} takes the bottom right",
    "rule.taken": "That square is taken",
    "rule.stays": "Your mark stays where you put it: choose an empty square",
    "rule.marked": "Square {square} is already marked",
    "rule.notation": "Name a square from 1 to 9",
    "result.three_in_a_row": "{winner} wins with three in a row",
    "result.full_board": "Drawn: the board is full",
}


class TicTacToeWords(Words):
    phrases = PHRASES

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        return say("prompt.mark", mark=MARKS[decision.seat])

    def rule(self, position: Position, decision: Decision[Any]) -> Sentence:
        return say("rule.taken")

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence:
        own = position.game.layout.piece_kinds[decision.seat].id
        return say("rule.stays" if position.board.cells[SQUARES.index(picks[-1])] == own else "rule.taken")

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        return [say(f"move.{played.spelling}", player=seat)]


WORDS = TicTacToeWords
