"""A report as one HTML page that loads nothing else and runs no script."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">"""


def document(title: str, parts: Iterable[str]) -> str:
    style = files(__package__).joinpath("style.css").read_text(encoding="utf-8")
    head = [_HEAD, f"<title>{escape(title)}</title>", f"<style>{style}</style>", f"<h1>{escape(title)}</h1>"]
    return "\n".join([*head, *parts, ""])


def row(cells: Iterable[str], kind: str = "td") -> str:
    return "<tr>" + "".join(f"<{kind}>{escape(cell)}</{kind}>" for cell in cells)
