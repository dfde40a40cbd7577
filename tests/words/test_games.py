"""What each game says, in positions where a player knows what should be said."""

import re
from importlib.resources import files
from random import Random

import pytest

from parlour.v1.words_pb2 import Words
from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Refusal
from parlour_kit.words.phrases import PHRASES
from parlour_kit.words.telling import explained_steps
from parlour_kit.words.words import words_of
from parlour_server.checks.setups import trials
from parlour_server.checks.words import check_spoken_game, wrong_picks
from parlour_server.messages.values import game_message
from parlour_server.messages.words import add_report, show_words
from tests.games.backgammon.boards import at, blocks, blots, rolled, to_roll
from tests.games.playing import GAMES, after, start
from tests.words.released_keys import keys_listed, keys_now

CLOSED_OUT = ({25: 1, 6: 14}, blocks(19, 20, 21, 22, 23, 24))
LAST_CHECKER = {1: 1}


def words_after(position, *moves):
    words = Words()
    for move in moves:
        played = referee.play(position, move)
        add_report(words, played)
        position = played.after
    show_words(words, position)
    return words


def told(words):
    return ". ".join(sentence.text for sentence in words.reports[-1].sentences)


def labels(words):
    return {label.id: label.sentence.text for label in words.labels}


def test_no_key_is_lost_or_changed():
    assert not keys_listed() - keys_now(), "a released key must keep its name and its arguments"
    assert not keys_now() - keys_listed(), "run python -m tests.words.released_keys"


@pytest.mark.parametrize(
    ("game", "trial"),
    [
        pytest.param(game, trial, id=f"{game.id} {trial}", marks=pytest.mark.slow if number else ())
        for game in GAMES.values()
        for number, trial in enumerate(trial for trial in trials(game) if trial.is_basic)
    ],
)
def test_a_random_game_always_has_something_to_say(game, trial):
    check_spoken_game(referee.start(game, trial.seats, trial.options), Random(f"{game.id} {trial}"))


@pytest.mark.parametrize("game", list(CATALOGUE), ids=lambda game: game.id)
def test_a_game_leaves_nothing_to_the_general_words(game):
    view, random = game_message(game), Random(1)
    assert view.rules.startswith(view.how_to_play) and len(view.how_to_play) > 100
    assert "`" not in view.how_to_play and "seat" not in view.how_to_play.lower()
    assert all(view.phrases[f"{game.id}.option.{option.name}"] == option.label for option in view.options)
    position = referee.start(game)
    for _ in range(3):
        if not position.outcome:
            assert PHRASES["rule.not_offered"] not in wrong_picks(position, random).values()
            position = after(position, random.choice(list(position.turn.moves)))


def test_a_game_with_no_words_speaks_in_general_terms():
    position = start("nim")
    move = position.legal_moves[0]
    words = words_after(position, move)
    assert (told(words), words.status.text) == (f"Player 1 plays {move}", "Player 2 to move")
    assert words.prompt.key == "prompt.move"
    assert words_after(position, "forfeit:0").status.text == "Player 2 wins: Player 1 forfeited"


@pytest.mark.parametrize(
    ("position", "moves", "sentences"),
    [
        (start("backgammon"), ["dice:2,5"], "Black wins the opening roll, 5 to 2"),
        (to_roll(), ["roll", "dice:4,4"], "White rolls double 4s"),
        (rolled("4,1", {13: 15}, blots(9)), ["13/9 13/12"], "White plays 13/9* 13/12, hitting a blot"),
        (rolled("6,5", *CLOSED_OUT), ["pass"], "White cannot enter from the bar with 6-5"),
        (to_roll(beavers=2), ["double", "beaver"], "Black beavers to 4, and keeps the cube"),
        (to_roll(beavers=2), ["double", "beaver", "raccoon", "take"], "Black takes, and the cube is on 8"),
        (to_roll(), ["double", "take", "resign:2"], "White offers to resign a gammon, for 4 points"),
        (
            start("backgammon", points=0, automatic_doubles=1),
            ["dice:3,3"],
            "Both roll a 3: the cube doubles to 2, and they roll again",
        ),
        (
            to_roll(points=2),
            ["double", "drop", "dice:6,1"],
            "This is the Crawford game: nobody may double. White wins the opening roll, 6 to 1",
        ),
        (start("chess"), ["e4", "f5", "Qh5"], "White plays queen to h5. Check"),
        (start("chess"), ["e4", "a6", "e5", "d5", "exd6"], "White takes the pawn en passant, on d6"),
        (start("chess", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"), ["O-O-O"], "White castles queenside"),
        (
            start("chess", "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1"),
            ["bxa8=Q"],
            "White takes the rook on a8 with the pawn. The pawn becomes a queen. Check",
        ),
        (
            start("checkers", "B:W19,27,5:B15"),
            ["15x24x31"],
            "Black jumps 15x24x31, taking 2 pieces. The man is crowned on 31",
        ),
        (start("mancala"), ["3"], "A sows 4 stones from pit 3, ends in the store, and goes again"),
        (
            start("mancala", "1,0,0,0,0,0/20 2,0,0,0,5,0/20 a"),
            ["1"],
            "A sows 1 stone from pit 1, and captures 6 stones. "
            "One side is empty, so B stores the 2 stones left on the other",
        ),
        (
            start("mill"),
            ["a1", "b2", "d1", "d2", "g1xb2"],
            "White places a man on g1. Mill! White takes the man on b2",
        ),
        (start("horse-race", "3,4 1"), ["roll", "dice:6,1"], "Blue rolls 6 and 1, and misses the 5"),
        (
            start("horse-race", "3,4 0"),
            ["roll", "dice:3,1"],
            "Red rolls 3 and 1, moves up to 4, and rolls again. "
            "Blue's horse was there, and goes back to Start",
        ),
        (start("chinese-checkers"), ["4-15"], "Red hops from 4 to 15"),
        (start("elimination"), ["roll", "dice:6,2"], "Player 1 rolls 6 and 2, which make 8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_move_is_told(position, moves, sentences):
    assert told(words_after(position, *moves)) == sentences


@pytest.mark.parametrize(
    ("position", "moves", "result"),
    [
        (rolled("2,1", LAST_CHECKER, {13: 15}), ["1/off"], "White wins a gammon, worth 2 points"),
        (
            rolled("2,1", LAST_CHECKER, {13: 15}, jacoby="true"),
            ["1/off"],
            "White bears off first, and wins 1 point",
        ),
        (
            at(rolled("2,1", LAST_CHECKER, {13: 15}, points=3), scores=(2, 1)),
            ["1/off"],
            "White wins the match 4-1 with a gammon",
        ),
        (to_roll(beavers=1), ["double", "beaver", "drop"], "Black wins 2 points: White dropped the double"),
        (to_roll(), ["resign:1", "accept"], "Black wins 1 point: White resigned the game"),
        (start("chess"), ["f3", "e5", "g4", "Qh4"], "Black wins by checkmate"),
        (start("mill", "W:a1,d1,g4:B:b2,d2,b4:0:0:w"), ["g4-g1xb2"], "White wins: Black is down to two men"),
        (start("mancala", "0,0,0,0,0,1/27 0,0,0,0,0,2/18 a"), ["6"], "A wins by 28 stones to 20"),
        (
            start("tricky-triangle", "XX............X"),
            ["1-4"],
            "No jump is left: 2 pegs remain, for 500 points",
        ),
        (start("hysteria", "RRR.R.LLLL"), ["5-4"], "Solved: the two colours have swapped ends"),
        (
            start("timber-tumble", seats=3, physics="ideal"),
            ["1a", "1b"],
            "Player 2 toppled the tower and loses, so Player 1 wins",
        ),
        (
            start("chinese-checkers", seats=3),
            ["forfeit:0", "forfeit:2"],
            "Blue wins: everyone else has left the game",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_result_gives_its_reason(position, moves, result):
    assert words_after(position, *moves).status.text == result


@pytest.mark.parametrize(
    ("position", "picks", "rule"),
    [
        (
            rolled("6,1", {25: 1, 13: 14}, {13: 0, 6: 1}),
            ["13"],
            "A checker on the bar must enter before any other moves",
        ),
        (rolled("5,2"), ["24", "19"], "Your 19-point is blocked by two or more opposing checkers"),
        (
            rolled("2,2", {13: 15}, blocks(9)),
            ["13", "7"],
            "A checker touches down after each die, and its way there is blocked",
        ),
        (
            rolled("5,2"),
            ["13", "8", "8", "5"],
            "A checker moves by one die at a time, and you have 2 to play",
        ),
        (rolled("6,2"), ["6", "off-0"], "Bring all your checkers home before you bear off"),
        (
            rolled("6,5", {24: 1}, blocks(13)),
            ["24", "19"],
            "When only one die can be played, it must be the higher",
        ),
        (to_roll(), ["13"], "Roll the dice first"),
        (
            after(start("chess"), "e4", "d6", "Bb5", "Nc6", "a3"),
            ["c6"],
            "The knight on c6 is pinned to its king by the bishop on b5",
        ),
        (
            start("chess", "4kr2/8/8/8/8/8/8/4K2R w K - 0 1"),
            ["e1", "g1"],
            "A king may not castle through check, and f1 is attacked",
        ),
        (start("checkers", "B:W16,32:B1,12"), ["1"], "A capture is available, and must be made: 12x19"),
        (
            start("mill", "W:a1,d1:B:b2,d2,f2,g7:5:5:w"),
            ["g1", "b2"],
            "The man on b2 stands in a mill, and may not be taken",
        ),
        (
            start("timber-tumble"),
            ["16a"],
            "Take a block from below the highest complete level, which is level 16",
        ),
        (start("tic-tac-toe"), ["1", "2"], "The move is already complete"),
        (start("chess"), ["nowhere"], PHRASES["rule.not_offered"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_pick_has_its_rule(position, picks, rule):
    with pytest.raises(Refusal) as caught:
        explained_steps(position, picks)
    assert caught.value.details["rule"] == rule


@pytest.mark.parametrize("game", list(CATALOGUE), ids=lambda game: game.id)
def test_every_rule_that_a_game_names_has_a_phrase_and_none_is_left_in_english(game):
    source = "".join(file.read_text() for file in files(game.folder).iterdir() if file.name.endswith(".py"))
    assert set(re.findall(r'(?<!f)"(rule\.[\w.]+)"', source)) <= set(words_of(game).phrases)
    assert not re.findall(r'(?:illegal\(|malformed\(text, )\s*f?"(?!rule\.).*', source)


def test_a_typed_move_is_refused_with_its_rules_key_and_arguments():
    with pytest.raises(Refusal) as caught:
        after(start("mancala"), "1", "7", "7")
    assert caught.value.message == "sow one of your own pits, 1 to 6"
    assert caught.value.details == {
        "rule": "Sow one of your own pits, 1 to 6",
        "rule_key": "mancala.rule.theirs",
        "rule_first": "1",
        "rule_last": "6",
    }


def test_the_cubes_buttons_say_what_is_at_stake():
    words = words_after(at(to_roll(beavers=1), cube=2, cube_owner=0), "double")
    assert words.prompt.text == "White doubles to 4: take, beaver, or drop and lose 2 points"
    assert labels(words) == {"take": "Take at 4", "drop": "Drop and lose 2", "beaver": "Beaver to 8"}


def test_a_gammon_that_the_jacoby_rule_discounts_says_so():
    text = "XGID=-O----------------------a-:0:0:-1:21:0:0:1:0:10"
    assert "By the Jacoby rule" in told(words_after(start("backgammon", text), "1/off"))
    assert "Jacoby" not in told(words_after(start("backgammon", text.replace(":1:0:10", ":0:0:10")), "1/off"))


def test_a_mill_changes_the_prompt():
    (prompt,) = words_after(start("mill"), "a1", "b2", "d1", "d2").midway_prompts
    assert (prompt.id, prompt.sentence.text) == ("g1", "Mill! Take a black man")


def test_a_game_within_a_match_ends_with_its_own_board():
    position = rolled("2,1", LAST_CHECKER, {13: 15}, points=7)
    end = words_after(position, "1/off").reports[0].round_end
    assert (end.reason, end.winners, end.points, end.effect_count) == ("gammon", [0], [2, 0], 1)
    assert [cell for cell in end.cells if cell] == ["black*15", "white*15"]
    end = words_after(position, "resign:1", "accept").reports[1].round_end
    assert (end.winners, end.cells, end.effect_count) == ([1], list(position.board.cells), 0)


def test_a_round_of_the_triangle_ends_with_its_own_board():
    end = words_after(start("tricky-triangle", "XX............X", rounds=2), "1-4").reports[0].round_end
    assert end.result.text == "Player 1 ends round 1 with 2 pegs left, for 500 points"
    assert (end.points, end.effect_count, list(end.cells).count("peg")) == ([500], 2, 2)


def test_partners_are_offered_only_where_they_can_be_had():
    view = game_message(GAMES["chinese-checkers"])
    assert (view.options[0].seat_counts, view.sides[1].names) == ([4, 6], ["Red", "Blue", "Yellow"])
