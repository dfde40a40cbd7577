"""The example game, installed beside a built wheel, and played in every way that the twelve are."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from parlour import Bot, Seat
from tests.support.servers import KEY, ROOT, environment
from tests.support.tables import ACTIVE, Table
from tests.web.conftest import open_site

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

GAME = "four-in-a-row"


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """The `parlour` of an environment that cannot see this checkout."""
    folder = tmp_path_factory.mktemp("installed")

    def uv(*arguments):
        subprocess.run(
            [sys.executable, "-m", "uv", "--quiet", "--system-certs", *arguments], check=True, cwd=folder
        )

    uv("build", "--wheel", "--out-dir", folder, ROOT)
    uv("venv", "--python", sys.executable, "venv")
    uv("pip", "install", "--python", "venv", *folder.glob("*.whl"), ROOT / "services/examples/four_in_a_row")
    return ["env", "-C", folder, "-u", "PYTHONPATH", folder / "venv/bin/parlour"]


@pytest.fixture(scope="module")
def parlour(command):
    def run(*arguments, stdin=""):
        options = {"env": environment(token=KEY), "capture_output": True, "text": True}
        done = subprocess.run([*command, *arguments], input=stdin, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def site(command, redis_server, tmp_path_factory):
    settings = {"workers": 2, "games": f"chess,{GAME}", "redis_url": redis_server.url, "redis_prefix": "four"}
    with open_site(tmp_path_factory.mktemp("site"), command=command, **settings) as site:
        yield site
        assert not site.server.logged("internal error")


def test_it_is_listed_and_passes_the_checks(parlour):
    assert len(parlour("games").splitlines()) == 1 + 13
    assert parlour("games", GAME).startswith("# Four in a row")
    assert "ok      opponent\nok      drawing\n" in parlour("check", GAME)


def test_a_game_against_its_bot_is_drawn_exported_and_verified(site, parlour):
    with site.server.client(KEY) as client:
        assert [game.id for game in client.list_games().games] == ["chess", GAME]
        table = Table(client, GAME, seats=[Seat(name="Ada"), Seat(bot=Bot(level=4))])
        for update in client.watch(table.id):
            if update.session.status != ACTIVE:
                break
            if update.session.position.to_move == 0:
                table.play(update.session.position.legal_moves[0])
        assert table.session.outcome.winners == [1]
        assert client.render_session(session_id=table.id).content.count(b'data-mark="line"') >= 4
        png = client.render_session(session_id=table.id, format="IMAGE_FORMAT_PNG").content
        assert png.startswith(b"\x89PNG")
        file = client.export_session(session_id=table.id).content
        (record,) = client.import_records(game=GAME, content=file).records
        assert record.position == table.session.position
    assert "Ada v " in parlour("import", "-", stdin=file.decode())
    assert f"verified: {GAME}" in parlour("verify", "--server", site.server.grpc, "--session", table.id)


def test_it_is_played_in_the_terminal(parlour):
    shown = parlour("play", GAME, "--bot", "0", stdin="a\nb\n1\nb\na9\nA\nb\na4\n")
    assert "name a column from a to g" in shown
    assert "R Y . . . . .\na b c d e f g" in shown
    assert shown.endswith("Scores: Red 2, Yellow 0\n")


def test_it_is_played_under_load(site, parlour):
    flags = ("--tables=4", "--seconds=1", "--warm-up=0", "--json=-")
    report = json.loads(parlour("load", GAME, "--server", site.server.grpc, *flags))
    assert (list(report["moves_by_game"]), report["errors"], report["mismatched"]) == ([GAME], {}, 0)


def test_it_is_played_on_the_web_board(site, visitor):
    created = site.create(GAME)
    board = site.embed(visitor(), created)
    for hole in ("d1", "e6", "d2", "e2", "d6", "e3", "d4"):
        board.settle()
        board.find(f"[data-space={hole}]").click()
    expect(board.status).to_contain_text("Red wins")
    assert site.moves(created) == list("dededed")
