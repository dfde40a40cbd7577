"""Figures, verdicts and reports, from workers' ticks whose right answers are known."""

import pickle
from collections import Counter

import pytest

from parlour_server.load.page import as_html
from parlour_server.load.plan import Plan, Target, Thresholds
from parlour_server.load.results import Results
from parlour_server.load.summary import summarise
from parlour_server.load.tally import Tally
from parlour_server.load.text import as_text
from parlour_server.load.worker import Tick


def tally(milliseconds=(), **more):
    made = Tally(moves=Counter(chess=len(milliseconds)), **more)
    for time in milliseconds:
        made.answered.record(time / 2000)
        made.delivered.record(time / 1000)
    return pickle.loads(pickle.dumps(made))


def results(cpu=0.1, lag=0.0, **in_warm_up):
    """Two workers, whose one timed second has moves of 1 to 1,000 ms."""
    made = Results(Plan(Target("localhost:1"), ("chess",), processes=2, warm_up=1), lambda _: None)
    made.take(Tick(0, tally([60_000], **in_warm_up)))
    made.take(Tick(1, tally(range(1, 901)), cpu, lag))
    made.take(Tick(0, tally()))
    made.take(Tick(1, tally(range(901, 1001))))
    return made


def test_percentiles_are_of_all_workers_together_and_leave_out_the_warm_up():
    summary = summarise(results(), Thresholds())
    expected = {"p50": 500, "p90": 900, "p99": 990, "p99.9": 999, "max": 1000}
    assert summary.delivered_ms == pytest.approx(expected, rel=0.002)
    assert summary.answered_ms["p50"] == pytest.approx(250, rel=0.002)
    assert (summary.moves_per_second, summary.seconds, summary.status, summary.warnings) == (1000, 1, 0, [])


@pytest.mark.parametrize(
    ("name", "met", "missed"), [("max_p50", 501, 499), ("max_p99", 992, 989), ("min_rate", 1000, 1001)]
)
def test_each_threshold(name, met, missed):
    assert summarise(results(), Thresholds(**{name: met})).status == 0
    assert summarise(results(), Thresholds(**{name: missed})).status == 3


def test_faults_in_the_warm_up_count_and_a_mismatch_outranks_them():
    errors = Counter(OVERLOADED=2)
    assert summarise(results(errors=errors), Thresholds(max_errors=2)).status == 0
    assert summarise(results(errors=errors), Thresholds(max_errors=1)).status == 3
    assert summarise(results(errors=errors, mismatched=1), Thresholds()).status == 4


@pytest.mark.parametrize("strain", [{"cpu": 0.95}, {"lag": 0.02}])
def test_a_strained_generator_warns_and_does_not_fail(strain):
    summary = summarise(results(**strain), Thresholds())
    assert summary.status == 0 and "The generator was a bottleneck" in as_text(summary)


def test_a_run_with_no_moves_fails_and_still_has_reports():
    summary = summarise(Results(Plan(Target("localhost:1")), lambda _: None), Thresholds())
    assert summary.status == 3
    assert "No move was delivered" in as_text(summary) and "No move was delivered" in as_html(summary)


def test_a_servers_words_stay_text():
    words = "<script>x</script>\x1b[2J"
    made = results(errors=Counter([words]), messages={words: words}, mismatched=1, mismatches=[words])
    summary = summarise(made, Thresholds())
    assert "<script" not in as_html(summary) and "&lt;script" in as_html(summary)
    assert "\x1b" not in as_text(summary)
