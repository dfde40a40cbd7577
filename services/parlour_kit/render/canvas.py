"""A whole picture: a stage with its pieces, marks and props laid over it in order.

It adds the data attributes that docs/pictures.md promises. The web board lays a stage out in the same way.
"""

from html import escape
from math import ceil

from parlour_kit.render import palette
from parlour_kit.render.drawing import props_of, vantage_of
from parlour_kit.render.names import shortened
from parlour_kit.render.palette import BOARD, BRASS, FRAME, INK, IVORY, MARK, PICK
from parlour_kit.render.props import Part
from parlour_kit.render.scene import Scene
from parlour_kit.render.stage import Slot, Tally
from parlour_kit.render.svg import Value, circle, moved_to, slab, tag, text
from parlour_kit.render.wood import FINISHES, WIDTH, timber

FONT = "Source Sans Pro"

_GAP = 8
_PLATE = 84


class Canvas:
    def __init__(self, scene: Scene) -> None:
        self.props = props_of(scene, vantage_of(scene))
        self.height = self.props.stage.height
        self._scene = scene
        self._pieces: list[Part] = []
        self._add_marks()
        self._add_pieces()
        self._add_dice()
        self._add_caption()

    @property
    def parts(self) -> list[Part]:
        return [*self.props.under, *self._pieces, *self.props.over]

    def document(self, width: int, alt_text: str, turns: bool) -> str:
        scene, stage, prefix = self._scene, self.props.stage, self.props.look_prefix
        kinds = map(scene.kind_of, range(len(scene.names)))
        emblems = "".join(
            tag("use", href=f"#{prefix}{kind}", data_seat=seat) for seat, kind in enumerate(kinds) if kind
        )
        elements = "".join(part.element for part in self.parts)
        used = emblems + elements
        art = (
            tag("g", markup, id=prefix + look)
            for look, markup in stage.art.items()
            if f'"#{prefix}{look}"' in used
        )
        body = tag("defs", *art, emblems) + stage.backdrop + elements
        hit_areas = tag("g", *map(self._hit_area, stage.spots), fill="none", pointer_events="all")
        return svg_document(
            tag("title", escape(alt_text)) + palette.style(body) + body + hit_areas,
            (0, 0, WIDTH, self.height),
            (width, round(width * self.height / WIDTH)),
            role="img",
            data_turns=str(turns).lower(),
            data_board_height=stage.height,
            **{"class": "parlour"},
        )

    def _hit_area(self, space: str) -> str:
        spot, name = self.props.stage.spots[space], self._scene.name_of(space)
        outline, place = spot.outline, moved_to(spot.x, spot.y)
        return tag(outline.name, **outline.geometry, transform=place, data_space=space, data_name=name)

    def _add_marks(self) -> None:
        scene, props = self._scene, self.props
        left = {effect.source for effect in scene.last_move}
        reached = {effect.target for effect in scene.last_move}
        dressed, props.under = props.under, []
        for space in props.stage.spots:
            if scene.picks:
                if space == scene.picks[-1]:
                    props.mark("pick", space, PICK, 0.5)
            elif space in reached:
                props.mark("target", space, MARK, 0.36)
            elif space in left:
                props.mark("source", space, MARK, 0.18, stroke_dasharray="9 9")
        props.under += dressed

    def _add_pieces(self) -> None:
        for space, spot in self.props.stage.spots.items():
            kind, count = self._scene.piles[space]
            for index in range(count):
                slot = spot.slots[min(index, len(spot.slots) - 1)]
                slot = slot._replace(look=slot.look or kind)
                self._pieces.append(self.props.stamped(slot, data_piece=kind, data_at=space))
            if spot.tally and count >= spot.tally.least:
                self._add_tally(spot.tally, count)

    def _add_tally(self, tally: Tally, count: int) -> None:
        x, y, size, least = tally
        badge = circle(0, 0, size * 0.7)(INK) if least else ""
        self.props.put(badge + text(count, 0, 0, size, IVORY if least else INK), x, y, (size, size))

    def _add_dice(self) -> None:
        props, faces = self.props, self.props.dice
        if not (faces and props.stage.dice_rows):
            return
        row = props.thrower % len(props.stage.dice_rows)
        x, y, size = props.stage.dice_rows[row]
        for index, face in enumerate(faces):
            across, turn = x + (index - (len(faces) - 1) / 2) * size * 1.25, (face * 5 + index * 11) % 19 - 9
            is_pipped = 1 <= face <= 6
            props.stamp(Slot(across, y, size / 2, f"die-{row}-{face * is_pipped}", turn), data_die=face)
            props.write("" if is_pipped else face, across, y, size / 2, INK)

    def _add_caption(self) -> None:
        """Plates under the board name the players, if any has a name."""
        if not any(self._scene.names):
            return
        count = len(self._scene.names)
        columns = 2 if count == 4 else min(count, 3)
        pitch = (WIDTH + _GAP) / columns
        for seat in range(count):
            row, column = divmod(seat, columns)
            y = self.height + _GAP + row * (_PLATE + _GAP) + _PLATE / 2
            self._add_plate(seat, column * pitch, y, pitch - _GAP)
        self.height += ceil(count / columns) * (_PLATE + _GAP)

    def _add_plate(self, seat: int, left: float, y: float, width: float) -> None:
        scene, props = self._scene, self.props
        name, side, outcome = scene.names[seat], scene.sides[seat], scene.position.outcome
        note = "to move" if scene.position.to_move == seat else ""
        if outcome and seat in outcome.winners:
            note = "wins"
        plate = slab(width, _PLATE, 16)
        edge = slab(width - 6, _PLATE - 6, 13).line(MARK, 3) if note else ""
        props.put(timber(plate, FRAME) + edge, left + width / 2, y, plate.reach)
        indent = 22
        if kind := scene.kind_of(seat):
            props.put(circle(0, 0, 31)(BOARD), left + 46, y, (31, 31))
            props.stamp(Slot(left + 46, y, 25, kind))
            indent = 88
        room = width - indent - 14
        detail = ", ".join(filter(None, [side if name not in ("", side) else "", note]))
        heading = shortened(name or side, room / 32)
        props.write(heading, left + indent, y - 14 * bool(detail), 32, IVORY, text_anchor="start")
        props.write(detail, left + indent, y + 19, 23, BRASS, text_anchor="start")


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
