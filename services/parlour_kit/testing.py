"""For a game's own tests: short ways to play it through the referee, and to say which promise it broke."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from parlour_kit.engine import referee
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.referee import start
from parlour_kit.engine.turn import Chance, Outcome

__all__ = ["after", "perft", "random_game", "start"]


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


class BrokenPromise(Exception):
    """The message says what the game should have done, and the notes say where."""


def require(holds: object, promise: str) -> None:
    """This is no assertion, which `python -O` would leave out."""
    if not holds:
        raise BrokenPromise(promise)


@contextmanager
def noting(doing: str, position: Position | None = None) -> Iterator[None]:
    """Adds to any exception what is needed to bring it about again."""
    try:
        yield
    except Exception as error:
        error.add_note(f"while {doing}" + (f" in {position.inner!r}" if position else ""))
        raise
