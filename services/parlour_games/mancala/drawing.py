"""Mancala: glass stones in carved pits, with the viewer's row nearest."""

from collections.abc import Iterator, Mapping

from parlour_kit import Layout
from parlour_kit.drawing import Drawing, Scene, Slot, Stage, Tally, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.palette import BLUE, BRASS, GREEN, IVORY, RED, YELLOW
from parlour_kit.render.placing import around, placed, rows
from parlour_kit.render.svg import Point, rect, slab, text
from parlour_kit.render.wood import WIDTH, frame, hollow, panel

_HEIGHT = 560
_MIDDLE = _HEIGHT / 2
_GLASS = (BLUE, GREEN, IVORY, RED, YELLOW)
_ART = {f"stone-{index}": pieces.marble(colour) for index, colour in enumerate(_GLASS)}
_BOARD = frame(_HEIGHT) + panel(rect(22, 56, WIDTH - 44, _HEIGHT - 112, 56))
_GOLDEN_ANGLE = 137.5


def aliases(seat: int) -> Mapping[str, str]:
    return {"store-a": "store A", "store-b": "store B"}


def stage(vantage: Vantage) -> Stage:
    board, places = Stage(_HEIGHT, _BOARD, _ART), _places(vantage.layout, vantage.seat)
    for index, space in enumerate(vantage.layout.spaces):
        x, y = places[space.id]
        is_store = y == _MIDDLE
        outward = (1 if x > WIDTH / 2 else -1) if is_store else (1 if y > _MIDDLE else -1)
        length, layer, stretch = (324, 22, 3.3) if is_store else (154, 8, 1.55)
        y = y if is_store else _MIDDLE + outward * 85
        board.backdrop += hollow(rect(x - 52, y - length / 2, 104, length, 52))
        board.backdrop += text("Store" if is_store else space.label, x, _MIDDLE + outward * 247, 24, BRASS)
        heap = (_heaped(stone, layer, 47 * index) for stone in range(3 * layer))
        slots = (
            Slot(x + across, y + down * stretch, 18, f"stone-{(stone + 2 * index) % len(_GLASS)}")
            for stone, (across, down) in enumerate(heap)
        )
        tally = Tally(x, _MIDDLE + outward * 193, 42, least=0)
        board.space(space.id, x, y, slab(108, length + 4, 54), *slots, tally=tally)
    return board


def write(scene: Scene) -> Iterator[str]:
    far, stores, near = rows(_places(scene.layout, scene.seat))
    left, right = (f"{store[-1].upper()} [{scene.piles[store].pieces:>2}]" for store in stores)
    labels = ["".join(f"{pit:>3} " for pit in row) for row in (far, near)]
    pits = ["".join(f"({scene.piles[pit].pieces:>2})" for pit in row) for row in (far, near)]
    yield from (" " * 7 + line for line in (labels[0], pits[0]))
    yield f"{left}{right:>32}"
    yield from (" " * 7 + line for line in (pits[1], labels[1]))


def _places(layout: Layout, seat: int) -> dict[str, Point]:
    return placed(layout, (WIDTH / 2, _MIDDLE), 116, 180 * seat)


def _heaped(stone: int, layer: int, bearing: float) -> Point:
    """A sunflower's spiral, layer upon layer, so that a stone stays put when more arrive."""
    spread = ((stone % layer + 0.5) / layer) ** 0.5 * 36 * 0.88 ** (stone // layer)
    return around((0, 0), spread, bearing + stone * _GOLDEN_ANGLE)


DRAWING = Drawing(stage, write, aliases=aliases, turns=True)
