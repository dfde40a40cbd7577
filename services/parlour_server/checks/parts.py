"""The promises of a game's opponent, drawing and formats, or of what stands in for them."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from itertools import islice
from random import Random
from time import monotonic
from xml.etree import ElementTree

from parlour_kit.bots.advice import LEVELS, Thinking
from parlour_kit.bots.analysis import Wanted
from parlour_kit.bots.analysts import Effort, analyse, analyst_for
from parlour_kit.bots.opponents import suggest, thinking_at
from parlour_kit.engine import referee
from parlour_kit.engine.board import read_cell
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Position
from parlour_kit.records import Record, read_records, write_record
from parlour_kit.render import ImageFormat, View, render
from parlour_kit.testing import noting, random_game, require
from parlour_server.checks.bad_input import some_positions
from parlour_server.checks.rules import MOST_PLIES

_THINKING_SECONDS = 0.02
_PROMPT_SECONDS = 0.05
_TRIES = 20


def check_opponent(game: AnyGame, random: Random) -> None:
    decisions = [position for position in some_positions(game, random, 50) if position.legal_moves]
    for level, position in zip([*LEVELS, *LEVELS], decisions, strict=False):
        with noting(f"asking level {level} for a move", position):
            seconds = random.choice((0, _THINKING_SECONDS))
            advice = suggest(position, thinking_at(level, seconds, random.getrandbits(32)))
            require(advice.move in position.legal_moves + position.claims, "advice must be a listed move")
            require(-1 <= advice.evaluation <= 1, "an evaluation must be from -1 to 1")
    for position in decisions[:2]:
        with noting("thinking with no time left", position):
            _check_promptness("advise", partial(suggest, position))
            _check_promptness("analyse", partial(_analyse_best, position))
        with noting("analysing", position):
            _check_analysis(position)


def _analyse_best(position: Position, thinking: Thinking) -> None:
    analyst_for(position.game, position.setup.seat_count)(position, thinking, Wanted(1))


def _check_promptness(name: str, think: Callable[[Thinking], object]) -> None:
    """One quick answer is enough, since a busy machine or a table being built can slow any other."""

    def is_prompt() -> bool:
        began = monotonic()
        think(Thinking(LEVELS[-1], seconds=0))
        return monotonic() - began < _PROMPT_SECONDS

    promise = f"{name} must answer within {_PROMPT_SECONDS} seconds once thinking.expired() is true"
    require(any(is_prompt() for _ in range(_TRIES)), promise)


def _check_analysis(position: Position) -> None:
    wanted = Wanted(2, position.legal_moves[-1])
    moves = analyse(position, Effort(LEVELS[0]), wanted).moves
    spellings, evaluations = {move.move for move in moves}, [move.evaluation for move in moves]
    require(spellings <= {*position.legal_moves, *position.claims}, "an analysis must give listed moves")
    require(wanted.move in spellings, "an analysis must include the wanted move")
    require(evaluations == sorted(evaluations, reverse=True), "an analysis must give the best move first")


def check_pictures(game: AnyGame, random: Random) -> None:
    moves = list(islice(random_game(referee.start(game), random), 200))
    for played in [*random.choices(moves, k=8), moves[-1]]:
        view = View(random.randrange(played.after.setup.seat_count), last_move=played.effects, names=["Ada"])
        with noting(f"drawing for seat {view.seat}", played.after):
            check_picture(played.after, view)
    render(moves[-1].after, ImageFormat.PNG, View(width=200))


def check_picture(position: Position, view: View) -> None:
    """The web board knows a game only by what its picture is marked with."""
    root = ElementTree.fromstring(render(position, ImageFormat.SVG, view).content)
    cells = zip(position.game.layout.spaces, map(read_cell, position.board.cells), strict=True)
    drawn = {(piece.get("data-at"), piece.get("data-piece")) for piece in root.iterfind(".//*[@data-at]")}
    standing = {(space.id, kind) for space, (kind, _) in cells if kind}
    require(drawn == standing, "the stage must have each space that has a piece")
    dice = {int(die.attrib["data-die"]) for die in root.iterfind(".//*[@data-die]")}
    require(dice == set(position.board.dice), "the stage must have a dice_row")
    hit_areas = {area.get("data-space") for area in root.iterfind(".//*[@data-space]")}
    picks: list[str] = []
    while following := referee.steps(position, picks).next:
        on_board = {pick.id for pick in following if not pick.label}
        require(on_board <= hit_areas, "the stage must have each space that can be picked")
        picks.append(following[-1].id)
    for image_format in (ImageFormat.SVG, ImageFormat.TEXT):
        for made in range(len(picks) + 1):
            render(position, image_format, View(picks=picks[:made]))


def check_records(game: AnyGame, random: Random) -> None:
    """Of a whole game, since a format may have no way to write half of a turn."""
    first = referee.start(game)
    played = list(islice(random_game(first, random), MOST_PLIES))
    record = Record(game, first.setup, "", {}, [each.spelling for each in played], played[-1].after)
    for format in (None, "json"):
        written = write_record(record, format)
        with noting(f"reading back {written.content[:400]!r}"):
            read = [
                (each.error, each.moves) for each in read_records(Catalogue([game]), BytesIO(written.content))
            ]
            require(read == [(None, record.moves)], "a format must recognise and read what it wrote")
