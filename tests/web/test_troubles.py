"""<parlour-board> when things go wrong."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import free_port

pytestmark = pytest.mark.slow

OFFLINE = "The server cannot be reached. Trying again…"


@pytest.mark.parametrize("token", ["wrong", "", "ключ"])
def test_a_wrong_token(site, visitor, token):
    board = site.embed(visitor(), site.create("chess"), token)
    expect(board.message).to_have_text("This game needs a valid token.")
    assert [(error["reason"], error["fatal"]) for error in board.heard("error")] == [
        ("UNAUTHENTICATED", True)
    ]


def test_a_public_session_needs_no_token(site, visitor):
    board = site.embed(visitor(), site.create("chess", public=True), "")
    expect(board.status).to_have_text("White to move")
    assert board.offered() == set()


def test_a_session_that_is_deleted(site, visitor):
    created = site.create("chess")
    board = site.embed(visitor(), created)
    board.settle()
    site.call("DELETE", f"sessions/{created['id']}")
    expect(board.message).to_have_text("This game does not exist. It may have been deleted.")


def test_a_token_that_is_revoked_and_replaced(site, visitor):
    created = site.create("chess")
    board = site.embed(visitor(), created, created["seatTokens"][0])
    board.settle()
    fresh = site.call("POST", f"sessions/{created['id']}:reissue", {"kind": "TOKEN_KIND_SEAT", "seat": 0})
    expect(board.message).to_have_text("This token has been revoked.")
    board.element.evaluate("(board, token) => board.setAttribute('token', token)", fresh["token"])
    expect(board.status).to_have_text("Your move")


def test_a_dead_server(site, visitor):
    board = site.embed(visitor(), site.create("chess"), server=f"http://127.0.0.1:{free_port()}")
    expect(board.message).to_have_text(OFFLINE)


@pytest.mark.parametrize("ending", ["kill", "stop"])
def test_play_goes_on_after_a_restart(site, visitor, ending):
    created = site.create("tic-tac-toe")
    crosses, noughts = (site.embed(visitor(), created, token) for token in created["seatTokens"])
    crosses.click("5")
    expect(noughts.status).to_have_text("Your move")
    getattr(site.server, ending)()
    try:
        expect(crosses.warning).to_have_text(OFFLINE)
        noughts.space("1").click()
    finally:
        site.server.start()
    crosses.click("9")
    expect(crosses.warning).to_have_count(0)
    assert [each["event"]["move"] for each in crosses.heard("move")] == site.moves(created) == ["5", "1", "9"]
    assert [each["connected"] for each in crosses.heard("connection")] == [False, True]


def test_a_move_whose_answer_is_lost_is_played_once(site, visitor):
    created = site.create("horse-race")
    board = site.embed(visitor(), created)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    board.page.route("**/*:move", lose_the_answer, times=1)
    board.button("Roll").click()
    board.settle()
    assert site.moves(created) == ["roll"]
    assert board.heard("connection")
    assert not board.heard("error")


def test_a_refusal_gives_its_reason(site, visitor):
    board = site.embed(visitor(), site.create("tic-tac-toe", moves=["5"]))
    board.settle()
    board.space("5").click()
    expect(board.warning).to_have_text("You cannot pick 5 now: choose what is highlighted.")
    assert board.element.evaluate("board => board.play('5')") is False
    expect(board.warning).to_have_text("Square 5 is already marked.")
    assert board.element.evaluate("board => board.play('1')") is True
    expect(board.warning).to_have_count(0)


def test_a_name_stays_text(site, visitor):
    name = "<img src=x onerror=alert(1)>" + "W" * 70
    board = site.embed(visitor(), site.create("chess", seats=[{"name": name}, {}]))
    expect(board.status).to_contain_text(name)
    expect(board.find("img")).to_have_count(0)
    assert board.page.evaluate("document.documentElement.scrollWidth") <= board.page.viewport_size["width"]


def test_a_board_that_is_moved_in_the_page_carries_on(site, visitor):
    board = site.embed(visitor(), site.create("tic-tac-toe"))
    board.click("5")
    board.element.evaluate("board => document.body.prepend(board)")
    board.click("1")
    expect(board.find("[data-at]")).to_have_count(2)
