"""What was counted and timed over some stretch of a run."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

MAX_MISMATCHES = 20
KEPT_BITS = 11


class Latencies(Counter[int]):
    """A histogram with HDR's buckets, true to three figures. It takes seconds and gives milliseconds.

    A bucket's key is the most microseconds that it holds. The hdrhistogram package is not used, since it
    needs a C compiler on ARM Linux.
    """

    def record(self, seconds: float) -> None:
        microseconds = max(1, round(seconds * 1e6))
        dropped_bits = max(0, microseconds.bit_length() - KEPT_BITS)
        self[microseconds | (1 << dropped_bits) - 1] += 1

    def at(self, percentiles: Sequence[float]) -> list[float]:
        if not self:
            return [0.0] * len(percentiles)
        buckets = sorted(self)
        ranks = list(accumulate(self[bucket] for bucket in buckets))
        # Rounded, or the error of a float could put 99.9% of 1,000 past the 999th.
        wanted = (round(percentile / 100 * ranks[-1], 6) for percentile in percentiles)
        return [buckets[bisect_left(ranks, rank)] / 1000 for rank in wanted]


@dataclass
class Measurements:
    answered: Latencies = field(default_factory=Latencies)
    delivered_by_game: defaultdict[str, Latencies] = field(default_factory=lambda: defaultdict(Latencies))
    errors: Counter[str] = field(default_factory=Counter)
    """By reason."""
    messages: dict[str, str] = field(default_factory=dict)
    """An example for each reason."""
    sessions: int = 0
    audited: int = 0
    mismatched: int = 0
    mismatches: list[str] = field(default_factory=list)
    unsent: int = 0

    @property
    def moves(self) -> int:
        return sum(map(Latencies.total, self.delivered_by_game.values()))

    @property
    def delivered(self) -> Latencies:
        together = Latencies()
        for latencies in self.delivered_by_game.values():
            together.update(latencies)
        return together

    def add(self, other: "Measurements", timed: bool = True) -> None:
        """What is not `timed` is warm-up, whose errors count all the same."""
        if timed:
            self.answered.update(other.answered)
            for game, latencies in other.delivered_by_game.items():
                self.delivered_by_game[game].update(latencies)
        self.errors += other.errors
        self.messages = other.messages | self.messages
        self.sessions += other.sessions
        self.audited += other.audited
        self.mismatched += other.mismatched
        self.mismatches = (self.mismatches + other.mismatches)[:MAX_MISMATCHES]
        self.unsent += other.unsent
