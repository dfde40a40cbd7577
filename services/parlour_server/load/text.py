"""A run in words, for the terminal. The HTML report uses the same."""

from parlour_server.load.plan import TRANSPORTS
from parlour_server.load.results import Second
from parlour_server.load.summary import PERCENTILES, Step, Summary
from parlour_server.terminal import counted, printable


def describe(summary: Summary) -> str:
    """It names the games in which a move was timed, which may be fewer than were asked for."""
    plan, games = summary.plan, list(summary.moves_by_game)
    mix = ", ".join(games) if 0 < len(games) <= 4 else f"{len(games)} games"
    watchers = f" with {counted(plan.watchers, 'watcher')} each" if plan.watchers else ""
    manner = ", on the rules service alone" * plan.rules + ", with brief watches" * plan.target.brief
    pace = f"at {plan.rate:g} moves a second" if plan.rate else "in a closed loop"
    return (
        f"{counted(plan.tables, 'table')} of {mix}{watchers}{manner}, {pace}, "
        f"over {TRANSPORTS[plan.target.transport]} to {plan.target.address}, "
        f"from {counted(plan.processes, 'process', 'processes')}"
    )


def progress(second: Second) -> str:
    when = f"{second.second} s" if second.second > 0 else "warm-up"
    return (
        f"{when:>8} {second.moves:>8,} moves   p50 {second.p50_ms:>8.2f} ms   p99 {second.p99_ms:>8.2f} ms"
        f"   errors {second.errors:,}"
    )


def step_progress(step: Step) -> str:
    return f"At {step.rate:g} moves a second, the p99 is {step.p99_ms:,.2f} ms: {_verdict(step)}."


def facts(summary: Summary) -> dict[str, str]:
    sessions = (
        f"{summary.sessions:,} created, {summary.audited:,} read back, {summary.mismatched:,} not as told"
    )
    found = {
        "Started": summary.started.replace("T", " ").replace("+00:00", " UTC"),
        "Server version": summary.server_version or "not given",
        "Greatest rate": f"{summary.greatest_rate:,.1f} moves a second" if summary.greatest_rate else "",
        "Throughput": f"{summary.moves_per_second:,.1f} moves a second for {summary.seconds} s",
        "Sessions": "" if summary.plan.rules else sessions,
        "Errors": f"{sum(summary.errors.values()):,}",
        "Generator": f"{summary.generator_cpu:.0%} of a core in its busiest process, "
        f"timers {summary.generator_lag_ms:.1f} ms late",
    }
    return {name: fact for name, fact in found.items() if fact}


def figures(summary: Summary) -> list[list[list[str]]]:
    """Blocks of rows. The first row of each is its heading."""

    def cells(times: dict[str, float]) -> list[str]:
        return [f"{time:,.2f}" for time in times.values()]

    overall = [["Latency, ms", *PERCENTILES], ["Answered", *cells(summary.answered_ms)]]
    if not summary.plan.rules:
        overall.append(["Delivered to all", *cells(summary.delivered_ms)])
    games = [["By game, ms", *PERCENTILES, "moves"]]
    for game, times in summary.delivered_ms_by_game.items():
        games.append([game, *cells(times), f"{summary.moves_by_game[game]:,}"])
    steps = [["Rate tried", "reached", "p99, ms", "verdict"]]
    for step in summary.steps:
        rates = f"{step.rate:,.1f}", f"{step.moves_per_second:,.1f}"
        steps.append([*rates, f"{step.p99_ms:,.2f}", _verdict(step)])
    return [rows for rows in (overall, games, steps) if len(rows) > 1]


def as_text(summary: Summary) -> str:
    lines = [describe(summary), ""]
    lines += [f"{name:<20}{fact}" for name, fact in facts(summary).items()]
    lines.append("")
    for rows in figures(summary):
        lines += [f"{name:<20}" + "".join(f"{cell:>11}" for cell in cells) for name, *cells in rows]
        lines.append("")
    for reason, count in summary.errors.items():
        lines.append(f"Error: {count:,} of {reason}, such as: {summary.error_examples[reason]}")
    lines += [f"Mismatch: {mismatch}" for mismatch in summary.mismatches]
    lines += [f"Warning: {warning}" for warning in summary.warnings]
    lines += [f"Failed: {failure}" for failure in summary.failures] or ["Passed."]
    return "\n".join(map(printable, lines))


def _verdict(step: Step) -> str:
    return "met" if step.met else "missed"
