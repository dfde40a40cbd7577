"""<parlour-board>, embedded from another origin, playing."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from parlour_server.games.catalogue import CATALOGUE
from tests.web.pages import PHONE

pytestmark = pytest.mark.slow

MOVES = 6


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "touch"])
@pytest.mark.parametrize("game", [game.id for game in CATALOGUE])
def test_every_game_is_played_by_picking_what_is_highlighted(site, visitor, game, device):
    created = site.create(game, options={"cube": "false"} if game == "backgammon" else {})
    board, luck = site.embed(visitor(**device), created), Random(game)
    board.settle()
    while len(board.heard("move")) < MOVES and not board.heard("finish"):
        choices = board.pickable.or_(board.find(".picks .main"))
        choice = choices.nth(luck.randrange(choices.count()))
        choice.tap() if device else choice.click()
        board.settle()
    session = site.session(created)
    played = [each["event"]["move"] for each in board.heard("move") if "seat" in each["event"]]
    assert played == site.moves(created) != []
    assert board.current() == session
    cells = zip(CATALOGUE[game].layout.spaces, session["position"]["cells"], strict=True)
    drawn = board.find("[data-at]").evaluate_all("pieces => pieces.map((piece) => piece.dataset.at)")
    assert set(drawn) == {space.id for space, cell in cells if cell}
    assert board.page.evaluate("document.documentElement.scrollWidth") <= board.page.viewport_size["width"]


def test_two_players_finish_a_game_before_a_spectator_and_go_on_to_a_rematch(site, visitor):
    created = site.create("tic-tac-toe", seats=[{"name": "Ada"}, {"open": True}])
    ada = site.embed(visitor(), created, created["seatTokens"][0])
    ben = site.embed(visitor(), created, "", invite=created["inviteToken"])
    spectator = site.embed(visitor(), created, created["watchToken"])
    expect(ada.status).to_have_text("Waiting for players")
    ben.element.get_by_label("Your name").fill("Ben")
    ben.button("Take a seat").click()
    expect(ada.status).to_have_text("Your move")
    ben.page.reload()
    assert ben.offered() == spectator.offered() == set()
    for player, square in zip([ada, ben, ada, ben, ada], "14253", strict=True):
        player.click(square)
    expect(ada.status).to_have_text("You win: three in a row")
    for other in (ben, spectator):
        expect(other.status).to_have_text(re.compile("Ada.? wins: three in a row"))
    assert [each["event"]["move"] for each in spectator.heard("move")] == list("14253")
    assert [each["outcome"]["winners"] for each in spectator.heard("finish")] == [[0]]

    ben.button("Rematch").click()
    ada.button("Accept").click()
    expect(ben.status).to_have_text("Your move")
    ben.click("9")
    spectator.button("Go to the rematch").click()
    expect(spectator.pieces("9")).to_have_count(1)


def test_a_half_built_move_is_shown_and_can_be_taken_back(site, visitor):
    created = site.create("backgammon", scriptedChance=["dice:3,1"])
    board = site.embed(visitor(), created)
    board.click("8")
    assert board.offered() == {"5", "7"}
    board.click("5")
    expect(board.pieces("5")).to_have_count(1)
    expect(board.find("[data-die]")).to_have_count(1)
    board.button("Undo").click()
    expect(board.pieces("5")).to_have_count(0)
    board.space("24").click()
    assert board.offered() == {"21", "23"}
    board.click("23", "23", "20")
    assert len(site.moves(created)) == 1
    expect(board.pieces("20")).to_have_count(1)


def test_a_promotion_is_chosen_with_a_button(site, visitor):
    created = site.create("chess", text="8/P6k/8/8/8/8/8/K6R b - - 0 1", moves=["h7g7"])
    board = site.embed(visitor(), created)
    board.click("a7", "a8")
    board.button("Knight").click()
    expect(board.pieces("a8")).to_have_attribute("data-piece", "white-knight")
    assert site.moves(created) == ["a7a8n"]


def test_the_keyboard_plays_and_takes_back_a_pick(site, visitor):
    created = site.create("chess")
    board = site.embed(visitor(), created)
    board.settle()
    for key in ["Tab", "ArrowRight", "Enter", "Escape", "ArrowRight", "Enter", "ArrowUp", " "]:
        board.page.keyboard.press(key)
        board.settle()
    assert site.moves(created) == ["c2c4"]
    expect(board.picture).to_be_focused()
    expect(board.picture).to_have_attribute("aria-label", re.compile("Last move: c2 to c4"))


def test_a_double_click_plays_one_move(site, visitor):
    created = site.create("mancala")
    board = site.embed(visitor(), created)
    board.settle()
    board.space("3").dblclick()
    expect(board.pieces("store-a")).to_have_count(1)
    board.settle()
    assert site.moves(created) == ["3"]


def test_a_double_click_does_not_press_the_button_that_comes_next(site, visitor):
    created = site.create("backgammon", moves=["dice:3,1", "8/5 6/5"])
    board = site.embed(visitor(), created)
    board.button("Double").click()
    board.button("Drop").dispatch_event("click", {"detail": 2})
    board.button("Take").click()
    expect(board.button("Roll")).to_be_visible()
    assert site.moves(created) == ["double", "take"]


def test_a_finger_that_just_misses_still_picks(site, visitor):
    board = site.embed(visitor(**PHONE), site.create("chinese-checkers"))
    board.settle()
    box = board.space("7").bounding_box()
    board.page.touchscreen.tap(box["x"] + box["width"] + 4, box["y"] + box["height"] / 2)
    assert board.offered() == {"15", "16"}


def test_pieces_and_dice_are_animated(site, visitor):
    created = site.create("horse-race", scriptedChance=["dice:6,1", "dice:2,1"])
    page = visitor(reduced_motion="no-preference")
    page.add_init_script(
        """animated = []; const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
          animated.push(this.dataset.piece ?? this.dataset.die); return animate.apply(this, given);
        }"""
    )
    board = site.embed(page, created)
    board.button("Roll").click()
    expect(board.pieces("2")).to_have_count(1)
    assert page.evaluate("animated") == ["horse-0", "2", "1"]


def test_a_bots_dice_are_shown_before_its_play(site, visitor):
    seats = [{}, {"bot": {"level": 1}}]
    created = site.create(
        "backgammon", seats=seats, options={"cube": "false"}, scriptedChance=["dice:3,1", "dice:6,5"]
    )
    board = site.embed(visitor(), created)
    board.settle()
    board.picture.evaluate(
        """picture => { thrown = []; new MutationObserver(() => thrown.push(
          [...picture.querySelectorAll("[data-die]")].map((die) => die.dataset.die).join("")
        )).observe(picture, { childList: true }) }"""
    )
    board.click("8", "5", "6", "5")
    expect(board.button("Roll")).to_be_visible()
    assert board.page.evaluate("thrown")[-2:] == ["65", ""]


def test_offers_are_made_declined_and_accepted(site, visitor):
    created = site.create("chess")
    white, black = (site.embed(visitor(), created, token) for token in created["seatTokens"])
    white.click("e2", "e4")
    black.click("e7")
    white.button("Offer draw").click()
    expect(black.find(".offer")).to_contain_text("White offers a draw")
    assert black.offered() == {"e6", "e5"}
    black.button("Decline").click()
    expect(white.find(".news")).to_have_text("Black declined the offer")
    white.button("Take back").click()
    black.button("Accept").click()
    expect(white.pieces("e2")).to_have_count(1)
    black.button("Resign").click()
    black.button("Yes, resign").click()
    expect(white.status).to_have_text("You win: resignation")


def test_a_backgammon_resignation_is_offered_and_scored(site, visitor):
    board = site.embed(visitor(), site.create("backgammon", scriptedChance=["dice:3,1"]))
    board.button("Resign").click()
    board.button("Resign a gammon").click()
    board.button("Accept").click()
    expect(board.find(".score")).to_have_text(["0", "2"])


def test_points_are_announced_until_the_player_moves_in_the_next_game(site, visitor):
    created = site.create("backgammon", scriptedChance=["dice:3,1", "dice:1,3", "dice:6,5"])
    white = site.embed(visitor(), created, created["seatTokens"][0])
    white.click("8", "5", "6", "5")
    expect(white.status).to_have_text("Black to move")
    site.call("POST", f"sessions/{created['id']}:move", {"move": "double"})
    white.button("Drop").click()
    expect(white.find(".news")).to_have_text("Black scores 1 · Dice 1, 3")
    site.call("POST", f"sessions/{created['id']}:move", {"move": "8/5 6/5"})
    expect(white.find(".news")).to_have_text("Black scores 1 · Black: 8/5 6/5")
    white.button("Roll").click()
    expect(white.find(".news")).to_have_text("Dice 6, 5")


def test_the_clock_runs_by_the_servers_time(site, visitor):
    page = visitor()
    page.add_init_script("const now = Date.now; Date.now = () => now() + 86400000")
    board = site.embed(page, site.create("chess", timeControl={"baseSeconds": 600}))
    expect(board.find(".clock")).to_have_text([re.compile(r"^9:\d\d$"), "10:00"])
    first = board.find(".clock.running").inner_text()
    expect(board.find(".clock.running")).not_to_have_text(first)


def test_the_board_adds_the_seeds_that_a_session_waits_for(site, visitor):
    board = site.embed(visitor(), site.create("horse-race", waitForSeeds=True))
    expect(board.button("Roll")).to_be_visible()


def test_css_variables_theme_the_board(site, visitor):
    board = site.embed(visitor(), site.create("chess"), style="--parlour-dark: rgb(1, 2, 3)")
    expect(board.find('path[fill="#a66d43"]')).to_have_css("fill", "rgb(1, 2, 3)")
