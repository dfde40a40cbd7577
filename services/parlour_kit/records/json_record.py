"""Parlour's own record, for every game: a JSON object. docs/records.md defines it."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Final

import orjson

from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason, Refusal, quoted
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.turn import Outcome
from parlour_kit.records.record import Format, Note, Record, invalid, unsupported
from parlour_kit.records.replay import Replay, check_tags, played_moves

VERSION: Final = 1
MAX_RECORD_LENGTH: Final = 4 << 20
MAX_NESTING: Final = 8

_FIELDS: Final[dict[str, tuple[type, str]]] = {
    "parlour_record": (int, "a whole number"),
    "game": (str, "a string"),
    "seat_count": (int, "a whole number"),
    "options": (dict, "an object of strings"),
    "start_text": (str, "a string"),
    "tags": (dict, "an object of strings"),
    "moves": (list, "an array of strings"),
    "notes": (list, "an array of objects"),
}
_NOTE_FIELDS: Final[dict[str, tuple[type, str]]] = {
    "after": (int, "a whole number"),
    "comment": (str, "a string"),
    "symbols": (list, "an array of whole numbers"),
    "variations": (list, "an array of strings"),
}
_ITEMS: Final = {"notes": dict, "symbols": int}
"""What a field holds, if not strings."""
_RESULTS: Final = ("outcome", "text", "state", "warnings")
"""Fields that `parlour import --json` prints for other readers, and that are not read."""
_STRING: Final = r'"(?:[^"\\]++|\\.)*+"?'
_TOKEN: Final = re.compile(rf"{_STRING}(?P<key>\s*+:)?|[{{}}\[\]]")
_GAME: Final = re.compile(r'"game"\s*+:\s*+"([a-z-]++)"')
_SIGNATURE: Final = re.compile(r'^[ \t\[]*+\{\s*+"\w++"\s*+:', re.MULTILINE)
_MOVES: Final = re.compile(r'"moves"\s*+:\s*+\[')


def write_json(record: Record, outcome: Outcome | None) -> str:
    """One line, so that records joined end to end are JSON Lines."""
    check_tags(record.tags)
    moves = [played.spelling for played in played_moves(record)]
    fields = {"parlour_record": VERSION, **fields_of(record._replace(moves=moves), outcome)}
    text = json.dumps(fields, ensure_ascii=False)
    if len(text) > MAX_RECORD_LENGTH:
        raise Refusal(Reason.TOO_LARGE, "the record is too long for JSON: give shorter tags and notes")
    return text + "\n"


def fields_of(record: Record, outcome: Outcome | None) -> dict[str, Any]:
    """Whatever is empty in the notes is left out."""
    notes = [
        {name: value for name, value in note._asdict().items() if value or name == "after"}
        for note in record.notes
    ]
    return {
        "game": record.game.id,
        "seat_count": record.setup.seat_count,
        "options": dict(record.setup.options),
        "start_text": record.start_text,
        "tags": dict(record.tags),
        "moves": list(record.moves),
        **({"notes": notes} if notes else {}),
        "outcome": outcome._asdict() if outcome else None,
    }


def read_json(catalogue: Catalogue, wanted: AnyGame | None, lines: Iterable[str]) -> Iterator[Record]:
    games = {game.id: game for game in catalogue}
    game = wanted
    for line, text, fault in _objects(lines):
        # A record too broken to name its game is reported under the game of the one before.
        named = _GAME.search(text)
        game = wanted or games.get(named[1] if named else "", game)
        try:
            if fault:
                raise invalid(fault)
            fields = _checked(orjson.loads(text))
            if wanted and fields.get("game", wanted.id) != wanted.id:
                raise invalid(f"the record is of {quoted(fields['game'])}, not of {wanted.id}")
            stated = catalogue[fields["game"]] if "game" in fields else wanted
            if stated is None:
                raise invalid("the record does not name its game")
        except orjson.JSONDecodeError as error:
            yield _unreadable(game, line + error.lineno - 1, invalid(f"the JSON is broken: {error.msg}"))
        except Refusal as refusal:
            yield _unreadable(game, line, refusal)
        else:
            game = stated
            yield _replayed(stated, fields, line, text)


def _objects(lines: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    """The first line, text and fault of each outermost object, in an array or one after another."""
    first = depth = size = 0
    parts: list[str] = []
    fault = ""
    for number, line in enumerate(lines, 1):
        if first and line.startswith("{") and not (parts and parts[-1].rstrip().endswith(":")):
            yield first, "\n".join(parts), fault or "the record is cut short"
            first = depth = 0
        begin = 0
        for token in _TOKEN.finditer(line):
            sign = token[0]
            if not first and (sign == "{" or token["key"]):
                first, depth, size, parts, begin = number, 1, 0, [], token.start()
                fault = "the record has no opening brace" if token["key"] else ""
            elif first and sign in ("{", "["):
                depth += 1
                fault = f"a record nests at most {MAX_NESTING} deep" if depth > MAX_NESTING else fault
            elif first and sign in ("}", "]"):
                depth -= 1
                if not depth:
                    yield first, "\n".join([*parts, line[begin : token.end()]]), fault
                    first = 0
        if first:
            size += len(line) - begin + 1
            if size > MAX_RECORD_LENGTH:
                fault = f"a record has at most {MAX_RECORD_LENGTH} characters"
            else:
                parts.append(line[begin:])
    if first:
        yield first, "\n".join(parts), fault or "the record is cut short"


def _checked(fields: dict[str, Any]) -> dict[str, Any]:
    fields = {
        name: _without_nulls(value) for name, value in _without_nulls(fields).items() if name not in _RESULTS
    }
    if isinstance(version := fields.get("parlour_record"), int) and version != VERSION:
        raise unsupported(f"only version {VERSION} of parlour_record can be read")
    if "error" in fields:
        raise invalid("the record stops at an error; remove its error field to use the moves before that")
    _check_fields("record", fields, _FIELDS)
    fields["notes"] = [_without_nulls(note) for note in fields.get("notes", ())]
    for note in fields["notes"]:
        _check_fields("note", note, _NOTE_FIELDS)
    return fields


def _check_fields(what: str, fields: dict[str, Any], known: dict[str, tuple[type, str]]) -> None:
    for name, value in fields.items():
        if name not in known:
            raise invalid(f"a {what} has no field {quoted(name)}; it has {', '.join(known)}")
        kind, description = known[name]
        inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if type(value) is not kind or not all(type(item) is _ITEMS.get(name, str) for item in inside):
            raise invalid(f"a {what}'s {name} is {description}")


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: item for name, item in value.items() if item is not None}
    return value


def _unreadable(game: AnyGame | None, line: int, refusal: Refusal) -> Record:
    if game is None:
        raise invalid(f"line {line}: {refusal.message}")
    replay = Replay(game)
    replay.fail(line, "", refusal)
    return replay.record()


def _replayed(game: AnyGame, fields: dict[str, Any], line: int, text: str) -> Record:
    replay = Replay(game)
    for name, value in fields.get("tags", {}).items():
        replay.tag(line, name, value)
    replay.start(line, fields.get("options", {}), fields.get("start_text", ""), fields.get("seat_count", 0))
    if replay.error is None:
        for move in fields.get("moves", ()):
            replay.play(line, move)
        if replay.error:
            replay.error = replay.error._replace(line=line + _lines_before(text, len(replay.moves)))
    for note in fields["notes"]:
        replay.annotate(line, Note(**{"after": 0} | note))
    return replay.record()


def _lines_before(text: str, index: int) -> int:
    """How far down a record's text one of its moves is."""
    moves = _MOVES.search(text)
    move = next(islice(_TOKEN.finditer(text, moves.end()), index, None), None) if moves else None
    return text.count("\n", 0, move.start()) if move else 0


JSON: Final = Format("json", None, "application/json", _SIGNATURE, read_json, write_json)
