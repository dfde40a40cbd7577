"""How moves are made by hand, told ahead of time so that a board needs neither rules nor a round trip."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from parlour_kit.engine.board import Effect, changes
from parlour_kit.engine.folder import part
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Position
from parlour_kit.engine.steps import Pick
from parlour_kit.engine.turn import Decision

MOST_FORESEEN = 40
"""With more moves than this, playing each to learn its effects would take too long, so they are guessed."""


class Gesture(NamedTuple):
    """A piece carried from `source` to `target`, a click on `target`, or a `button`. See scene.proto."""

    source: str = ""
    target: str = ""
    effects: tuple[Effect, ...] = ()
    die: int = 0
    button: str = ""
    label: str = ""
    piece: str = ""
    throws: bool = False
    costly: bool = False
    grave: bool = False


class Fork(NamedTuple):
    """A point in the making of a move. Forks with one `key` are the same, however they were reached."""

    key: Hashable = ()
    picks: tuple[str, ...] = ()
    move: str = ""
    """The move that is made by stopping here, if one may."""


Way = tuple[Gesture, Fork | str]
"""A gesture, with the fork that it leads to or the move that it completes."""

_Routes = list[tuple[str, Sequence[Pick]]]


class Hands:
    """The gestures that follow from a game's routes. Its `hands` module may give a subclass as HANDS."""

    confirms = False
    """Whether a move that was made on the board waits to be confirmed."""
    premoves = False
    """Whether a piece may be carried before its player's turn."""
    costly: frozenset[str] = frozenset()
    """The buttons that change the stakes."""
    grave: frozenset[str] = frozenset()
    """The buttons that end a game, and so are confirmed."""

    def __init__(self, position: Position, decision: Decision[Any]) -> None:
        self.game = position.game
        self.state = position.inner
        self.decision = decision
        self._routes: dict[tuple[str, ...], _Routes] = {}

    def ways(self, fork: Fork) -> Iterable[Way]:
        """All that can be done at `Fork()`, or at a fork which this has given."""
        picks, cells = fork.picks, self._cells(fork.picks)
        for pick, routes in self._branches(picks).items():
            longer = (*picks, pick.id)
            if pick.label:
                yield self._way(self.button(pick), cells, longer, routes)
            elif self._only_lifts(cells, longer, routes):
                for target, onward in self._branches(longer).items():
                    yield self._way(Gesture(pick.id, target.id), cells, (*longer, target.id), onward)
            else:
                click, end = self._way(Gesture("", pick.id), cells, longer, routes)
                goes_on = picks and any(effect[1:3] == (picks[-1], pick.id) for effect in click.effects)
                yield click._replace(source=picks[-1]) if goes_on else click, end

    def button(self, pick: Pick) -> Gesture:
        costly, grave = pick.id in self.costly, pick.id in self.grave
        return Gesture(button=pick.id, label=pick.label, throws=pick.id == "roll", costly=costly, grave=grave)

    def effects(self, move: Any) -> Sequence[Effect]:
        """What the player is shown at once, for a move of one gesture."""
        return self.game.effects(self.state, move, self.game.apply(self.state, move))

    def _branches(self, picks: tuple[str, ...]) -> dict[Pick, _Routes]:
        if not picks:
            moves = self.decision.moves.items()
            self._routes[()] = [(spelling, self.game.route(self.state, move)) for spelling, move in moves]
        branches: dict[Pick, _Routes] = {}
        for route in self._routes[picks]:
            branches.setdefault(route[1][len(picks)], []).append(route)
        self._routes.update({(*picks, pick.id): routes for pick, routes in branches.items()})
        return branches

    def _only_lifts(self, cells: dict[str, str], picks: tuple[str, ...], routes: _Routes) -> bool:
        """Whether the last pick does nothing but choose a piece, and the next says where it goes."""
        at = len(picks)
        if not cells[picks[-1]] or any(len(route) == at or route[at].label for _, route in routes):
            return False
        return list(self.game.preview(self.state, picks).cells) == list(cells.values())

    def _way(self, gesture: Gesture, cells: dict[str, str], picks: tuple[str, ...], routes: _Routes) -> Way:
        game, (spelling, route) = self.game, routes[0]
        move, effects = self.decision.moves[spelling], None
        if len(route) > len(picks):
            after, end = game.preview(self.state, picks), Fork(picks, picks)
            return gesture._replace(effects=self._changes(cells, after.cells)), end
        if len(picks) > 1 + bool(gesture.source):
            effects = self._changes(cells, game.board(game.apply(self.state, move)).cells)
        elif len(self.decision.moves) <= MOST_FORESEEN:
            effects = tuple(self.effects(move))
        elif gesture.target and not gesture.source and not cells[gesture.target]:
            kinds = [kind.id for kind in game.layout.piece_kinds if kind.seat == self.decision.seat]
            effects = tuple(Effect(kind, "", gesture.target) for kind in kinds[:1])
        return gesture._replace(effects=effects) if effects else gesture, spelling

    def _cells(self, picks: tuple[str, ...]) -> dict[str, str]:
        board = self.game.preview(self.state, picks) if picks else self.game.board(self.state)
        return {space.id: cell for space, cell in zip(self.game.layout.spaces, board.cells, strict=True)}

    def _changes(self, cells: dict[str, str], after: Sequence[str]) -> tuple[Effect, ...]:
        return tuple(changes(self.game.layout, list(cells.values()), after))


def hands_of(game: AnyGame) -> type[Hands]:
    module = part(game, "hands")
    return module.HANDS if module else Hands
