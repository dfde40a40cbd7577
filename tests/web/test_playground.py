"""The playground at /."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import KEY, ROOT
from tests.web.pages import PHONE, Board, address

pytestmark = pytest.mark.slow

AXE = ROOT / "clients/web/node_modules/axe-core/axe.min.js"
MARKUP = "<img src=x onerror=fail()>"
SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"


def enter(page, site, route=""):
    page.goto(f"{address(site.server)}/{route}")
    page.get_by_label("API key").fill(KEY)
    press(page, "Continue")
    return page


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def start(page, *others):
    for seat, who in enumerate(others, 1):
        page.locator("[name=who]").nth(seat).select_option(who)
    press(page, "Start the game")
    return Board(page)


def hold(page, site, *games):
    """As if this browser had the first seat of each."""
    tickets = [{"session": game["id"], "token": game["seatTokens"][0]} for game in games]
    page.goto(f"{address(site.server)}/playground/licences.txt")
    page.evaluate("tickets => localStorage.setItem('parlour:tickets', tickets)", json.dumps(tickets))
    return page


def paste(page, text):
    page.get_by_label("Or paste").fill(text)
    page.keyboard.press("Enter")


def choose_file(page, name, content):
    page.get_by_label("Choose a file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def rows(page):
    return page.locator(".sheet tbody tr")


def check_looks(page):
    page.evaluate(AXE.read_text())  # The page's own policy forbids a script tag.
    found = page.evaluate("axe.run()")
    serious = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
    assert found["passes"]
    assert [(each["id"], node["html"][:200]) for each in serious for node in each["nodes"]] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_first_run_needs_no_key_and_plays_a_bot_with_hints(open_server, visitor):
    page = visitor(**PHONE)
    page.goto(address(open_server))
    expect(page.locator(".games img")).to_have_count(12)
    page.get_by_role("link", name="Mancala").click()
    expect(page.locator(".rules")).to_contain_text("A last stone in your store earns another turn")
    expect(page.locator(".rules")).not_to_contain_text("Notation")
    expect(page.locator(".example figcaption")).to_contain_text(re.compile(r"An example.* sows"))
    page.get_by_label("Stones in each pit").fill("6")
    check_looks(page)
    board = start(page)
    expect(board.pieces("2")).to_have_count(6)
    press(page, "Hint")
    expect(page.locator(".hints .choice")).to_have_count(3)
    best = page.locator(".hints [aria-pressed=true] b").inner_text()
    expect(board.find(".hint, .arrow").first).to_be_attached()
    check_looks(page)
    press(page, f"Play {best}")
    expect(page.locator(".sheet .turn").first).to_contain_text(best)
    expect(page.locator(".hints .choice")).to_have_count(0)


def test_a_key_is_checked_and_can_be_changed(site, visitor):
    page = visitor()
    page.goto(address(site.server))
    for wrong in ("not the key", "clé", site.create("mill")["watchToken"]):
        page.get_by_label("API key").fill(wrong)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That key was not accepted.")
    page.evaluate("""sessionStorage.setItem("parlour:key", '"withdrawn"')""")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("no longer accepted")
    enter(page, site, "#/open").get_by_role("link", name="Key").click()
    press(page, "Forget the key")
    expect(page.get_by_role("heading", name="This server needs a key")).to_be_visible()


def test_the_form_names_the_sides_and_offers_only_options_that_fit(site, visitor):
    page = enter(visitor(), site, "#/new/chinese-checkers")
    sides = site.call("GET", "games/chinese-checkers")["game"]["sides"]
    expect(page.locator(".seat b")).to_have_text(sides[0]["names"])
    expect(page.locator("[name=option-partners]")).to_have_count(0)
    page.get_by_label("Number of players").select_option("4")
    expect(page.locator(".seat b")).to_have_text(sides[2]["names"])
    page.locator("[name=option-partners]").select_option("true")
    board = start(page, "here", "here", "here")
    board.settle()
    assert board.current()["options"]["partners"] == "true"
    page.goto(f"{address(site.server)}/#/new/horse-race")
    expect(page.get_by_label("Red", exact=True).locator("option")).to_have_text(
        ["Plays here", "Invite by link", "Bot"]
    )


def test_money_play_is_set_up_in_words_and_rolls_where_there_is_no_choice(site, visitor):
    page = enter(visitor(), site, "#/new/backgammon")
    page.get_by_label("Points to win").select_option(label="Money play")
    page.get_by_text("More options").click()
    page.get_by_label("Instant redoubles").select_option(label="Beavers and raccoons")
    board = start(page, "here")
    board.settle()
    session = board.current()
    assert (session["options"]["points"], session["options"]["beavers"]) == ("0", "2")
    assert session["playForcedMoves"]


def test_the_move_list_is_stepped_through_and_the_game_downloaded(site, visitor):
    page = enter(visitor(), site, "#/new/chess")
    page.get_by_label("Name of White").fill("Zoë")
    board = start(page, "here")
    board.click("e2", "e4", "f7", "f6")
    board.button("Take back").click()
    board.press("Accept")
    board.click("e7", "e5")
    page.reload()
    board.click("g1", "f3")
    expect(rows(page)).to_have_text(
        [re.compile(text) for text in (r"1\s*e4\s*f6 \(taken back", "e5", r"2\s*Nf3")]
    )
    press(page, "Previous position")
    expect(board.pieces("g1")).to_have_count(1)
    assert board.offered() == set()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".turn[aria-current=true]")).to_have_text("e4")
    page.keyboard.press("Home")
    expect(board.pieces("e2")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(board.pieces("f3")).to_have_count(1)
    press(page, "Previous position")
    press(page, "Latest position")
    expect(page.get_by_label("Latest position")).to_be_focused()
    with page.expect_download() as saved:
        press(page, "Download the game")
    assert re.fullmatch(r"chess-Zoe-\d{4}-\d\d-\d\d\.pgn", saved.value.suggested_filename)
    assert "1. e4 e5 2. Nf3" in saved.value.path().read_text()


def test_a_guest_needs_no_key_to_play_come_back_and_share(site, visitor):
    host = start(enter(visitor(), site, "#/new/tic-tac-toe"), "invite")
    invite = host.page.get_by_role("textbox", name="Invite link").input_value()
    guest, other = Board(visitor(**PHONE)), Board(visitor())
    guest.page.goto(invite)
    guest.button("Take a seat").click()
    host.click("5")
    expect(host.page.get_by_role("button", name="Hint")).to_have_count(0)
    guest.page.goto(address(site.server))
    expect(guest.page.get_by_label("API key")).to_be_visible()
    guest.page.get_by_role("link", name="Your turn").click()
    guest.click("1")
    other.page.goto(invite)
    expect(other.find(".news")).to_contain_text("Every seat is taken")
    guest.page.get_by_text("Share and embed").click()
    other.page.goto(guest.page.get_by_role("textbox", name="Link for spectators").input_value())
    expect(other.page.get_by_role("heading", name="You are watching")).to_be_visible()
    expect(other.pieces("1")).to_have_count(1)
    host.element.evaluate("board => board.resign()")
    other.page.goto(invite)
    other.page.get_by_role("link", name="Review the game").click()
    expect(other.page.locator(".figures")).to_be_visible()
    press(other.page, "First position")
    expect(other.status).to_have_text("X to move")
    expect(other.page.get_by_role("button", name="Play from here")).to_have_count(0)


def test_two_tabs_keep_their_own_seats_through_a_rematch(site, visitor):
    host = start(enter(visitor(), site, "#/new/tic-tac-toe"), "invite")
    guest = Board(host.page.context.new_page())
    guest.page.goto(host.page.get_by_role("textbox", name="Invite link").input_value())
    guest.button("Take a seat").click()
    host.click("5")
    guest.button("Resign").click()
    guest.press("Yes, resign")
    host.press("Rematch")
    guest.press("Accept")
    guest.click("9")
    expect(host.pieces("9")).to_have_count(1)
    host.page.reload()
    guest.page.reload()
    assert guest.offered() == set()
    host.click("1")
    guest.click("2")
    expect(guest.page.locator(".wins")).to_have_text("Games won: 0 by X, 1 by O")
    expect(host.page.locator(".sheet .turn")).to_have_text(["9", "1", "2"])


def test_your_games_are_all_listed_with_those_that_wait_on_you_first(site, visitor):
    seats = [{}, {"name": MARKUP}]
    won = [site.create("tic-tac-toe", moves=list("14253")) for _ in range(4)]
    theirs, gone = site.create("chess", seats=seats, moves=["e4"]), site.create("mill")
    match = site.create("backgammon", options={"points": "5"}, scriptedChance=["dice:3,1", "dice:4,2"])
    site.play(match, "8/5 6/5", "double", "drop")
    site.call("DELETE", f"sessions/{gone['id']}")
    page = hold(visitor(**PHONE), site, *won, gone, theirs, match)
    page.goto(address(site.server))
    cards = page.locator(".yours li")
    expect(page.locator(".badge")).to_have_text(["Your turn", re.compile("<img.* to move"), *["You won"] * 4])
    expect(cards.first.locator(".score")).to_have_text(re.compile(r"You: 0 of 5.*\s.*: 1 of 5"))
    check_looks(page)
    press(page, "Show more")
    expect(cards.last).to_contain_text("no longer on the server")
    cards.last.get_by_role("button").click()
    expect(cards).to_have_count(6)
    cards.first.get_by_role("link").click()
    expect(rows(page).first).to_contain_text("31: 8/5 6/5")
    expect(page.locator(".divider")).to_have_count(1)


def test_a_finished_game_is_reviewed_with_a_seats_token(site, visitor):
    game = site.create("tic-tac-toe", seats=[{}, {"name": MARKUP}])
    site.play(game, *"14253")
    page = hold(visitor(color_scheme="dark"), site, game)
    page.goto(f"{address(site.server)}/#/play/{game['id']}")
    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_role("row", name="Blunders").get_by_role("cell")).to_have_text(["0", "1"])
    expect(page.locator(".graph circle")).to_have_count(1)
    page.locator(".graph circle").click()
    expect(page.locator(".turn[aria-current=true]")).to_have_text("4??")
    expect(page.locator(".verdict h2")).to_contain_text(MARKUP)
    page.locator(".verdict").get_by_role("button", name="Better: 5").click()
    expect(page.locator(".picture [data-at]")).to_have_count(1)
    expect(page.locator(".picture .hint")).to_have_count(1)
    check_looks(page)


def test_a_file_is_opened_reviewed_and_played_on(site, visitor):
    page = enter(visitor(**PHONE), site, "#/open")
    games = [("Müller", SCHOLARS_MATE), (MARKUP, "1. d4 d5 2. Ke3 *")]
    text = "".join(f'[White "{name}"]\r\n\r\n{moves}\r\n\r\n' for name, moves in games)
    choose_file(page, "club.txt", text.encode("cp1252"))
    expect(page.locator(".records li")).to_contain_text(["Müller", MARKUP])
    check_looks(page)
    press(page, "Line 7, at Ke3")
    expect(page.get_by_role("alert")).to_contain_text("Only a part of this game could be read. Line 7")
    page.go_back()
    press(page, "Müller")
    press(page, "Review the game")
    page.locator(".mistakes").get_by_role("button", name="Nf6").click()
    expect(page.locator(".verdict")).to_contain_text("blunder")
    expect(page.locator(".figures")).to_be_visible()
    expect(page.locator(".results")).to_contain_text(
        re.compile(r"by Stockfish \S+, at a typical depth of \d+")
    )
    check_looks(page)
    page.locator(".verdict").get_by_role("button", name="Better").click()
    expect(page.get_by_role("textbox", name="Position")).to_have_value(re.compile("p2Q/.* b "))
    press(page, "Show the best moves")
    expect(page.locator(".hints .choice").first).to_have_text(re.compile("g6|Qe7|Qf6|Nh6"))
    expect(page.locator(".status")).to_have_text("Black to move")
    press(page, "Play from here")
    board = start(page)
    board.click("g7", "g6")
    expect(rows(page).nth(2)).to_have_text(re.compile(r"3\s*Qh5\s*g6"))


def test_a_file_is_dropped_on_any_page_and_searched(site, visitor):
    page = enter(visitor(**PHONE), site)
    names = ["Réti, Richard", *(f"Player {number}" for number in range(12))]
    tags = '[White "{}"]\n[Black "Praggnanandhaa, Rameshbabu"]\n\n'
    files = page.evaluate_handle(
        "text => { const all = new DataTransfer(); all.items.add(new File([text], 'club.pgn')); return all }",
        "".join(f"{tags.format(name)}{SCHOLARS_MATE}\n\n" for name in names),
    )
    page.get_by_role("link", name="Chess", exact=False).first.dispatch_event("drop", {"dataTransfer": files})
    page.get_by_label("Find a game").fill("nobody")
    expect(page.locator(".records")).to_contain_text("No game matches.")
    page.get_by_label("Find a game").fill("RETI")
    expect(page.locator(".records li")).to_have_count(1)
    press(page, "Réti")
    press(page, "Review the game")
    press(page, "Look deeper")
    expect(page.locator(".figures")).to_be_visible()
    expect(page.get_by_role("button", name="Look deeper")).to_have_count(0)
    check_looks(page)
    page.go_back()
    expect(page.locator(".records li")).to_have_count(1)


def test_a_pasted_position_is_recognised_and_a_bad_one_explained(site, visitor):
    page = enter(visitor(), site, "#/open")
    fen, gnu = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1", "4HPwATDgc/ABMA:cAkAAAAAAAAA"
    for text, game, position in [
        (gnu, "Backgammon", "4HPwATDgc/ABMA:"),
        (" Position ID: 4HPwATDgc/ABMA\n Match ID   : cAkAAAAAAAAA", "Backgammon", "4HPwATDgc/ABMA:"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10", "Backgammon", "4HPwATDgc/ABMA:"),
        ("B:W18,K22:B1,14", "Checkers", "B:W18,K22:B1,14"),
        (SCHOLARS_MATE, "Chess", "r1bqkb1r/pppp1Qpp/"),
        (f" {fen}\n", "Chess", fen),
    ]:
        page.get_by_role("link", name="Open or paste").click()
        paste(page, text)
        expect(page.locator(".heading h1")).to_have_text(game)
        assert page.get_by_role("textbox", name="Position").input_value().startswith(position)
    press(page, "Show the best moves")
    expect(page.locator(".hints .choice").first).to_have_text(re.compile(r"Ra8#\s+wins at once"))
    page.go_back()
    for text, why in [
        (fen.replace("6k1", "8"), "king"),
        ("XGID=-b----E-C:0:0", "XGID"),
        (MARKUP, "does not look like a FEN"),
    ]:
        paste(page, text)
        expect(page.get_by_role("alert")).to_contain_text(why)
    packed = gzip.compress(SCHOLARS_MATE.encode(), mtime=0)[:-12]
    for content, why in [(b"", "empty"), (packed, "cut short"), (b" " * (5 << 20), "over 4 MB")]:
        choose_file(page, f"{MARKUP}.pgn", content)
        expect(page.get_by_role("alert")).to_have_text(re.compile(f"<img.* cannot be opened.*{why}"))


def test_the_copied_snippet_works_on_another_site(site, visitor):
    page = enter(visitor(permissions=["clipboard-read", "clipboard-write"]), site, "#/new/mill")
    board = start(page, "here")
    page.get_by_text("Share and embed").click()
    page.get_by_label("Copy the embed snippet").click()
    embedded = site.show(visitor(), page.evaluate("navigator.clipboard.readText()"))
    board.click("d2")
    expect(embedded.pieces("d2")).to_have_count(1)
    assert embedded.offered() == set()
