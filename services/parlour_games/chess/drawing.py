"""Chess: the men on a chequered board, with a king in check lit red."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul, sub

from parlour_games.chess.attacks import in_check
from parlour_games.chess.chessmen import CHESSMEN
from parlour_games.chess.game import CELLS
from parlour_games.chess.geometry import NAMES, PIECES
from parlour_kit import cell
from parlour_kit.drawing import Drawing, Haul, Props, Scene, Stage, Vantage
from parlour_kit.render.chequered import BOARD, MARGIN, add_squares, squares
from parlour_kit.render.palette import BRASS, RED
from parlour_kit.render.placing import rows
from parlour_kit.render.svg import circle, text
from parlour_kit.render.wood import WIDTH

_FULL_SET = (8, 2, 2, 2, 1)
_WORTH = (1, 3, 3, 5, 9)


def stage(vantage: Vantage) -> Stage:
    places, labels = squares(vantage.layout, vantage.seat), ""
    for file, rank in zip("abcdefgh", "12345678", strict=True):
        x, y = places[file + rank]
        labels += text(file, x, WIDTH - MARGIN + 17, 27, BRASS) + text(rank, MARGIN - 19, y, 27, BRASS)
    board = Stage(WIDTH, BOARD + labels, CHESSMEN)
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
