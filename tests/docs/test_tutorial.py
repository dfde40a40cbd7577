"""The tutorial, followed as it is written, from starting the server to playing in the page."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.docs.test_examples import examples
from tests.support.servers import PATIENCE, environment, eventually, free_port
from tests.web.browsers import chromium
from tests.web.pages import Board

pytestmark = pytest.mark.slow


@contextmanager
def followed(folder):
    """Gives the site's address once it is up. Only the ports differ from the tutorial's."""
    ports = {usual: str(free_port()) for usual in ("8080", "50051", "3000")}

    def blocks(language):
        written = examples("docs/tutorial.md", language)
        return [re.sub("|".join(ports), lambda usual: ports[usual[0]], block) for block in written]

    for name, program in zip(("first_game.py", "my_site.py"), blocks("python"), strict=True):
        (folder / name).write_text(program)
    site = f"http://localhost:{ports['3000']}"
    steps = [
        *blocks("bash"),
        "python first_game.py",
        "python my_site.py &",
        f"curl -s --retry 10 --retry-connrefused {site}",
        "wait",
    ]
    variables = environment(http_port=ports["8080"], grpc_port=ports["50051"])
    variables["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    with (folder / "shown").open("w") as shown:
        shell = subprocess.Popen(
            ["bash", "-ec", "\n".join(steps)], cwd=folder, env=variables, stdout=shown, start_new_session=True
        )
    try:
        eventually(lambda: shell.poll() is not None or "<title>" in (folder / "shown").read_text(), 120)
        assert shell.returncode is None, (folder / "shown").read_text()
        yield site
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGTERM)
        shell.wait()


def test_the_tutorial(tmp_path):
    expect.set_options(timeout=1000 * PATIENCE)
    with followed(tmp_path) as site, chromium() as browser:
        shown = (tmp_path / "shown").read_text()
        assert '"move":"e2e4"' in shown
        assert "Black to move" in shown
        assert "ILLEGAL_MOVE" in shown
        assert re.search(r"The bot plays 2\d-\d\d", shown)

        page = browser.new_page(reduced_motion="reduce")
        page.goto(site)
        board = Board(page)
        expect(board.find("[data-at]").first).to_be_visible()
        eventually(lambda: board.current()["position"].get("toMove") == 0)
        session = board.current()
        assert board.element.evaluate(
            "(board, move) => board.play(move)", session["position"]["legalMoves"][0]
        )
        page.reload()
        eventually(lambda: (board.current() or session)["version"] > session["version"])
