"""The set's colours. Shading is laid over them in clear black and white, so a page can replace any."""

FRAME = "#5b3620"
BOARD = "#e2bf8a"
LIGHT = "#f0dab0"
DARK = "#a66d43"
FELT = "#2c5a47"
INK = "#3d2413"
BRASS = "#e9cb8c"
IVORY = "#f9f1de"
EBONY = "#2e2522"
RED = "#b5362b"
BLUE = "#2d62ad"
GREEN = "#2f8550"
YELLOW = "#eab52f"
MARK = "#f6bd23"
PICK = "#2fb5a3"

VARIABLES = {name.lower(): colour for name, colour in globals().items() if name.isupper()}
"""Each colour above has a CSS variable of its own name."""


def style(markup: str = "") -> str:
    """Ties each colour, or each that the markup uses, to its CSS variable. Older programs skip the rules."""
    rules = (
        f'.parlour [{paint}="{colour}"]{{{paint}:var(--parlour-{name},{colour})}}'
        for name, colour in VARIABLES.items()
        for paint in ("fill", "stroke")
        if not markup or f'{paint}="{colour}"' in markup
    )
    return f"<style>@supports(--a:0){{{''.join(rules)}}}</style>"
