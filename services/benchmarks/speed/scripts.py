"""Random legal games, fixed beforehand so that every server is given the same ones."""

from collections.abc import Iterator
from random import Random

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine import referee
from parlour_kit.engine.position import Played
from parlour_kit.engine.turn import Chance

PLIES = 40

Scripts = list[list[str]]
"""The moves of each of the games that are played at once."""


def random_play(game: str, random: Random, plies: int) -> Iterator[Played]:
    """Each `Played`, chance included. It stops at a claim, where the peer's chess would end."""
    position = referee.start(CATALOGUE[game])
    for _ in range(plies):
        if position.outcome or "claim" in position.claims:
            return
        if isinstance(position.turn, Chance):
            move = referee.draw_chance(position.turn, random.randrange)
        else:
            move = random.choice(position.legal_moves)
        played = referee.play(position, move)
        yield played
        position = played.after


def batches(game: str, at_once: int, moves: int, seed: object) -> list[Scripts]:
    """Batches of `at_once` games, until there are `moves` in all.

    No seed is used twice on one server, so that no cache of positions is flattered.
    """
    random, made = Random(f"{game}:{seed}"), []
    while moves > 0:
        made.append(
            [[played.spelling for played in random_play(game, random, PLIES)] for _ in range(at_once)]
        )
        moves -= sum(map(len, made[-1]))
    return made
