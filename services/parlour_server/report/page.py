"""A review as a page, with a graph and boards."""

from base64 import b64encode
from collections.abc import Container, Sequence
from html import escape

from parlour.v1 import analysis_pb2 as api
from parlour_kit.engine import referee
from parlour_kit.engine.board import Effect
from parlour_kit.engine.position import Position
from parlour_kit.render import ImageFormat, View, render
from parlour_server.report.document import document, row
from parlour_server.report.findings import Entry, Findings, cube_in_words, evaluation_in_words
from parlour_server.report.graph import graph

_TAGS = ("Event", "Site", "Date", "EventDate", "Result")
_SCALE = "A loss is the fall in the mover's evaluation, which runs from -1 (lost) to 1 (won)."
_BACKGAMMON_SCALE = (
    "Loss and luck are in cubeful equity. PR is 500 times the mean loss of the decisions that were not "
    "obvious, or 750 times in a one-point match, so lower is better."
)


def as_html(findings: Findings, worst: int) -> str:
    record, mistakes = findings.record, findings.worst(worst)
    shown = {entry.move.index for entry in mistakes}
    has_luck = any(seat.HasField("luck") for seat in findings.summary.seats)
    facts = [record.tags[name] for name in _TAGS if record.tags.get(name, "").strip("?.* ")]
    heading, *seats = findings.seat_rows()
    parts = [f"<p class=note>{escape(' · '.join([*facts, findings.method]))}</p>"]
    if error := record.error:
        parts.append(f"<p class=warning>The review stops at line {error.line}: {escape(error.message)}</p>")
    parts += [
        f"<section><table class=figures>{row(heading, 'th')}{''.join(map(row, seats))}</table>",
        f"<p class=note>{_BACKGAMMON_SCALE if has_luck else _SCALE}</p></section>",
        f"<h2>How the game went</h2><section>{_legend(findings)}{graph(findings, shown)}</section>",
        "<h2>The worst mistakes</h2>" if mistakes else "",
        *(_mistake(findings, entry) for entry in mistakes),
        f"<h2>Every move</h2><section><table>{_every_move(findings, shown, has_luck)}</table></section>",
    ]
    return document(findings.title, parts)


def _legend(findings: Findings) -> str:
    names = findings.names[:1] if len(findings.names) == 2 else findings.names
    lines = [
        f"<span class=seat{seat}>━ Prospects of {escape(name)}</span>" for seat, name in enumerate(names)
    ]
    dots = [f"<span class={grade}>● {grade}</span>" for grade in ("inaccuracy", "mistake", "blunder")]
    return f"<p class=legend>{' '.join(lines + dots)}</p>"


def _mistake(findings: Findings, entry: Entry) -> str:
    move, position = entry.move, entry.position
    title = f"{findings.place(entry)}: {findings.names[move.seat]}"
    boards = [f"<figure>{_picture(findings, entry, position)}<figcaption>The position</figcaption></figure>"]
    boards += _choice(findings, entry, "Played", move.played), _choice(findings, entry, "Better", move.better)
    cube = f"<p>{cube_in_words(move.cube)}</p>" if move.HasField("cube") else ""
    return (
        f"<section id=boards-{move.index}><h3>{escape(title)} "
        f"<span class={entry.grade}>{entry.verdict}, losing {move.played.loss:.3f}</span></h3>"
        f"<div class=boards>{''.join(boards)}</div>{cube}"
        f"<p class=note><code>{escape(position.text)}</code></section>"
    )


def _choice(findings: Findings, entry: Entry, heading: str, move: api.AnalysedMove) -> str:
    """A move that shifts no piece needs no board of its own."""
    played = referee.play(entry.position, move.move)
    shifts = not entry.move.HasField("cube") and played.effects
    picture = _picture(findings, entry, played.after, played.effects) if shifts else ""
    notes = [evaluation_in_words(move)]
    if move.HasField("chances"):
        chances = move.chances
        notes.append(
            f"wins {chances.win:.1%} (gammon {chances.win_gammon:.1%}), "
            f"loses {chances.lose:.1%} (gammon {chances.lose_gammon:.1%})"
        )
    if move.depth and not move.exact:
        notes.append(f"depth {move.depth}")
    if len(move.line_labels) > 1:
        notes.append("then " + ", ".join(move.line_labels[1:9]))
    return (
        f"<figure>{picture}<figcaption>{heading}: <b>{escape(entry.written(move))}</b>"
        f"<br><span class=note>{escape(' · '.join(notes))}</span></figcaption></figure>"
    )


def _picture(findings: Findings, entry: Entry, position: Position, effects: Sequence[Effect] = ()) -> str:
    """As an image, so that one board's ids cannot clash with another's."""
    drawn = render(position, ImageFormat.SVG, View(entry.move.seat, last_move=effects, names=findings.names))
    source = f"data:{drawn.media_type};base64,{b64encode(drawn.content).decode()}"
    return f'<img src="{source}" alt="{escape(drawn.alt_text)}">'


def _every_move(findings: Findings, shown: Container[int], has_luck: bool) -> str:
    heading = ["When", "Player", "Played", "Evaluation", "Loss", "Better", *["Luck"] * has_luck, "Grade"]
    rows = [row(heading, "th")]
    for entry in findings.entries:
        move, is_beaten = entry.move, entry.move.HasField("better")
        if has_luck and move.move == "roll" and not is_beaten:
            continue  # Its play follows, with the dice.
        cells = [
            findings.place(entry),
            findings.names[move.seat],
            entry.written(move.played),
            evaluation_in_words(move.played),
            f"{move.played.loss:.3f}" if is_beaten else "",
            entry.written(move.better) if is_beaten else "",
            *["" if entry.luck is None else f"{entry.luck:+.3f}"] * has_luck,
        ]
        grade = f"<a href=#boards-{move.index}>{entry.grade}</a>" if move.index in shown else entry.grade
        rows.append(f"{row(cells)}<td id=move-{move.index} class={entry.grade}>{grade}</td>")
    return "\n".join(rows)
