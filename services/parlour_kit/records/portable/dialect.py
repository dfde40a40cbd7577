"""Where one game's portable notation differs from another's."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Final, NamedTuple

from parlour_kit.engine.position import Position

DASH: Final = "[-\u2010-\u2015\u2212]"
UNFINISHED: Final = "*"

RESULTS: Final = (
    {UNFINISHED: UNFINISHED}
    | dict.fromkeys(("1-0", "1:0"), "1-0")
    | dict.fromkeys(("0-1", "0:1"), "0-1")
    | dict.fromkeys(("1/2-1/2", "1/2:1/2", "1/2", "½-½", "½:½", "½", "0.5-0.5"), "1/2-1/2")
)


class Reading(NamedTuple):
    """How the rules would spell a move that was written with, say, `French letters`."""

    name: str = ""
    translate: Callable[[str], str] = str


class OtherRules(NamedTuple):
    """Options that files do not state. They are tried on a game that the usual ones make illegal."""

    options: Mapping[str, str]
    warning: str


class Dialect(NamedTuple):
    game_id: str
    move: str
    """A pattern for what looks like a move. It tells a game from a title, and the referee does the rest."""
    variants: tuple[str, ...]
    """The values of `variant_tag`, up to any comma, that mean our rules."""
    variant_tag: str = "Variant"
    name_tags: tuple[str, str] = ("White", "Black")
    """By seat."""
    results: Mapping[str, str] = RESULTS
    """Each way to end a game's moves, with its standard spelling."""
    fixed_tags: Mapping[str, str] = MappingProxyType({})
    first_wins_1_0: bool = True
    """Whether all programs agree which side `1-0` names, so that a result can be checked."""
    needs_options: Mapping[str, str] = MappingProxyType({})
    fen_counts_moves: bool = False
    """If not, move 1 begins with whoever moves first."""
    null_moves: Collection[str] = ("--",)
    """Ways to write a pass, which annotators put in and the rules do not allow."""
    other_readings: Callable[[Sequence[str]], Iterable[Reading]] = lambda moves: ()
    mend_move: Callable[[Position, str], tuple[str, str] | None] = lambda position, move: None
    """For a move that only a file may spell so: how the rules spell it, and a warning."""
    fen_changes: Callable[[str], Iterable[str]] = lambda fen: ()
    """A warning for each thing that reading a FEN assumes or drops."""
    stars_only_moves: bool = False
    """Whether a `*` on a move says that no other would do. If not, it is the result, written too close."""
    other_rules: Sequence[OtherRules] = ()
    other_game: Callable[[str, Sequence[str]], str] = lambda fen, moves: ""
    """The related game that an unplayable one looks like, if any."""
