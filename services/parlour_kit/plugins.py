"""Loading games from the `parlour.games` entry points, which the twelve and any plug-in share."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from parlour_kit.engine import referee
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason, Refusal, quoted
from parlour_kit.engine.folder import rules_text
from parlour_kit.engine.game import AnyGame, Game
from parlour_kit.engine.position import Position

GROUP = "parlour.games"

# An id goes into URLs, store keys, metric labels and pictures, and an option into every state.
_ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
_OPTION_WORD = re.compile(r"[a-z0-9_.-]{1,40}")


class PluginError(Exception):
    """A game cannot be loaded. The message names it and its package."""


def load_catalogue(only: Collection[str] = ()) -> Catalogue:
    """Every installed game in order of id, or `only` these. Those left out are not even imported."""
    entries = sorted(entry_points(group=GROUP), key=lambda entry: entry.name)
    installed = dict.fromkeys(entry.name for entry in entries)
    if not installed:
        raise PluginError(f"no package has a {GROUP} entry point, not even parlour: install it again")
    for game_id in only:
        if game_id not in installed:
            raise PluginError(f"no game {quoted(game_id)} is installed; the games are {', '.join(installed)}")
    chosen: dict[str, EntryPoint] = {}
    for entry in entries:
        if (entry.name in only or not only) and (first := chosen.setdefault(entry.name, entry)) is not entry:
            packages = " and ".join(sorted(map(_package, (first, entry))))
            raise PluginError(f"{packages} both have a game {quoted(entry.name)}: uninstall one")
    return Catalogue(map(_load, chosen.values()))


def start(game: str, *, seats: int = 0, options: Mapping[str, Any] | None = None, text: str = "") -> Position:
    """The first position of an installed game, or the one that `text` shows in the game's notation."""
    written = {name: str(value) for name, value in (options or {}).items()}
    return referee.start(_installed(game), seats, written, text)


def load(game: str, state: str) -> Position:
    """The position whose `state` this is."""
    return referee.load(_installed(game), state)


@cache
def _installed(game_id: str) -> AnyGame:
    if game_id not in (names := entry_points(group=GROUP).names):
        message = f"there is no game {quoted(game_id)}; the games are {', '.join(sorted(names))}"
        raise Refusal(Reason.UNKNOWN_GAME, message)
    return load_catalogue([game_id])[game_id]


def _package(entry: EntryPoint) -> str:
    return f"{entry.dist.name} {entry.dist.version}" if entry.dist else entry.module


def _load(entry: EntryPoint) -> AnyGame:
    try:
        kind = entry.load()
        if not (isinstance(kind, type) and issubclass(kind, Game)):
            raise PluginError("it is not a subclass of parlour_kit.Game")
        game: AnyGame = kind()
        _check(game, entry.name)
    except (Exception, SystemExit) as error:
        why = str(error) if isinstance(error, PluginError) else f"{type(error).__name__}: {error}"
        named = f"the game {quoted(entry.name)} of {_package(entry)} ({entry.value})"
        raise PluginError(f"{named} cannot be loaded: {' '.join(why.split())}") from error
    return game


def _check(game: AnyGame, registered_as: str) -> None:
    """What the first call about a game would trip on. `parlour check` goes much further."""
    for member in ("id", "name", "summary"):
        if not isinstance(getattr(game, member, None), str):
            raise PluginError(f"it has no `{member}`")
    if game.id != registered_as:
        raise PluginError(f"its id is {quoted(game.id)}, which is not the name of its entry point")
    if not _ID.fullmatch(game.id):
        raise PluginError("an id is up to 40 of a-z, 0-9 and -, beginning with a letter")
    for option in game.options:
        if not all(map(_OPTION_WORD.fullmatch, (option.name, *option.choices))):
            raise PluginError(f"option {quoted(option.name)} and its choices must be of a-z 0-9 _ . -")
        option.read(option.default)
    if not game.folder:
        raise PluginError("it must be in a package, with its rules.md")
    rules_text(game)
    first = referee.load(game, referee.start(game).state)
    if len(first.board.cells) != len(game.layout.spaces):
        raise PluginError("its board must have one cell for each space of its layout")
