"""A run as one HTML page that loads nothing else."""

import math
from collections.abc import Sequence
from html import escape

from parlour_server.load.plots import plot
from parlour_server.load.summary import Summary
from parlour_server.load.text import describe, facts, figures

_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Parlour load test</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #25221d; background: #faf8f3; max-width: 1100px;
  margin: 2em auto; padding: 0 1em; overflow-wrap: break-word }
h1 { margin-bottom: 0 }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr)); gap: 1em }
figure, section { margin: 0; padding: .8em 1em; background: #fff; border: 1px solid #e2ddd0;
  border-radius: 6px; overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .2em .4em; text-align: left; vertical-align: top }
tr + tr { border-top: 1px solid #eee9dd }
.figures :is(td, th):not(:first-child) { text-align: right }
.passed, .failed, .warning { padding: .5em 1em; border-left: 4px solid; border-radius: 4px }
.passed { background: #e5f2e5; color: #1c5a26 }
.failed { background: #fbe7e4; color: #8c1d12 }
.warning { background: #fcf2d7; color: #694c00 }
figcaption span { margin-left: .8em; white-space: nowrap }
text { font-size: 12px; fill: #625c50 }
.grid { stroke: #e9e4d8 }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round }
circle { fill: currentColor }
.line0 { color: #1763a6 } .line1 { color: #b8500a }
</style>
<h1>Parlour load test</h1>
"""


def as_html(summary: Summary) -> str:
    notes = [("failed", f"Failed: {failure}") for failure in summary.failures] or [("passed", "Passed.")]
    notes += [("failed", mismatch) for mismatch in summary.mismatches]
    notes += [("warning", warning) for warning in summary.warnings]
    overall, *others = [_table(heading, rows, "figures") for heading, *rows in figures(summary)]
    errors = [
        [reason, f"{count:,}", summary.error_examples[reason]] for reason, count in summary.errors.items()
    ]
    return "\n".join(
        [
            f"{_HEAD}<p>{escape(describe(summary))}</p>",
            *(f'<p class="{kind}">{escape(note)}</p>' for kind, note in notes),
            "<main>",
            _table([], list(facts(summary).items())),
            overall,
            *_plots(summary),
            *others,
            _table(["Error", "Count", "Example"], errors) if errors else "",
            "</main></html>\n",
        ]
    )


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


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]], kind: str = "") -> str:
    lines = [[f"<th>{escape(cell)}</th>" for cell in heading]]
    lines += [[f"<td>{escape(cell)}</td>" for cell in row] for row in rows]
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in lines if cells)
    return f'<section><table class="{kind}">{body}</table></section>'
