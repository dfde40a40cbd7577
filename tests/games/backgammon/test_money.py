"""Money play and Nackgammon. The IDs here are those that GNU Backgammon 1.07 shows after the same moves."""

from random import Random

import pytest

from parlour_kit.engine import referee
from parlour_kit.engine.position import seal, unseal
from tests.games.backgammon.boards import points_of, to_roll
from tests.games.playing import after, random_game, refusal, start
from tests.games.test_properties import check_game

GAMMON = {"mine": {1: 1}, "theirs": {6: 15}}
BEAR_OFF = ("roll", "dice:2,1", "1/off")
WHITE_CASHES = ("dice:1,3", "8/5 6/5", "double", "drop")
BLACK_CASHES = ("dice:3,1", "8/5 6/5", "double", "drop")
EVERYTHING = {"games": 4, "jacoby": "true", "beavers": 2, "automatic_doubles": 2, "start": "nackgammon"}


def money(**options):
    return start("backgammon", points=0, **options)


def cube(position):
    counters = position.board.counters
    return counters["cube"], counters["cube_owner"], counters.get("cube_offered")


def test_a_session_keeps_a_running_score_which_decides_it():
    position = after(money(games=3), *WHITE_CASHES, *WHITE_CASHES)
    wanted = {"score_0": 2, "score_1": 0, "games": 3, "games_played": 2}
    assert position.board.counters.items() >= wanted.items()
    assert after(position, *BLACK_CASHES).outcome == ("most_points", (0,), (2, 1))


def test_a_session_can_be_drawn():
    assert after(money(games=2), *WHITE_CASHES, *BLACK_CASHES).outcome == ("equal_points", (), (1, 1))


def test_leaving_a_session_loses_it():
    ahead = after(money(games=9), *WHITE_CASHES * 5)
    assert after(ahead, "forfeit:1").outcome == ("forfeit", (0,), (8, 0))
    assert after(ahead, "forfeit:0").outcome == ("forfeit", (1,), (5, 6))


def test_a_state_holds_a_score_too_large_for_a_match_id():
    game = [*["dice:1,1"] * 12, "dice:1,3", "resign:3", "accept"]
    position = after(money(games=5, automatic_doubles=12), *game * 3)
    assert referee.load(position.game, position.state).inner.scores == (36864, 0)


def test_a_pasted_running_score_counts_only_in_a_session():
    text = "4NvgATDgc/ABMA:cAkAAAACEAEA"
    assert start("backgammon", text, games=2).inner.scores == (32, 34)
    assert start("backgammon", text).inner.scores == (0, 0)


def test_the_jacoby_rule_counts_a_gammon_only_after_a_double():
    position = to_roll(**GAMMON, jacoby="true")
    assert after(position, *BEAR_OFF).outcome == ("borne_off", (0,), (1, 0))
    assert after(position, "double", "take", *BEAR_OFF).outcome == ("gammon", (0,), (4, 0))
    assert after(position, "resign:3", "accept").outcome.scores == (0, 1)
    assert after(position, "forfeit:1").outcome.scores == (1, 0)
    assert after(to_roll(**GAMMON, jacoby="true", points=7), *BEAR_OFF).inner.scores == (1, 0)


def test_a_beaver_and_a_raccoon_leave_the_cube_with_the_seat_first_doubled():
    position = after(money(beavers=2, automatic_doubles=1, jacoby="true"), "dice:3,3", "dice:3,1", "8/5 6/5")
    for word, seat, answers, wanted, match_id in (
        ("double", 0, ["take", "drop", "beaver"], (2, -1, 4), "cREAAAAAAAAA"),
        ("beaver", 1, ["take", "drop", "raccoon"], (4, 0, 8), "QhkAAAAAAAAA"),
        ("raccoon", 0, ["take", "drop"], (8, 0, 16), "QxEAAAAAAAAA"),
        ("take", 1, ["roll"], (16, 0, None), "RAkAAAAAAAAA"),
    ):
        position = after(position, word)
        assert (position.to_move, position.legal_moves, cube(position)) == (seat, answers, wanted)
        assert position.text == f"sGfwATDgc/ABMA:{match_id}"
        assert start("backgammon", position.text).legal_moves[:2] == answers[:2]


def test_a_dropped_redouble_costs_the_value_before_it():
    beavered = after(to_roll(beavers=2), "double", "beaver")
    assert after(beavered, "drop").outcome == ("double_dropped", (1,), (0, 2))
    assert after(beavered, "raccoon", "drop").outcome == ("double_dropped", (0,), (4, 0))


@pytest.mark.parametrize(
    ("options", "moves", "words"),
    [
        ({}, ["double", "beaver"], "beavers are not allowed"),
        ({"points": 5}, ["double", "beaver"], "belong to money play"),
        ({"beavers": 1}, ["beaver"], "no double has been offered"),
        ({"beavers": 1}, ["double", "beaver", "raccoon"], "raccoons are not allowed"),
        ({"beavers": 2}, ["double", "raccoon"], "one of take, drop, beaver"),
        ({"beavers": 2}, ["double", "beaver", "roll"], "one of take, drop, raccoon"),
        ({"beavers": 2}, ["double", "beaver", "raccoon", "beaver"], "a raccoon cannot be redoubled"),
        ({"beavers": 2, "cube_limit": 4}, ["double", "beaver", "raccoon"], "the cube stops at 4"),
        ({"cube_limit": 2}, ["double", "take", "roll", "dice:3,1", "8/4", "double"], "the cube stops at 2"),
    ],
)
def test_a_cube_action_that_is_not_allowed(options, moves, words):
    assert words in refusal(after, after(to_roll(**options), *moves[:-1]), moves[-1])


@pytest.mark.parametrize("options", [{"automatic_doubles": 2}, {"automatic_doubles": 5, "cube_limit": 4}])
def test_tied_throws_double_the_cube_up_to_a_limit(options):
    position = money(**options, jacoby="true", games=2)
    assert (len(position.turn.moves), set(position.turn.weights)) == (36, {1})
    position = after(position, "dice:2,2", "dice:1,1")
    assert (cube(position), len(position.turn.moves)) == ((4, -1, None), 30)
    following = after(position, "dice:3,1", "resign:2", "accept")
    assert (following.inner.scores, cube(following)) == ((0, 4), (1, -1, None))


def test_every_game_of_nackgammon_starts_from_its_position():
    position = money(start="nackgammon", games=2)
    assert position.text.startswith("4Dl4ADbgOXgANg:")
    sides = after(position, *WHITE_CASHES).inner.sides
    assert [points_of(side) for side in sides] == [{24: 2, 23: 2, 13: 4, 8: 3, 6: 4}] * 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"games": 3}, "games is for money play, with points=0, and this is a match to 10"),
        ({"beavers": 1, "points": 5}, "beavers is for money play"),
        ({"automatic_doubles": 1, "points": 0, "cube": "false"}, "needs the cube"),
        ({"cube_limit": 100}, "must be 4096 or"),
    ],
)
def test_an_option_that_could_have_no_effect_is_refused(options, words):
    message = refusal(lambda: start("backgammon", **options))
    assert message.startswith("INVALID_OPTION") and words in message


def test_a_match_id_cannot_bring_a_match_to_a_money_session():
    message = refusal(lambda: start("backgammon", "4HPwATDgc/ABMA:QYnqACAAIAAE", points=0, games=3))
    assert message.startswith("INVALID_POSITION") and "this is a match to 7" in message


def test_only_a_game_that_uses_the_new_rules_names_them():
    plain, envelope = unseal(money().state), unseal(money(beavers=1).state)
    assert plain[1:] == ("1", "2", "points=0,cube=true,crawford=true,triple=bar_or_home", "", plain.payload)
    assert plain.payload == "4HPwATDgc/ABMA:MAAAAAAAAAAE:0"
    assert (envelope.rules_version, envelope.options) == ("2", plain.options + ",beavers=1")


def test_a_version_1_state_whose_match_id_overrode_its_points_still_opens():
    position = start("backgammon", "4HPwATDgc/ABMA:QYnqACAAIAAE")
    old = seal(
        unseal(position.state)._replace(options="points=10,cube=true,crawford=true,triple=bar_or_home")
    )
    loaded = referee.load(position.game, old)
    assert (loaded.state, loaded.inner) == (old, position.inner)


@pytest.mark.parametrize("ending", ["", ":3,0,0", ":4,0,0", ":0,7,0"])
def test_a_state_that_does_not_fit_its_session_is_refused(ending):
    position = money(games=3)
    envelope = unseal(position.state)
    state = seal(envelope._replace(payload=envelope.payload.removesuffix(":0,0,0") + ending))
    assert refusal(referee.load, position.game, state).startswith("INVALID_STATE")


@pytest.mark.parametrize("seed", range(12))
def test_a_random_session_keeps_every_promise(seed):
    random = Random(seed)
    options = dict(random.sample(list({**EVERYTHING, "cube_limit": 8}.items()), 4))
    check_game(money(**options), random, samples=12)


def test_text_holds_all_of_a_session_but_the_count_of_games():
    for played in random_game(money(**EVERYTHING), Random(5)):
        position = played.after
        again = start("backgammon", position.text, **position.setup.options).inner
        if played.spelling not in ("roll", "reject"):
            assert again._replace(games_played=0) == position.inner._replace(games_played=0)
