"""A game's `DRAWING`, and from a scene to its stage and props, which pictures and web boards begin with."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from parlour_kit.engine.folder import part
from parlour_kit.engine.game import AnyGame
from parlour_kit.render import plain
from parlour_kit.render.props import Props
from parlour_kit.render.scene import Scene
from parlour_kit.render.stage import Stage, Vantage


class Drawing(NamedTuple):
    stage: Callable[[Vantage], Stage]
    """The empty board, and where pieces lie on it."""
    write: Callable[[Scene], Iterable[str]]
    """The lines of a text board, in ASCII."""
    dress: Callable[[Scene, Props], None] = lambda scene, props: None
    """Adds whatever a position shows besides its pieces."""
    aliases: Callable[[int], Mapping[str, str]] = lambda seat: {}
    """What a seat calls the spaces, where that is not their ids."""
    turns: bool = False
    """Whether each seat sees it from a side of its own."""
    variants: range = range(1)
    variant: Callable[[Scene], int] = lambda scene: 0
    """Which of the `variants` a position needs, for a board that changes its shape."""
    mirrors: bool = False
    """Whether a player may have left and right exchanged."""


_PLAIN = Drawing(plain.stage, plain.write, plain.dress, variants=range(2), variant=plain.variant)


@cache
def drawing_of(game: AnyGame) -> Drawing:
    """A game with no drawing of its own is drawn from its layout."""
    module = part(game, "drawing")
    return module.DRAWING if module else _PLAIN


def vantage_of(scene: Scene) -> Vantage:
    game = scene.position.game
    drawing = drawing_of(game)
    return Vantage(game, scene.position.setup.seat_count, scene.seat * drawing.turns, drawing.variant(scene))


@lru_cache(maxsize=256)
def stage_of(vantage: Vantage) -> Stage:
    return drawing_of(vantage.game).stage(vantage)


def props_of(scene: Scene, vantage: Vantage) -> Props:
    props = Props(scene, stage_of(vantage))
    drawing_of(vantage.game).dress(scene, props)
    return props
