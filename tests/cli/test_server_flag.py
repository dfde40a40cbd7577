"""`--server` takes either port, or says which it needs."""

import pytest
from click.testing import CliRunner

from parlour_server.cli import remote
from parlour_server.cli.main import parlour
from tests.support.servers import KEY, run_parlour
from tests.support.tables import X_WINS, Table


@pytest.fixture
def session(grpc_client):
    table = Table(grpc_client)
    table.play(*X_WINS)
    return table.id


@pytest.mark.parametrize("port", ["grpc", "http"])
def test_verify_takes_either(port, server, session):
    done = run_parlour("verify", "--server", getattr(server, port), "--session", session, token=KEY)
    assert done.stdout.startswith("verified: tic-tac-toe, 5 moves"), done.stderr


def test_the_wrong_port_is_told_what_is_needed(server, session, monkeypatch):
    monkeypatch.setattr(remote, "GRPC_SECONDS", 0.3)
    for command, address, words in [
        ("export", server.grpc, "its answer is not HTTP; --server is the URL of the HTTP port"),
        ("verify", f"http://{server.grpc}", "the URL of the HTTP port"),
        ("verify", f"ws://{server.grpc}", "the URL of the HTTP port"),
        ("verify", server.http.removeprefix("http://"), "or a URL such as http://"),
        ("play", server.http.removeprefix("http://"), "is a gRPC address"),
    ]:
        done = CliRunner().invoke(
            parlour, [command, "--server", address, "--session", session, "--token", KEY]
        )
        assert (done.exit_code, words in done.stderr) == (1, True), done.stderr


def test_play_refuses_any_url(server):
    for address in (server.http, server.http.replace("http", "ws"), f" {server.http}"):
        done = CliRunner().invoke(parlour, ["play", "chess", "--server", address])
        assert (done.exit_code, "not a URL" in done.stderr) == (2, True), done.stderr


@pytest.mark.slow
def test_a_load_test_of_the_wrong_port_or_with_no_key_is_told_so(server):
    for address, token, words in [
        (f"http://{server.grpc}", KEY, "give the gRPC port as host:port"),
        (server.http.removeprefix("http://"), KEY, "its port is not the HTTP one"),
        (server.grpc, "", "--token"),
    ]:
        done = run_parlour("load", "--server", address, "--timeout", 2, token=token)
        assert (done.returncode, words in done.stderr) == (1, True), done.stderr
