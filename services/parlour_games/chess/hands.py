"""Chess by hand: premoves, a promotion chosen on the board, and castling by taking the king to its rook."""

from collections.abc import Iterator

from parlour_games.chess.game import CELLS
from parlour_games.chess.geometry import NAMES, PIECE_NAMES, PROMOTIONS, Move
from parlour_games.chess.state import castling_of
from parlour_kit import Effect
from parlour_kit.hands import Fork, Gesture, Hands, Way


class ChessHands(Hands):
    premoves = True

    def ways(self, fork: Fork) -> Iterator[Way]:
        if fork.picks:
            yield from self._promotions(*fork.picks)
            return
        move: Move
        for spelling, move in self.decision.moves.items():
            source, target = NAMES[move.source], NAMES[move.target]
            if move.promotion:
                if move.promotion == PROMOTIONS[0]:
                    yield Gesture(source, target), Fork((source, target), (source, target))
            elif castling := castling_of(self.state, move):
                for end in (target, NAMES[castling.rook.source]):
                    yield Gesture(source, end, tuple(self.effects(move))), spelling
            elif move.target == self.state.en_passant:
                yield Gesture(source, target, tuple(self.effects(move))), spelling
            else:
                yield Gesture(source, target), spelling

    def _promotions(self, source: str, target: str) -> Iterator[Way]:
        for letter in PROMOTIONS:
            name, kind = PIECE_NAMES[letter], CELLS[letter if self.decision.seat else letter.upper()]
            crowning = (Effect(kind, "", target),)
            gesture = Gesture("", target, crowning, button=name, label=name.capitalize(), piece=kind)
            yield gesture, source + target + letter


HANDS = ChessHands
