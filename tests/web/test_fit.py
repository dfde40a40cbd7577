"""The whole board, with its question and buttons, is on the screen with no scrolling."""

import json
import re

import pytest
from playwright.sync_api import expect

from parlour_kit.catalogue import CATALOGUE
from tests.support.servers import eventually
from tests.web.pages import Board, address
from tests.web.test_playground import check_looks

pytestmark = pytest.mark.slow

SCREENS = [(375, 740), (844, 390), (1280, 800), (1366, 650)]
NAME = "Wolfeschlegelsteinhausenbergerdorff Senior"[:40]
OUTSIDE = """(board) => [...board.shadowRoot.querySelectorAll(".picture, .seats li, .words, button")]
  .filter((each) => { const { left, right, bottom } = each.getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > innerHeight }).map((each) => each.className)"""
SHOWN = """(lines) => lines.map((line) => {
  const [own, box] = [line, line.parentNode].map((each) => each.getBoundingClientRect());
  return own.left >= box.right ? "hidden" : own.top >= box.top - 1 ? "whole" : "cut" })"""


def misfits(board):
    found = {}
    for width, height in SCREENS:
        board.page.set_viewport_size({"width": width, "height": height})
        found[width, height] = board.element.evaluate(OUTSIDE)
        assert board.page.evaluate("document.documentElement.scrollWidth") <= width
    return {screen: outside for screen, outside in found.items() if outside}


def open_room(page, site, created):
    ticket = {"session": created["id"], "token": created["seatTokens"][0]}
    page.evaluate("ticket => sessionStorage.setItem('parlour:ticket', ticket)", json.dumps(ticket))
    page.goto(f"{address(site.server)}/#/play/{created['id']}")
    page.locator("aside").wait_for()
    page.wait_for_function(
        "id => document.querySelector('parlour-board').current?.id === id", arg=created["id"]
    )
    return Board(page)


def test_every_game_fits_with_up_to_six_seats_and_a_cube_question(site, visitor):
    page, found = visitor(), {}
    page.goto(address(site.server))
    doubled = {"options": {"points": "0", "beavers": "1"}, "moves": ["dice:3,1", "8/5 6/5", "double"]}
    for game in CATALOGUE:
        seats = [{"name": NAME}, *[{}] * (min(game.seat_counts[-1], 6) - 1)]
        more = doubled if game.id == "backgammon" else {}
        created = site.create(game.id, seats=seats, timeControl={"baseSeconds": 600}, **more)
        board = open_room(page, site, created)
        found[game.id] = misfits(board)
        if more or len(seats) > 2:
            board.button("Resign").click()
            found[f"{game.id}, resigning"] = misfits(board)
    assert {case: screens for case, screens in found.items() if screens} == {}


def test_a_small_screen_shows_standings_and_each_piece_of_news_whole_or_not_at_all(site, visitor):
    names = ("Ada", "Rosalind", "Cyprian", "Delphine", "Eustace", "Florence")
    created = site.create("chinese-checkers", seats=[{"name": name} for name in names])
    board = site.embed(visitor(viewport={"width": 667, "height": 375}), created, created["seatTokens"][0])
    board.settle()
    for _ in names:
        site.play(created, site.session(created)["position"]["legalMoves"][0])
    expect(board.find(".news")).to_contain_text("Florence")
    expect(board.find(".many small").first).to_have_text(re.compile(r"^\d+ steps"))
    assert board.find(".news span").evaluate_all(SHOWN) == ["whole", "whole", "hidden", "hidden", "hidden"]
    board.button("Resign").click()
    assert misfits(board) == {}


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_gestures_play_only_what_is_meant_on_each_screen(site, visitor, width, height):
    is_phone = width < 1000
    page = visitor(viewport={"width": width, "height": height}, has_touch=is_phone, is_mobile=is_phone)
    page.goto(f"{address(site.server)}/playground/licences.txt")
    created = site.create("chess", moves=["d4", "e6", "Nc3", "Bb4"])
    board = open_room(page, site, created)
    carry, tap = (board.slide, page.touchscreen.tap) if is_phone else (board.drag, page.mouse.click)
    board.settle()
    tap(*board.centre("e2"))
    carry("c3", "e4")
    expect(board.warning).to_contain_text("pinned")
    check_looks(page)
    carry("c1", "d2")
    assert eventually(lambda: site.moves(created)) == ["c1d2"]
    assert (board.element.evaluate(OUTSIDE), page.evaluate("scrollY")) == ([], 0)
