"""Loading installed games, and what is said of one that is broken."""

import re
import subprocess
import sys
from io import BytesIO
from itertools import count

import pytest
from click.testing import CliRunner

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine import referee
from parlour_kit.engine.hands import hands_of
from parlour_kit.plugins import PluginError, load_catalogue
from parlour_kit.records import Record, read_records, write_record
from parlour_server.cli.check import check_command
from tests.docs.test_examples import examples
from tests.support.plugins import lay_package
from tests.support.servers import PARLOUR, ROOT, environment

NIM = """
from parlour_kit import *
from tests.support.nim import Nim

class Mine(Nim):
    id = "mine"
    name = "Mine"
"""
FORMATS = """
import re
from parlour_kit.formats import Format, Replay

def read(catalogue, game, lines):
    for number, line in enumerate(filter(None, lines), 1):
        replay = Replay(catalogue["mine"])
        for move in line.split()[1:]:
            replay.play(number, move)
        yield replay.record()

def write(record, outcome):
    return " ".join(["MINE", *record.moves]) + "\\n"

FORMATS = [Format("heaps", "mine", "text/plain", re.compile("^MINE"), read, write)]
"""
BARE_DRAWING = """
from parlour_kit.drawing import Drawing, Stage

DRAWING = Drawing(lambda vantage: Stage(900, "", {}), lambda scene: [])
"""
SLOW_OPPONENT = """
import time
from parlour_kit.opponent import Advice

def advise(position, thinking):
    time.sleep(0.06)
    return Advice(position.legal_moves[0], 0, False)
"""
BUTTON_FIRST = """
    def steps(self, state, decision, picks):
        buttons = {self.route(state, move)[1]: None for move in decision.moves.values()}
        if not picks:
            first = super().steps(state, decision, picks)
            return first._replace(next=[*first.next, *buttons])
        if not picks[0].startswith("take:"):
            return super().steps(state, decision, picks)
        if len(picks) == 2:
            return super().steps(state, decision, picks[::-1])
        heaps = [Pick(move[0]) for move in decision.moves if move[1:] == picks[0][5:]]
        return Steps(heaps, self.board(state))
"""
_numbers = count()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs the package `my-games`, with one game whose class has these further members."""

    def install(members="", source=NIM, game_id="mine", rules="# Mine\n`misere`", **modules):
        package = tmp_path / f"my_games_{next(_numbers)}"
        package.mkdir()
        for name, text in {"__init__": f"{source}    {members}\n", **modules}.items():
            (package / f"{name}.py").write_text(text)
        if rules:
            (package / "rules.md").write_text(rules)
        lay_package(tmp_path, "my-games", {game_id: f"{package.name}:Mine"})
        monkeypatch.syspath_prepend(tmp_path)

    return install


def check(game_id="mine"):
    return CliRunner().invoke(check_command, [game_id])


def test_a_plug_in_takes_its_place_among_the_twelve(install):
    install()
    assert [game.id for game in load_catalogue()] == sorted(["mine", *(game.id for game in CATALOGUE)])
    assert [game.id for game in load_catalogue(["mine", "chess", "chess"])] == ["chess", "mine"]
    with pytest.raises(PluginError, match=r"no game 'go' is installed; the games are backgammon, .*mine"):
        load_catalogue(["chess", "go"])


@pytest.mark.parametrize(
    ("plug_in", "why"),
    [
        ({"source": "import nothing_of_the_kind\n"}, "ModuleNotFoundError: No module named 'nothing_of"),
        ({"source": "def (\n"}, "SyntaxError"),
        ({"source": "raise SystemExit('two\\nlines')\n"}, "SystemExit: two lines"),
        ({"source": "Mine = 3\n"}, "not a subclass of parlour_kit.Game"),
        ({"source": "from parlour_kit import Game\nclass Mine(Game): pass\n"}, "abstract method"),
        ({"members": "summary = None"}, "it has no `summary`"),
        ({"members": "id = 'yours'"}, "its id is 'yours', which is not the name of its entry point"),
        ({"members": "id = 'My:Game'", "game_id": "My:Game"}, "an id is up to 40"),
        ({"members": "options = (choice('a', ('b|c',), ''),)"}, "option 'a' and its choices must be"),
        ({"members": "options = (number('a', 9, 1, 5, ''),)"}, "option a must be a whole number from 1 to 5"),
        ({"members": "default_seat_count = 3"}, "mine has 2 seats, not 3"),
        ({"members": "def board(self, state): return Board([])"}, "one cell for each space"),
        ({"rules": ""}, "rules.md"),
    ],
)
def test_a_broken_plug_in_is_named_in_one_line_and_can_be_left_out(install, plug_in, why):
    install(**plug_in)
    with pytest.raises(PluginError) as caught:
        load_catalogue()
    assert re.fullmatch(r"the game '.*' of my-games 1\.0 \(.*:Mine\) cannot be loaded: .*", str(caught.value))
    assert why in str(caught.value)
    assert load_catalogue(["chess"])["chess"]


def test_two_packages_cannot_have_one_game(install):
    install("id = 'chess'", game_id="chess")
    with pytest.raises(PluginError, match=r"my-games 1\.0 and parlour \S+ both have a game 'chess'"):
        load_catalogue()


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_a_broken_plug_in_stops_the_server_with_one_line(install, tmp_path, workers):
    install(source="1 / 0\n")
    settings = environment(rules_only=True, workers=workers, grpc_port=0, http_port=0)
    done = subprocess.run(
        [*PARLOUR, "serve"],
        env=settings | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and line.startswith("parlour: the game 'mine' of my-games 1.0")


def test_a_plug_in_may_bring_a_file_format(install):
    install(formats=FORMATS)
    catalogue = load_catalogue()
    first = referee.start(catalogue["mine"])
    written = write_record(Record(first.game, first.setup, "", {}, ["a1"], referee.play(first, "a1").after))
    assert written == (b"MINE a1\n", "text/plain", "heaps")
    assert [record.position.text for record in read_records(catalogue, BytesIO(b"MINE a1 b4"))] == ["2 0 5 0"]


def test_the_checks_pass_a_sound_game_and_say_which_parts_it_lacks(install):
    install(formats=FORMATS)
    result = check()
    assert result.exit_code == 0, result.output
    assert "ok      random play and forfeits, seats=2 misere=true\n" in result.output
    assert "(no drawing.py, so a plain one)\n" in result.output


def test_the_guides_game_passes_the_checks(install):
    source = examples("docs/adding-a-game.md", "python")[0] + "\nclass Mine(TwentyOne):\n"
    install("id = 'mine'", source, rules="# Twenty-one\n")
    result = check()
    assert result.exit_code == 0, result.output


def test_a_games_hands_are_found_by_name(install):
    install(hands="from parlour_kit.hands import Hands\nclass HANDS(Hands): confirms = True")
    assert hands_of(load_catalogue(["mine"])["mine"]).confirms


@pytest.mark.parametrize(
    ("plug_in", "said"),
    [
        ({"rules": "# Mine\n"}, "rules.md must explain `misere`"),
        ({"members": "def encode(self, state): return '3 4 5 0'"}, "decode must give back the state"),
        ({"members": "def effects(self, *_): return []"}, "effects must turn the old cells into the new"),
        ({"members": "def route(self, *_): return [Pick('a')]"}, "must make that move and no other"),
        ({"members": "def label(self, *_): return 'a1'"}, "a move must be read from its label"),
        ({"members": "def forfeit(self, state, seat): return win('x', [seat])"}, "forfeited must not win"),
        ({"members": "def read_move(self, state, decision, text): return text"}, "while reading the move"),
        ({"opponent": "import nothing_of_the_kind"}, "No module named 'nothing_of_the_kind'"),
        ({"opponent": SLOW_OPPONENT}, "advise must answer within 0.05 seconds once thinking.expired()"),
        ({"source": NIM + BUTTON_FIRST}, "so hands.py must too"),
        ({"formats": FORMATS.replace("[1:]", "[2:]")}, "must recognise and read what it wrote"),
        (
            {"opponent": "from parlour_kit.opponent import *\nadvise = lambda *_: Advice('z9', 0, False)"},
            "advice must be a listed move",
        ),
        (
            {"drawing": BARE_DRAWING},
            "must have each space that has a piece",
        ),
    ],
)
@pytest.mark.slow
def test_the_checks_find_a_planted_mistake(install, plug_in, said):
    install(**plug_in)
    result = check()
    assert result.exit_code == 1 and said in result.output


def test_the_rules_of_every_game_need_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import parlour_kit.catalogue; "
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    packages = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    # A compiled wheel keeps our own rules in one more module.
    assert {name for name in packages if not name.endswith("__mypyc")} == {"parlour_games", "parlour_kit"}
    assert not [
        name for name in loaded if re.search(r"\.(opponent|drawing|formats|bots|render|records)", name)
    ]


def test_the_kits_name_no_game():
    names = "|".join(game.id.replace("-", "[-_]") for game in CATALOGUE)
    for kit in ("parlour_kit", "parlour_server/checks"):
        for file in (ROOT / "services" / kit).rglob("*.py"):
            assert not re.search(f"[\"'.]({names})[\"'.]", file.read_text()), file


def test_the_examples_use_only_the_public_kit():
    sources = "".join(file.read_text() for file in (ROOT / "services/examples").glob("*/*/*.py"))
    parts = ("drawing", "hands", "library", "opponent", "testing", "words")
    assert set(re.findall(r"^from (parlour\S*)", sources, re.M)) == {
        "parlour_kit",
        *(f"parlour_kit.{part}" for part in parts),
    }
