"""Writing a record in a format that can hold it."""

from collections.abc import Sequence
from typing import Final

from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Outcome
from parlour_kit.records import tags
from parlour_kit.records.formats import formats_of, name_tags, one_of
from parlour_kit.records.json_record import JSON, write_json
from parlour_kit.records.record import Record, Written, unsupported
from parlour_kit.records.replay import check_notes

_TERMINATIONS: Final = {
    "timeout": "time forfeit",
    "abandonment": "abandoned",
    "event_limit": "adjudication",
    "adjudication": "adjudication",
}


def write_record(
    record: Record,
    format: str | None = None,
    names: Sequence[str] = (),
    ending: Outcome | None = None,
) -> Written:
    """With no format, the game's own if it has one that can hold the record, or else JSON.

    `names` are by seat. `ending` is how a session ended, where the rules alone do not know.
    Files of one format may be joined end to end.
    """
    added = {tag: name for tag, name in zip(name_tags(record), names, strict=False) if name}
    if ending:
        added |= {"Result": tags.result(ending), "Termination": _TERMINATIONS.get(ending.reason, "normal")}
    record = record._replace(tags={**record.tags, **added})
    check_notes(record)
    outcome = ending or record.position.outcome
    formats = {each.id: each for each in formats_of(record.game) if each.write}
    if format and format not in formats:
        raise unsupported(f"{record.game.id} is written as {one_of(formats)}, not as {format.upper()}")
    chosen = formats[format or next(iter(formats))]
    assert chosen.write
    try:
        text = chosen.write(record, outcome)
    except Refusal as refusal:
        if format or refusal.reason is not Reason.UNSUPPORTED_FORMAT:
            raise
        chosen, text = JSON, write_json(record, outcome)
    return Written(text.encode("utf-8", "replace"), chosen.media_type, chosen.id)


def write_variation(record: Record, index: int, position: Position, moves: Sequence[str]) -> str:
    """Moves in place of the record's move `index`, for a note. Empty if no file of the game has any."""
    write = formats_of(record.game)[0].write_variation
    return write(record, index, position, moves) if write else ""
