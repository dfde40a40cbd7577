"""Which formats can hold which games."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.folder import part
from parlour_kit.engine.game import AnyGame
from parlour_kit.records.json_record import JSON
from parlour_kit.records.record import Format, Record


def formats_in(catalogue: Catalogue) -> dict[str, Format]:
    """Every format that can hold any of the games, by id."""
    return {format.id: format for game in catalogue for format in formats_of(game)}


def player_names(record: Record) -> list[str]:
    """By seat, and empty where the record does not say."""
    as_read = formats_of(record.game)[0].name_tags
    choices = zip_longest(name_tags(record), as_read, fillvalue="")
    return [record.tags.get(tag) or record.tags.get(other, "") for tag, other in choices]


def name_tags(record: Record) -> Sequence[str]:
    """Those that names are written in."""
    own = next(format for format in formats_of(record.game) if format.write)
    return own.name_tags or [f"Player {seat + 1}" for seat in range(record.setup.seat_count)]


def formats_of(game: AnyGame) -> Sequence[Format]:
    """The first that writes is the one that the game is written in, by default."""
    own = part(game, "formats")
    return (*own.FORMATS, JSON) if own else (JSON,)


def one_of(format_ids: Iterable[str]) -> str:
    return " or ".join(map(str.upper, format_ids))
