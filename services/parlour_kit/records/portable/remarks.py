"""Between the comments, symbols and variations of PGN or PDN and a record's notes."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Final

from parlour_kit.engine import referee
from parlour_kit.engine.errors import Refusal, quoted
from parlour_kit.engine.position import Position
from parlour_kit.records.portable.dialect import Dialect
from parlour_kit.records.portable.tokens import REMARKS, Kind, Token, Tokenizer
from parlour_kit.records.record import Note, invalid

_CONTROL: Final = re.compile("[\0-\x08\x0b-\x1f\ufeff]")
_BEFORE_A_TAG: Final = re.compile(r"(?<!\s)\s++(?=\[(?!%))")
_BRACES: Final = str.maketrans("{}", "()")


def note_of(
    after: int,
    remarks: Sequence[Token],
    before: Position | None = None,
    translate: Callable[[str], str] = str,
) -> Note:
    """The remarks on a move that was made in the position `before`."""
    comments, symbols, variations = ([each for each in remarks if each.kind is kind] for kind in REMARKS)
    lines = [" ".join(_words(_respelt(each.inner, before, translate))) for each in variations]
    return Note(after, " ".join([each.text for each in comments]), [each.number for each in symbols], lines)


def as_comment(remarks: Sequence[Token]) -> Token:
    """For remarks on something that is no move, and so can have no variations."""
    words = [token.text if token.kind is Kind.COMMENT else " ".join(_words([token])) for token in remarks]
    return Token(Kind.COMMENT, remarks[0].line, " ".join(words).translate(_BRACES))


def words_of(dialect: Dialect, note: Note) -> list[str]:
    """A line may break between any two. A variation is read again, so that it cannot end the game."""
    words = [f"${symbol}" for symbol in note.symbols]
    if note.comment.strip():
        words.append(_braced(note.comment))
    for variation in note.variations:
        read = Tokenizer(dialect).tokens(f"({variation}\n)".split("\n"), in_game=True)
        tokens = [token for token in read if token.kind is not Kind.BLANK_LINE]
        if [token.kind for token in tokens] != [Kind.VARIATION]:
            why = next((token.detail for token in tokens if token.kind is Kind.ERROR), "it is not one line")
            raise invalid(f"the variation {quoted(variation)} cannot be written: {why}")
        words += _words(tokens)
    return words


def _respelt(
    tokens: Sequence[Token], position: Position | None, translate: Callable[[str], str]
) -> list[Token]:
    """A variation's moves as the rules write them. From one that cannot be played on, they are as written."""
    respelt, before = [], None
    for token in tokens:
        if token.kind is Kind.VARIATION:
            token = token._replace(inner=_respelt(token.inner, before, translate))
        elif token.kind is Kind.MOVE:
            before, position = position, None
            if before:
                with suppress(Refusal):
                    played = referee.play(before, translate(token.detail))
                    token, position = token._replace(text=played.label), played.after
        respelt.append(token)
    return respelt


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        if token.kind is Kind.VARIATION:
            words = list(_words(token.inner))
            words[0] = "(" + words[0]
            words[-1] += ")"
            yield from words
        elif token.kind is Kind.COMMENT:
            yield _braced(token.text)
        else:
            yield f"${token.number}" if token.kind is Kind.SYMBOL else token.text


def _braced(comment: str) -> str:
    """It keeps its own line breaks. But a brace would end it, and so may a line that looks like a tag."""
    text = _CONTROL.sub(" ", comment.translate(_BRACES) if "}" in comment else comment)
    return "{" + _BEFORE_A_TAG.sub(" ", text.strip()) + "}"
