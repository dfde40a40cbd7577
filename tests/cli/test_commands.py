"""The `parlour` command, as a process."""

import socket

import pytest

from parlour import Seat, __version__
from tests.support.servers import KEY, Server, free_port, run_parlour
from tests.support.tables import Table, kinds


def complaint(result):
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    return line


def test_the_version_and_the_games():
    assert run_parlour("--version").stdout == f"parlour {__version__}\n"
    lines = run_parlour("games").stdout.splitlines()
    assert len(lines) == 13
    assert lines[1].split()[:3] == ["backgammon", "2", "points=10"]
    assert "there is no game 'go'" in complaint(run_parlour("games", "go"))


@pytest.mark.parametrize("port", ["grpc", "http"])
def test_a_port_in_use_is_one_line(port):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ports = {"grpc_port": 0, "http_port": 0, f"{port}_port": taken.getsockname()[1]}
        line = complaint(run_parlour("serve", "--rules-only", **ports))
    assert f"--{port}-port" in line
    assert "in use" in line


def test_an_unreachable_redis_is_one_line_without_its_password():
    port = free_port()
    line = complaint(
        run_parlour("serve", redis_url=f"redis://:hunter2@127.0.0.1:{port}", grpc_port=0, http_port=0)
    )
    assert f"127.0.0.1:{port}" in line
    assert "hunter2" not in line


def test_an_address_that_others_can_reach_needs_keys_or_a_flag():
    assert "--allow-open" in complaint(run_parlour("serve", "--host", "0.0.0.0"))


def test_the_start_up_line_names_the_store(server, redis_server):
    assert server.ready["store"] == f"Redis at {redis_server.url}"


def test_a_game_is_played_in_the_terminal_with_no_server():
    typed = "1\n1\nmoves\n4\n9\n8\nundo\naccept offer\n2\n5\nhistory\nhint\n3\n"
    shown = run_parlour("play", "tic-tac-toe", "--bot", 0, stdin=typed).stdout
    assert "Moves: 2, 3, 4, 5, 6, 7, 8, 9" in shown
    assert "X asks to take back a move." in shown
    assert "  2. 9 (taken back)          8 (taken back)\n  2. 2                       5\n" in shown
    assert "X> 3\nX> X takes the top right." in shown
    assert shown.endswith("Scores: X 2, O 0\n")


def test_the_terminal_plays_a_bot_on_a_given_server(server):
    played = run_parlour(
        "play", "tic-tac-toe", "--bot", 5, "--server", server.grpc, stdin="1\nresign\n", token=KEY
    )
    assert "O takes the centre." in played.stdout
    assert played.stdout.endswith("Scores: X 0, O 2\n")
    assert "API key" in complaint(run_parlour("play", "chess", "--server", server.grpc))


def test_the_terminal_tells_the_opening_throw(server):
    played = run_parlour("play", "backgammon", "--bot", 0, "--server", server.grpc, token=KEY)
    assert played.stdout.count("wins the opening roll") == 1


def test_enter_rolls_though_a_double_is_legal(server):
    before_a_roll = ["--text", "4HPwATDgc/ABMA", "--bot", 0, "--server", server.grpc]
    shown = run_parlour("play", "backgammon", *before_a_roll, stdin="\n\n", token=KEY).stdout
    assert "Moves: roll, double" in shown
    assert "White> White rolls " in shown
    assert "White> Type a move" in shown


def test_the_list_of_moves_breaks_only_between_moves(server):
    rolled = ["--text", "4HPwATDgc/ABMA:MAFOAQAAAAAE", "--bot", 0, "--server", server.grpc]
    shown = run_parlour("play", "backgammon", *rolled, token=KEY).stdout
    *full_lines, _ = shown[shown.index("Moves:") : shown.index("\nPlay your")].splitlines()
    assert "24/20 24/21," in full_lines[0]
    assert all(line.endswith(",") for line in full_lines)


def test_the_terminal_says_that_its_server_is_no_url():
    played = run_parlour("play", "chess", "--server", "http://localhost:8080")
    assert "a gRPC address such as localhost:50051" in complaint(played)


def test_a_name_cannot_command_the_terminal(server, grpc_client):
    table = Table(grpc_client, seats=[Seat(), Seat(name="\x1b[2J\x9b31m\rEve")])
    shown = run_parlour(
        "play", "--server", server.grpc, "--session", table.id, token=table.created.seat_tokens[0]
    )
    assert "Eve" in shown.stdout
    assert shown.stdout.replace("\n", "").isprintable()


def test_a_dump_moves_live_sessions_between_the_stores_with_their_tokens_and_answers(redis_server, tmp_path):
    file, copy = tmp_path / "dump.jsonl", tmp_path / "again.jsonl"
    in_redis = {"redis_url": redis_server.url, "redis_prefix": "restored"}
    with Server() as first, first.client() as client:
        table = Table(client, "horse-race", seats=[Seat(player="u1"), Seat()], request_id="made")
        answer = client.submit_move(session_id=table.id, move="roll", request_id="r")
        assert run_parlour("dump", file, data_dir=first.directory).returncode == 0
    assert file.stat().st_mode & 0o077 == 0
    assert "restored 1 session" in run_parlour("restore", file, **in_redis).stderr
    assert run_parlour("dump", copy, **in_redis).returncode == 0
    assert run_parlour("restore", copy, data_dir=tmp_path).returncode == 0
    for store in (in_redis, {"data_dir": tmp_path}):
        with Server(**store) as heir, heir.client() as client:
            assert client.submit_move(session_id=table.id, move="roll", request_id="r") == answer
            assert list(client.list_sessions(player="u1").sessions) == [answer.session]
            mover = client.with_token(table.created.seat_tokens[answer.session.position.to_move])
            rolled = mover.submit_move(session_id=table.id, move="roll")
            assert kinds(rolled.events) == ["moved", "reseeded", "chance"]
    assert "0 sessions; 1 were there" in run_parlour("restore", file, **in_redis).stderr

    header, session, _ = file.read_text().splitlines()
    file.write_text("\n".join([header, "{", session.replace('"version": 2,', '"version": 7,'), session]))
    damaged = run_parlour("restore", file, data_dir=tmp_path / "partial")
    assert (damaged.returncode, damaged.stderr.splitlines()[-1]) == (
        1,
        "restored 1 session; 0 were there; 3 failed",
    )
