"""Installed away from the checkout, with no Redis to be found, the server plays a game."""

import shutil
import subprocess
import sys

import httpx
import pytest

from tests.support.servers import ROOT, Server, environment
from tests.support.tables import X_WINS, Table

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

ON_THE_WHEEL = (
    *("engine", "games/backgammon", "games/chess", "games/test_playthroughs.py", "games/test_plugins.py"),
    *("records", "fuzz", "rules", "access/test_shares.py", "transport/test_websocket.py"),
    *("sessions/in_process", "sessions/test_playing.py", "sessions/test_play_stream.py"),
    *("sessions/test_clocks.py", "sessions/test_lifecycle.py", "sessions/test_views.py"),
)
"""Compiled code checks its annotations as it runs, so it can fail where the source does not."""


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_server_plays(source, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "uv", "build", "--system-certs", "--out-dir", tmp_path, ROOT], check=True
        )
        (package,) = tmp_path.glob("*.whl")
    install = [tmp_path / "venv/bin/pip", "install", "--quiet", "--no-compile", package]
    subprocess.run(install, check=True, cwd=tmp_path)
    command = ["env", "-C", tmp_path, f"PATH={tmp_path}/venv/bin", "parlour"]
    with Server(command) as server, server.client() as client:
        table = Table(client)
        assert table.play(*X_WINS).session.outcome.winners == [0]
        assert client.render_session(session_id=table.id, format="IMAGE_FORMAT_PNG").content.startswith(
            b"\x89PNG"
        )
        position = client.start_game(game="backgammon", draw_chance=True).position
        assert client.suggest_move(game="backgammon", state=position.state).move in position.legal_moves
        for page in ("/", "/parlour-board.js", "/openapi.json", "/docs"):
            assert httpx.get(server.http + page).status_code == 200


@pytest.mark.timeout(1800)
def test_the_compiled_wheel_passes_the_tests_of_what_it_compiles(tmp_path):
    subprocess.run(["make", "wheel", "MYPYC_OPT_LEVEL=1", f"ARGS=--out-dir {tmp_path}"], check=True, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    shutil.unpack_archive(wheel, tmp_path, "zip")
    options = {"env": environment() | {"PYTHONPATH": str(tmp_path)}, "cwd": ROOT, "check": True}
    for module in ("parlour_games.chess.moves", "parlour_server.sessions.model.play"):
        is_compiled = f"import {module} as module; assert module.__file__.endswith('.so')"
        subprocess.run([sys.executable, "-c", is_compiled], **options)
    suites = [f"tests/{name}" for name in ON_THE_WHEEL]
    subprocess.run([sys.executable, "-m", "pytest", "-qq", "-p", "no:cacheprovider", *suites], **options)
