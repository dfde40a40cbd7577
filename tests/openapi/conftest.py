import httpx
import pytest


@pytest.fixture(scope="module")
def document(server):
    return httpx.get(f"{server.http}/openapi.json", trust_env=False, timeout=60).json()
