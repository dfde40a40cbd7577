"""The reports of the generator's processes, put together as they come."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from parlour_server.load.generator import Tick
from parlour_server.load.measurements import Measurements
from parlour_server.load.plan import Plan


class Second(NamedTuple):
    """`second` is the time at its end, from the end of the warm-up. The generator is its worst process."""

    second: int
    moves: int
    errors: int
    p50_ms: float
    p99_ms: float
    generator_cpu: float
    generator_lag_ms: float


@dataclass
class Results:
    plan: Plan
    on_second: Callable[[Second], None]
    server_version: str = ""
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    total: Measurements = field(default_factory=Measurements)
    timeline: list[Second] = field(default_factory=list)
    """The timed seconds."""
    breakages: list[str] = field(default_factory=list)
    """What kept the run itself from being whole."""
    interrupted: bool = False
    _waiting: dict[int, list[Tick]] = field(default_factory=dict)

    def take(self, tick: Tick) -> None:
        warm_up = self.plan.warm_up
        if tick.second is None:
            self.total.add(tick.measured, timed=bool(self.timeline))
            return
        self.total.add(tick.measured, timed=tick.second >= warm_up)
        ticks = self._waiting.setdefault(tick.second, [])
        ticks.append(tick)
        if len(ticks) == self.plan.processes:
            second = _sum_up(tick.second + 1 - warm_up, self._waiting.pop(tick.second))
            if second.second > 0:
                self.timeline.append(second)
            self.on_second(second)


def _sum_up(second: int, ticks: list[Tick]) -> Second:
    measured = Measurements()
    for tick in ticks:
        measured.add(tick.measured)
    p50, p99 = measured.delivered.at([50, 99])
    cpu = round(max(tick.cpu_seconds for tick in ticks), 3)
    lag_ms = round(max(0, *(tick.lag_seconds for tick in ticks)) * 1000, 2)
    return Second(second, measured.moves, measured.errors.total(), p50, p99, cpu, lag_ms)
