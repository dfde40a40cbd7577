"""Counting, timing, logging and tracing a call. One that succeeds and is not logged costs three additions."""

import re
import secrets
from bisect import bisect_left
from collections.abc import Callable, Collection
from time import perf_counter_ns
from typing import NamedTuple

import structlog

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.telemetry import counts
from parlour_server.telemetry.jobs import JobMeters

FAULTS = frozenset({Reason.INTERNAL, Reason.CORRUPT_SESSION})
"""The outcomes that are the server's own doing, and will not pass by themselves."""

_CELL_OF = {outcome: cell for cell, outcome in enumerate(counts.OUTCOMES)}
_BOUNDS = tuple(round(seconds * 1e9) for seconds in counts.BUCKET_SECONDS)
_ID = re.compile(r"[A-Za-z0-9._:-]{1,128}")

log = structlog.get_logger()

Trace = Callable[["Call", "Meter", str, int], str]
"""Given a call, its meter, outcome and nanoseconds. Gives the id of its trace, if that is sampled."""


class Meter(NamedTuple):
    """Where the calls of one name on one transport are recorded."""

    name: str
    transport: str
    cells: memoryview
    is_timed: bool
    is_reported: bool
    trace: Trace | None


class Meters:
    """`untimed` calls last for as long as their callers like, so their times would mean nothing."""

    def __init__(
        self, row: memoryview, untimed: Collection[str], logs_calls: bool = False, trace: Trace | None = None
    ) -> None:
        self.jobs = JobMeters(row)
        self._meters: dict[str, dict[str, Meter]] = {}
        is_reported = logs_calls or trace is not None
        for number, (name, transport) in enumerate(counts.SERIES):
            cells = counts.series_in(row, number)
            meter = Meter(name, transport, cells, name not in untimed, is_reported, trace)
            self._meters.setdefault(transport, {})[name] = meter

    def on(self, transport: str) -> dict[str, Meter]:
        return self._meters[transport]


class Call:
    """One call, from its arrival to its outcome. A transport that has headers overrides `header`."""

    __slots__ = ("_began", "_request_id", "refusal", "session_id")

    def __init__(self) -> None:
        self._began = perf_counter_ns()
        self._request_id = ""
        self.session_id = ""
        self.refusal: Refusal | None = None

    def header(self, name: bytes) -> str:
        return ""

    def protocol_attributes(self) -> dict[str, str | int]:
        """What only the transport knows, under OpenTelemetry's names."""
        return {}

    @property
    def request_id(self) -> str:
        """The caller's `x-request-id` or, if that is missing or unfit for a header, a new one."""
        if not self._request_id:
            given = self.header(b"x-request-id")
            self._request_id = given if _ID.fullmatch(given) else secrets.token_hex(8)
        return self._request_id

    def finish(self, meter: Meter, unless_refused: str = counts.OK) -> None:
        took = perf_counter_ns() - self._began
        outcome = self.refusal.reason if self.refusal else unless_refused
        cells = meter.cells
        cells[_CELL_OF[outcome]] += 1
        if meter.is_timed:
            cells[counts.FIRST_BUCKET + bisect_left(_BOUNDS, took)] += 1
            cells[counts.NANOSECONDS] += took
        if meter.is_reported or outcome in FAULTS:
            self._report(meter, outcome, took)

    def facts(self) -> dict[str, str]:
        """What a log or a trace may say of the request: never a credential, a path or a query."""
        facts = {"request_id": self.request_id}
        if _ID.fullmatch(self.session_id):
            facts["session"] = self.session_id
        if self.refusal and "fault" in self.refusal.details:
            facts["fault"] = self.refusal.details["fault"]
        return facts

    def _report(self, meter: Meter, outcome: str, took: int) -> None:
        facts = self.facts()
        if meter.trace and (trace_id := meter.trace(self, meter, outcome, took)):
            facts["trace_id"] = trace_id
        write = log.error if outcome in FAULTS else log.debug
        ms = took // 1000 / 1000
        write("call", call=meter.name, transport=meter.transport, outcome=str(outcome), ms=ms, **facts)
