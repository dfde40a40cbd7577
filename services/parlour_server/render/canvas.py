"""What a drawing draws on. It adds the marks and the data attributes that docs/pictures.md promises."""

from collections.abc import Mapping
from html import escape

from parlour_server.render import palette, pieces
from parlour_server.render.palette import IVORY, MARK, PICK
from parlour_server.render.scene import Scene
from parlour_server.render.svg import Shape, Value, moved_to, tag
from parlour_server.render.wood import FINISHES, WIDTH

FONT = "Source Sans Pro"


class Canvas:
    """`art` gives the look of each piece kind, drawn about the origin with a radius of 50."""

    def __init__(self, scene: Scene, height: float, art: Mapping[str, str]) -> None:
        self.height = height
        self._scene = scene
        self._art = art
        self._used: dict[str, str] = {}
        self._layers: list[str] = []
        self._hit_areas: list[str] = []
        self._left = {effect.source for effect in scene.last_move}
        self._reached = {effect.target for effect in scene.last_move}

    def add(self, *markup: str) -> None:
        self._layers += markup

    def space(self, space: str, outline: Shape, mark: Shape | None = None) -> None:
        """Gives a space its hit area, and marks it if it was just picked or had a part in the last move."""
        name = self._scene.name_of(space)
        self._hit_areas.append(tag(outline.name, **outline.geometry, data_space=space, data_name=name))
        if self._scene.picks:
            if space == self._scene.picks[-1]:
                self._mark(mark or outline, PICK, 0.5, data_mark="pick")
        elif space in self._reached:
            self._mark(mark or outline, MARK, 0.5, data_mark="target")
        elif space in self._left:
            self._mark(mark or outline, MARK, 0.25, data_mark="source", stroke_dasharray="9 9")

    def stamp(self, look: str, x: float, y: float, radius: float = 50, turn: float = 0, **more: Value) -> str:
        """A copy of some art, which is written out only once."""
        name = f"{self._scene.position.game.id}-{look}"
        self._used[name] = self._art[look]
        return tag("use", href=f"#{name}", transform=moved_to(x, y, radius / pieces.RADIUS, turn), **more)

    def piece(
        self, space: str, x: float, y: float, radius: float = 50, look: str = "", turn: float = 0
    ) -> None:
        """One of the pieces on a space, if it has any. Of a pile, the last drawn is the top."""
        if kind := self._scene.piles[space].kind:
            self.add(self.stamp(look or kind, x, y, radius, turn, data_piece=kind, data_at=space))

    def dice(self, x: float, y: float, size: float, colour: str = IVORY) -> None:
        """The dice on the table, in a row about the point."""
        faces = self._scene.dice
        for index, face in enumerate(faces):
            across = x + (index - (len(faces) - 1) / 2) * size * 1.25
            thrown = moved_to(across, y, size / 100, (face * 5 + index * 11) % 19 - 9)
            self.add(tag("g", tag("g", pieces.die(face, colour), data_die=face), transform=thrown))

    def document(self, width: int, alt_text: str, caption: str = "", caption_height: float = 0) -> str:
        height = self.height + caption_height
        art = "".join(tag("g", markup, id=name) for name, markup in self._used.items())
        body = "".join(self._layers) + caption
        painted = art + body
        finishes = (markup for paint, markup in FINISHES.items() if paint in painted)
        return tag(
            "svg",
            tag("title", escape(alt_text)),
            palette.style(painted),
            tag("defs", *finishes, art),
            body,
            tag("g", *self._hit_areas, fill="none", pointer_events="all"),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {WIDTH} {height:.0f}",
            width=width,
            height=round(width * height / WIDTH),
            role="img",
            font_family=f"{FONT}, Segoe UI, Helvetica, Arial, sans-serif",
            font_weight=600,
            text_anchor="middle",
            stroke_linecap="round",
            stroke_linejoin="round",
            data_board_height=round(self.height),
            **{"class": "parlour"},
        )

    def _mark(self, shape: Shape, colour: str, opacity: float, **more: Value) -> None:
        self.add(shape(colour, fill_opacity=opacity, stroke=colour, stroke_width=4, **more))
