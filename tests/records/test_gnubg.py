"""GNU Backgammon reads the match files that we write, and we read the ones that it writes."""

import os
import re
import shutil
import subprocess

import pytest

from parlour_server.records import write_record
from tests.records.samples import random_record, read, record_of

pytestmark = pytest.mark.slow


def gnubg(folder, record):
    """The Position ID and scores after it imports the record, and its own export of that."""
    program = shutil.which("gnubg", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    assert program, "GNU Backgammon is missing; `make gnubg` installs it"
    (folder / "ours.mat").write_bytes(write_record(record, names=['Ann "A" \\ Lee\n2', "Bob: 3"]).content)
    commands = "set jacoby off\nimport mat ours.mat\nshow board\nshow score\nexport match mat theirs.mat\n"
    output = subprocess.run(
        [program, "--tty", "--quiet", "--no-rc"],
        input=commands,
        cwd=folder,
        env={"HOME": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=60,
        check=True,
    ).stdout
    assert not re.search("warning|invalid|unrecognized|illegal", output, re.IGNORECASE), output
    scores = re.search(r"is: Ann A Lee 2 (\d+), Bob 3 (\d+)", output).groups()
    return re.findall(r"Position ID: (\S+)", output)[-1], tuple(map(int, scores)), folder / "theirs.mat"


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("points", ["0", "1", "7"])
def test_a_whole_match(tmp_path, points, seed):
    record = random_record("backgammon", seed, {"points": points})
    _, scores, theirs = gnubg(tmp_path, record)
    assert scores == record.position.outcome.scores
    [again] = read(theirs.read_bytes())
    assert (again.error, again.moves) == (None, record.moves)


@pytest.mark.parametrize("seed", range(15))
def test_a_match_in_play(tmp_path, seed):
    moves = random_record("backgammon", seed, {"points": "25"}, longest=40 + 61 * seed).moves
    last_roll = max(at for at, move in enumerate(moves) if move == "roll")
    record = record_of("backgammon", moves[:last_roll], {"points": "25"})
    position, scores, _ = gnubg(tmp_path, record)
    assert (position, scores) == (record.position.text.split(":")[0], record.position.inner.scores)
