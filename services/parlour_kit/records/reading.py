"""Reading a file: unpacking it, telling its format, and having that format read its records."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import BinaryIO, Final

from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason, Refusal, quoted
from parlour_kit.engine.game import AnyGame
from parlour_kit.records.formats import formats_in, formats_of, one_of
from parlour_kit.records.lines import Lines
from parlour_kit.records.record import Format, NoGame, Record, RecordWarning, unsupported
from parlour_kit.records.replay import MAX_WARNINGS
from parlour_kit.records.unpacking import files_in

_HEAD_LENGTH: Final = 1 << 16


def read_records(
    catalogue: Catalogue,
    stream: BinaryIO,
    game_id: str | None = None,
    format: str | None = None,
    encoding: str = "",
    most_unpacked: int | None = None,
) -> Iterator[Record]:
    """Each record of a file, packed or not, as it is read. One that has an `error` spoils no other.

    Raises a refusal, while iterating, if the file as a whole is unreadable or holds no game.
    """
    game = catalogue[game_id] if game_id else None
    formats = formats_in(catalogue)
    if format and format not in formats:
        raise unsupported(f"no game here has the format {quoted(format)}; the formats are {one_of(formats)}")
    read = partial(_read_file, catalogue, game, formats.get(format or ""), encoding)
    files = files_in(stream, most_unpacked)
    name, blocks = next(files, ("", iter(())))
    yield from _read_archive(read, chain([(name, blocks)], files)) if name else read(blocks)


def _read_file(
    catalogue: Catalogue, game: AnyGame | None, format: Format | None, encoding: str, blocks: Iterator[bytes]
) -> Iterator[Record]:
    warnings: list[RecordWarning] = []
    lines = iter(Lines(blocks, encoding, warnings.append))
    head: list[str] = []
    length = 0
    while length < _HEAD_LENGTH and (line := next(lines, None)) is not None:
        head.append(line)
        length += len(line) + 1
    format = format or _recognise(formats_in(catalogue), "\n".join(head)[:_HEAD_LENGTH], game)
    if game and format.game_id not in (None, game.id):
        why = f"a {format.id.upper()} file holds {format.game_id}, not {game.id}"
        raise NoGame(Reason.UNSUPPORTED_FORMAT, why)
    reached = 0

    def counted() -> Iterator[str]:
        nonlocal reached
        for line in chain(head, lines):
            reached += 1
            yield line

    record = None
    for record in format.read(catalogue, game, counted()):
        due = [warning for warning in warnings if warning.line <= reached]
        del warnings[: len(due)]
        yield _warned(record, sorted([*due, *record.warnings], key=lambda warning: warning.line))
    if record is None:
        raise _no_game(f"the file holds no game in {format.id.upper()} format")


def _read_archive(
    read: Callable[[Iterator[bytes]], Iterator[Record]], files: Iterable[tuple[str, Iterator[bytes]]]
) -> Iterator[Record]:
    """Messages name their file. The last record is held back, to say which files were passed over."""
    last, passed_over = None, list[RecordWarning]()
    try:
        for name, blocks in files:
            place = f"in {quoted(name)}, "
            try:
                for record in read(blocks):
                    yield from [last] if last else []
                    last = _placed(record, place)
            except NoGame as refusal:
                passed_over.append(RecordWarning(1, "", f"{quoted(name)} is passed over: {refusal}"))
    except Refusal:
        yield from [last] if last else []
        raise
    if last is None:
        raise _no_game(f"the archive holds no game; {passed_over[0].message}")
    yield _warned(last, [*last.warnings, *passed_over])


def _placed(record: Record, place: str) -> Record:
    error = record.error and record.error._replace(message=place + record.error.message)
    warnings = [warning._replace(message=place + warning.message) for warning in record.warnings]
    return record._replace(error=error, warnings=warnings)


def _warned(record: Record, warnings: Sequence[RecordWarning]) -> Record:
    return record._replace(warnings=warnings[:MAX_WARNINGS])


def _no_game(message: str) -> Refusal:
    return NoGame(Reason.INVALID_RECORD, message)


def _recognise(formats: Mapping[str, Format], head: str, game: AnyGame | None) -> Format:
    """The format whose signature comes first, though one that could hold the game is preferred."""
    spans = {id: match.span() for id, format in formats.items() if (match := format.signature.search(head))}
    found = [formats[id] for id in sorted(spans, key=spans.__getitem__)]
    fitting = [format for format in found if game and format.game_id in (None, game.id)]
    if found:
        return (fitting or found)[0]
    if "\0" in head:
        raise _no_game("the file is not text")
    if game:
        return formats_of(game)[0]
    if not head.strip():
        raise _no_game("the file is empty")
    for format in formats.values():
        if format.last_resort and format.last_resort in head:
            return format
    raise _no_game(f"the file does not look like {one_of(formats)}; name its game or format")
