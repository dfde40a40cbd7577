"""clients/python, installed alone in a clean environment."""

import json
import sys
import tomllib
from pathlib import Path

import pytest

from tests.clients.programs import CLIENTS, assert_played_every_game, run, sample
from tests.support.servers import KEY, ROOT

UV = [Path(sys.executable).with_name("uv"), "--system-certs"]
PACKAGE = CLIENTS / "python"


def floors(folder):
    needs = tomllib.loads((folder / "pyproject.toml").read_text())["project"]["dependencies"]
    return dict(need.split(">=") for need in needs if need.count(">=") == 1)


def test_the_server_asks_for_no_less_than_the_client():
    for name, floor in floors(PACKAGE).items():
        assert [*map(int, floors(ROOT)[name].split("."))] >= [*map(int, floor.split("."))], name


@pytest.mark.parametrize(
    ("page", "number", "printed"),
    [
        ("clients/python/README.md", 0, f"{list('12346789')}\n"),
        ("docs/clients.md", 0, "MALFORMED_MOVE\n5\n"),
        ("docs/clients.md", 1, "[0]\n"),
    ],
)
def test_the_docs_run(page, number, printed, open_server, capsys):
    exec(sample(page, "python", number).replace("localhost:50051", open_server.grpc), {})
    assert capsys.readouterr().out == printed


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize("resolution", ["lowest-direct", "highest"])
def test_it_installs_alone_and_plays_every_game(resolution, server, tmp_path):
    python = tmp_path / "bin/python"
    run(*UV, "venv", "--python", sys.executable, tmp_path, cwd=tmp_path)
    run(*UV, "pip", "install", "--python", python, "--resolution", resolution, PACKAGE, cwd=tmp_path)
    listed = json.loads(run(*UV, "pip", "list", "--python", python, "--format", "json", cwd=tmp_path))
    installed = {each["name"]: each["version"] for each in listed}
    assert set(installed) - {"typing-extensions"} == {"parlour-client", *floors(PACKAGE)}
    if resolution == "lowest-direct":
        assert {name: installed[name].removesuffix(".0") for name in floors(PACKAGE)} == floors(PACKAGE)
    assert list(tmp_path.glob("lib/*/site-packages/parlour/py.typed"))
    assert_played_every_game(server, run(python, "-I", PACKAGE / "examples/play.py", server.grpc, token=KEY))

    connecting = (
        f"import parlour; parlour.Play({server.http!r}, {KEY!r}).submit_move(session_id='x', move='5')"
    )
    assert "needs the extra" in run(python, "-I", "-c", connecting, status=1)
    run(*UV, "pip", "install", "--python", python, f"{PACKAGE}[websocket]", cwd=tmp_path)
    assert "SESSION_NOT_FOUND" in run(python, "-I", "-c", connecting, status=1)
