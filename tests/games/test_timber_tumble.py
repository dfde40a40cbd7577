from functools import cache
from random import Random

import pytest

from parlour_kit.engine import referee
from tests.games.playing import GAMES, after, random_move, refusal, start

GAME = GAMES["timber-tumble"]


def ideal(levels=16):
    return start("timber-tumble", physics="ideal").inner._replace(levels=(7,) * levels)


def safe_towers(tower):
    turn = GAME.turn(tower)
    moves = zip(turn.moves.items(), turn.risks, strict=True)
    return {spelling: GAME.apply(tower, move) for (spelling, move), risk in moves if not risk}


def shape(tower):
    """Levels below the top two can be put in any order, and mirrored, without changing the ideal game."""
    *lower, second, top = ({4: 1, 6: 3}.get(level, level) for level in tower.levels)
    top = (1 << top.bit_count()) - 1
    return tower._replace(levels=(*sorted(level for level in lower if level in (3, 7)), second, top), seat=0)


@cache
def analyse(tower):
    """Whether the mover wins, and the fewest and the most safe moves that can be left."""
    futures = [analyse(then) for then in {shape(then) for then in safe_towers(tower).values()}]
    if not futures:
        return False, 0, 0
    wins, fewest, most = zip(*futures, strict=True)
    return not all(wins), 1 + min(fewest), 1 + max(most)


@pytest.mark.parametrize("tallest", [16, pytest.param(30, marks=pytest.mark.slow)])
def test_zwicks_theorem(tallest, monkeypatch):
    # The theorem covers towers that can outgrow the board.
    monkeypatch.setattr("parlour_games.timber_tumble.game.NAMES", range(9 * tallest))
    for levels in range(2, tallest + 1):
        assert analyse(ideal(levels))[0] == (levels == 2 or (levels >= 4 and levels % 3 != 0)), levels
    assert tallest < 18 or analyse(ideal(18))[1:] == (25, 98)


def test_the_ideal_tower_is_won_by_taking_a_middle_block():
    towers = safe_towers(ideal())
    winning = {move.partition("-")[0] for move, tower in towers.items() if not analyse(shape(tower))[0]}
    assert winning == {f"{level}b" for level in range(1, 16)}
    assert analyse(ideal())[1:] == (22, 86)


def test_the_longest_game_fits_the_board():
    position, moves = start("timber-tumble", physics="ideal"), 0
    while sides := [move for move in safe_towers(position.inner) if "b-" not in move]:
        position, moves = after(position, sides[0]), moves + 1
    last = after(position, position.legal_moves[0])
    assert (moves, last.board.counters) == (86, {"height": 45, "fallen": 1})
    assert referee.load(GAME, last.state).outcome == last.outcome


def test_whoever_topples_it_loses_and_the_seat_before_wins():
    position = after(start("timber-tumble", seats=4, physics="ideal"), "1a", "2b")
    assert after(position, "2a").outcome == ("toppled", (1,), (0, 2, 0, 0))
    assert after(position, "forfeit:1", "1b").outcome == ("toppled", (0,), (2, 0, 0, 0))


def test_a_block_alone_goes_to_the_middle_then_to_the_sides():
    position, spellings = start("timber-tumble", physics="ideal"), []
    for block in ("1b", "2b", "3b", "16b"):
        played = referee.play(position, block)
        position, spellings = played.after, [*spellings, played.spelling]
    assert spellings == ["1b-17b", "2b-17a", "3b-17c", "16b-18b"]


def test_the_wobble_has_the_risk_that_was_shown():
    position = after(start("timber-tumble"), "5a", "stands")
    shown = dict(zip(position.legal_moves, position.turn.risks, strict=True))
    wobbling = after(position, "1a-17c")
    assert wobbling.turn.weights[1] / sum(wobbling.turn.weights) == shown["1a-17c"]
    assert shown["15b-17c"] < shown["1b-17c"] and shown["5b-17c"] == 1
    assert after(wobbling, "stands").to_move == 0
    assert after(wobbling, "falls").outcome == ("toppled", (0,), (2, 0))


def game_length(random, careful):
    position, moves = start("timber-tumble"), 0
    while not position.outcome:
        if position.to_move is None:
            move = random_move(position, random)
        else:
            risks = dict(zip(position.legal_moves, position.turn.risks, strict=True))
            safe = [move for move in random.sample(list(risks), len(risks)) if risks[move] < 1] or list(risks)
            move, moves = min(safe, key=risks.get) if careful else safe[0], moves + 1
        position = referee.play(position, move).after
    return moves


def test_careful_play_outlasts_careless_play_and_games_usually_last_15_to_45_moves():
    random = Random(1)
    careful, careless = ([game_length(random, care) for _ in range(30)] for care in (True, False))
    assert sum(careful) > 1.2 * sum(careless)
    assert sum(15 <= moves <= 45 for moves in careful + careless) > 40


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("5b", "there is no block there"),
        ("16a", "below the highest complete level, which is level 16"),
        ("1a-18a", "at 17a, 17c"),
        ("falls", "not wobbling"),
        ("1d", "MALFORMED_MOVE"),
    ],
)
def test_refused_moves(move, why):
    assert why in refusal(after, start("timber-tumble", physics="ideal"), "5b", move)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("abc/abc 0", "48 blocks, not 6"),
        ("a../" + "abc/" * 15 + "ab. 0", "level 1 cannot stand"),
        ("abc/" * 15 + "ab./a.. 0", "finished before the next"),
        ("abc/" * 15 + "abc 2", "no seat 2"),
    ],
)
def test_refused_positions(text, why):
    assert why in refusal(start, "timber-tumble", text)
