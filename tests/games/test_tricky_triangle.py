import pytest

from tests.games.playing import after, every_game, refusal, start, tally

SOLUTION = "open:1 4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13".split()  # noqa: SIM905
TEN_LEFT = ["open:5", "14-5", "2-9", "12-5", "9-2"]

# By the empty hole: winning games by the last peg's hole, and all games by the pegs left.
TOTALS = {
    (1, 11, 15): (
        {1: 6816, 7: 3408, 10: 3408, 13: 16128},
        {1: 29760, 2: 139614, 3: 259578, 4: 123664, 5: 14844, 6: 844, 7: 324, 8: 2},
    ),
    (2, 3, 7, 10, 12, 14): (
        {2: 720, 6: 8064, 11: 3408, 14: 2688},
        {1: 14880, 2: 70481, 3: 133919, 4: 65832, 5: 8740, 6: 522, 7: 168, 8: 1},
    ),
    (4, 6, 13): (
        {3: 8064, 4: 51452, 9: 1550, 12: 8064, 15: 16128},
        {1: 85258, 2: 290954, 3: 510556, 4: 233060, 5: 27878, 6: 1458, 7: 404},
    ),
    (5, 8, 9): ({13: 1550}, {1: 1550, 2: 20686, 3: 62736, 4: 46728, 5: 5688, 6: 374, 7: 82, 10: 2}),
}


@pytest.mark.parametrize("holes", TOTALS)
def test_every_game(holes):
    last_pegs, pegs_left = TOTALS[holes]
    for hole in holes:
        endings, _ = every_game(after(start("tricky-triangle"), f"open:{hole}"))
        games = [(state.pegs, ways) for (state, _), ways in endings.items()]
        assert tally((pegs.bit_count(), ways) for pegs, ways in games) == pegs_left
        if hole == holes[0]:
            assert (
                tally((pegs.bit_length(), ways) for pegs, ways in games if pegs.bit_count() == 1) == last_pegs
            )


@pytest.mark.parametrize(
    ("pegs", "score"),
    [
        ("X..............", 1000),
        ("X.........X....", 500),
        ("X.........X...X", 250),
        ("X.........X.X.X", 100),
        ("..........XXXXX", 0),
    ],
)
def test_a_round_scores_by_the_pegs_left(pegs, score):
    assert start("tricky-triangle", pegs).outcome.scores == (score,)


def test_a_lone_player_must_leave_one_peg_in_every_round():
    second_round = after(start("tricky-triangle", rounds=2), *SOLUTION)
    assert second_round.text == "XXXXXXXXXXXXXXX 0 2 1000"
    assert after(second_round, *SOLUTION).outcome == ("one_peg_left", (0,), (2000,))
    assert after(second_round, *TEN_LEFT).outcome == ("stuck", (), (1000,))


def test_seats_play_a_round_each_and_ties_share_the_win():
    last = after(start("tricky-triangle", seats=3), *SOLUTION, *TEN_LEFT, *SOLUTION)
    assert last.outcome == ("highest_total", (0, 2), (1000, 0, 1000))


def test_a_seat_that_forfeits_loses_its_points_and_the_others_play_on():
    position = after(start("tricky-triangle", seats=4), *SOLUTION, "forfeit:0", "open:1", "forfeit:1")
    assert position.text == "XXXXXXXXXXXXXXX 2 1 -,-,0,0"
    assert after(position, "forfeit:2").outcome == ("forfeit", (3,), (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("text", "move", "why"),
    [
        ("", "4-1", "choose the empty hole first"),
        ("", "open:16", "MALFORMED_MOVE"),
        ("..XXXXXXXXXXXXX", "open:3", "only at the start"),
        ("..XXXXXXXXXXXXX", "1-4", "no peg in hole 1"),
        ("..XXXXXXXXXXXXX", "5-1", "in a straight line"),
        ("..XXXXXXXXXXXXX", "4-6", "hole 6 is not empty"),
        ("..XXXXXXXXXXXXX", "4-1", "no peg to jump in hole 2"),
    ],
)
def test_refused_moves(text, move, why):
    assert why in refusal(after, start("tricky-triangle", text), move)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("...............", "at least one peg"),
        (".XXXXXXXXXXXXXX 0 2 0,0", "no round 2"),
        (".XXXXXXXXXXXXXX 0 1 0", "one score for each"),
        (".XXXXXXXXXXXXXX 0 1 500,0", "seat 0 can have scored from 0 to 0"),
        (".XXXXXXXXXXXXXX 2 1 0,0", "seat 2 is not in the game"),
    ],
)
def test_refused_positions(text, why):
    assert why in refusal(start, "tricky-triangle", text, seats=2)
