"""A run's figures and its verdict. Its attributes are the fields of the JSON report."""

import json
import math
from collections.abc import Iterator
from dataclasses import asdict
from enum import IntEnum
from statistics import fmean
from typing import NamedTuple

from parlour_server.load.measurements import Latencies
from parlour_server.load.plan import Thresholds
from parlour_server.load.results import Results

PERCENTILES = {"p50": 50, "p90": 90, "p99": 99, "p99.9": 99.9, "max": 100}
BUSY_CPU = 0.85
LATE_MS = 5.0
UNSENT_SHARE = 0.01


class Status(IntEnum):
    PASSED = 0
    BROKEN = 1
    THRESHOLD_MISSED = 3
    MISMATCH = 4
    INTERRUPTED = 130


class Step(NamedTuple):
    """One run of a search for the greatest rate."""

    rate: float
    moves_per_second: float
    p99_ms: float
    met: bool


class Summary:
    def __init__(self, results: Results, thresholds: Thresholds) -> None:
        total, timeline = results.total, results.timeline
        by_game = sorted(total.delivered_by_game.items())
        self.plan = results.plan
        self.started = results.started.isoformat(timespec="seconds")
        self.server_version = results.server_version
        """Empty if the server does not say."""
        self.seconds = len(timeline)
        self.moves = total.moves
        self.moves_per_second = round(fmean([second.moves for second in timeline] or [0]), 1)
        self.moves_by_game = {game: latencies.total() for game, latencies in by_game}
        self.unsent = total.unsent
        self.answered_ms = _percentiles(total.answered)
        self.delivered_ms = _percentiles(total.delivered)
        self.delivered_ms_by_game = {game: _percentiles(latencies) for game, latencies in by_game}
        self.errors = dict(total.errors.most_common())
        self.error_examples = total.messages
        self.sessions = total.sessions
        self.audited = total.audited
        self.mismatched = total.mismatched
        self.mismatches = total.mismatches
        self.generator_cpu = round(fmean([second.generator_cpu for second in timeline] or [0]), 3)
        self.generator_lag_ms = round(fmean([second.generator_lag_ms for second in timeline] or [0]), 2)
        self.timeline = timeline
        self.spectrum = _spectrum(total.answered, total.delivered)
        """Percentiles, each with its answered and its delivered time."""
        self.steps: list[Step] = []
        self.greatest_rate: float | None = None
        mismatched = [f"Sessions not as the server told: {total.mismatched:,}."] if total.mismatched else []
        verdicts = {
            Status.MISMATCH: mismatched,
            Status.INTERRUPTED: ["The run was interrupted."] if results.interrupted else [],
            Status.BROKEN: results.breakages,
            Status.THRESHOLD_MISSED: list(self._missed(thresholds)),
        }
        self.status = next((status for status, failures in verdicts.items() if failures), Status.PASSED)
        self.failures = [failure for failures in verdicts.values() for failure in failures]
        self.warnings = list(self._warnings())

    @property
    def kept_its_rate(self) -> bool:
        return self.unsent <= UNSENT_SHARE * self.moves

    def as_json(self) -> str:
        plan = asdict(self.plan)
        del plan["target"]["key"]
        tables = {name: [row._asdict() for row in getattr(self, name)] for name in ("timeline", "steps")}
        return json.dumps(vars(self) | tables | {"plan": plan}, indent=1) + "\n"

    def _missed(self, thresholds: Thresholds) -> Iterator[str]:
        rate, errors = self.moves_per_second, sum(self.errors.values())
        if not any(second.moves for second in self.timeline):
            yield "No move was delivered in the timed seconds."
        for name, most in (("p50", thresholds.max_p50), ("p99", thresholds.max_p99)):
            if most is not None and self.delivered_ms[name] > most:
                yield f"The {name} is {self.delivered_ms[name]:,.2f} ms, over --max-{name} {most:g}."
        if thresholds.min_rate is not None and rate < thresholds.min_rate:
            yield f"The rate is {rate:,.1f} moves a second, under --min-rate {thresholds.min_rate:g}."
        if errors > thresholds.max_errors:
            yield f"Errors came to {errors:,}, over --max-errors {thresholds.max_errors}."

    def _warnings(self) -> Iterator[str]:
        unplayed = ", ".join(sorted({*self.plan.games} - {*self.moves_by_game}))
        if self.moves and unplayed:
            advice = "raise --tables or --seconds, or lower --game-moves"
            yield f"No move of {unplayed} was timed. To reach every game, {advice}."
        if self.generator_cpu > BUSY_CPU or self.generator_lag_ms > LATE_MS:
            yield (
                f"The generator was a bottleneck: its busiest process used {self.generator_cpu:.0%} of a "
                f"core, and its timers ran {self.generator_lag_ms:.1f} ms late. The server may do better "
                "than this. Give the generator more --processes, or cores of its own."
            )
        if not self.kept_its_rate:
            yield (
                f"The rate was not kept: {self.unsent:,} moves fell due and were never sent, because every "
                "game was busy. Either the server cannot keep up, or the rate needs more --tables."
            )


def _percentiles(latencies: Latencies) -> dict[str, float]:
    return dict(zip(PERCENTILES, latencies.at(list(PERCENTILES.values())), strict=True))


def _spectrum(answered: Latencies, delivered: Latencies) -> list[tuple[float, float, float]]:
    """Ten steps for each further nine, as far as there are moves enough to tell."""
    steps = range(1, 1 + int(10 * math.log10(delivered.total() or 1)))
    percentiles = [round(100 - 100 / 10 ** (step / 10), 8) for step in steps]
    return list(zip(percentiles, answered.at(percentiles), delivered.at(percentiles), strict=True))
