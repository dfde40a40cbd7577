"""Every reader of untrusted text, with what must hold of its answer. A refusal is always a right answer."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Envelope, seal, unseal
from parlour_kit.records import formats_in, write_record
from tests.fuzz.archives import archive_seeds, import_archive
from tests.records import handwritten
from tests.records.samples import PACKERS, random_record, read

# Coverage does not reach inside a regular expression, so the fuzzer is told the words that they look for.
FILE_WORDS = [
    *(f'\n[{tag} "' for tag in ("Event", "FEN", "SetUp", "Result", "Variant", "GameType", "Player 1")),
    *('[ParlourLastMove "forfeit:0"]', '[ParlourLastMove "claim"]', '[ParlourOptions "draws=auto"]'),
    *('; [ParlourOptions "points=0"]\n', '; [Crawford "Off"]\n', '"]\n', "\n\n", " 1-0 ", " 1/2-1/2 ", " * "),
    *("\n1. ", "\n0 point match\n", "\n Game 2\n a : 0  b : 1\n", " Wins 1 point", " and the match", "????"),
    *(" Losses 2 points", " Doubles => 2", " Takes", " Drops", " Resigns", "Cannot Move", "\n 9) 66: "),
    *(" 0-0 ", " Z0 ", " Sf3 ", " Pc3 ", "=D", " bm e4;", " hmvc 4;", ":H0:F1", " KQkq e6", " 09x14 "),
    *(" Beavers => 4", " Raccoons", " Resigned Match", "00: ", "\n; Set Pos=-A-----------------o------/1\n"),
    *('; [Jacoby "On"]\n', '; [Variation "NackGammon"]\n', '; [CubeLimit "4"]\n', "\n Ann    Bob\n 1) "),
    "21: Illegal play (5;0;1;0;1;a;b;0;0;0;1;0;0;1;" + "0;" * 17 + "-9;0;0;0;0;0;0;0;0;)",
    *(";W[double]", ";B[double]", ";W[take]", ";B[drop]", ";PL[B]DI[52]", ";AE[a:y]AW[c][y]AB[s]", "CV[2]"),
    *(";CP[w]", "RU[Jacoby:NoCube:Nackgammon]", "RE[W+2R]", "length:0", "\nXGID="),
    *(
        " {[%clk 0:01:02]} ",
        " (1... c5 ",
        " $14 ",
        "!?",
        "+-",
        " -- ",
        '"notes": [{"after": 1, "variations": ["',
    ),
    *('"seat_count": 3,', '"start_text": "', '"options": {', "null", '"forfeit:1",'),
]
MONEY = {"points": "0", "games": "3", "beavers": "2", "automatic_doubles": "2", "jacoby": "true"}
XGID = "XGID=aa--BBB--------------bb-AA:1:1:1:B:0:0:3:0:10"
OGID = "11ccccchhhjjjjj:66666888dddddoo:W1N:31:B:R:2:0:7:4"


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


def exercise(position, depth=2):
    """A position that was accepted can be shown, stored, read back and played on."""
    game = position.game
    assert len(position.board.cells) == len(game.layout.spaces)
    assert position.text
    loaded = referee.load(game, position.state)
    assert (loaded.state, loaded.legal_moves) == (position.state, position.legal_moves)
    if position.outcome or not depth:
        return
    moves = list(position.turn.moves)
    assert moves
    if position.to_move is not None:
        referee.steps(position, [])
        exercise(referee.play(position, f"forfeit:{position.to_move}").after, 0)
    for move in dict.fromkeys([moves[0], moves[-1], *position.claims[:1]]):
        played = referee.play(position, move)
        assert played.label
        list(played.effects)
        exercise(played.after, depth - 1 if move == moves[0] else 0)


@cache
def walk(game):
    """Moves of random games: one with the default setup, and one with each option and the seats changed."""
    others = {option.name: (option.choices or [str(option.minimum)])[-1] for option in game.options}
    plays = []
    setups = [({}, 0), (others, game.seat_counts[-1]), *[(MONEY, 0)] * (game.id == "backgammon")]
    for options, seat_count in setups:
        record = random_record(game.id, 1, options, longest=250, seat_count=seat_count)
        position, game_plays = referee.start(game, seat_count, options), []
        for move in record.moves:
            game_plays.append(referee.play(position, move))
            position = game_plays[-1].after
        plays += game_plays[:: 1 + len(game_plays) // 20] + game_plays[-1:]
    return plays


def split(game, data):
    """The first byte picks a position, and the rest is the text."""
    return walk(game)[(data or b"\0")[0] % len(walk(game))].before, data[1:].decode("utf-8", "replace")


def read_move(game, data):
    position, text = split(game, data)
    try:
        played = referee.play(position, text)
    except Refusal as refusal:
        assert refusal.message
        return
    assert played.is_forfeit or played.spelling in [*position.turn.moves, *position.claims]
    assert referee.play(position, played.label).after.state == played.after.state


def read_text(game, data):
    like, text = split(game, data)
    try:
        position = referee.start(game, *like.setup, text)
    except Refusal as refusal:
        assert refusal.reason is Reason.INVALID_POSITION
        return
    assert referee.start(game, *like.setup, position.text).text == position.text
    exercise(position)


def read_state(game, data):
    """The bytes are tried as a state, and as the inside of one with a right checksum."""
    with suppress(Refusal):
        referee.load(game, data.decode("utf-8", "replace"))
    fields = (data.decode("ascii", "ignore") + "|" * (4 - data.count(b"|"))).split("|", 4)
    try:
        position = referee.load(game, seal(Envelope(game.id, *fields)))
    except Refusal as refusal:
        assert refusal.reason is Reason.INVALID_STATE
        return
    exercise(position)


def read_file(format, data):
    try:
        records = read(data, format=format)
    except Refusal as refusal:
        assert refusal.reason in (Reason.INVALID_RECORD, Reason.TOO_LARGE)
        return
    for record in records:
        assert record.error is None or (record.error.line >= 1 and record.error.message)
        [as_json] = read(write_record(record, "json").content)
        assert as_json.error is None
        assert (as_json.tags, as_json.moves, as_json.notes) == (record.tags, record.moves, record.notes)
        assert as_json.position.state == record.position.state
        if record.error is None and format not in ("json", None):
            [again] = read(write_record(record).content, record.game.id)
            assert (again.error, again.moves) == (None, record.moves)
            if not record.position.outcome:  # A closing claim has no place of its own for a note.
                assert shape_of(again.notes) == shape_of(record.notes)


def shape_of(notes):
    """Writing may change a comment's braces and control characters, and nothing else."""
    shapes = [
        (note.after, re.findall(r"\w+", note.comment), note.symbols, len(note.variations)) for note in notes
    ]
    return [shape for shape in shapes if any(shape[1:])]


def move_seeds(game):
    spellings = [
        (at, text) for at, played in enumerate(walk(game)) for text in (played.spelling, played.label)
    ]
    return [bytes([at]) + f" {text}!".encode() for at, text in spellings] + [b"\0forfeit:0"]


def text_seeds(game):
    seeds = [bytes([at]) + played.after.text.encode() for at, played in enumerate(walk(game))]
    return seeds + [b"\0" + XGID.encode(), b"\0" + OGID.encode()] * (game.id == "backgammon")


def state_seeds(game):
    return ["|".join(unseal(played.after.state)[1:]).encode() for played in walk(game)]


def file_seeds(format):
    if format is None:
        texts = [seed.decode() for format in formats_in(CATALOGUE) for seed in file_seeds(format)]
        saved = [text.encode(code, "replace") for text in texts for code in ("utf-8", "utf-16", "latin-1")]
        return saved + [pack(handwritten.PGN.encode()) for pack in PACKERS.values()]
    holds = formats_in(CATALOGUE)[format]
    games = [game.id for game in CATALOGUE if holds.write and holds.game_id in (None, game.id)]
    written = [write_record(random_record(game, 1, longest=12), format).content for game in games]
    if format == "mat":
        written += [
            write_record(random_record("backgammon", 2, MONEY, text, 30, doubling=0.5)).content
            for text in ("", XGID)
        ]
    return [getattr(handwritten, format.upper()).encode(), *written]


TARGETS = {
    f"file-{format or 'any'}": Target(partial(read_file, format), partial(file_seeds, format))
    for format in (*formats_in(CATALOGUE), None)
} | {
    f"{kind}-{game.id}": Target(partial(run, game), partial(seeds, game))
    for game in CATALOGUE
    for kind, run, seeds in (
        ("move", read_move, move_seeds),
        ("text", read_text, text_seeds),
        ("state", read_state, state_seeds),
    )
}
TARGETS["archive"] = Target(import_archive, archive_seeds)
