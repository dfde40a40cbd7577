"""Pictures of positions: SVG, PNG and plain text."""

from parlour_server.engine.position import Position
from parlour_server.render.view import ImageFormat, Picture, View

__all__ = ["ImageFormat", "Picture", "View", "render"]


def render(position: Position, image_format: ImageFormat, view: View) -> Picture:
    return Picture(position.text.encode(), "text/plain; charset=utf-8", position.text)
