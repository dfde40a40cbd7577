"""The JSON record."""

import json
import re
from pathlib import Path

import pytest

from parlour_kit.engine.errors import Refusal
from parlour_kit.engine.turn import win
from parlour_kit.records import write_record
from tests.records import handwritten
from tests.records.samples import read, record_of

GOOD = '\n{"game": "mill", "moves": ["d2"]}\n'


def test_the_documented_record_is_what_is_read_and_written():
    page = (Path(__file__).parents[2] / "docs/records.md").read_text()
    example = re.search(r"```json\n(.*?)```", page, re.DOTALL)[1]
    [record] = read(example)
    assert json.loads(write_record(record).content) == json.loads(example)


def test_an_ending_is_written_for_any_number_of_seats():
    record = record_of("timber-tumble", seat_count=3)
    fields = json.loads(write_record(record, names=["a", "", "c"], ending=win("timeout", [2], 3)).content)
    assert fields["outcome"] == {"reason": "timeout", "winners": [2], "scores": [0, 0, 2]}
    assert fields["tags"] == {
        "Player 1": "a",
        "Player 3": "c",
        "Result": "0-0-1",
        "Termination": "time forfeit",
    }


def test_a_bad_move_has_its_own_line():
    first, second = read(handwritten.JSON.replace('"9"', '"5"'))
    assert (first.moves, first.error[:3]) == (["5", "1"], (8, "5", "ILLEGAL_MOVE"))
    assert (second.error, second.setup.options["stones"]) == (None, "3")


def test_null_is_the_same_as_missing():
    [record] = read('{"game": null, "options": null, "tags": {"a": null}, "moves": ["d2"]}', "mill")
    assert (record.error, record.tags, record.moves) == (None, {}, ["d2"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"game": "mill", "move": ["d2"]}', "no field 'move'"),
        ('{"game": "mill", "moves": "d2"}', "an array of strings"),
        ('{"game": "mill", "moves": [1]}', "an array of strings"),
        ('{"game": "mill", "seat_count": true}', "a whole number"),
        ('{"game": "mill", "seat_count": 3}', "2 seats, not 3"),
        ('{"game": "mill", "options": {"fly": "true"}}', "no option 'fly'"),
        ('{"game": "mill", "parlour_record": 2}', "only version 1"),
        ('{"game": "mill", "parlour_record": "1"}', "parlour_record is a whole number"),
        ('{"game": "mill", "error": {"line": 3}}', "stops at an error"),
        ('{"game": "mill", "moves": ["d2",]}', "JSON is broken"),
        ('{"game": "mill", "moves": ["d2', "cut short"),
        ('"game": "mill"}', "no opening brace"),
        ('{"game": "mill", "tags": ' + "[" * 5000 + "]" * 5000 + "}", "nests at most"),
        ('{"game": "chess"}', "of 'chess', not of mill"),
    ],
    ids=lambda value: value[:40],
)
def test_a_fault_is_named_and_spoils_only_its_own_record(text, words):
    bad, good = read(text + GOOD, "mill")
    assert words in bad.error.message
    assert (bad.error.line, good.error, good.moves) == (1, None, ["d2"])


def test_a_first_record_of_no_known_game_is_refused():
    with pytest.raises(Refusal, match="line 1: the record does not name its game"):
        read('{"moves": []}')
