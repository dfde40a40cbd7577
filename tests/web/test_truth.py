"""All that the board shows is true at the same moment, and nothing is lost in silence."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.pages import Board
from tests.web.test_playground import enter, start

pytestmark = pytest.mark.slow

GAMMON = "XGID=-O----------------------a-:2:1:-1:21:0:0:0:25:10"


def test_pips_follow_the_hand_and_the_history_has_the_dice(site, visitor):
    created = site.create("backgammon", moves=["dice:3,6", "24/15"], scriptedChance=["dice:3,2"])
    board = site.embed(visitor(), created, created["seatTokens"][0])
    board.button("Roll").click()
    board.click("13")
    expect(board.find("[data-distance]")).to_have_text(["164 pips", "168 pips"])
    board.click("13")
    board.button("Confirm").click()
    board.settle()
    played = board.current()["version"]
    board.page.reload()
    expect(board.find("[data-die].spent")).to_have_count(2)
    site.play(created, "double")
    board.element.evaluate("(board, version) => { board.version = version }", played)
    expect(board.status).to_contain_text("Looking back")
    expect(board.find("[data-die='3'], [data-die='2']")).to_have_count(2)
    board.picture.press("Escape")
    expect(board.button("Take")).to_be_visible()


def test_a_resignation_has_its_price_and_either_player_at_a_screen_may_make_it(site, visitor):
    created = site.create("backgammon", options={"points": "5"}, scriptedChance=["dice:3,1"])
    board = site.embed(visitor(), created)
    board.button("Resign").click()
    board.button("Black instead").click()
    expect(board.find(".question")).to_have_text("Black resigns? White would win 5-0.")
    board.press("Yes, resign")
    expect(board.find("[data-seat='0'] .score")).to_have_text("5")
    expect(board.find("[data-score]").first).to_be_hidden()
    board = site.embed(board.page, site.create("tricky-triangle", seats=[{"name": "Ada"}, {"name": "Ben"}]))
    board.button("Resign").click()
    expect(board.find(".question")).to_contain_text("would win.")


@pytest.mark.parametrize("has_clock", [False, True])
def test_a_banner_agrees_with_the_scores_and_costs_no_time(site, visitor, has_clock):
    clock = {"timeControl": {"baseSeconds": 600}} if has_clock else {}
    created = site.create("backgammon", text=GAMMON, scriptedChance=["dice:3,1"], **clock)
    page = visitor()
    page.clock.install()
    board = site.embed(page, created, created["seatTokens"][0])
    board.click("1")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 6)
    board.button("Confirm").click()
    if has_clock:
        expect(board.status).to_have_text("Play your 3-1")
    else:
        expect(board.picture).to_have_attribute("data-banner", re.compile("worth 8 points"))
    expect(board.find(".near .score")).to_have_text("8")


def test_each_deadline_is_shown_with_its_cause(site, visitor):
    policy = {"firstMoveSeconds": 100, "moveSeconds": 200}
    created = site.create("chess", policy=policy, timeControl={"baseSeconds": 600})
    board = site.embed(visitor(), created, created["seatTokens"][0])
    deadline = board.find(".deadline")
    expect(deadline).to_have_text(re.compile(r"You have 1:\d\d to begin, or the game is called off"))
    expect(board.find(".clock")).to_have_text(["10:00", "10:00"])
    site.play(created, "e4", "e5", "Nf3")
    expect(deadline).to_have_text(re.compile(r"Black has [23]:\d\d for this move"))
    expect(board.find(".clock.running")).to_have_text(re.compile(r"9:\d\d"))


def test_an_absent_players_forfeit_is_counted_down(site, visitor):
    created = site.create("chess", seats=[{}, {"name": "Bob"}], policy={"abandonSeconds": 100})
    board = site.embed(visitor(), created, created["seatTokens"][0])
    board.click("e2", "e4")
    expect(board.find(".deadline")).to_have_text(re.compile(r"Bob. has left: you win in [01]:\d\d"))


def test_all_that_waits_offline_is_shown_and_sent_or_said_to_be_lost(site, visitor):
    created = site.create("chess")
    board = site.embed(visitor(), created, created["seatTokens"][0])
    board.settle()
    site.server.kill()
    try:
        board.drag("e2", "e4")
        expect(board.warning).to_contain_text("Your move will be sent.")
        board.page.goto("about:blank")
    finally:
        site.server.start()
    board.page.go_back()
    expect(board.warning).to_have_text("The page was left before your move could be sent.")
    site.server.kill()
    try:
        board.button("Offer draw").click()
        board.press("Yes, offer it")
        board.button("Resign").click()
        board.press("Yes, resign")
        expect(board.warning).to_contain_text("Your offer and your resignation will be sent.")
    finally:
        site.server.start()
    expect(board.status).to_have_text("Black wins: White resigned")


def test_play_resolves_when_the_board_has_the_move_and_an_iframe_takes_no_styles(site, visitor):
    board = site.embed(visitor(), site.create("chess"))
    board.settle()
    assert board.element.evaluate(
        """async (board) => {
          for (const move of ["e4", "e5", "Nf3"]) if (!await board.play(move)) return false;
          return board.current.position.text.includes("5N2") }"""
    )
    board.element.evaluate(
        """(board) => { const frame = document.body.appendChild(document.createElement("iframe"));
          frame.contentDocument.body.append(board); document.body.prepend(board) }"""
    )
    expect(board.picture).to_have_css("position", "relative")


def test_a_shared_screen_turns_to_the_mover_and_wants_its_rematch_together(site, visitor):
    board = site.embed(visitor(), site.create("chess"))
    board.click("e2", "e4")
    expect(board.find(".near b")).to_have_text("Black")
    assert board.centre("e8")[1] > board.centre("e1")[1]
    board.button("Resign").click()
    board.press("Yes, resign")
    board.button("Rematch").click()
    expect(board.pieces("e2")).to_have_count(1)


def test_a_host_on_another_page_is_told_that_the_game_has_begun(site, visitor):
    host = start(enter(visitor(), site, "#/new/chess"), "invite")
    invite = host.page.get_by_role("textbox", name="Invite link").input_value()
    host.page.get_by_role("link", name="Open or paste").click()
    guest = Board(visitor())
    guest.page.goto(invite)
    guest.button("Take a seat").click()
    expect(guest.find(".news")).to_have_text("A player joins as Black")
    host.page.get_by_role("link", name="Go to it").click()
    expect(host.status).to_have_text("Your move")
    expect(host.page.locator(".begun-notice")).to_have_count(0)
