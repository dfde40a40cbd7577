"""What a load test is asked to do."""

from dataclasses import dataclass, field
from secrets import token_hex

TRANSPORTS = {
    "websocket": "WebSocket",
    "websocket-json": "WebSocket in JSON",
    "play": "the gRPC Play stream",
    "unary": "unary gRPC",
    "rest": "REST",
}
OVER_HTTP = ("websocket", "websocket-json", "rest")
WITHOUT_PLAY = ("unary", "rest")


@dataclass(frozen=True)
class Target:
    """`address` is HOST:PORT for gRPC, or else a URL. `timeout` is for any one step."""

    address: str
    key: str = field(default="", repr=False)
    transport: str = "play"
    tls: bool = False
    timeout: float = 10.0
    brief: bool = False


@dataclass(frozen=True)
class Plan:
    """With no `games`, it is all that the server has. With no `rate`, the loop is closed."""

    target: Target
    games: tuple[str, ...] = ()
    tables: int = 64
    """Games being played at once."""
    watchers: int = 0
    share: int = 1
    processes: int = 1
    rate: float = 0.0
    seconds: int = 20
    warm_up: int = 2
    game_moves: int = 200
    seed: int = 0
    rules: bool = False
    """Whether to load the rules service alone, with no sessions."""
    player: str = field(default_factory=lambda: f"load-{token_hex(8)}")
    """Has seat 0 in every session of the run, so that one ErasePlayer removes whatever is left."""


@dataclass(frozen=True)
class Thresholds:
    max_p50: float | None = None
    max_p99: float | None = None
    min_rate: float | None = None
    max_errors: int = 0
