import pytest

from tests.games.playing import after, perft, refusal, start

PERFT = {
    True: [6, 35, 185, 942, 4685, 23169, 113959, 559885, 2743126],
    False: [6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490],
}


@pytest.mark.parametrize("depth", [6, pytest.param(9, marks=pytest.mark.slow)])
@pytest.mark.parametrize("empty_capture", PERFT)
def test_perft(empty_capture, depth):
    assert perft(start("mancala", empty_capture=empty_capture), depth) == PERFT[empty_capture][:depth]


@pytest.mark.parametrize(
    ("before", "pit", "then"),
    [
        pytest.param(
            "4,4,4,4,4,4/0 4,4,4,4,4,4/0 a", "3", "4,4,0,5,5,5/1 4,4,4,4,4,4/0 a", id="another turn"
        ),
        pytest.param("1,0,1,0,0,0/20 1,0,0,0,5,0/20 a", "1", "0,0,1,0,0,0/26 1,0,0,0,0,0/20 b", id="capture"),
        pytest.param(
            "1,0,1,0,0,0/20 6,0,0,0,0,0/20 a", "1", "0,0,1,0,0,0/21 6,0,0,0,0,0/20 b", id="lone stone"
        ),
        pytest.param("1,0,0,0,0,9/10 0,0,0,0,0,8/20 a", "6", "2,0,0,0,0,0/13 1,1,1,1,0,9/20 b", id="round"),
        pytest.param(
            "13,0,0,0,0,0/10 0,0,0,0,0,5/20 a", "1", "0,1,1,1,1,1/18 1,1,1,1,1,0/20 b", id="full lap"
        ),
        pytest.param("2,3,0,0,0,0/20 1,0,0,1,0,0/21 b", "10", "2,0,0,0,0,0/20 1,0,0,0,0,0/25 a", id="B"),
    ],
)
def test_sowing(before, pit, then):
    assert after(start("mancala", before), pit).text == then


def test_without_empty_capture_a_lone_stone_stays():
    position = start("mancala", "1,0,1,0,0,0/20 6,0,0,0,0,0/20 a", empty_capture=False)
    assert after(position, "1").text == "0,1,1,0,0,0/20 6,0,0,0,0,0/20 b"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("0,0,0,0,0,1/22 5,0,0,0,0,0/20 a", ("most_stones", (1,), (23, 25))),
        ("0,0,0,0,0,1/23 4,0,0,0,0,0/20 a", ("equal_stores", (), (24, 24))),
    ],
)
def test_when_a_side_is_empty_the_rest_go_to_their_owner(text, outcome):
    assert after(start("mancala", text), "6").outcome == outcome


def test_the_stones_option():
    assert start("mancala", stones=6).text == "6,6,6,6,6,6/0 6,6,6,6,6,6/0 a"
    assert "has 36 stones, not 48" in refusal(start, "mancala", start("mancala").text, stones=3)


@pytest.mark.parametrize(
    ("move", "why"), [("3", "pit 3 is empty"), ("7", "1 to 6"), ("13", "MALFORMED_MOVE")]
)
def test_refused_moves(move, why):
    assert why in refusal(after, start("mancala"), "3", move)
