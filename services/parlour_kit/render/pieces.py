"""Pieces that several games share. Each is drawn about the origin, with a radius of 50."""

from collections.abc import Iterable

from parlour_kit.render.palette import BLUE, BRASS, EBONY, GREEN, INK, IVORY, RED, YELLOW
from parlour_kit.render.svg import Shape, circle, ellipse, path, rect, tag
from parlour_kit.render.wood import DOME, GLOSS, SHADOW, TURNED

RADIUS = 50
STAR = path("M0-25 6-8 24-8 10 3 15 21 0 10-15 21-10 3-24-8-6-8z")

_EMBLEMS = (
    circle(0, 0, 15),
    STAR,
    path("M0-22 21 15H-21z"),
    rect(-15, -15, 30, 30, 2),
    path("M-7-22H7v15h15V7H7v15H-7V7h-15V-7h15z"),
    path("M0-24 17 0 0 24-17 0z"),
)
SEAT_COLOURS = (RED, BLUE, YELLOW, GREEN, IVORY, EBONY)

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
_SHADOW = circle(3, 6, 58)(SHADOW)
FOOT = path("M-27 42h54v-5q0-6-7-6h-40q-7 0-7 6z")
_HORSE = path(
    "M-20 31C-21 17-5 12-2-4C-6 1-11 2-16 4C-19 7-21 11-25 10C-30 9-35 5-33 0C-29-8-24-15-21-22"
    "C-18-28-14-30-11-31L-10-42-1-34C22-34 30-5 22 31z"
)


def contrast(colour: str) -> str:
    return INK if colour in (IVORY, YELLOW) else IVORY


def disc(colour: str) -> str:
    """A turned wooden man, with nothing on its face."""
    body = circle(0, 0, 49)
    rim = body(colour, stroke="#000", stroke_opacity=0.55, stroke_width=2) + body(DOME, opacity=0.6)
    return _SHADOW + rim + _groove(38)


def ringed_man(colour: str = IVORY) -> str:
    return disc(colour) + _groove(25) + _groove(12)


def starred_man(colour: str = EBONY) -> str:
    """The other side's man, which is told from the first by its inlay as well as by its colour."""
    return disc(colour) + path("M0-20 5-5 20 0 5 5 0 20-5 5-20 0-5-5z")(BRASS, opacity=0.85)


def marble(colour: str, inlay: str = "") -> str:
    ball = circle(0, 0, 49)
    glint = ellipse(-19, -25, 11, 7)("#fff", opacity=0.55)
    body = ball(colour, stroke="#000", stroke_opacity=0.5, stroke_width=2)
    return _SHADOW + body + inlay + ball(DOME) + glint


def seat_peg(seat: int) -> str:
    """Each seat has a colour and an emblem of its own."""
    colour = SEAT_COLOURS[seat % len(SEAT_COLOURS)]
    return marble(colour, _EMBLEMS[seat % len(_EMBLEMS)](contrast(colour)))


def blank_die(colour: str = IVORY) -> str:
    face = rect(-48, -48, 96, 96, 18)
    shadow = rect(-45, -41, 98, 98, 20)("#000", opacity=0.3)
    return shadow + face(colour, stroke="#000", stroke_opacity=0.5, stroke_width=2) + face(GLOSS)


def die(face: int, colour: str = IVORY) -> str:
    pips = "".join(f"M{x * 24} {y * 24}h.1" for x, y in _PIPS.get(face, ()))
    return blank_die(colour) + path(pips).line(contrast(colour), 19)


def _groove(radius: float) -> str:
    return circle(0.8, 1.4, radius).line("#fff", 2, 0.28) + circle(0, 0, radius).line("#000", 2, 0.25)


def turned_piece(shapes: Iterable[Shape], colour: str, cuts: str = "") -> str:
    """Seen from the side. `cuts` is a path of carved lines, which are light on a dark piece."""
    dark = colour == EBONY
    seam = "#0e0907" if dark else INK
    parts = (shape(colour) + shape(TURNED, stroke=seam, stroke_width=2.2) for shape in shapes)
    cuts += "M-17 31h34" if dark else ""
    detail = path(cuts).line(BRASS if dark else INK, 2.2, 0.8) if cuts else ""
    return ellipse(3, 41, 36, 8)(SHADOW) + tag("g", *parts) + detail


def horse_head(colour: str) -> str:
    return turned_piece((_HORSE, FOOT), colour, "M-14-19l2-2M-28 2h.1M4-27C17-22 21-2 17 24")
