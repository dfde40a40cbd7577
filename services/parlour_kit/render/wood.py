"""The materials of the set: grain, light and shade, panels and hollows. No filters, which are slow."""

from random import Random

from parlour_kit.render.palette import BOARD, BRASS, DARK, FELT, FRAME
from parlour_kit.render.svg import Shape, Value, path, rect, tag

WIDTH = 1000
"""Every drawing is this many units across."""

GRAIN, GLOSS, DOME, SHADOW, BOWL, TURNED = (
    f"url(#parlour-{name})" for name in ("grain", "gloss", "dome", "shadow", "bowl", "turned")
)


def _grain() -> str:
    dice = Random(7)
    streaks = []
    for colour, width, opacity, count in (
        ("#3a1c08", 13, 0.045, 5),
        ("#fff", 5, 0.05, 6),
        ("#3a1c08", 2.4, 0.075, 12),
        ("#3a1c08", 1, 0.13, 17),
    ):
        waves = ""
        for index in range(count):
            y = 10 + (index + dice.random()) * 230 / count
            bend, sway = dice.randint(380, 620), dice.randint(3, 13)
            waves += f"M0 {y:.0f}q{bend // 2} {sway} {bend} 0t{WIDTH - bend} 0"
        streaks.append(path(waves).line(colour, width, opacity))
    return tag(
        "pattern", *streaks, id="parlour-grain", width=WIDTH, height=250, patternUnits="userSpaceOnUse"
    )


def _light(kind: str, name: str, *stops: tuple[float, float], **geometry: Value) -> str:
    """A stop is an offset and a strength: white if positive, and otherwise black."""
    written = (
        tag("stop", offset=offset, stop_color="#fff" if strength > 0 else "#000", stop_opacity=abs(strength))
        for offset, strength in stops
    )
    return tag(f"{kind}Gradient", *written, id=f"parlour-{name}", **geometry)


FINISHES = {
    GRAIN: _grain(),
    GLOSS: _light("linear", "gloss", (0, 0.12), (0.45, 0.001), (0.5, 0), (1, -0.13), x2=0.7, y2=1),
    DOME: _light("radial", "dome", (0, 0.4), (0.45, 0.01), (0.5, 0), (1, -0.34), cx=0.36, cy=0.3, r=0.8),
    SHADOW: _light("radial", "shadow", (0.7, -0.42), (1, 0)),
    BOWL: _light("radial", "bowl", (0.3, -0.04), (0.75, -0.17), (1, -0.5), cx=0.54, cy=0.58, r=0.6),
    TURNED: _light("linear", "turned", (0, 0.05), (0.3, 0.24), (0.55, 0.001), (0.6, 0), (1, -0.26)),
}


def timber(shape: Shape, colour: str) -> str:
    return shape(colour) + shape(GRAIN)


def frame(height: float) -> str:
    """The dark wooden case that every board sits in, with a brass string inlay."""
    edge = rect(2, 2, WIDTH - 4, height - 4, 20).line("#000", 4, 0.35)
    string = rect(9, 9, WIDTH - 18, height - 18, 14).line(BRASS, 1.5, 0.5)
    return timber(rect(0, 0, WIDTH, height, 22), FRAME) + edge + string


def panel(shape: Shape, colour: str = BOARD) -> str:
    """A piece of wood let into the frame."""
    return timber(shape, colour) + recess(shape)


def recess(shape: Shape) -> str:
    return shape.line("#000", 9, 0.14) + shape.line("#000", 2.5, 0.5)


def baize(shape: Shape) -> str:
    """Felt let into the frame."""
    return shape(FELT) + recess(shape)


def felt_table(height: float) -> str:
    return frame(height) + baize(rect(34, 34, WIDTH - 68, height - 68, 8))


def block(shape: Shape, shadow: str) -> str:
    """A piece of wood that lies on the felt. `shadow` is how far across and down its shadow falls."""
    shade = shape("#000", opacity=0.35, transform=f"translate({shadow})")
    return shade + timber(shape, BOARD) + shape.line("#000", 2, 0.5)


def framed(height: float, margin: float = 34) -> str:
    return frame(height) + panel(rect(margin, margin, WIDTH - 2 * margin, height - 2 * margin, 8))


def hollow(shape: Shape) -> str:
    """A pit or a dimple, whose lower lip catches the light."""
    lip = shape(stroke="#fff", stroke_opacity=0.3, stroke_width=3, transform="translate(1 2)")
    bowl = shape(BOWL, stroke="#000", stroke_opacity=0.35, stroke_width=1.5)
    return lip + shape(DARK, fill_opacity=0.55) + bowl
