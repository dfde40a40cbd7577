"""`parlour import` and `parlour export`."""

import json
import os
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from parlour_server.cli.files import export_command, import_command
from tests.records import handwritten
from tests.records.samples import read
from tests.support.servers import KEY, run_parlour

FAULTY = '[White "\x1b[2JAnn"]\n1. e4 e5\n2. Ke3 *\n\n1. d4 *\n'


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.pgn").write_text(handwritten.PGN)
    (tmp_path / "faulty.pgn").write_text(FAULTY)
    (tmp_path / "empty.pgn").touch()


def run(command, *arguments, input=None):
    return CliRunner().invoke(command, arguments, input=input, catch_exceptions=False)


def test_import_lists_each_game():
    result = run(import_command, "good.pgn", "-", input=handwritten.MAT)
    assert [line.split("\t")[:5] for line in result.stdout.splitlines()] == [
        ["1", "chess", "Zoë v Müller, J.", "8 moves", "1-0"],
        ["2", "chess", "? v ?", "4 moves", "*"],
        ["3", "backgammon", "Zoë v Müller", "31 moves", "*"],
    ]
    assert (result.exit_code, result.stderr) == (0, "3 records read, 0 faults\n")


def test_import_names_each_fault_and_goes_on():
    result = run(import_command, "empty.pgn", "faulty.pgn", "--game", "chess")
    assert result.stderr.splitlines() == [
        "empty.pgn: the file holds no game in PGN format",
        "faulty.pgn:3: Ke3: the king on e1 cannot reach e3: a king moves one square",
        "2 records read, 2 faults",
    ]
    assert (result.exit_code, "\\x1b[2JAnn" in result.stdout) == (1, True)


def test_import_prints_warnings_and_still_succeeds():
    content = '[White "Čech"]\n1. e4 e5\n2. Sf3 *'.encode("cp1250")
    result = run(import_command, "-", "--json", "--encoding", "windows-1250", input=content)
    first, last = result.stderr.splitlines()
    assert first.startswith("-:3: warning: Sf3: the game is read as having German")
    assert (result.exit_code, last) == (0, "1 record read, 0 faults, 1 warning")
    printed = json.loads(result.stdout)
    assert (printed["tags"], printed["warnings"][0]["line"]) == ({"White": "Čech"}, 3)
    assert read(result.stdout)[0].error is None
    assert '[White "Čech"]' in run(export_command, "-", "--encoding", "cp1250", input=content).stdout


def test_a_windows_file_is_named_in_one_line_and_python_says_nothing(tmp_path):
    (tmp_path / "old.pgn").write_bytes(
        '[White "Bakó, László"]\n[PlyCount "2”]\n\n1. e4 e5 *\n'.encode("cp1252")
    )
    result = run_parlour("import", tmp_path / "old.pgn")
    warning, total = result.stderr.splitlines()
    assert "Bakó, László" in result.stdout and "read as Windows-1252" in warning
    assert total == "1 record read, 0 faults, 1 warning"


def test_the_json_of_an_import_is_itself_a_record():
    printed = run(import_command, "--json", "good.pgn").stdout
    states = [json.loads(line)["state"] for line in printed.splitlines()]
    assert [record.position.state for record in read(printed)] == states != []


def test_progress_shows_on_a_terminal():
    ours, terminal = os.openpty()
    program = "from parlour_server.cli.files import import_command; import_command(['good.pgn'])"
    subprocess.run([sys.executable, "-c", program], stderr=terminal, stdout=subprocess.DEVNULL, check=True)
    assert b"1 record, 100%" in os.read(ours, 1000)
    os.close(ours)
    os.close(terminal)


def test_export_converts_there_and_back(tmp_path):
    assert run(export_command, "good.pgn", "-o", "games.json").exit_code == 0
    assert (tmp_path / "games.json").read_text().startswith('{"parlour_record": 1')
    back = run(export_command, "games.json").stdout
    assert back.startswith('[Event "Club night"]')
    assert [record.moves for record in read(back)] == [record.moves for record in read(handwritten.PGN)]


def test_export_leaves_out_a_faulty_record():
    result = run(export_command, "faulty.pgn")
    assert (result.exit_code, [record.moves for record in read(result.stdout)]) == (1, [["d2d4"]])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["good.pgn", "-o", "./good.pgn"], "one of the files being read"),
        (["empty.pgn", "-o", "good.pgn"], "the file is empty"),
        (["faulty.pgn", "--format", "mat", "-o", "good.pgn"], "PGN or JSON, not as MAT"),
        (["good.pgn", "-o", "nowhere/out.pgn"], "cannot write nowhere/out.pgn"),
        (["game.parlour", "-o", "good.pgn"], "is an archive and not a game file"),
        (["-o", "good.pgn"], "either files to convert or --session"),
    ],
)
def test_a_failed_export_loses_nothing(tmp_path, arguments, words):
    (tmp_path / "game.parlour").write_bytes(b"")
    result = run(export_command, *arguments)
    assert result.exit_code != 0
    assert words in result.stderr
    assert (tmp_path / "good.pgn").read_text() == handwritten.PGN


def test_export_fetches_a_session(server, grpc_client, tmp_path):
    created = grpc_client.create_session(
        game="chess", seats=[{"player": "a", "name": 'Ann "A"'}, {"player": "Bob"}]
    )
    grpc_client.with_token(created.seat_tokens[0]).submit_move(session_id=created.session.id, move="e4")
    session = ("--server", server.http, "--session", created.session.id)
    assert "1. e4 *" in run(export_command, *session, "--token", KEY).stdout
    run(export_command, *session, "--token", created.seat_tokens[1], "-o", "game.json")
    written = json.loads((tmp_path / "game.json").read_text())
    assert (written["moves"], written["tags"]["White"]) == (["e2e4"], 'Ann "A"')
    refused = run(export_command, *session, "--token", KEY, "--format", "mat")
    assert (refused.exit_code, "PGN or JSON, not as MAT" in refused.stderr) == (1, True)
    assert run(export_command, *session).exit_code == 1


def test_a_server_that_is_down_is_one_line():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = run(export_command, "--server", f"127.0.0.1:{deaf.getsockname()[1]}", "--session", "a")
    assert (result.exit_code, result.stderr.count("\n"), "cannot reach" in result.stderr) == (1, 1, True)
