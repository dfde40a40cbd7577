"""From a URL to a Redis client."""

from urllib.parse import urlsplit

from redis.asyncio import Redis

TIMEOUT_SECONDS = 2.0


def connect(url: str) -> Redis:
    # Unlike the constructor, `from_url` does not retry, so it never runs a write twice.
    return Redis.from_url(url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS)


def describe(url: str) -> str:
    """The URL without its credentials."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
