"""Steps the rate up, run after run, to the greatest that meets the thresholds."""

from collections.abc import Callable

from parlour_server.load.summary import Status, Step, Summary

FIRST_RATE = 100.0
LEAST_RATE, MOST_RATE = 1.0, 1e6
CLOSE_ENOUGH = 1.1
"""The search ends when a rate that is met and one that is missed differ by no more than this factor."""


def find_rate(run_at: Callable[[float], Summary], rate: float, on_step: Callable[[Step], None]) -> Summary:
    """The summary of the best run, with every step. With no best, or after a broken run, it is the last."""
    steps: list[Step] = []
    best, missed = None, None
    while True:
        summary = run_at(rate)
        is_met = summary.status is Status.PASSED and summary.kept_its_rate
        summary.steps = steps
        steps.append(Step(rate, summary.moves_per_second, summary.delivered_ms["p99"], is_met))
        on_step(steps[-1])
        if summary.status not in (Status.PASSED, Status.THRESHOLD_MISSED):
            return summary
        best, missed = (summary, missed) if is_met else (best, rate)
        if best is None:
            if rate <= LEAST_RATE:
                summary.status = Status.THRESHOLD_MISSED
                summary.failures.insert(0, "No rate met the thresholds.")
                return summary
            rate = max(LEAST_RATE, rate / 2)
        elif missed is None and rate < MOST_RATE:
            rate = min(MOST_RATE, 2 * rate)
        elif missed is not None and missed > CLOSE_ENOUGH * best.plan.rate:
            rate = (best.plan.rate + missed) / 2
        else:
            best.greatest_rate = best.plan.rate
            return best
