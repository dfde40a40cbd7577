"""Short ways to play a game through the referee."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from parlour_kit.checks.promises import noting, require
from parlour_kit.engine import referee
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Chance, Outcome


def after(position: Position, *moves: str) -> Position:
    """Goes through the state string before each move, as a stateless caller does."""
    for move in moves:
        position = referee.play(referee.load(position.game, position.state), move).after
    return position


def random_move(position: Position, random: Random) -> str:
    if isinstance(position.turn, Chance):
        return referee.draw_chance(position.turn, random.randrange)
    return random.choice(position.legal_moves)


def random_game(position: Position, random: Random) -> Iterator[Played]:
    """Each move of a game played at random to its end."""
    while not position.outcome:
        with noting("playing a listed move", position):
            require(position.legal_moves or isinstance(position.turn, Chance), "a Decision must have a move")
            played = referee.play(position, random_move(position, random))
        yield played
        position = played.after


def perft(position: Position, depth: int, essence: Callable[[Any], Any] = lambda state: state) -> list[int]:
    """How many move sequences there are of each length from 1 to `depth`.

    Sequences that reach one state are followed together. `essence` drops any history that would part them.
    """
    game, states, counts = position.game, Counter([position.inner]), []
    for left in reversed(range(depth)):
        count, following = 0, Counter[Any]()
        for state, ways in states.items():
            turn = game.turn(state)
            if not isinstance(turn, Outcome):
                count += ways * len(turn.moves)
                for move in turn.moves.values() if left else ():
                    following[essence(game.apply(state, move))] += ways
        counts.append(count)
        states = following
    return counts
