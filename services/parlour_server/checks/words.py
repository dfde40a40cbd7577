"""The promises of a game's words: whatever happens, it has something whole to say."""

from collections.abc import Iterator
from random import Random

from parlour.v1.words_pb2 import Sentence, Words
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import FORFEIT, Played, Position
from parlour_kit.testing import noting, random_game, require
from parlour_kit.words.telling import explained_steps
from parlour_server.messages.words import add_report, show_words

MOST_PROBED = 6
"""Positions of a game in which wrong picks are tried."""


def check_words(game: AnyGame, random: Random) -> None:
    check_spoken_game(referee.start(game), random)


def check_spoken_game(first: Position, random: Random) -> None:
    moves = list(random_game(first, random))
    for played in moves:
        check_told(played)
    for played in random.sample(moves, min(len(moves), MOST_PROBED)):
        position = played.before
        for move in (*position.claims, f"{FORFEIT}{position.to_move or 0}"):
            check_told(referee.play(position, move))
        with noting("explaining a refused pick", position):
            require(all(wrong_picks(position, random).values()), "a refused pick must have its rule")


def check_told(played: Played) -> None:
    with noting(f"telling {played.spelling}", played.before):
        words, position, seats = Words(), played.after, played.after.setup.seat_count
        add_report(words, played)
        show_words(words, position)
        require(all(each.text for each in _sentences(words)), "a sentence must have some text")
        require(len(words.standings) in (0, seats), "every seat or none must have a standing")
        if words.reports[0].HasField("round_end"):
            end, spaces = words.reports[0].round_end, len(position.board.cells)
            require(len(end.cells) == spaces, "a round's end must have a cell for each space")
            require(len(end.points) == seats, "a round's end must have each seat's points")


def wrong_picks(position: Position, random: Random) -> dict[tuple[str, ...], str]:
    """Along the way to one move, the rule for each space that may not be picked."""
    rules, picks = {}, tuple[str, ...]()
    while offered := [pick.id for pick in referee.steps(position, picks).next]:
        for space in position.game.layout.spaces:
            if space.id not in offered:
                try:
                    explained_steps(position, (*picks, space.id))
                except Refusal as refusal:
                    require(
                        refusal.reason is Reason.ILLEGAL_PICK, "a wrong pick must be refused with bad_pick"
                    )
                    rules[*picks, space.id] = refusal.details["rule"]
        picks = (*picks, random.choice(offered))
    return rules


def _sentences(words: Words) -> Iterator[Sentence]:
    yield words.status
    yield from words.reports[0].sentences
    yield from words.standings
    yield from (label.sentence for label in (*words.labels, *words.midway_prompts))
