"""Installed away from the checkout, with no Redis to be found, the server plays a game."""

import subprocess
import sys

import httpx
import pytest

from tests.support.servers import ROOT, Server
from tests.support.tables import X_WINS, Table

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_server_plays(source, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "uv", "build", "--native-tls", "--out-dir", tmp_path, ROOT], check=True
        )
        (package,) = tmp_path.glob("*.whl")
    subprocess.run([tmp_path / "venv/bin/pip", "install", "--quiet", package], check=True, cwd=tmp_path)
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
