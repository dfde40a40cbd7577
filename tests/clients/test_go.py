import pytest

from tests.clients.programs import CLIENTS, assert_played_every_game, run
from tests.support.servers import KEY

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    program = tmp_path_factory.mktemp("go") / "play"
    run(CLIENTS / "go/with-tools", "go", "build", "-o", program, "./examples/play")
    return program


def test_the_example_plays_every_game(example, server):
    assert_played_every_game(server, run(example, server.grpc, token=KEY))


def test_the_example_says_why_it_was_refused(example, server):
    complaint = run(example, server.grpc, token="wrong", status=1)
    assert complaint.startswith("UNAUTHENTICATED: the credential is not")
