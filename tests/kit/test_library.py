"""The rules as a library, with no server."""

import runpy
import subprocess
import sys
from io import BytesIO
from random import Random

import pytest

import parlour_kit
from parlour_kit import Reason, Refusal, library
from parlour_kit.catalogue import CATALOGUE
from tests.docs.test_examples import examples
from tests.support.servers import ROOT


def test_the_manuals_examples_run_and_load_neither_the_server_nor_grpc():
    script = "\n".join(examples("docs/library.md", "python"))
    script += "\nimport sys; assert not {'parlour_server', 'parlour', 'grpc'} & sys.modules.keys()"
    assert [subprocess.check_output([sys.executable, "-c", script], text=True)] == examples(
        "docs/library.md", "text"
    )


@pytest.mark.parametrize("game", [game.id for game in CATALOGUE])
def test_every_game_can_be_played_told_drawn_and_saved(game):
    position = first = parlour_kit.start(game)
    random, moves = Random(1), []
    while len(moves) < 6 and not position.outcome:
        move = position.draw_chance(random) if position.awaits_chance else library.advise(position, 1, 7).move
        assert isinstance(library.tell(position, move), str) and library.describe(position)
        position = parlour_kit.load(game, position.play(move).state)
        moves.append(move)
    assert library.picture(position).content.startswith(b"<svg")
    (record,) = library.read_games(BytesIO(library.write_game(first, moves, "json").content))
    assert (record.moves, record.position.state) == (moves, position.state)


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        (lambda: parlour_kit.start("go"), Reason.UNKNOWN_GAME),
        (lambda: parlour_kit.start("chess", seats=3), Reason.INVALID_SEAT_COUNT),
        (lambda: parlour_kit.start("chess").play("e5"), Reason.ILLEGAL_MOVE),
        (lambda: parlour_kit.start("chess").draw_chance(Random()), Reason.ILLEGAL_MOVE),
        (lambda: parlour_kit.load("mill", parlour_kit.start("chess").state), Reason.INVALID_STATE),
        (lambda: library.advise(parlour_kit.start("backgammon")), Reason.AWAITING_CHANCE),
        (lambda: library.advise(parlour_kit.start("chess"), 6, seed=1), Reason.INVALID_REQUEST),
        (lambda: library.analyse(parlour_kit.start("chess"), 0), Reason.INVALID_REQUEST),
        (lambda: library.analyse(parlour_kit.start("chess"), moves=0), Reason.INVALID_REQUEST),
    ],
)
def test_a_mistake_is_refused_with_its_reason(mistake, reason):
    with pytest.raises(Refusal) as refusal:
        mistake()
    assert refusal.value.reason is reason


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("game", "options"), [("tic-tac-toe", {}), ("backgammon", {"points": "1"})])
def test_the_environment_passes_pettingzoos_own_tests(game, options):
    from pettingzoo.test import api_test, seed_test

    environment = runpy.run_path(str(ROOT / "services/examples/pettingzoo_env.py"))["ParlourEnv"]
    api_test(environment(game, **options), num_cycles=300)
    seed_test(lambda: environment(game, **options), num_cycles=50)


def test_an_option_may_be_given_as_a_number_or_a_flag():
    written = parlour_kit.start("backgammon", options={"points": "3", "cube": "false"})
    assert parlour_kit.start("backgammon", options={"points": 3, "cube": False}).state == written.state
