"""A game's folder. Its parts beside the rules are found by name, and loaded only when first used."""

import re
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from types import ModuleType

from parlour_kit.engine.game import AnyGame

_REFERENCE = re.compile(r"^## (?:Options|Notation)\s*$", re.MULTILINE)


def rules_text(game: AnyGame) -> str:
    """The rules, options and notation in Markdown, as GetGame serves them."""
    return files(game.folder).joinpath("rules.md").read_text(encoding="utf-8")


def how_to_play(game: AnyGame) -> str:
    """The rules for players: all that comes before the first heading that is for developers."""
    return _REFERENCE.split(rules_text(game))[0].strip() + "\n"


@cache
def part(game: AnyGame, name: str) -> ModuleType | None:
    """The game's module of this name, such as `opponent`, `drawing` or `formats`, if it has one."""
    module = f"{game.folder}.{name}"
    # Asking first keeps a failed import inside the module from looking like a module that is not there.
    return import_module(module) if find_spec(module) else None
