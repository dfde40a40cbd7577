"""Chess as its players speak of it."""

from collections.abc import Sequence
from typing import Any

from parlour_games.chess.attacks import checks_and_pins
from parlour_games.chess.broken_rules import castling_rule, move_rule, piece_on
from parlour_games.chess.draws import draw_in_sight
from parlour_games.chess.geometry import (
    CASTLINGS,
    CLAIM,
    NAMES,
    NOWHERE,
    PIECE_NAMES,
    PIECES,
    PROMOTIONS,
    SQUARES,
    Move,
)
from parlour_games.chess.state import State, captured_square, castling_of
from parlour_kit import Decision, Position
from parlour_kit.words import Entry, Played, Prompts, Sentence, Words, say

PHRASES = {
    "prompt.check": "You are in check",
    "prompt.claim": "Your move, or claim a draw",
    "prompt.promote": "Choose what your pawn becomes",
    "status.check": "{player} is in check",
    "move.quiet": "{player} plays {piece} to {square}",
    "move.capture": "{player} takes the {taken} on {square} with the {piece}",
    "move.en_passant": "{player} takes the pawn en passant, on {square}",
    "move.kingside": "{player} castles kingside",
    "move.queenside": "{player} castles queenside",
    "move.claim": "{player} claims a draw",
    "promotion": "The pawn becomes a {piece}",
    "check": "Check",
    "double_check": "Double check",
    "rule.castling.moved": "Castling is not allowed once the king or that rook has moved",
    "rule.castling.blocked": "Castling needs an empty path, and the {piece} on {square} is in the way",
    "rule.castling.in_check": "A king may not castle out of check",
    "rule.castling.through_check": "A king may not castle through check, and {square} is attacked",
    "rule.castling.into_check": "A king may not castle into check, and {square} is attacked",
    "rule.theirs": "It is {side}'s turn, and the {piece} on {square} is not {side}'s",
    "rule.none": "{side} has no {piece}",
    "rule.none_there": "{side} has no {piece} on {place}",
    "rule.own": "{side} cannot capture a piece of its own: the {piece} on {square}",
    "rule.blocked": "The {piece} on {square} is blocked by the {by_piece} on {by_square}",
    "rule.promotion.early": "Only a pawn that reaches the last rank is promoted",
    "rule.promotion.piece": "A pawn is promoted to a queen, rook, bishop or knight",
    "rule.pawn.ahead": "A pawn cannot capture straight ahead: the {piece} on {square} blocks it",
    "rule.pawn.diagonal": "A pawn moves diagonally only to capture, and {square} is empty",
    "rule.en_passant.check": "Capturing en passant would leave the king in check",
    "rule.en_passant.late": "A pawn is captured en passant only straight after its two-square advance",
    "rule.into_check": "A king may not move into check, and {square} is attacked",
    "rule.pinned": "The {piece} on {square} is pinned to its king by the {by_piece} on {by_square}",
    "rule.double_check": "In a double check the king must move",
    "rule.still_in_check": "The king is in check from the {piece} on {square}, and this move leaves it so",
    "rule.no_capture": "There is nothing to capture on {square}",
    "rule.exposes": "The move would leave the king in check",
    "rule.in_check": "Your king is in check from the {piece} on {square}: move it, block, or capture",
    "rule.no_move": "The {piece} on {square} has no legal move",
    "rule.castling.written": "A king moves one square; castling is written {moves}",
    "rule.claim": "A draw is claimed at threefold repetition, or 50 moves after a capture or pawn move",
    "rule.notation": "Write it as e2e4 or e7e8q (UCI), or as Nf3, exd5 or O-O (SAN)",
    "rule.notation.null": "It is a null move, and a player may not pass",
    "rule.notation.letters": "Write the pieces as K, Q, R, B and N, not in another language's letters",
    "button.queen": "Queen",
    "button.rook": "Rook",
    "button.bishop": "Bishop",
    "button.knight": "Knight",
    "button.claim.threefold_repetition": "Claim a draw by repetition",
    "button.claim.fifty_moves": "Claim a draw by the 50-move rule",
    "result.checkmate": "{winner} wins by checkmate",
    "result.stalemate": "Drawn by stalemate",
    "result.insufficient_material": "Drawn: neither side has the material to mate",
    "result.threefold_repetition": "Drawn by threefold repetition",
    "result.fivefold_repetition": "Drawn by fivefold repetition",
    "result.fifty_moves": "Drawn by the 50-move rule",
    "result.seventy_five_moves": "Drawn by the 75-move rule",
    "result.resignation.draw": "Drawn: {loser} resigned, but {other} lacks the material to mate",
    "result.timeout.draw": "Drawn: {loser} ran out of time, but {other} lacks the material to mate",
    "option.draws": "Draws by repetition or 50 moves",
    "option.draws.claim": "Must be claimed",
    "option.draws.auto": "Are automatic",
    "option.draws.claim_only": "Must be claimed, however long they go on",
} | {
    f"rule.{name}.{number}": f"{who.replace('PIECE', name)} reach {{target}}: a {name} moves {gait}"
    for number, who in (("one", "The PIECE on {square} cannot"), ("any", "No PIECE can"))
    for name, gait in (
        ("pawn", "one square forward, or two from its first square, and captures diagonally forward"),
        ("knight", "two squares one way and one across"),
        ("bishop", "along a diagonal"),
        ("rook", "along a rank or a file"),
        ("queen", "along a rank, a file or a diagonal"),
        ("king", "one square"),
    )
}


class ChessWords(Words):
    phrases = PHRASES
    terms = (*PIECE_NAMES.values(), "piece", "claim", "rank {rank}", "the {file}-file")

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        if _checkers(position.inner):
            return say("prompt.check")
        return say("prompt.claim" if decision.claims else "prompt.move")

    def midway_prompts(self, position: Position, decision: Decision[Any]) -> Prompts:
        promotions = (move for move in decision.moves.values() if move.promotion)
        return {(NAMES[move.source], NAMES[move.target]): say("prompt.promote") for move in promotions}

    def status(self, position: Position, decision: Decision[Any]) -> Sentence:
        return say("status.check" if _checkers(position.inner) else "status.move", player=decision.seat)

    def rule(self, position: Position, decision: Decision[Any]) -> Sentence | None:
        checkers = _checkers(position.inner)
        if len(checkers) > 1:
            return say("rule.double_check")
        return say("rule.in_check", **piece_on(position.inner, checkers[0])) if checkers else None

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence | None:
        state: State = position.inner
        source, target = SQUARES[picks[0]], SQUARES[picks[-1]]
        for castling in CASTLINGS[state.seat]:
            is_king = source == castling.king.source and state.squares[source] == PIECES[state.seat][5]
            if is_king and target == castling.king.target:
                return castling_rule(state, castling)
        if picks[1:] or state.squares[source] not in PIECES[state.seat]:
            return move_rule(state, "", picks[0], target, "")
        pins = checks_and_pins(state.squares, _king(state), state.seat)[1]
        if source in pins:
            return say("rule.pinned", **piece_on(state, source), **piece_on(state, pins[source][-1], "by_"))
        return self.rule(position, decision) or say("rule.no_move", **piece_on(state, source))

    def buttons(self, position: Position, decision: Decision[Any]) -> Sequence[str]:
        may_promote = any(move.promotion for move in decision.moves.values())
        return [PIECE_NAMES[letter] for letter in PROMOTIONS] if may_promote else []

    def label(self, position: Position, button: str) -> Sentence:
        reason = f".{draw_in_sight(position.inner)[0]}" if button == "claim" else ""
        return say(f"button.{button}{reason}")

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        if played.move == CLAIM:
            return [say("move.claim", player=seat)]
        told = [_moved(played.before.inner, played.move)]
        if played.move.promotion:
            told.append(say("promotion", piece=PIECE_NAMES[played.move.promotion]))
        if not played.after.outcome and (checkers := _checkers(played.after.inner)):
            told.append(say("double_check" if checkers[1:] else "check"))
        return told

    def entry(self, played: Played) -> Entry:
        return Entry("" if played.move == CLAIM else played.label)

    def first_number(self, position: Position) -> int:
        return int(position.inner.number)


def _king(state: State) -> int:
    return state.squares.index(PIECES[state.seat][5])


def _checkers(state: State) -> list[int]:
    """Where the pieces stand that give check."""
    return [line[-1] for line in checks_and_pins(state.squares, _king(state), state.seat)[0]]


def _moved(state: State, move: Move) -> Sentence:
    seat, square, taken = state.seat, NAMES[move.target], captured_square(state, move)
    piece = PIECE_NAMES[state.squares[move.source].lower()]
    if castling_of(state, move):
        return say("move.kingside" if move.target > move.source else "move.queenside", player=seat)
    if taken == NOWHERE:
        return say("move.quiet", player=seat, piece=piece, square=square)
    if taken != move.target:
        return say("move.en_passant", player=seat, square=square)
    victim = PIECE_NAMES[state.squares[taken].lower()]
    return say("move.capture", player=seat, piece=piece, square=square, taken=victim)


WORDS = ChessWords
