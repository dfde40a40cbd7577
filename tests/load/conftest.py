import pytest

from tests.support.servers import KEY, KEYS, Server


@pytest.fixture(scope="session")
def loaded(redis_server):
    """A server that only the load tests use, so that whatever it stores is theirs."""
    with Server(redis_url=redis_server.url, redis_prefix="loaded", api_keys=KEYS) as server:
        yield server
        assert not server.logged("internal error")


@pytest.fixture
def stored_ids(loaded):
    with loaded.client(KEY) as client:
        yield lambda: [session.id for session in client.list_sessions().sessions]
