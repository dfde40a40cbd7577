"""`parlour review`."""

import os
import sys
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import click

from parlour.v1.analysis_pb2 import ReviewedMove
from parlour_kit.bots.advice import LEVELS
from parlour_kit.bots.analysts import Effort
from parlour_kit.records import Record, write_record
from parlour_kit.records.replay import first_position
from parlour_server.cli.files import ENCODING, FILE, FORMAT, GAME, complaints, records_in
from parlour_server.report.annotated import ANNOTATED_FORMATS, annotated
from parlour_server.report.findings import Findings
from parlour_server.report.page import as_html
from parlour_server.report.text import as_lines
from parlour_server.rules.analysis import USUAL_LEVEL
from parlour_server.rules.review import Review, review_some
from parlour_server.server.flags import flags
from parlour_server.server.settings import Settings
from parlour_server.terminal import printable, warn


@click.command("review")
@click.argument("file", type=FILE)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="By default NAME.review.html. A name that ends in .pgn, .pdn or .json gets the annotated game.",
)
@click.option(
    "--record",
    "nth",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help="Which of the file's games or matches, as `parlour import` numbers them. By default the first.",
)
@click.option(
    "--level",
    type=click.IntRange(LEVELS[0], LEVELS[-1]),
    default=USUAL_LEVEL,
    show_default=True,
    help="How hard to look at each decision.",
)
@click.option("--worst", type=click.IntRange(0, 200), default=10, show_default=True, help="Mistakes to show.")
@flags(Settings, ["chess_engine"])
@ENCODING
@GAME
@FORMAT
def review_command(
    file: str, output: Path | None, nth: int | None, level: int, worst: int, chess_engine: str, **reading: Any
) -> None:
    """Judge every move of a game, print the worst mistakes, and write a report with boards and a graph.

    Reads what `parlour import` reads; - is standard input. It needs no server. A game with an illegal
    move is reviewed up to that move, and the command then exits with 1.
    """
    output = output or Path(f"{'game' if file == '-' else Path(file).stem}.review.html")
    if file != "-" and output.exists() and output.samefile(file):
        raise click.UsageError("the output is the file being read; name another")
    if not output.exists() and not os.access(output.parent, os.W_OK):
        raise click.ClickException(f"cannot write {output}: its folder is missing or closed to you")
    record = _choose(file, nth, reading)
    extension = output.suffix[1:].lower()
    if is_annotated := extension in ANNOTATED_FORMATS:
        write_record(record, extension)  # A format that cannot hold the game is refused before the long wait.
    program = Settings(chess_engine=chess_engine).programs().get(record.game.id, "")
    review = Review(first_position(record), record.moves, Effort(level, program))
    findings = Findings(record, _with_progress(review, len(record.moves)), review.summary)
    for line in as_lines(findings, worst):
        click.echo(printable(line))
    if is_annotated:
        output.write_bytes(write_record(annotated(findings), extension).content)
    else:
        output.write_text(as_html(findings, worst), encoding="utf-8", errors="replace")
    click.echo(f"\nThe report is in {printable(str(output))}")
    if record.error:
        raise SystemExit(1)


def _choose(file: str, number: int | None, reading: Mapping[str, Any]) -> Record:
    records = (record for record, _ in records_in(file, **reading))
    record = next(islice(records, (number or 1) - 1, None), None)
    if record is None:
        raise click.ClickException(f"{file} has no record {number}; `parlour import` lists what it has")
    if number is None and next(records, None):
        warn(f"{file} holds more than one record. This is the first; --record chooses another.")
    for complaint in complaints(file, record):
        warn(complaint)
    if not record.moves:
        raise click.ClickException("the record has no moves to review")
    return record


def _with_progress(review: Review, move_count: int) -> Sequence[ReviewedMove]:
    moves: list[ReviewedMove] = []
    is_hidden = not sys.stderr.isatty()
    with click.progressbar(length=move_count, label="Reviewing", file=sys.stderr, hidden=is_hidden) as bar:
        while not review.is_done:
            moves += review.add(review_some(*review.next_job()))
            bar.update(review.index - bar.pos)
    return moves
