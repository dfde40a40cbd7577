"""Checkers as its players speak of it."""

from collections.abc import Sequence
from typing import Any

from parlour_games.checkers.geometry import CLAIM, EMPTY, NAMES, PIECES
from parlour_games.checkers.moves import State, draw_in_sight
from parlour_kit import Decision, Position
from parlour_kit.words import Entry, Played, Prompts, Sentence, Words, say

PHRASES = {
    "prompt.capture": "Your move: you must capture",
    "prompt.may_capture": "Your move: capture, or risk a huff",
    "prompt.huff": "{other} passed up a capture: huff that piece, or just move",
    "prompt.huff.piece": "Choose the piece to huff",
    "prompt.jump_on": "Keep jumping",
    "prompt.claim": "Your move, or claim a draw",
    "move.capture": "{player} jumps {move}, taking {count:piece|pieces}",
    "move.huff": "{player} huffs the piece on {square}, and still has a move",
    "move.claim": "{player} claims a draw",
    "crowned": "The man is crowned on {square}",
    "standing": "{count:piece|pieces}",
    "rule.capture": "A capture is available, and must be made: {moves}",
    "rule.jump_on": "A capture must be completed: {moves}",
    "rule.own": "Choose one of your own pieces",
    "rule.blocked": "The piece on {square} has no move",
    "rule.occupied": "Square {square} is occupied",
    "rule.man": "A man steps one square diagonally forward, or jumps forward over an enemy piece",
    "rule.king": "A king steps one square diagonally, or jumps over an enemy piece",
    "rule.huff": "Only a piece that passed up a capture on the last move may be huffed",
    "rule.huff.never": "There is no huffing when captures are forced",
    "rule.claim": "A draw is claimed at threefold repetition, or 40 moves after a capture or a man's move",
    "rule.notation": "Write it as 11-15 or 9x18x27, with squares from 1 to 32",
    "rule.none": "It is {side}'s turn, and {side} has no piece on {square}",
    "rule.no_capture": "That move captures nothing: write {source}-{target}",
    "rule.crowning": "Crowning ends the move",
    "rule.no_way": "No diagonal step or capture leads from {source} to {target}",
    "rule.one_step": "A move is one step, or else all jumps",
    "rule.no_enemy": "A jump goes over an enemy piece, and there is none on {square}",
    "button.huff": "Huff",
    "button.claim.threefold_repetition": "Claim a draw by repetition",
    "button.claim.forty_moves": "Claim a draw by the 40-move rule",
    "result.no_pieces": "{winner} wins: {loser} has no pieces left",
    "result.blocked": "{winner} wins: {loser} has no move",
    "result.threefold_repetition": "Drawn by threefold repetition",
    "result.fivefold_repetition": "Drawn by fivefold repetition",
    "result.forty_moves": "Drawn: 40 moves each with no capture and no man moved",
    "result.seventy_five_moves": "Drawn: 75 moves each with no capture and no man moved",
    "option.capture": "A capture",
    "option.capture.forced": "Must be made",
    "option.capture.huff": "May be passed up, at the risk of a huff",
    "option.draws": "Draws by repetition or 40 moves",
    "option.draws.claim": "Must be claimed",
    "option.draws.auto": "Are automatic",
}


class CheckersWords(Words):
    phrases = PHRASES
    terms = ("huff", "claim")

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        state: State = position.inner
        if state.huffable:
            return say("prompt.huff", other=1 - state.seat)
        if _captures(decision):
            return say("prompt.may_capture" if state.huffing else "prompt.capture")
        return say("prompt.claim" if decision.claims else "prompt.move")

    def midway_prompts(self, position: Position, decision: Decision[Any]) -> Prompts:
        paths = [tuple(capture.split("x")) for capture in _captures(decision)]
        prompts = {path[:count]: say("prompt.jump_on") for path in paths for count in range(2, len(path))}
        return {**prompts, ("huff",): say("prompt.huff.piece")} if position.inner.huffable else prompts

    def rule(self, position: Position, decision: Decision[Any]) -> Sentence | None:
        captures = [] if position.inner.huffing else _captures(decision)
        return say("rule.capture", moves=", ".join(captures)) if captures else None

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence | None:
        state: State = position.inner
        if picks[0] == "huff":
            return say("rule.huff")
        piece = state.squares[NAMES.index(picks[0])]
        if piece not in PIECES[state.seat]:
            return say("rule.own")
        if picks[2:]:
            begun = "x".join(picks[:-1]) + "x"
            return say("rule.jump_on", moves=", ".join(m for m in decision.moves if m.startswith(begun)))
        if rule := self.rule(position, decision):
            return rule
        if not picks[1:]:
            return say("rule.blocked", square=picks[0])
        if state.squares[NAMES.index(picks[1])] != EMPTY:
            return say("rule.occupied", square=picks[1])
        return say("rule.man" if piece.islower() else "rule.king")

    def buttons(self, position: Position, decision: Decision[Any]) -> Sequence[str]:
        return ["huff"] if position.inner.huffable else []

    def label(self, position: Position, button: str) -> Sentence:
        reason = f".{draw_in_sight(position.inner)[0]}" if button == "claim" else ""
        return say(f"button.{button}{reason}")

    def standing(self, position: Position, seat: int) -> Sentence:
        return say("standing", count=sum(map(position.inner.squares.count, PIECES[seat])))

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        path, taken, spelling = played.move
        if played.move == CLAIM:
            return [say("move.claim", player=seat)]
        if not path:
            return [say("move.huff", player=seat, square=NAMES[taken[0]])]
        counted = {"count": len(taken)} if taken else {}
        told = [say("move.capture" if taken else "move", player=seat, move=spelling, **counted)]
        is_crowned = played.before.inner.squares[path[0]] != played.after.inner.squares[path[-1]]
        return [*told, say("crowned", square=NAMES[path[-1]])] if is_crowned else told

    def entry(self, played: Played) -> Entry:
        """A huff and the move after it are one turn."""
        return Entry("" if played.move == CLAIM else played.spelling.replace(":", " "), continues=True)


def _captures(decision: Decision[Any]) -> list[str]:
    return [spelling for spelling, move in decision.moves.items() if move.path and move.taken]


WORDS = CheckersWords
