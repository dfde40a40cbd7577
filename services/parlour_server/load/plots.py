"""Line plots as inline SVG, so that a report needs no script and no network."""

import math
from collections.abc import Mapping, Sequence
from html import escape

Points = Sequence[tuple[float, float]]

WIDTH, HEIGHT = 520, 250
LEFT, RIGHT, TOP, BOTTOM = 56, 492, 12, 206
MOST_DOTS = 60


def plot(
    title: str, lines: Mapping[str, Points], x_name: str, x_marks: Mapping[float, str] | None = None
) -> str:
    """Both axes start at 0. Each line takes its colour from the class `line0` or `line1`."""
    points = [point for line in lines.values() for point in line]
    x_marks = x_marks or _marks(max((x for x, _ in points), default=0), least_step=1)
    y_marks = _marks(max((y for _, y in points), default=0))
    x_most, y_most = max(x_marks), max(y_marks)

    def across(x: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * x / x_most, 1)

    def down(y: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * y / y_most, 1)

    parts = [_text((LEFT + RIGHT) / 2, HEIGHT - 6, "middle", x_name)]
    for y, label in y_marks.items():
        parts.append(f'<path class="grid" d="M{LEFT} {down(y)}H{RIGHT}"/>')
        parts.append(_text(LEFT - 8, down(y) + 4, "end", label))
    parts += [_text(across(x), BOTTOM + 18, "middle", label) for x, label in x_marks.items()]
    legend = ""
    for number, (name, line) in enumerate(lines.items()):
        path = " ".join(f"{across(x)},{down(y)}" for x, y in line)
        dotted = line if len(line) <= MOST_DOTS else ()
        dots = "".join(f'<circle cx="{across(x)}" cy="{down(y)}" r="3"/>' for x, y in dotted)
        parts.append(f'<g class="line{number}"><polyline points="{path}"/>{dots}</g>')
        legend += f' <span class="line{number}">● {escape(name)}</span>'
    return (
        f"<section><p class=legend><b>{escape(title)}</b>{legend}</p>"
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(title)}">'
        f"{''.join(parts)}</svg></section>"
    )


def _marks(most: float, least_step: float = 0) -> dict[float, str]:
    """Round numbers from 0 to at least `most`."""
    most = most or 1
    power = 10.0 ** math.floor(math.log10(most / 5))
    step = max(least_step, next(power * times for times in (1, 2, 5, 10) if power * times * 5 >= most))
    return {step * n: f"{step * n:,.10g}" for n in range(math.ceil(most / step) + 1)}


def _text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'
