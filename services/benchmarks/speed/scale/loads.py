"""The parts that `parlour load` drives."""

from argparse import Namespace
from collections.abc import Callable
from statistics import linear_regression
from typing import Any

from benchmarks.speed.figures import heading, row
from benchmarks.speed.meter import resident_bytes
from benchmarks.speed.rig import Rig
from parlour_server.load.plan import Plan, Thresholds
from parlour_server.load.results import Second
from parlour_server.load.run import run
from parlour_server.load.summary import Summary

SOAK_ROWS = 10


def _load(
    rig: Rig, flags: Namespace, on_second: Callable[[Second], None] = lambda _: None, **more: Any
) -> Summary:
    plan = Plan(rig.target(flags.transport, flags.brief), tuple(flags.game or ()), flags.tables, **more)
    summary = Summary(run(plan, on_second), Thresholds())
    assert not summary.failures, (summary.failures, summary.error_examples, summary.mismatches)
    return summary


def latency(flags: Namespace) -> None:
    """delivery times at the greatest rate, and at half of it"""
    games = ", ".join(flags.game or ["all games"])
    title = f"Delivery to every player, in ms: {flags.tables} tables of {games}, {flags.transport}"
    with Rig(flags.python) as rig:
        greatest = _load(rig, flags, seconds=flags.seconds)
        half = _load(rig, flags, seconds=flags.seconds, rate=greatest.moves_per_second / 2, seed=1)
    heading(title, "Pace", "Moves a second", *half.delivered_ms, "Generator's CPU")
    runs = {"Closed loop": greatest, "Half of that, fixed": half}
    for name, summary in runs.items():
        times = [f"{time:,.1f}" for time in summary.delivered_ms.values()]
        row(name, f"{summary.moves_per_second:,.0f}", *times, f"{summary.generator_cpu:.0%}")
    for name, summary in runs.items():
        for warning in summary.warnings:
            print(f"\n{name}: {warning}")


def soak(flags: Namespace) -> None:
    """memory during a long closed loop with watchers"""
    heading("Memory in a soak", "Second", "Moves so far", "Server MB", "Redis MB")
    samples: list[tuple[float, float]] = []
    moves = 0

    def sample(second: Second) -> None:
        nonlocal moves
        if second.second > 0:
            moves += second.moves
            samples.append((second.second / 60, resident_bytes(rig.pid) / 1e6))
            if second.second == 1 or second.second % max(1, flags.soak_seconds // SOAK_ROWS) == 0:
                stored = rig.redis.client.info("memory")["used_memory"] / 1e6
                row(second.second, f"{moves:,}", f"{samples[-1][1]:.1f}", f"{stored:.1f}")

    with Rig(flags.python) as rig:
        _load(rig, flags, sample, seconds=max(4, flags.soak_seconds), watchers=1)
    slope = linear_regression(*zip(*samples[len(samples) // 2 :], strict=True)).slope
    print(f"\nIn the second half, the server's memory changed by {slope:+.2f} MB a minute.")
