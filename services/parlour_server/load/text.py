"""A run in words, for the terminal. The HTML report uses the same."""

from parlour_server.load.plan import Plan
from parlour_server.load.results import Second
from parlour_server.load.summary import PERCENTILES, Summary

_TRANSPORTS = {"play": "the Play stream", "unary": "unary gRPC", "rest": "REST"}


def describe(plan: Plan) -> str:
    games = list(dict.fromkeys(plan.games))
    mix = ", ".join(games) if len(games) <= 4 else f"{len(games)} games"
    watchers = f" with {_count(plan.watchers, 'watcher')} each" if plan.watchers else ""
    pace = f"at {plan.rate:g} moves a second" if plan.rate else "in a closed loop"
    return (
        f"{_count(plan.tables, 'table')} of {mix}{watchers}, {pace}, "
        f"over {_TRANSPORTS[plan.target.transport]} to {plan.target.address}, "
        f"from {_count(plan.processes, 'process', 'processes')}"
    )


def progress(second: Second) -> str:
    when = f"{second.second} s" if second.second > 0 else "warm-up"
    return (
        f"{when:>8} {second.moves:>8,} moves   p50 {second.p50_ms:>8.2f} ms   p99 {second.p99_ms:>8.2f} ms"
        f"   errors {second.errors:,}"
    )


def facts(summary: Summary) -> dict[str, str]:
    return {
        "Throughput": f"{summary.moves_per_second:,.1f} moves a second for {summary.seconds} s",
        "Sessions": f"{summary.sessions:,} created, {summary.audited:,} read back, "
        f"{summary.mismatched:,} not as told",
        "Errors": f"{sum(summary.errors.values()):,}",
        "Generator": f"{summary.generator_cpu:.0%} of a core in its busiest process, "
        f"timers {summary.generator_lag_ms:.1f} ms late",
    }


def latency_rows(summary: Summary) -> list[list[str]]:
    times = {"Answered": summary.answered_ms, "Delivered to all": summary.delivered_ms}
    rows = [[name, *(f"{value:,.2f}" for value in values.values())] for name, values in times.items()]
    return [["Latency, ms", *PERCENTILES], *rows]


def as_text(summary: Summary) -> str:
    lines = [describe(summary.plan), ""]
    lines += [f"{name:<18}{fact}" for name, fact in facts(summary).items()]
    lines.append("")
    lines += [
        f"{name:<16}" + "".join(f"{cell:>11}" for cell in cells) for name, *cells in latency_rows(summary)
    ]
    lines.append("")
    for reason, count in summary.errors.items():
        lines.append(f"Error: {count:,} of {reason}, such as: {summary.error_examples[reason]}")
    lines += [f"Mismatch: {mismatch}" for mismatch in summary.mismatches]
    lines += [f"Warning: {warning}" for warning in summary.warnings]
    lines += [f"Failed: {failure}" for failure in summary.failures] or ["Passed."]
    # A server's words must not steer the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
