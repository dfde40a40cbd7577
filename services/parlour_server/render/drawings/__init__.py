"""Each game's one drawing. A game with none of its own is drawn from its layout."""

from collections.abc import Iterable
from typing import Protocol

from parlour_server.render.canvas import Canvas
from parlour_server.render.drawings import plain
from parlour_server.render.scene import Scene


class Drawing(Protocol):
    def draw(self, scene: Scene) -> Canvas: ...

    def write(self, scene: Scene) -> Iterable[str]:
        """The lines of a text board, in ASCII."""


_DRAWINGS: dict[str, Drawing] = {}


def drawing_of(game_id: str) -> Drawing:
    return _DRAWINGS.get(game_id, plain)
