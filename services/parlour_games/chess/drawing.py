"""Chess: the men on a chequered board, with a king in check lit red."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul, sub

from parlour_games.chess.attacks import in_check
from parlour_games.chess.game import CELLS
from parlour_games.chess.geometry import NAMES, PIECES
from parlour_kit import cell
from parlour_kit.drawing import Drawing, Haul, Props, Scene, Stage, Vantage
from parlour_kit.render.chequered import BOARD, MARGIN, add_squares, squares
from parlour_kit.render.palette import BRASS, EBONY, IVORY, RED
from parlour_kit.render.pieces import FOOT, horse_head, turned_piece
from parlour_kit.render.placing import rows
from parlour_kit.render.svg import Shape, circle, path, rect, text
from parlour_kit.render.wood import WIDTH

_FULL_SET = (8, 2, 2, 2, 1)
_WORTH = (1, 3, 3, 5, 9)
_ROYAL_STEM = (path("M-14 18Q-14 26-21 31H21Q14 26 14 18z"), rect(-19, 11, 38, 7, 3.5), FOOT)

# Each is drawn about the origin, with a radius of 50.
_PARTS: dict[str, tuple[Shape, ...]] = {
    "pawn": (
        path("M-7 2C-7 15-12 25-18 31H18C12 25 7 15 7 2z"),
        circle(0, -16, 13),
        rect(-14, -5, 28, 7, 3.5),
        path("M-23 42h46v-5q0-6-7-6h-32q-7 0-7 6z"),
    ),
    "rook": (
        path("M-14-10h28q0 20 4 34h-36q4-14 4-34z"),
        path("M-23-35h10v8h8v-8h10v8h8v-8h10v18l-7 7h-32l-7-7z"),
        rect(-22, 24, 44, 7, 3),
        FOOT,
    ),
    "bishop": (
        path("M-8 11C-8 20-13 26-20 31H20C13 26 8 20 8 11z"),
        path("M0-35C14-25 20-14 17-5Q15 1 10 4H-10Q-15 1-17-5C-20-14-14-25 0-35z"),
        circle(0, -38, 4.5),
        rect(-16, 4, 32, 7, 3.5),
        FOOT,
    ),
    "queen": (
        path("M-16 11-32-23-16-8-17-33-6-11 0-37 6-11 17-33 16-8 32-23 16 11z"),
        *(circle(x, y, 4.3) for x, y in ((-32, -24), (-17, -34), (0, -39), (17, -34), (32, -24))),
        *_ROYAL_STEM,
    ),
    "king": (
        path("M-3-46h6v6h6v6h-6v10h-6v-10h-6v-6h6z"),
        path("M-16 11C-21 2-33-4-31-15C-29-26-12-27 0-16C12-27 29-26 31-15C33-4 21 2 16 11z"),
        path("M0-28C12-26 10-10 4 11H-4C-10-10-12-26 0-28z"),
        *_ROYAL_STEM,
    ),
}
_CUTS = {
    "rook": "M-18-17h36",
    "bishop": "M6-21-2-9",
}


def _chessman(name: str, colour: str) -> str:
    return horse_head(colour) if name == "knight" else turned_piece(_PARTS[name], colour, _CUTS.get(name, ""))


_ART = {
    f"{side}-{name}": _chessman(name, colour)
    for side, colour in (("white", IVORY), ("black", EBONY))
    for name in (*_PARTS, "knight")
}


def stage(vantage: Vantage) -> Stage:
    places, labels = squares(vantage.layout, vantage.seat), ""
    for file, rank in zip("abcdefgh", "12345678", strict=True):
        x, y = places[file + rank]
        labels += text(file, x, WIDTH - MARGIN + 17, 27, BRASS) + text(rank, MARGIN - 19, y, 27, BRASS)
    board = Stage(WIDTH, BOARD + labels, _ART)
    add_squares(board, places, 56)
    return board


def dress(scene: Scene, props: Props) -> None:
    state = scene.position.inner
    if in_check(state.squares, state.seat):
        props.mark("check", NAMES[state.squares.index("Kk"[state.seat])], RED, 0.6, circle(0, 0, 50))
    props.hauls += _hauls(tuple(map(state.squares.count, "PNBRQpnbrq")))


@lru_cache(maxsize=1024)
def _hauls(counts: tuple[int, ...]) -> list[Haul]:
    """A piece beyond the usual number is a promoted pawn, which nobody took."""
    sides, hauls = (counts[:5], counts[5:]), []
    worth = [sum(map(mul, side, _WORTH)) for side in sides]
    for seat in range(2):
        missing = list(map(sub, _FULL_SET, sides[1 - seat]))
        missing[0] += sum(min(count, 0) for count in missing[1:])
        cells = [cell(CELLS[man], n) for man, n in zip(PIECES[1 - seat], missing, strict=False) if n > 0]
        hauls.append(Haul(seat, cells, max(0, worth[seat] - worth[1 - seat])))
    return hauls


def write(scene: Scene) -> Iterator[str]:
    ranks = rows(squares(scene.layout, scene.seat))
    for rank in ranks:
        yield f"{rank[0][1]}  {' '.join(map(scene.symbol, rank))}"
    yield f"   {' '.join(square[0] for square in ranks[0])}"


DRAWING = Drawing(stage, write, dress, turns=True)
