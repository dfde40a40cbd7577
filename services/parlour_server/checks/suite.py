"""Every check of one game, in the order that `parlour check` runs them."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from random import Random

from parlour_kit.engine import referee
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.hands import Hands, hands_of
from parlour_server.checks import bad_input, gestures, parts, rules, secrets, words
from parlour_server.checks.setups import Trial, trials

Check = Callable[[Random], object]


def checks_of(game: AnyGame, is_deep: bool = False) -> Iterator[tuple[str, Check]]:
    """Each check with its name. Unless it is deep, options are changed only one at a time."""
    yield "layout and rules.md", lambda random: rules.check_description(game)
    for trial in trials(game):
        if trial.is_basic or is_deep:
            yield f"random play and forfeits, {trial}", partial(_check_play, game, trial)
    yield "forged states", partial(bad_input.check_forged_states, game)
    yield "mistyped positions and moves", partial(bad_input.check_mistyping, game)
    yield _named(game, "opponent", "random playouts"), partial(parts.check_opponent, game)
    yield _named(game, "drawing", "a plain one"), partial(parts.check_pictures, game)
    source = " (from its routes)" if hands_of(game) is Hands else ""
    yield f"gestures{source}", partial(gestures.check_gestures, game)
    yield _named(game, "words", "general ones"), partial(words.check_words, game)
    yield _named(game, "formats", "JSON alone"), partial(parts.check_records, game)
    if game.has_secrets:
        yield "secrets", partial(secrets.check_secrets, game)
    else:
        yield "secrets (no view, so everyone sees every position whole)", lambda random: None


def _check_play(game: AnyGame, trial: Trial, random: Random) -> None:
    first = referee.start(game, trial.seats, trial.options)
    rules.check_game(first, random, samples=20)
    rules.check_forfeits(first, random)


def _named(game: AnyGame, part: str, stand_in: str) -> str:
    """A misnamed module would otherwise go unnoticed."""
    return part if find_spec(f"{game.folder}.{part}") else f"{part} (no {part}.py, so {stand_in})"
