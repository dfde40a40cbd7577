"""What a drawing draws on: a backdrop, and small parts laid over it in order.

It adds the marks and the data attributes that docs/pictures.md promises.
"""

from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from parlour_server.render import palette, pieces
from parlour_server.render.palette import IVORY, MARK, PICK
from parlour_server.render.scene import Scene
from parlour_server.render.svg import Point, Shape, Value, moved_to, tag, text
from parlour_server.render.wood import FINISHES, WIDTH

FONT = "Source Sans Pro"


class Part(NamedTuple):
    """`markup` is drawn about the origin, and goes no further across or down than `reach`."""

    markup: str
    x: float
    y: float
    reach: Point


class Canvas:
    """A PNG keeps each backdrop and part that it has drawn, so whatever changes in play should be a part.

    `art` gives the look of each piece kind, drawn about the origin with a radius of 50.
    """

    def __init__(
        self, scene: Scene, height: float, backdrop: str, art: Mapping[str, str], art_reach: Point = (66, 72)
    ) -> None:
        self.board_height = self.height = height
        self.backdrop = backdrop
        self.parts: list[Part] = []
        self._scene = scene
        self._art = art
        self._art_reach = art_reach
        self._used: dict[str, str] = {}
        self._body: list[str] = []
        self._hit_areas: list[str] = []
        self._left = {effect.source for effect in scene.last_move}
        self._reached = {effect.target for effect in scene.last_move}

    def put(self, markup: str, x: float, y: float, reach: Point, **data: Value) -> None:
        self.parts.append(Part(markup, x, y, reach))
        self._body.append(tag("g", markup, transform=moved_to(x, y), **data))

    def write(self, words: object, x: float, y: float, size: float, fill: str, **paint: Value) -> None:
        if length := len(str(words)):
            self.put(text(words, 0, 0, size, fill, **paint), x, y, (length * size, size))

    def space(self, space: str, x: float, y: float, outline: Shape, mark: Shape | None = None) -> None:
        """Gives a space its hit area, and marks it if it was just picked or had a part in the last move."""
        data = {"data_space": space, "data_name": self._scene.name_of(space)}
        self._hit_areas.append(tag(outline.name, **outline.geometry, transform=moved_to(x, y), **data))
        if self._scene.picks:
            if space == self._scene.picks[-1]:
                self.mark("pick", x, y, mark or outline, PICK, 0.5)
        elif space in self._reached:
            self.mark("target", x, y, mark or outline, MARK, 0.36)
        elif space in self._left:
            self.mark("source", x, y, mark or outline, MARK, 0.18, stroke_dasharray="9 9")

    def mark(
        self, why: str, x: float, y: float, shape: Shape, colour: str, opacity: float, **more: Value
    ) -> None:
        painted = shape(colour, fill_opacity=opacity, stroke=colour, stroke_width=4, **more)
        self.put(painted, x, y, shape.reach, data_mark=why)

    def stamp(
        self, look: str, x: float, y: float, radius: float = 50, turn: float = 0, **data: Value
    ) -> None:
        """A copy of some art, which an SVG writes out only once."""
        art, scale = self._art[look], radius / pieces.RADIUS
        across, down = (max(self._art_reach),) * 2 if turn else self._art_reach
        self._body.append(tag("use", href=self._link(look), transform=moved_to(x, y, scale, turn), **data))
        sized = f'<g transform="{moved_to(0, 0, scale, turn)}">{art}</g>'
        self.parts.append(Part(sized, x, y, (across * scale, down * scale)))

    def piece(
        self, space: str, x: float, y: float, radius: float = 50, look: str = "", turn: float = 0
    ) -> None:
        """One of the pieces on a space, if it has any. Of a pile, the last drawn is the top."""
        if kind := self._scene.piles[space].kind:
            self.stamp(look or kind, x, y, radius, turn, data_piece=kind, data_at=space)

    def dice(self, x: float, y: float, size: float, colour: str = IVORY) -> None:
        """The dice on the table, in a row about the point."""
        faces = self._scene.dice
        for index, face in enumerate(faces):
            across = x + (index - (len(faces) - 1) / 2) * size * 1.25
            thrown = moved_to(0, 0, size / 100, (face * 5 + index * 11) % 19 - 9)
            die = tag("g", tag("g", pieces.die(face, colour), data_die=face), transform=thrown)
            self.put(die, across, y, (size, size))

    def document(self, width: int, alt_text: str, turns: bool) -> str:
        kinds = map(self._scene.kind_of, range(len(self._scene.names)))
        emblems = [
            tag("use", href=self._link(kind), data_seat=seat) for seat, kind in enumerate(kinds) if kind
        ]
        art = (tag("g", markup, id=name) for name, markup in self._used.items())
        body = tag("defs", *art, *emblems) + self.backdrop + "".join(self._body)
        hit_areas = tag("g", *self._hit_areas, fill="none", pointer_events="all")
        return svg_document(
            tag("title", escape(alt_text)) + palette.style(body) + body + hit_areas,
            (0, 0, WIDTH, self.height),
            (width, round(width * self.height / WIDTH)),
            role="img",
            data_turns=str(turns).lower(),
            data_board_height=self.board_height,
            **{"class": "parlour"},
        )

    def _link(self, look: str) -> str:
        name = f"{self._scene.position.game.id}-{look}"
        self._used[name] = self._art[look]
        return f"#{name}"


def svg_document(body: str, box: tuple[float, ...], pixels: tuple[int, int], **more: Value) -> str:
    """`box` is the left, top, width and height of what is shown."""
    return tag(
        "svg",
        body,
        tag("defs", *(markup for paint, markup in FINISHES.items() if paint in body)),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(f"{edge:g}" for edge in box),
        width=pixels[0],
        height=pixels[1],
        font_family=f"{FONT}, Segoe UI, Helvetica, Arial, sans-serif",
        font_weight=600,
        text_anchor="middle",
        stroke_linecap="round",
        stroke_linejoin="round",
        **more,
    )
