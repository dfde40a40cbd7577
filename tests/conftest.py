"""Servers that many tests share. A test that harms one, or needs other settings, starts its own."""

import gc
import os
import sys
import tempfile

import pytest

from tests.support.forking import forking
from tests.support.servers import KEY, KEYS, RedisServer, Server

SHARED = {"api_keys": KEYS, "allow_scripted_dice": True, "heartbeat_seconds": 0.3, "token_rate": 0}

# Its spare threads only spin, on the core that another test needs.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

# SQLite waits for the disk at each commit, and no test cuts the power.
MEMORY = "/dev/shm"
if sys.platform == "linux" and os.access(MEMORY, os.W_OK):
    room = os.statvfs(MEMORY)
    if room.f_bavail * room.f_frsize > 12 << 30 and not room.f_flag & os.ST_NOEXEC:
        tempfile.tempdir = MEMORY


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is collected lives to the end, so the collector need not walk it again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


@pytest.fixture(scope="session", autouse=True)
def quick_starts():
    with forking():
        yield


@pytest.fixture(scope="session")
def redis_server():
    with RedisServer() as redis_server:
        yield redis_server


@pytest.fixture(scope="session")
def server(redis_server):
    with Server(redis_url=redis_server.url, **SHARED) as server:
        yield server
        assert not server.logged("internal error")


@pytest.fixture(scope="session")
def replica(redis_server):
    """A second process on the same Redis."""
    with Server(redis_url=redis_server.url, **SHARED) as replica:
        yield replica
        assert not replica.logged("internal error")


@pytest.fixture(scope="session")
def open_server():
    """No keys and no Redis, as on a first run."""
    with Server() as open_server:
        yield open_server
        assert not open_server.logged("internal error")


@pytest.fixture(params=["grpc", "rest"])
def client(request, server):
    """The app's key, once on each transport."""
    with server.client(KEY, request.param) as client:
        yield client


@pytest.fixture
def grpc_client(server):
    with server.client(KEY) as client:
        yield client


@pytest.fixture
def replica_client(replica):
    with replica.client(KEY) as client:
        yield client
