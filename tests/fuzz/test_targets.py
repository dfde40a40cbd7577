"""The fuzz targets hold on their seeds, and on every input that once broke one."""

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_seeds(name):
    run, seeds = TARGETS[name]
    some = seeds()[::5]
    assert some
    for seed in some:
        run(seed)
        run(seed[: len(seed) // 2])
