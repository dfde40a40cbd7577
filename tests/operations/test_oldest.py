"""The oldest versions that the project says it works with."""

import re
import sqlite3  # noqa: F401 (so that its library is loaded)
import subprocess
import sys
from pathlib import Path

import pytest

from tests.operations.rigging import http
from tests.support.receivers import Receiver, new_secret
from tests.support.servers import ROOT, Server, environment, eventually
from tests.support.tables import X_WINS, Table

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

OLD_SQLITE = ROOT / ".tools/sqlite/lib/libsqlite3.so.0"


def test_every_dependency_at_its_lower_bound_plays_a_game(tmp_path, redis_server):
    uv, python = [sys.executable, "-m", "uv", "--system-certs", "--quiet"], tmp_path / "venv/bin/python"
    subprocess.run([*uv, "venv", "--python", sys.executable, tmp_path / "venv"], check=True)
    # As a file of requirements, since only then do the project's own dependencies count as direct.
    lowest = ["--resolution=lowest-direct", "--requirements", ROOT / "pyproject.toml", "--extra=traces"]
    for what in (lowest, ["--no-deps", ROOT]):
        subprocess.run([*uv, "pip", "install", "--python", python, *what], check=True, cwd=tmp_path)
    floor = re.search(r'"click>=([\d.]+)"', (ROOT / "pyproject.toml").read_text())[1]
    assert list(tmp_path.glob(f"venv/lib/*/site-packages/click-{floor}*")), "the lowest was not installed"
    command = ["env", "-C", tmp_path, tmp_path / "venv/bin/parlour"]
    for name in ("--version", "games", "load --help", "import --help"):
        subprocess.run([*command, *name.split()], check=True, capture_output=True, env=environment())

    with Receiver() as far:
        settings = {"webhooks": f"default:{new_secret()}:{far.url}", "traces_url": far.url, "trace_ratio": 0}
        with Server(command, redis_url=redis_server.url, redis_prefix="oldest", **settings) as server:
            for transport in ("websocket", "rest", "grpc"):
                with server.client(transport=transport) as client:
                    assert Table(client).play(*X_WINS).session.outcome.winners == [0]
            with server.client() as client:
                picture = client.render_session(session_id=Table(client).id, format="IMAGE_FORMAT_PNG")
                assert picture.content.startswith(b"\x89PNG")
                position = client.start_game(game="backgammon", draw_chance=True).position
                advice = client.suggest_move(game="backgammon", state=position.state)
                assert advice.move in position.legal_moves
            for page in ("/", "/openapi.json", "/docs", "/metrics"):
                assert http.get(server.http + page).status_code == 200
            eventually(lambda: len(far.accepted) == 3 * 8 + 2)
            assert not server.logged("internal error")


@pytest.mark.skipif(not OLD_SQLITE.exists(), reason="`make test-all` fetches an old SQLite on Linux")
def test_the_contract_of_a_store_holds_on_an_old_sqlite():
    # The usual library comes second, for functions that Python was built to need and Parlour never calls.
    usual = re.search(r"/\S+/libsqlite3\.so\S*", Path("/proc/self/maps").read_text())
    if usual is None:
        pytest.skip("this Python has its SQLite built in")
    options = {"env": environment() | {"LD_PRELOAD": f"{OLD_SQLITE} {usual[0]}"}, "cwd": ROOT, "check": True}
    is_old = "import sqlite3; assert sqlite3.sqlite_version_info < (3, 27)"
    subprocess.run([sys.executable, "-c", is_old], **options)
    contract = ["-qq", "-p", "no:cacheprovider", "tests/store/test_contract.py", "-k", "sqlite"]
    subprocess.run([sys.executable, "-m", "pytest", *contract], **options)
