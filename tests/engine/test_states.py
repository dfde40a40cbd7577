import re

import pytest

from parlour_kit.engine import referee
from parlour_kit.engine.errors import NewerState, Refusal
from parlour_kit.engine.options import added, choice
from parlour_kit.engine.position import MAX_STATE_LENGTH, seal, unseal
from tests.games.playing import GAMES, refusal, start
from tests.support.nim import Nim

NIM = GAMES["nim"]
STATE = start("nim", misere=True).state


def test_a_state_is_safe_in_a_url_and_keeps_its_options():
    assert re.fullmatch(r"1\.[\w-]+", STATE, re.ASCII)
    assert referee.load(NIM, STATE).setup == (2, {"misere": "true"})


def test_any_cut_or_changed_character_is_noticed():
    for at in range(len(STATE) - 1):  # The last character has bits to spare.
        changed = STATE[:at] + ("A" if STATE[at] != "A" else "B") + STATE[at + 1 :]
        for damaged in (STATE[:at], changed):
            assert refusal(referee.load, NIM, damaged).startswith("INVALID_STATE")


@pytest.mark.parametrize(
    ("state", "why"),
    [
        ("", "it is empty"),
        ("3 4 5 0", "a position's `text` goes to StartGame"),
        ("2" + STATE[1:], "it has format 2"),
        ("1." + "A" * MAX_STATE_LENGTH, "longer than"),
        (start("mill").state, "it belongs to 'mill', not to nim"),
    ],
    ids=["empty", "text", "format", "long", "other game"],
)
def test_what_is_not_this_games_state_is_named(state, why):
    assert why in refusal(referee.load, NIM, state)


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("rules_version", "2", "no version '2' of the rules"),
        ("seat_count", "0", "seat count is wrong"),
        ("seat_count", "1", "nim has 2 seats"),
        ("options", "misere=maybe", "must be true or false"),
        ("forfeited_by", "2", "a seat from 0 to 1"),
        ("payload", "3 4", "give three heaps"),
    ],
)
def test_a_hand_made_state_is_checked_in_full(field, value, why):
    message = refusal(referee.load, NIM, seal(unseal(STATE)._replace(**{field: value})))
    assert message.startswith("INVALID_STATE") and why in message


def test_a_state_from_before_an_option_existed_takes_its_default():
    assert referee.load(NIM, seal(unseal(STATE)._replace(options=""))).setup.options == {"misere": "false"}


class NimWithAnOption(Nim):
    options = (*Nim.options, added(choice("heaps", ("usual", "level"), "How the matches are laid out.")))


class CorrectedNim(Nim):
    rules_version = 2


class CorrectedMisere(CorrectedNim):
    def rules_version_of(self, setup, state):
        return 2 if setup.flag("misere") else 1


def test_an_added_option_is_left_out_of_the_state_while_it_has_its_default():
    later = NimWithAnOption()
    assert referee.start(later, options={"misere": "true", "heaps": "usual"}).state == STATE
    assert referee.load(later, STATE).setup.options == {"misere": "true", "heaps": "usual"}
    level = referee.start(later, options={"heaps": "level"})
    assert referee.load(later, level.state).setup == level.setup


def test_a_state_carries_the_lowest_rules_version_that_it_needs():
    assert referee.start(CorrectedMisere()).state == start("nim").state


@pytest.mark.parametrize(
    ("later", "options", "why"),
    [
        (CorrectedNim(), {}, "no version '2' of the rules"),
        (CorrectedMisere(), {"misere": "true"}, "no version '2' of the rules"),
        (NimWithAnOption(), {"heaps": "level"}, "nim has no option 'heaps'"),
    ],
)
def test_a_later_releases_state_is_told_from_a_damaged_one(later, options, why):
    state = referee.play(referee.start(later, options=options), "a1").after.state
    with pytest.raises(NewerState, match=why) as newer:
        referee.load(NIM, state)
    with pytest.raises(Refusal) as damaged:
        referee.load(NIM, state[:-4])
    assert newer.value.reason == damaged.value.reason == "INVALID_STATE"
    assert not isinstance(damaged.value, NewerState)
