"""Showing text in a terminal, other people's included."""

import re

import click

# Control characters, line breaks, marks that reorder text, and halves of characters that cannot be written.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, with an escape such as `\\x1b` in place of whatever could steer the terminal."""
    return _UNSAFE.sub(lambda unsafe: ascii(unsafe[0])[1:-1], text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def warn(message: str) -> None:
    click.echo(printable(message), err=True)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
