"""Stockfish at a limited Elo as a player."""

from random import Random

import chess
import chess.engine

from benchmarks.strength.players import Player
from parlour_kit.bots.uci import find_program
from parlour_kit.engine.position import Played, Position

NODES = 20_000
"""Work, not time, so that a busy machine does not weaken it."""


class Stockfish(Player):
    def __init__(self, elo: int, random: Random) -> None:
        super().__init__(random)
        self.board = chess.Board()
        self.engine = chess.engine.SimpleEngine.popen_uci(find_program(""), timeout=120)
        self.engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})

    def move(self, position: Position) -> str:
        return str(self.engine.play(self.board, chess.engine.Limit(nodes=NODES)).move)

    def observe(self, played: Played) -> None:
        self.board.push_uci(played.spelling)

    def close(self) -> None:
        self.engine.quit()
