import pickle
import random

import pytest

from parlour_server.load.measurements import Latencies


def test_percentiles_are_true_to_three_figures_across_processes():
    draw = random.Random(1)
    seconds = sorted(draw.lognormvariate(-3, 2) + 0.001 for _ in range(1000))
    together, other = Latencies(), Latencies()
    assert together.at([50]) == [0]
    for number, each in enumerate(seconds):
        (together if number % 2 else other).record(each)
    together.update(pickle.loads(pickle.dumps(other)))
    thousandths = [0, 1, 500, 990, 999, 1000]
    exact = [1000 * seconds[max(0, rank - 1)] for rank in thousandths]
    assert (together.total(), together.at([rank / 10 for rank in thousandths])) == (
        1000,
        pytest.approx(exact, rel=1e-3),
    )
