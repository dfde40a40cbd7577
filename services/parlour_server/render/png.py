"""SVG to PNG, with one bundled font and none of the machine's."""

from importlib.resources import files

from parlour_server.render.canvas import FONT


def rasterise(svg: str) -> bytes:
    import resvg_py  # Only a process that makes PNGs pays for loading it.

    font = files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf"
    return resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=[str(font)], font_family=FONT)
