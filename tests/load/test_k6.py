"""The k6 script, run by k6."""

import json
import shutil
import subprocess

import pytest

from tests.support.servers import KEY, PATIENCE, ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("k6"), reason="k6 is not installed")]


def k6(server, summary, **settings):
    settings = {"PARLOUR_URL": server.http, "PARLOUR_TOKEN": KEY, "TABLES": 2, "SECONDS": 3, **settings}
    flags = ["--quiet", "--no-usage-report", "--address=127.0.0.1:0", f"--summary-export={summary}"]
    flags += [f"--env={name}={value}" for name, value in settings.items()]
    command = ["k6", "run", *flags, ROOT / "deploy" / "k6" / "games.js"]
    return subprocess.run(command, capture_output=True, text=True, timeout=2 * PATIENCE)


def test_it_plays_checks_and_cleans_up(loaded, stored_ids, tmp_path):
    result = k6(loaded, tmp_path / "summary.json", MAX_P99=60_000, GAME_MOVES=10)
    assert result.returncode == 0, result.stdout + result.stderr
    metrics = json.loads((tmp_path / "summary.json").read_text())["metrics"]
    assert metrics["moves"]["count"] > 0 and metrics["checks"]["passes"] > 0 == metrics["checks"]["fails"]
    assert stored_ids() == []


def test_a_missed_threshold_fails_it(loaded, tmp_path):
    assert k6(loaded, tmp_path / "summary.json", MAX_P99=0, GAMES="tic-tac-toe").returncode == 99
