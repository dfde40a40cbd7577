"""The letters that other languages have for the pieces."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

ENGLISH: Final = "KQRBN"
LETTERS: Final[dict[str, Sequence[str]]] = {
    "German, Scandinavian or Croatian": "KDTLS",
    "French": "RDTFC",
    "Spanish or Italian": "RDTAC",
    "Portuguese": "RDTBC",
    "Romanian": "RDTNC",
    "Dutch": "KDTLP",
    "Finnish": "KDTLR",
    "Icelandic": "KDHBR",
    "Czech": "KDVSJ",
    "Polish": "KHWGS",
    "Hungarian": "KVBFH",
    "Turkish": "ŞVKFA",
    "Russian": ("\u041a\u0440", "\u0424", "\u041b", "\u0421", "\u041a"),
}
"""For the king, queen, rook, bishop and knight."""

LETTER: Final = "(?:\u041a\u0440|[A-ZŞ\u0410-\u042f])"
# The square is in lower case, which tells a piece's letter from a file in a move that is all capitals.
_PIECE: Final = re.compile(rf"^{LETTER}(?=[a-h]?[1-8]?[-x:\u00d7]?[a-h][1-8])|(?<=[18=(/]){LETTER}(?=\)?$)")


def translations(moves: Sequence[str]) -> Iterator[tuple[str, Callable[[str], str]]]:
    """Each language that has all of the moves' letters, with a way into English. None if English has them."""
    used = {letter for move in moves for letter in _PIECE.findall(move)}
    if used <= set(ENGLISH):
        return
    for language, letters in LETTERS.items():
        if used <= set(letters):
            yield language, partial(_translated, dict(zip(letters, ENGLISH, strict=True)))


def meanings(letter: str) -> set[str]:
    """The pieces, by their English letters, that a capital letter stands for in any other language."""
    return {ENGLISH[letters.index(letter)] for letters in LETTERS.values() if letter in tuple(letters)}


def _translated(english: dict[str, str], move: str) -> str:
    return _PIECE.sub(lambda letter: english.get(letter[0], letter[0]), move)
