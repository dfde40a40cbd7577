"""The project's own players. Each is made afresh for one game."""

from random import Random

from parlour_kit.bots.advice import Thinking
from parlour_kit.bots.opponents import POSITIONS, opponent_for
from parlour_kit.engine.position import Played, Position


class CalledOff(Exception):
    """An outside engine's own rules end the game in a draw."""


class Player:
    def __init__(self, random: Random) -> None:
        self.random = random

    def move(self, position: Position) -> str:
        raise NotImplementedError

    def observe(self, played: Played) -> None:
        """Told of every move, its own too."""

    def close(self) -> None:
        """The game is over."""


class AtRandom(Player):
    def move(self, position: Position) -> str:
        return self.random.choice(position.legal_moves)


class Level(Player):
    """`pace` scales the level's effort. There is no backstop, so a seed repeats a game on any machine."""

    def __init__(self, level: int, pace: float, random: Random) -> None:
        super().__init__(random)
        self.level, self.positions = level, pace * POSITIONS[level]

    def move(self, position: Position) -> str:
        advise = opponent_for(position.game)
        thinking = Thinking(self.level, seed=self.random.getrandbits(32), positions=self.positions)
        return advise(position, thinking).move
