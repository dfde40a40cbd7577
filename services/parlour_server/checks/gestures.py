"""The promises of a game's gestures, which are followed here as a web board would follow them."""

from collections.abc import Iterator
from random import Random

from parlour.v1 import scene_pb2
from parlour_kit.engine import referee
from parlour_kit.engine.board import cell, read_cell
from parlour_kit.engine.game import AnyGame, Game
from parlour_kit.engine.hands import Fork, Hands, hands_of
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Decision
from parlour_kit.render.scene import space_ids
from parlour_kit.testing import noting, require
from parlour_server.checks.bad_input import some_positions
from parlour_server.messages.gestures import show_gestures

WALKS = 5
"""How many ways through a position's steps are tried as gestures."""

_Cells = dict[str, str]


def check_gestures(game: AnyGame, random: Random) -> None:
    for position in some_positions(game, random, 12):
        if position.legal_moves:
            position = referee.movers_view(position)
            with noting("following its gestures", position):
                reached = {move for move, _ in endings(position)}
                require(reached == set(position.legal_moves), "gestures must reach every move, and no other")
                if type(game).steps is not Game.steps:
                    for _ in range(WALKS):
                        _check_clicks(position, random)


def _check_clicks(position: Position, random: Random) -> None:
    """With no hands.py, gestures follow a game's routes, and so can miss what its `steps` offers."""
    assert isinstance(position.turn, Decision)
    picks: tuple[str, ...] = ()
    while not (steps := referee.steps(position, picks)).move:
        picks += (random.choice(steps.next).id,)
    hands = hands_of(position.game)(position, position.turn)
    require(
        steps.move in _moves_made(hands, Fork(), picks, ""),
        f"steps makes {steps.move!r} of the picks {', '.join(picks)}, so hands.py must too",
    )


def _moves_made(hands: Hands, fork: Fork, picks: tuple[str, ...], held: str) -> Iterator[str]:
    """By gestures of just these picks. A piece that is `held` from the last gesture is not picked again."""
    if not picks:
        yield fork.move
        return
    for gesture, end in hands.ways(fork):
        whole = (gesture.button,) if gesture.button else tuple(filter(None, (gesture.source, gesture.target)))
        for made in {whole, whole[1:] if held and gesture.source == held else whole}:
            if picks[: len(made)] != made:
                continue
            if isinstance(end, str):
                yield end
            else:
                yield from _moves_made(hands, end, picks[len(made) :], gesture.target)


def gestures_view(position: Position, path: tuple[int, ...] = ()) -> scene_pb2.Gestures:
    gestures = scene_pb2.Gestures()
    show_gestures(gestures, position, path)
    return gestures


def endings(position: Position) -> Iterator[tuple[str, list[str]]]:
    """Each move that gestures reach, with the cells that a board would then show."""
    seen: set[tuple[object, ...]] = set()

    def walk(
        graph: scene_pb2.Gestures, fork: scene_pb2.Fork, cells: _Cells, path: tuple[int, ...]
    ) -> Iterator[tuple[str, list[str]]]:
        if not fork.gestures:
            graph = gestures_view(position, path)
            fork = graph.forks[0]
        if fork.move:
            yield fork.move, list(cells.values())
        for place, (index, following) in enumerate(zip(fork.gestures, fork.next, strict=True)):
            after = _made(cells, graph.gestures[index])
            if following <= 0:
                yield graph.moves[-following], list(after.values())
                continue
            # A gesture that changes nothing is told from its like by its picks.
            picks = graph.forks[following].picks
            if (key := (tuple(picks) if after == cells else len(picks), *after.values())) not in seen:
                seen.add(key)
                yield from walk(graph, graph.forks[following], after, (*path, place))

    first = dict(zip(space_ids(position.game), position.board.cells, strict=True))
    return walk(scene_pb2.Gestures(), scene_pb2.Fork(), first, ())


def _made(before: _Cells, gesture: scene_pb2.Gesture) -> _Cells:
    require({gesture.source, gesture.target} <= {"", *before}, "a gesture must name spaces of the layout")
    cells = dict(before)
    effects = [(effect.piece, effect.source, effect.target, effect.count) for effect in gesture.effects]
    if gesture.source and not effects:
        effects = [(read_cell(cells[gesture.source])[0], gesture.source, gesture.target, 1)]
    for kind, source, target, count in effects:
        for space, gain in ((source, -count), (target, count)):
            there, pieces = read_cell(cells.get(space, ""))
            if space and (there == kind or gain > 0):
                cells[space] = cell(kind, pieces * (there == kind) + gain)
    return cells
