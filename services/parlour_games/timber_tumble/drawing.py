"""Timber Tumble: the tower seen from a corner, so that the end of every block shows."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from parlour_games.timber_tumble.game import MOST_LEVELS, NAMES, risks_in
from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Vantage
from parlour_kit.render.palette import BOARD, BRASS, DARK, FELT, FRAME, INK, LIGHT, RED
from parlour_kit.render.svg import Point, Shape, ellipse, polygon, rect, segments, slab, text
from parlour_kit.render.wood import GLOSS, SHADOW, frame, recess

_HEIGHT = 1180
_FOOT = (500, 1105)
"""Where the nearest corner meets the table."""
_ACROSS, _BACK = 100, 24
"""How far one block's width goes sideways, and up the picture."""
_THICKEST, _ROOM = 52, 860
_FULL, _FALLEN, _SHAPES = 1, 2, 3
"""A tower of one height has three stages: its top level has room, or is full, or it has fallen."""
_SLOTS = "abc"
_TONES = (0.08, 0.2, 0.34)
_GRAIN = ((0.2, 1.9, 0.25), (0.9, 2.8, 0.5), (0.3, 1.3, 0.72), (1.7, 2.7, 0.8))
"""Streaks on a flank: where each starts and stops along it, and how far up it is."""
_CLOTH = rect(34, 34, 932, _HEIGHT - 68, 8)
_TABLE = frame(_HEIGHT) + _CLOTH(FELT) + _CLOTH(GLOSS) + recess(_CLOTH) + ellipse(510, 1040, 430, 105)(SHADOW)


def stage(vantage: Vantage) -> Stage:
    height, shape = divmod(vantage.variant, _SHAPES)
    levels = height + (shape == _FULL)
    thickness = _thickness(levels)
    board = Stage(_HEIGHT, _TABLE, _blocks(thickness), (3 * _ACROSS + 4, 4 * _BACK + thickness + 4), True)
    if shape == _FALLEN:
        _heap(board, height, thickness)
        return board
    for level in range(1, levels + 1):
        side, foot = _side(level), _FOOT[1] - (level - 1) * thickness
        end = _face(side, 1, thickness)
        for slot in reversed(range(3)):
            x, y = _FOOT[0] + side * slot * _ACROSS, foot - slot * _BACK
            look = _look(side, (level * 5 + slot * level + slot) % 3, level < height - 1, thickness)
            # A free place on top is shown where its block would lie, since its end would hang in the air.
            outline = _plan(side, 0) if level == levels else end
            board.space(_space(level, slot), x, y, outline, Slot(x, y, look=look), mark=end)
        beside = (_FOOT[0] + side * (3 * _ACROSS + 34), foot - 3 * _BACK - thickness / 2)
        board.backdrop += text(level, *beside, min(28, thickness * 1.2), BRASS)
    for level, slot in product((1, 2), range(3)):
        below = _FOOT[0] + _side(level) * (slot + 0.5) * _ACROSS, _FOOT[1] - (slot + 0.5) * _BACK + 24
        board.backdrop += text(_space(level, slot)[-1], *below, 26, BRASS)
    return board


def dress(scene: Scene, props: Props) -> None:
    risks, thickness = _risks(scene), _thickness(_levels(scene))
    for space, risk in risks.items():
        spot = props.stage.spots[space]
        middle = (spot.x + _side(int(space[:-1])) * _ACROSS / 2, spot.y - (_BACK + thickness) / 2)
        props.write(f"{risk:.0%}", *middle, min(32, thickness * 0.7), RED if risk >= 0.5 else INK)
    if risks:
        props.write("% = the risk that the tower falls", 500, 72, 38, BRASS)


def variant(scene: Scene) -> int:
    height = scene.counters["height"]
    return height * _SHAPES + (_FALLEN if scene.counters["fallen"] else _FULL * (_levels(scene) > height))


def write(scene: Scene) -> Iterator[str]:
    risks = _risks(scene)
    yield "     a  b  c" + ("   risk" if risks else "")
    for level in range(scene.counters["height"], 0, -1):
        spaces = [f"{level}{slot}" for slot in _SLOTS]
        blocks = "".join("[#]" if scene.piles[space].pieces else " . " for space in spaces)
        odds = "".join(f"{risks[space]:>5.0%}" if space in risks else " " * 5 for space in spaces)
        yield f"{level:>2}  {blocks} {odds}"


def _levels(scene: Scene) -> int:
    """Those that stand, and the next if a block would start it."""
    height = scene.counters["height"]
    full = all(scene.piles[f"{height}{slot}"].pieces for slot in _SLOTS)
    return height + (full and f"{height + 1}a" in scene.piles)


def _thickness(levels: int) -> int:
    return min(_THICKEST, _ROOM // levels)


def _side(level: int) -> int:
    """Odd levels show their ends on the left, and even ones on the right."""
    return -1 if level % 2 else 1


def _space(level: int, slot: int) -> str:
    """Slots count from the near corner, and are lettered from left to right."""
    return f"{level}{_SLOTS[2 - slot if level % 2 else slot]}"


def _risks(scene: Scene) -> dict[str, float]:
    """Those of a hundredth or more."""
    return {move.partition("-")[0]: risk for move, risk in risks_in(scene.position).items() if risk >= 0.01}


def _face(side: int, widths: int, thickness: int) -> Shape:
    x, y = side * widths * _ACROSS, -widths * _BACK
    return polygon([(0, 0), (x, y), (x, y - thickness), (0, -thickness)])


def _plan(side: int, height: int) -> Shape:
    corners = ((0, 0), (side, 1), (-2 * side, 4), (-3 * side, 3))
    return polygon((across * _ACROSS, -back * _BACK - height) for across, back in corners)


def _look(side: int, tone: int, covered: bool, thickness: int) -> str:
    return f"{'left' if side < 0 else 'right'}-{tone}-{covered:d}-{thickness}"


@cache
def _blocks(thickness: int) -> dict[str, str]:
    kinds = product((-1, 1), range(len(_TONES)), (False, True))
    return {_look(*kind, thickness): _block(*kind, thickness) for kind in kinds}


def _block(side: int, tone: int, covered: bool, thickness: int) -> str:
    """About its nearest bottom corner, lit from the left. A covered top is seen only in a dark gap."""
    end, flank = _face(side, 1, thickness), _face(-side, 3, thickness)
    faces = ((end, LIGHT), (flank, BOARD), (_plan(side, thickness), FRAME if covered else LIGHT))
    wood = "".join(
        face(colour) + face(DARK, fill_opacity=_TONES[tone], stroke=INK, stroke_width=2)
        for face, colour in faces
    )

    def on_flank(along: float, up: float) -> Point:
        return -side * along * _ACROSS, -along * _BACK - thickness * up

    grain = segments((on_flank(start, up), on_flank(stop, up)) for start, stop, up in _GRAIN)
    return wood + grain.line(INK, 1.2, 0.16) + (end if side > 0 else flank)(INK, fill_opacity=0.22)


def _heap(board: Stage, height: int, thickness: int) -> None:
    luck = Random(height)
    for index, space in enumerate(NAMES[: 3 * height]):
        risen = index / (3 * height)
        side, spread = luck.choice((-1, 1)), 290 * (1 - risen * 0.85)
        x, y = 500 + side * 60 + luck.uniform(-spread, spread), 1090 - 300 * risen - luck.uniform(0, 50)
        tilt = luck.choice((-24, -9, 9, 24) if risen > 0.3 else (-9, 9))
        lying = Slot(x, y, 32, _look(side, index % 2, False, thickness), tilt)
        board.space(space, x, y, slab(0, 0), lying)


DRAWING = Drawing(stage, write, dress, variants=range(_SHAPES, (MOST_LEVELS + 1) * _SHAPES), variant=variant)
