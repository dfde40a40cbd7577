"""Backgammon: an open case with felt, dice and the cube. The viewer bears off at the bottom right."""

from collections.abc import Iterator, Mapping

from parlour_games.backgammon.match import CUBE_WORDS
from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Tally, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.palette import BRASS, DARK, EBONY, FELT, INK, IVORY, LIGHT
from parlour_kit.render.svg import Point, path, polygon, rect, slab, text
from parlour_kit.render.wood import GRAIN, TURNED, frame, recess

_HEIGHT = 910
_TOP, _BOTTOM, _MIDDLE = 92, 818, 455
_POINT, _POINT_LENGTH = 66, 305
_HALVES = (26, 484)
_BAR, _TRAY = 453, 937
_CHECKER = 31.5
_STACK = 5
_COLOURS = (IVORY, EBONY)
_KINDS = ("white", "black")
_DISTANCES = {str(point): (point, 25 - point) for point in range(1, 25)} | {
    "bar-0": (25, 0),
    "bar-1": (0, 25),
}


def _edge_on(colour: str) -> str:
    edge = rect(-32, -7, 64, 15, 4)
    return edge(colour) + edge(TURNED, stroke="#000", stroke_opacity=0.7, stroke_width=1.5)


def _point(number: int) -> tuple[float, int]:
    """The centre of the viewer's point, and 1 if it hangs from the top or -1 if it stands."""
    column = 12 - number if number <= 12 else number - 13
    return _HALVES[column // 6] + (column % 6 + 0.5) * _POINT, -1 if number <= 12 else 1


def _base(down: int) -> int:
    return _TOP if down > 0 else _BOTTOM


def _case() -> str:
    halves = [rect(left, _TOP, 6 * _POINT, _BOTTOM - _TOP) for left in _HALVES]
    trays = [rect(_TRAY - 37, top, 74, 250, 4) for top in (_TOP, _BOTTOM - 250)]
    points, numbers = ["", ""], ""
    for number in range(1, 25):
        x, down = _point(number)
        points[number % 2] += f"M{x - 31:.0f} {_base(down)}h62l-31 {down * _POINT_LENGTH}z"
        numbers += text(number, x, _base(down) - down * 18, 22, BRASS, opacity=0.8)
    inlay = path(points[0])(LIGHT) + path(points[1])(DARK) + path("".join(points))(GRAIN)
    seam = path(f"M{_BAR} {_TOP - 30}V{_BOTTOM + 30}").line("#000", 2, 0.5)
    hinges = (rect(_BAR - 13, y - 25, 26, 50, 3) for y in (_TOP + 60, _BOTTOM - 60))
    felt = "".join(well(FELT) for well in halves + trays)
    brass = "".join(hinge(BRASS) + hinge(TURNED) for hinge in hinges)
    return frame(_HEIGHT) + felt + inlay + "".join(map(recess, halves + trays)) + brass + seam + numbers


_CASE = _case()
_ART = {
    "white": pieces.ringed_man(),
    "black": pieces.starred_man(),
    "cube": pieces.blank_die(),
    "white-off": _edge_on(IVORY),
    "black-off": _edge_on(EBONY),
}


def aliases(seat: int) -> Mapping[str, str]:
    points = {_space(number, seat): str(number) for number in range(1, 25)}
    return points | {f"{place}-{owner}": place for place in ("bar", "off") for owner in (0, 1)}


def stage(vantage: Vantage) -> Stage:
    board, me = Stage(_HEIGHT, _CASE, _ART), vantage.seat
    for number in range(1, 25):
        x, down = _point(number)
        point = polygon([(-31, -down * 160), (31, -down * 160), (0, down * (_POINT_LENGTH - 160))])
        slots, tally = _stack((x, _base(down)), down, _STACK)
        middle = _base(down) + down * 160
        space, outline = _space(number, me), slab(_POINT - 2, 320, 10)
        board.space(space, x, middle, outline, *slots, mark=point, tally=tally, distances=_DISTANCES[space])
    for seat in range(2):
        down = -1 if seat == me else 1
        # A hit checker waits across from its owner, beside the table that it must enter.
        slots, tally = _stack((_BAR, _MIDDLE + down * 30), down, 3)
        bar, y = f"bar-{seat}", _MIDDLE + down * 125
        board.space(bar, _BAR, y, slab(64, 196, 32), *slots, tally=tally, distances=_DISTANCES[bar])
        edges = (
            Slot(_TRAY, _base(down) + down * (12 + n * 16), look=f"{_KINDS[seat]}-off") for n in range(15)
        )
        board.space(f"off-{seat}", _TRAY, _base(down) + down * 125, slab(74, 250, 4), *edges)
        board.dice_row(_HALVES[seat == me] + 3 * _POINT, _MIDDLE, 68, _COLOURS[seat])
    return board


def dress(scene: Scene, props: Props) -> None:
    for seat, y in ((scene.seat, _BOTTOM + 57), (1 - scene.seat, _TOP - 57)):
        props.write(_standing(scene, seat), 32, y, 29, IVORY, text_anchor="start", data_score=seat)
        props.write(f"{_pips(scene, seat)} pips", 968, y, 27, BRASS, text_anchor="end", data_distance=seat)
    props.write(_notice(scene), 520, _TOP - 57, 27, BRASS)
    if _has_cube(scene):
        _add_cube(props, scene)
    props.thrower = _roller(scene)
    if not scene.picks and scene.dice and scene.dice[0] == scene.dice[1]:
        props.dice = [scene.dice[0]] * 4


def write(scene: Scene) -> Iterator[str]:
    me, them = scene.seat, 1 - scene.seat
    far, near = range(13, 25), range(12, 0, -1)
    rule = "+------------------+---+------------------+"
    yield _line([str(number) for number in far], "", " ")
    yield f"{rule} {scene.piles[f'off-{them}'].pieces} off"
    for numbers, bar, depths in ((far, me, range(_STACK)), (near, them, range(_STACK - 1, -1, -1))):
        for depth in depths:
            stacks = [_written(scene, _space(number, me), depth) for number in numbers]
            yield _line(stacks, _written(scene, f"bar-{bar}", _STACK - 1 - depth), "|")
        if numbers is far:
            yield _line([""] * 12, "BAR", "|")
    yield f"{rule} {scene.piles[f'off-{me}'].pieces} off"
    yield _line([str(number) for number in near], "", " ")
    for kind in scene.layout.piece_kinds:
        seat = kind.seat or 0
        yield f"{kind.symbol} {_standing(scene, seat)}, {_pips(scene, seat)} pips"
    if _has_cube(scene):
        owner, offered = scene.counters["cube_owner"], scene.counters.get("cube_offered")
        held = f"held by {scene.sides[owner]}" if owner >= 0 else "in the middle"
        yield f"Cube: {offered}, offered" if offered else f"Cube: {scene.counters['cube']}, {held}"
    if notice := _notice(scene):
        yield notice


def _space(number: int, seat: int) -> str:
    return str(25 - number if seat else number)


def _pips(scene: Scene, seat: int) -> int:
    """Of the checkers as they are drawn."""
    piles = ((scene.piles[space], distances) for space, distances in _DISTANCES.items())
    return sum([pile.pieces * distances[seat] for pile, distances in piles if pile.kind == _KINDS[seat]])


def _roller(scene: Scene) -> int:
    """A resignation is answered by the seat that did not roll."""
    seat = scene.position.to_move or 0
    return 1 - seat if "resignation_offered" in scene.counters else seat


def _stack(base: Point, down: int, room: int) -> tuple[list[Slot], Tally]:
    """The top checker of a stack that is too long for its room bears the count."""
    slots = [Slot(base[0], base[1] + down * (1 + (2 * n + 1) * _CHECKER), _CHECKER) for n in range(room)]
    return slots, Tally(slots[-1].x, slots[-1].y, 31, room + 1)


def _standing(scene: Scene, seat: int) -> str:
    keeps_score = scene.counters["match_length"] or "games" in scene.counters
    return f"{scene.sides[seat]}: {scene.counters[f'score_{seat}']}" if keeps_score else scene.sides[seat]


def _notice(scene: Scene) -> str:
    if size := scene.counters.get("resignation_offered"):
        return f"Offer to resign a {('single game', 'gammon', 'backgammon')[size - 1]}"
    counters = scene.counters
    if redoubles := counters.get("redoubles"):
        return f"{CUBE_WORDS[redoubles].capitalize()} to {counters['cube_offered']}"
    notes = [f"Match to {counters['match_length']}"] if counters["match_length"] else []
    notes += ["Crawford game"] * counters["crawford"]
    if games := counters.get("games"):
        notes.append(f"Game {min(counters['games_played'] + 1, games)} of {games}")
    if scene.position.setup.flag("jacoby"):
        notes.append("Jacoby rule")
    return ", ".join(notes)


def _has_cube(scene: Scene) -> bool:
    return scene.position.setup.flag("cube") and not scene.counters["crawford"]


def _add_cube(props: Props, scene: Scene) -> None:
    """It shows 64 until it is first turned, as a real one does."""
    owner, value = scene.counters["cube_owner"], scene.counters["cube"]
    x, y = _TRAY, _MIDDLE + (0 if owner < 0 else 70 if owner == scene.seat else -70)
    if "cube_offered" in scene.counters:
        x, y, value = _HALVES[0] + 3 * _POINT, _MIDDLE, scene.counters["cube_offered"]
    face = 64 if value == 1 else value
    props.stamp(Slot(x, y, 34, "cube"))
    props.write(face, x, y, 42 if face < 100 else 27, INK, opacity=0.5 if value == 1 else 1)


def _line(points: list[str], bar: str, wall: str) -> str:
    cells = [f"{point:>2} " for point in points]
    return wall.join(["", "".join(cells[:6]), f"{bar:^3}", "".join(cells[6:]), ""])


def _written(scene: Scene, space: str, depth: int) -> str:
    count = scene.piles[space].pieces
    if count > _STACK and depth == _STACK - 1:
        return str(count)
    return scene.symbol(space) if count > depth else ""


DRAWING = Drawing(stage, write, dress, aliases, turns=True, mirrors=True)
