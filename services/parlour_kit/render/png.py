"""A canvas as a PNG, with one bundled font and none of the machine's.

Rasterising a whole board takes several times longer than pasting it together from parts drawn before.
"""

from importlib.resources import files
from io import BytesIO
from math import ceil
from threading import Lock

import resvg_py
from cachetools import LRUCache, cached
from PIL import Image

from parlour_kit.render.canvas import FONT, Canvas, svg_document
from parlour_kit.render.wood import WIDTH

MAX_CACHE_BYTES = 64 << 20

_FONT_FILE = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")
_STROKE_ROOM = 4
_BAND_PIXELS = 1 << 20
_KEY_BYTES = 4096
_PACKED = LRUCache[object, bytes](MAX_CACHE_BYTES // 8, lambda png: len(png) + _KEY_BYTES)

Pixels = tuple[int, int]


def rasterise(canvas: Canvas, width: int) -> bytes:
    scale = width / WIDTH
    size = (width, round(canvas.height * scale))
    picture = _backdrop(canvas.props.stage.backdrop, scale, size)
    for markup, x, y, reach, _ in canvas.parts:
        across, down = (ceil((units + _STROKE_ROOM) * scale) for units in reach)
        image, (left, top) = _sprite(markup, scale, (-across, -down), (2 * across, 2 * down))
        picture.alpha_composite(image, (round(x * scale) + left, round(y * scale) + top))
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _backdrop(markup: str, scale: float, size: Pixels) -> Image.Image:
    """Its pixels take megabytes, so it is drawn in bands, and they are kept only once asked for again."""
    picture, (width, height) = Image.new("RGBA", size), size
    rows = _BAND_PIXELS // width
    for top in range(0, height, rows):
        box = markup, scale, (0, top), (width, min(rows, height - top))
        picture.paste(*_sprite(*box) if box in _PACKED else (Image.open(BytesIO(_packed(*box))), (0, top)))
    return picture


def _weight(sprite: tuple[Image.Image, Pixels]) -> int:
    return 4 * sprite[0].width * sprite[0].height + _KEY_BYTES


@cached(LRUCache(MAX_CACHE_BYTES, _weight), lock=Lock())
def _sprite(markup: str, scale: float, corner: Pixels, size: Pixels) -> tuple[Image.Image, Pixels]:
    """What the markup paints within a box, trimmed, and where its top left corner then is."""
    image = Image.open(BytesIO(_packed(markup, scale, corner, size)))
    painted = image.getbbox() or (0, 0, 1, 1)
    return image.crop(painted), (corner[0] + painted[0], corner[1] + painted[1])


@cached(_PACKED, key=lambda *box: box, lock=Lock())
def _packed(markup: str, scale: float, corner: Pixels, size: Pixels) -> bytes:
    svg = svg_document(markup, tuple(pixels / scale for pixels in (*corner, *size)), size)
    return resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=[_FONT_FILE], font_family=FONT)
