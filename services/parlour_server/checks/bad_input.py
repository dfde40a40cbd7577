"""Whatever a caller sends, a game refuses it or can play on from it, and never fails."""

from contextlib import suppress
from itertools import islice
from random import Random

from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Envelope, Position, seal, unseal
from parlour_kit.testing import noting, random_game, require
from parlour_server.checks.rules import check_move

FORGERIES = 120
MISTYPINGS = 60


def check_forged_states(game: AnyGame, random: Random) -> int:
    """Gives how many of the `FORGERIES` were refused."""
    refused = 0
    for position in some_positions(game, random, FORGERIES):
        envelope = unseal(position.state)
        field = random.choice([*Envelope._fields, *["payload"] * 15])
        forged = envelope._replace(**{field: mutated(getattr(envelope, field), random)})
        with noting(f"reading a state with the {field} {getattr(forged, field)!r}"):
            try:
                loaded = referee.load(game, seal(forged))
            except Refusal as refusal:
                require(refusal.reason is Reason.INVALID_STATE, "a bad state must be INVALID_STATE")
                refused += 1
            else:
                _check_playable(loaded, random)
    return refused


def check_mistyping(game: AnyGame, random: Random) -> None:
    for position in some_positions(game, random, MISTYPINGS):
        read, text = None, mutated(position.text, random)
        with noting(f"reading the position {text!r}"):
            with suppress(Refusal):
                read = referee.start(game, *position.setup, text)
            if read:
                _check_playable(read, random)
        move = mutated(random.choice(position.legal_moves or ["1"]), random)
        with noting(f"reading the move {move!r}", position), suppress(Refusal):
            spelling = referee.play(position, move).spelling
            listed = [*getattr(position.turn, "moves", ()), *position.claims]
            require(spelling in listed, "read_move must give a listed spelling")


def _check_playable(position: Position, random: Random) -> None:
    loaded = referee.load(position.game, position.state)
    require(loaded.turn == position.turn, "a position that was read must survive in a state")
    require(position.text, "write_text must give some text")
    require(len(position.board.cells) == len(position.game.layout.spaces), "each space must have one cell")
    for played in islice(random_game(position.guess(random), random), 2):
        check_move(played)


def mutated(text: str, random: Random) -> str:
    at, length = random.randrange(len(text) + 1), random.choice((0, 1, 1, 1, 2, 8))
    borrowed = text[random.randrange(len(text) + 1) :][: random.choice((1, 1, 2, 8))]
    if random.random() < 0.3:  # A swap keeps the count of pieces, and so gets past the first checks.
        letters, other = [*text, ""], random.randrange(len(text) + 1)
        letters[at], letters[other] = letters[other], letters[at]
        return "".join(letters)
    filler = random.choice([borrowed, borrowed, "", random.choice("0123456789"), random.choice(" ,.:/-|x\0")])
    return text[:at] + filler + text[at + length :]


def some_positions(game: AnyGame, random: Random, count: int) -> list[Position]:
    first = referee.start(game, random.choice(game.seat_counts[-2:]))
    positions = [first, *(played.after for played in islice(random_game(first, random), 200))]
    return random.choices(positions, k=count)
