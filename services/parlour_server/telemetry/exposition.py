"""The counts in Prometheus's text format, added up over all workers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from parlour.version import __version__
from parlour_server.telemetry import counts
from parlour_server.telemetry.calls import FAULTS
from parlour_server.telemetry.counts import Counts, Delay, Vital

_COUNTERS = (
    ("worker_restarts", "Workers that died or hung.", Vital.RESTARTS, 1),
    ("cpu_seconds", "CPU time of the workers, without their pools.", Vital.CPU_NANOSECONDS, 1e9),
)
_PEAKS = (
    ("lag_seconds", "How far behind the busiest worker is.", Vital.LAG_NANOSECONDS, 1e9),
    ("store_used_ratio", "How full the store's fullest part is.", Vital.STORE_MILLIONTHS_USED, 1e6),
    ("store_nearly_full", "Whether new sessions are refused.", Vital.STORE_NEARLY_FULL, 1),
    ("webhook_lag_seconds", "The age of the oldest event to be posted.", Vital.WEBHOOK_LAG_NANOSECONDS, 1e9),
)
_GAUGES = (
    ("workers", "Workers that are running.", Vital.RUNNING),
    ("workers_ready", "Workers that want traffic.", Vital.READY),
    ("workers_without_store", "Workers that cannot reach the store.", Vital.STORE_LOST),
    ("calls_in_hand", "Calls being served.", Vital.CALLS),
    ("streams", "Open streams, watches and long polls.", Vital.STREAMS),
    ("http_connections", "Open connections to the HTTP port.", Vital.CONNECTIONS),
    ("resident_bytes", "Memory of the workers, without their pools. Linux only.", Vital.RESIDENT_BYTES),
    ("pool_bytes", "Memory of the pools' processes. Linux only.", Vital.POOL_BYTES),
    ("received_bytes", "Bytes of requests that are being held.", Vital.RECEIVED_BYTES),
    ("unsent_bytes", "Bytes that wait for readers who are behind.", Vital.UNSENT_BYTES),
)
_DELAYS = (
    ("flag_lateness_seconds", "From a clock's end to its flag.", Delay.FLAG),
    ("bot_wait_seconds", "From a bot's turn to the start of its thinking.", Delay.BOT),
)


def exposition(numbers: Counts) -> bytes:
    return generate_latest(_Reading(numbers.rows))


class _Reading(Collector):
    def __init__(self, rows: Sequence[memoryview]) -> None:
        self._rows = rows

    def collect(self) -> Iterator[Metric]:
        rows = self._rows
        yield from _calls(rows)
        for name, meaning, vital, unit in _COUNTERS:
            yield CounterMetricFamily(f"parlour_{name}", meaning, sum(row[vital] for row in rows) / unit)
        for name, meaning, vital in _GAUGES:
            yield GaugeMetricFamily(f"parlour_{name}", meaning, sum(row[vital] for row in rows))
        for name, meaning, vital, unit in _PEAKS:
            yield GaugeMetricFamily(f"parlour_{name}", meaning, max(row[vital] for row in rows) / unit)
        for name, meaning, delay in _DELAYS:
            cells = _added(counts.delays_in(row, delay) for row in rows)
            buckets, seconds = _histogram(counts.DELAY_BUCKET_SECONDS, cells)
            yield HistogramMetricFamily(f"parlour_{name}", meaning, buckets, seconds)
        jobs = GaugeMetricFamily("parlour_pool_jobs", "Jobs in each pool.", labels=["pool", "state"])
        for purpose in counts.POOLS:
            running, waiting = _added(counts.pool_in(row, purpose) for row in rows)
            jobs.add_metric([purpose, "running"], running)
            jobs.add_metric([purpose, "waiting"], waiting)
        build = GaugeMetricFamily("parlour_build_info", "The server's version.", labels=["version"])
        build.add_metric([__version__], 1)
        yield from (jobs, build)


def _calls(rows: Sequence[memoryview]) -> Iterator[Metric]:
    labels, faults = ["call", "transport"], 0
    calls = CounterMetricFamily("parlour_calls", "Calls that have ended.", labels=[*labels, "outcome"])
    times = HistogramMetricFamily("parlour_call_seconds", "Time to serve a call.", labels=labels)
    for number, series in enumerate(counts.SERIES):
        cells = _added(counts.series_in(row, number) for row in rows)
        for outcome, count in zip(counts.OUTCOMES, cells, strict=False):
            if count:
                calls.add_metric([*series, outcome], count)
                faults += count if outcome in FAULTS else 0
        if any(timings := cells[counts.FIRST_BUCKET :]):
            times.add_metric(series, *_histogram(counts.BUCKET_SECONDS, timings))
    yield from (calls, times)
    # A series that starts at 1 shows no increase, so an alert needs one that is there from the start.
    yield CounterMetricFamily("parlour_faults", "Calls that ended as INTERNAL or CORRUPT_SESSION.", faults)


def _added(rows: Iterable[memoryview]) -> list[int]:
    return [sum(column) for column in zip(*(row.tolist() for row in rows), strict=True)]


def _histogram(bounds: Sequence[float], cells: Sequence[int]) -> tuple[list[tuple[str, int]], float]:
    """Its buckets, and its total seconds."""
    names = [*(str(float(seconds)) for seconds in bounds), "+Inf"]
    return list(zip(names, accumulate(cells[:-1]), strict=True)), cells[-1] / 1e9
