"""A run as a page, with plots."""

import math
from collections.abc import Iterable, Sequence
from html import escape

from parlour_server.load.plots import plot
from parlour_server.load.summary import Summary
from parlour_server.load.text import describe, facts, figures
from parlour_server.report.document import document, row


def as_html(summary: Summary) -> str:
    notes = [("warning blunder", f"Failed: {each}") for each in summary.failures] or [("best", "Passed.")]
    notes += [("warning", note) for note in (*summary.mismatches, *summary.warnings)]
    overall, *others = [_table(heading, rows, "figures") for heading, *rows in figures(summary)]
    errors = [
        [reason, f"{count:,}", summary.error_examples[reason]] for reason, count in summary.errors.items()
    ]
    panels = [_table([], facts(summary).items()), overall, *_plots(summary), *others]
    if errors:
        panels.append(_table(["Error", "Count", "Example"], errors))
    paragraphs = [f'<p class="{kind}">{escape(note)}</p>' for kind, note in [("", describe(summary)), *notes]]
    return document("Parlour load test", [*paragraphs, "<main class=panels>", *panels, "</main>"])


def _plots(summary: Summary) -> list[str]:
    def over_time(name: str, scale: float = 1) -> list[tuple[float, float]]:
        return [(second.second, getattr(second, name) * scale) for second in summary.timeline]

    # Each step along this axis is one more nine.
    nines = [-math.log10(1 - percentile / 100) for percentile, _, _ in summary.spectrum]
    marks = {
        float(n): f"{100 - 100 / 10**n:.10g}%" for n in range(math.ceil(max(nines, default=1) - 1e-6) + 1)
    }
    spectrum = {
        name: [(x, point[column]) for x, point in zip(nines, summary.spectrum, strict=True)]
        for column, name in ((1, "answered"), (2, "delivered to all"))
    }
    return [
        plot("Each second", {"moves": over_time("moves"), "errors": over_time("errors")}, "seconds"),
        plot("Delivery, ms", {"p50": over_time("p50_ms"), "p99": over_time("p99_ms")}, "seconds"),
        plot("Latency by percentile, ms", spectrum, "percentile", marks),
        plot("Generator, % of a core", {"busiest process": over_time("generator_cpu", 100)}, "seconds"),
    ]


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "") -> str:
    return f'<section><table class="{kind}">{row(heading, "th")}{"".join(map(row, rows))}</table></section>'
