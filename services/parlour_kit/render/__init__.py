"""Pictures of positions: SVG, PNG and plain text. docs/pictures.md describes them."""

import textwrap
from enum import StrEnum
from typing import NamedTuple

from parlour_kit.engine.position import Position
from parlour_kit.render import words
from parlour_kit.render.canvas import Canvas
from parlour_kit.render.drawing import drawing_of
from parlour_kit.render.names import in_the_font
from parlour_kit.render.png import rasterise
from parlour_kit.render.scene import Scene, View, scene_of

__all__ = ["ImageFormat", "Picture", "View", "render"]

_TEXT_WIDTH = 60


class ImageFormat(StrEnum):
    SVG = "svg"
    PNG = "png"
    TEXT = "text"


class Picture(NamedTuple):
    content: bytes
    media_type: str
    alt_text: str


def render(position: Position, image_format: ImageFormat, view: View) -> Picture:
    """Raises a refusal for a bad seat, width or pick, or a last move that names an unknown space."""
    drawing = drawing_of(position.game)
    scene = scene_of(position, view, drawing.aliases(view.seat))
    alt_text = words.alt_text(scene)
    if image_format is ImageFormat.TEXT:
        return Picture(_text(scene).encode(), "text/plain; charset=utf-8", alt_text)
    if image_format is ImageFormat.SVG:
        svg = Canvas(scene).document(view.width, alt_text, drawing.turns)
        return Picture(svg.encode(), "image/svg+xml", alt_text)
    names = [
        name and (in_the_font(name) or side) for name, side in zip(scene.names, scene.sides, strict=True)
    ]
    return Picture(rasterise(Canvas(scene._replace(names=names)), view.width), "image/png", alt_text)


def _text(scene: Scene) -> str:
    board = [line.rstrip() for line in drawing_of(scene.position.game).write(scene)]
    players = ", ".join(words.title(scene, seat) for seat, name in enumerate(scene.names) if name)
    notes = [
        players and f"Players: {players}",
        words.last_move(scene),
        words.dice(scene),
        *textwrap.wrap(words.status(scene), _TEXT_WIDTH),
    ]
    # A chat shows the board in a code fence, which a backtick in a name could close.
    return "\n".join([*board, "", *filter(None, notes), ""]).replace("`", "'")
