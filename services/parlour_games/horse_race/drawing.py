"""Horse Race: a horseshoe track on turf, with the dice thrown in the infield."""

from collections.abc import Iterator, Mapping

from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Vantage
from parlour_kit.render.palette import BLUE, BOARD, BRASS, EBONY, INK, IVORY, RED
from parlour_kit.render.pieces import horse_head
from parlour_kit.render.placing import around
from parlour_kit.render.svg import circle, path, rect, tag, text
from parlour_kit.render.wood import felt_table, hollow, timber

_HEIGHT = 740
_BEND, _RADIUS = (690, 385), 185
_STRAIGHT = (264, 406, 548, 690)
_TRACK = (
    *((x, 200) for x in _STRAIGHT),
    *(around(_BEND, _RADIUS, bearing) for bearing in (45, 90, 135)),
    *((x, 570) for x in reversed(_STRAIGHT)),
)
_CIRCLES = {str(number): place for number, place in enumerate(_TRACK, 2)}
_STALLS = {"start-0": (119, 138), "start-1": (119, 262)}


def _horse(seat: int, coat: str, silks: str) -> str:
    """It faces the first straight, and wears its seat's number."""
    head = tag("g", horse_head(coat), transform="scale(-1 1)")
    cloth = circle(-4, 20, 15)(silks, stroke=IVORY, stroke_width=2)
    return head + cloth + text(seat + 1, -4, 20, 24, IVORY)


def _course() -> str:
    track = path("M54 72H184V130H690a255 255 0 0 1 0 510H120V500H690a115 115 0 0 0 0-230H184V328H54z")
    chequer = "".join(
        f"M{120 + x * 20} {500 + y * 20}h20v20h-20z" for x in range(3) for y in range(7) if (x + y) % 2
    )
    finish = rect(120, 500, 60, 140)(IVORY) + path(chequer)(EBONY)
    ground = felt_table(_HEIGHT) + timber(track, BOARD) + finish
    rails = track.line("#000", 10, 0.3) + track.line(IVORY, 5) + path("M54 200H184").line(IVORY, 5)
    signs = text("START", 119, 358, 30, BRASS) + text("FINISH", 168, 470, 30, BRASS)
    dimples = "".join(hollow(circle(*place, 50)) for place in (*_CIRCLES.values(), *_STALLS.values()))
    return ground + rails + signs + dimples + "".join(text(n, *at, 52, INK) for n, at in _CIRCLES.items())


_COURSE = _course()
_ART = {"horse-0": _horse(0, IVORY, RED), "horse-1": _horse(1, EBONY, BLUE)}


def aliases(seat: int) -> Mapping[str, str]:
    return dict.fromkeys(_STALLS, "Start")


def stage(vantage: Vantage) -> Stage:
    board = Stage(_HEIGHT, _COURSE, _ART)
    for space, (x, y) in (_STALLS | _CIRCLES).items():
        board.space(space, x, y, circle(0, 0, 56), Slot(x, y - 8, 70))
    board.dice_row(520, _BEND[1] - 20, 104)
    return board


def dress(scene: Scene, props: Props) -> None:
    """The number that each horse needs next is ringed in its colour."""
    if scene.position.outcome:
        return
    for seat, circle_reached in enumerate(scene.position.inner.horses):
        ring = circle(0, 0, 54 + 8 * seat)
        props.put(ring.line((RED, BLUE)[seat], 7), *_CIRCLES[str(circle_reached + 1)], ring.reach)


def write(scene: Scene) -> Iterator[str]:
    yield "Start" + "".join(f"{number:>3}" for number in _CIRCLES)
    stalls = " ".join(map(scene.symbol, _STALLS))
    yield f"{stalls:^5}" + "".join(f"{scene.symbol(number):>3}" for number in _CIRCLES)
    kinds = scene.layout.piece_kinds
    yield ", ".join(f"{kind.symbol} is {scene.sides[seat]}" for seat, kind in enumerate(kinds))


DRAWING = Drawing(stage, write, dress, aliases)
