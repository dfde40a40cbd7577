"""Short ways to play a game through the referee."""

from collections import Counter
from functools import cache

import pytest

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Refusal
from parlour_kit.engine.turn import Outcome
from parlour_kit.testing import after, perft, random_game, random_move
from tests.support.nim import Nim

__all__ = ["GAMES", "after", "every_game", "perft", "random_game", "random_move", "refusal", "start", "tally"]

GAMES = {game.id: game for game in [*CATALOGUE, Nim()]}


def start(game_id, text="", seats=0, **options):
    return referee.start(GAMES[game_id], seats, {name: str(value) for name, value in options.items()}, text)


def refusal(call, *arguments, **options):
    """The reason and the message with which a call is refused."""
    with pytest.raises(Refusal) as caught:
        call(*arguments, **options)
    return f"{caught.value.reason}: {caught.value.message}"


def every_game(position):
    """How many whole games there are of each (last state, length), and how many states they pass through."""
    game, states, endings, seen, length = position.game, Counter([position.inner]), Counter(), set(), 0
    turn_of = cache(game.turn)
    while states:
        seen |= states.keys()
        following = Counter()
        for state, ways in states.items():
            if isinstance(turn := turn_of(state), Outcome):
                endings[state, length] += ways
            else:
                for move in turn.moves.values():
                    following[game.apply(state, move)] += ways
        states, length = following, length + 1
    return endings, seen


def tally(pairs):
    totals = Counter()
    for key, count in pairs:
        totals[key] += count
    return totals
