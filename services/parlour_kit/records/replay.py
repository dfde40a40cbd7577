"""Playing a record's moves through the referee, as it is read or before it is written."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from parlour_kit.engine import referee
from parlour_kit.engine.errors import Refusal, quoted
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Played, Position
from parlour_kit.records.record import Note, Record, RecordError, RecordWarning, invalid

MAX_MOVES: Final = 100_000
MAX_TAGS: Final = 256
MAX_TAG_LENGTH: Final = 16_384
"""A tag's name and value together."""
MAX_WARNINGS: Final = 100
MAX_NOTES_LENGTH: Final = 1_000_000
"""A record's comments, symbols and variations together."""
MAX_SYMBOL: Final = 255

_SHOWN: Final = 60


class Replay:
    """A record being read. Its first error is kept, and no move after that is played."""

    def __init__(self, game: AnyGame, position: Position | None = None) -> None:
        self.game = game
        self.tags: dict[str, str] = {}
        self.moves: list[str] = []
        self.position = position or referee.start(game)
        self.error: RecordError | None = None
        self.warnings: list[RecordWarning] = []
        self._start_text = ""
        self._notes: list[Note] = []
        self._notes_length = 0

    def tag(self, line: int, name: str, value: str) -> None:
        if fault := _tag_fault(name, value, len(self.tags) + (name not in self.tags)):
            self.fail(line, "", fault)
        else:
            self.tags[name] = value

    def start(self, line: int, options: Mapping[str, str], text: str = "", seat_count: int = 0) -> None:
        try:
            position = referee.start(self.game, seat_count, options, text)
        except Refusal as refusal:
            self.fail(line, "", refusal)
        else:
            is_usual = not text or position.inner == self.game.start(position.setup)
            self.position, self._start_text = position, "" if is_usual else position.text

    def play(self, line: int, move: str, written: str = "") -> None:
        """`written` is how the file has the move, if that is not `move`."""
        if self.error:
            return
        try:
            if len(self.moves) == MAX_MOVES:
                raise invalid(f"a record has at most {MAX_MOVES} moves")
            played = referee.play(self.position, move)
        except Refusal as refusal:
            self.fail(line, written or move, refusal)
        else:
            self.moves.append(played.spelling)
            self.position = played.after

    def annotate(self, line: int, note: Note) -> None:
        """Add to what is written after a move that has been played."""
        if self.error or not any(note[1:]):
            return
        self._notes_length += len(note.comment) + len(note.symbols) + sum(map(len, note.variations))
        if self._notes_length > MAX_NOTES_LENGTH:
            self.fail(line, "", long_notes())
        elif not 0 <= note.after <= len(self.moves):
            why = f"a note is after move {note.after}, but the record has {len(self.moves)}"
            self.fail(line, "", invalid(why))
        elif not all(0 <= symbol <= MAX_SYMBOL for symbol in note.symbols):
            self.fail(line, "", invalid(f"an annotation's number is from 0 to {MAX_SYMBOL}"))
        else:
            self._notes.append(note)

    def extend(self, line: int, sequel: "Replay") -> None:
        """Take on what was read by a replay that began where this one stands."""
        for warning in sequel.warnings:
            self.warn(*warning)
        if self.error is None:
            before = len(self.moves)
            self.moves += sequel.moves
            self.position = sequel.position
            for note in sequel._notes:
                self.annotate(line, note._replace(after=before + note.after))
            self.error = self.error or sequel.error

    def fail(self, line: int, move: str, refusal: Refusal) -> None:
        if self.error is None:
            self.error = RecordError(line, _shown(move), refusal.reason, refusal.message)

    def warn(self, line: int, move: str, message: str) -> None:
        """Say how the record was bent. Nothing after an error is read, so nothing there is bent."""
        if self.error is None and len(self.warnings) < MAX_WARNINGS:
            self.warnings.append(RecordWarning(line, _shown(move), message))

    def record(self) -> Record:
        position = self.position
        return Record(
            self.game,
            position.setup,
            self._start_text,
            self.tags,
            self.moves,
            position,
            self.error,
            self.warnings,
            merged(self._notes),
        )


def merged(notes: Iterable[Note]) -> list[Note]:
    """In order, with those of one move made into one."""
    by_move: dict[int, list[Note]] = {}
    for note in notes:
        by_move.setdefault(note.after, []).append(note)
    return [
        Note(
            after,
            " ".join([note.comment for note in group if note.comment]),
            tuple([symbol for note in group for symbol in note.symbols]),
            tuple([variation for note in group for variation in note.variations]),
        )
        for after, group in sorted(by_move.items())
    ]


def check_tags(tags: Mapping[str, str]) -> None:
    """Refuse to write what could not be read back."""
    for name, value in tags.items():
        if fault := _tag_fault(name, value, len(tags)):
            raise fault


def check_notes(record: Record) -> None:
    """Refuse to write what could not be read back."""
    replay = Replay(record.game, record.position)
    replay.moves = list(record.moves)
    for note in record.notes:
        replay.annotate(0, note)
    if replay.error:
        raise invalid(replay.error.message)


def first_position(record: Record) -> Position:
    return referee.start(record.game, record.setup.seat_count, record.setup.options, record.start_text)


def played_moves(record: Record) -> Iterator[Played]:
    position = first_position(record)
    for number, move in enumerate(record.moves, 1):
        try:
            played = referee.play(position, move)
        except Refusal as refusal:
            raise invalid(f"move {number}, {quoted(move)}, cannot be played: {refusal.message}") from None
        position = played.after
        yield played


def long_notes() -> Refusal:
    return invalid(f"a record's comments and variations have at most {MAX_NOTES_LENGTH:,} characters")


def _shown(move: str) -> str:
    return move if len(move) <= _SHOWN else move[:_SHOWN] + "..."


def _tag_fault(name: str, value: str, tag_count: int) -> Refusal | None:
    if len(name) + len(value) > MAX_TAG_LENGTH:
        return invalid(f"the tag {quoted(name)} is longer than {MAX_TAG_LENGTH} characters")
    return invalid(f"a record has at most {MAX_TAGS} tags") if tag_count > MAX_TAGS else None
