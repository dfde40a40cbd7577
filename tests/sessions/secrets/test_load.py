import pytest

from tests.load.loading import address, load


@pytest.mark.slow
@pytest.mark.parametrize("transport", ["play", "rest"])
def test_a_load_test_does_not_take_secrets_for_lost_moves(card_server, transport):
    status, report, _ = load(
        address(card_server, transport), "dominoes", "--tables=1", "--watchers=1", "--game-moves=4"
    )
    assert (report["mismatches"], report["errors"], status) == ([], {}, 0)
