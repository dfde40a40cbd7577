"""Figures, verdicts and reports, from ticks whose right answers are known."""

import pickle
from collections import Counter

import pytest

from parlour_server.load.generator import Tick
from parlour_server.load.measurements import Measurements
from parlour_server.load.page import as_html
from parlour_server.load.plan import Plan, Target, Thresholds
from parlour_server.load.results import Results
from parlour_server.load.search import find_rate
from parlour_server.load.summary import Summary
from parlour_server.load.text import as_text


def measured(milliseconds=(), game="chess", **more):
    made = Measurements(**more)
    for time in milliseconds:
        made.answered.record(time / 2000)
        made.delivered_by_game[game].record(time / 1000)
    return pickle.loads(pickle.dumps(made))


def results(cpu=0.1, lag=0.0, **in_warm_up):
    """Two processes, whose one timed second has moves of 1 to 1,000 ms."""
    made = Results(Plan(Target("localhost:1"), ("chess",), processes=2, warm_up=1), lambda _: None)
    made.take(Tick(0, measured([60_000], **in_warm_up)))
    made.take(Tick(1, measured(range(1, 901)), cpu, lag))
    made.take(Tick(0, measured()))
    made.take(Tick(1, measured(range(901, 1001))))
    return made


def test_percentiles_are_of_all_processes_together_and_leave_out_the_warm_up():
    summary = Summary(results(), Thresholds())
    expected = {"p50": 500, "p90": 900, "p99": 990, "p99.9": 999, "max": 1000}
    assert summary.delivered_ms == pytest.approx(expected, rel=0.002)
    assert summary.answered_ms["p50"] == pytest.approx(250, rel=0.002)
    assert (summary.moves_per_second, summary.seconds, summary.status, summary.warnings) == (1000, 1, 0, [])


@pytest.mark.parametrize(
    ("name", "met", "missed"), [("max_p50", 501, 499), ("max_p99", 992, 989), ("min_rate", 1000, 1001)]
)
def test_each_threshold(name, met, missed):
    assert Summary(results(), Thresholds(**{name: met})).status == 0
    assert Summary(results(), Thresholds(**{name: missed})).status == 3


def test_errors_in_the_warm_up_count_and_a_mismatch_outranks_them():
    errors = Counter(OVERLOADED=2)
    assert Summary(results(errors=errors), Thresholds(max_errors=2)).status == 0
    assert Summary(results(errors=errors), Thresholds(max_errors=1)).status == 3
    assert Summary(results(errors=errors, mismatched=1), Thresholds()).status == 4


@pytest.mark.parametrize("strain", [{"cpu": 0.95}, {"lag": 0.02}])
def test_a_strained_generator_warns_and_does_not_fail(strain):
    summary = Summary(results(**strain), Thresholds())
    assert summary.status == 0 and "The generator was a bottleneck" in as_text(summary)


def test_a_run_with_no_moves_fails_and_still_has_reports():
    summary = Summary(Results(Plan(Target("localhost:1")), lambda _: None), Thresholds())
    assert summary.status == 3
    assert "No move was delivered" in as_text(summary) and "No move was delivered" in as_html(summary)


def test_a_servers_words_stay_text():
    words = "<script>x</script>\x1b[2J"
    made = results(errors=Counter([words]), messages={words: words}, mismatched=1, mismatches=[words])
    summary = Summary(made, Thresholds())
    assert "<script" not in as_html(summary) and "&lt;script" in as_html(summary)
    assert "\x1b" not in as_text(summary)


def one_second(plan, *tallies):
    made = Results(plan, lambda _: None)
    for each in tallies:
        made.take(Tick(0, each))
    return made


def test_the_report_names_the_games_that_were_played_each_with_its_latency():
    plan = Plan(Target("localhost:1"), ("chess", "mill", "ludo"), processes=2, warm_up=0)
    summary = Summary(one_second(plan, measured([1, 1, 1]), measured([100], "mill")), Thresholds())
    assert summary.moves_by_game == {"chess": 3, "mill": 1}
    medians = {game: times["p50"] for game, times in summary.delivered_ms_by_game.items()}
    assert medians == pytest.approx({"chess": 1, "mill": 100}, rel=0.002)
    for report in (as_text(summary), as_html(summary)):
        assert "64 tables of chess, mill, in a" in report and "No move of ludo was timed" in report


def search(outcome, first=100):
    """`outcome(rate)` is what a run at that rate measures."""

    def run_at(rate):
        plan = Plan(Target("localhost:1"), ("chess",), rate=rate, warm_up=0)
        return Summary(one_second(plan, outcome(rate)), Thresholds(max_p99=10))

    return find_rate(run_at, first, lambda _: None)


@pytest.mark.parametrize("capacity", [7, 100, 4321])
@pytest.mark.parametrize("overload", [{"milliseconds": [11]}, {"milliseconds": [1], "unsent": 1}])
def test_the_search_comes_within_a_tenth_of_the_greatest_rate(capacity, overload):
    summary = search(lambda rate: measured([1]) if rate <= capacity else measured(**overload))
    assert capacity / 1.1 <= summary.greatest_rate == summary.plan.rate <= capacity
    assert summary.status == 0 and all(step.met == (step.rate <= capacity) for step in summary.steps)
    assert "Greatest rate" in as_text(summary) and "missed" in as_html(summary)


def test_the_search_ends_at_its_bounds_and_at_a_mismatch():
    assert search(lambda _: measured([1])).greatest_rate == 1e6
    never = search(lambda _: measured([11]))
    assert (never.status, never.greatest_rate, never.steps[-1].rate) == (3, None, 1)
    wrong = search(lambda rate: measured([1], mismatched=rate > 100))
    assert (wrong.status, [step.rate for step in wrong.steps]) == (4, [100, 200])
