"""Game files: a JSON record for every game, and the formats that games bring with them."""

from parlour_kit.records.formats import formats_in, player_names
from parlour_kit.records.reading import read_records
from parlour_kit.records.record import Note, Record, Written
from parlour_kit.records.writing import write_record

__all__ = ["Note", "Record", "Written", "formats_in", "player_names", "read_records", "write_record"]
