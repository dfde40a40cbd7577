"""Checkers as the engine sees it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from parlour_games.checkers import fen, notation
from parlour_games.checkers.geometry import CLAIM, COLOURS, EMPTY, JUMPS, NAMES, PIECES, POINTS, Move
from parlour_games.checkers.moves import State, draw_in_sight, legal_moves, make_move, moved
from parlour_kit import (
    Board,
    Decision,
    Effect,
    Game,
    Layout,
    Outcome,
    Pick,
    PieceKind,
    Setup,
    Space,
    button,
    choice,
    draw,
    win,
)

KINDS: Final = tuple(
    PieceKind(f"{colour.lower()}-{name}", f"{colour} {name}", letter, seat)
    for seat, colour in enumerate(COLOURS)
    for letter, name in zip(PIECES[seat], ("man", "king"), strict=True)
)
CELLS: Final = {EMPTY: ""} | {kind.symbol: kind.id for kind in KINDS}


def _switches(setup: Setup) -> tuple[bool, bool]:
    return setup.options["capture"] == "huff", setup.options["draws"] == "auto"


class Checkers(Game[State, Move]):
    id = "checkers"
    name = "Checkers"
    summary = "Jump the other side's pieces until it cannot move."
    layout = Layout(
        width=8,
        height=8,
        spaces=tuple(Space(NAMES[at], 7.5 - x, 7.5 - y, NAMES[at]) for at, (x, y) in enumerate(POINTS)),
        piece_kinds=KINDS,
    )
    options = (
        choice(
            "capture", ("forced", "huff"), "Whether a capture must be made, or risks a huff if passed up."
        ),
        choice("draws", ("claim", "auto"), "Whether threefold repetition and 40 moves wait for a claim."),
    )

    def seat_names(self, seat_count: int) -> Sequence[str]:
        return COLOURS

    def start(self, setup: Setup) -> State:
        return self.read_text(setup, fen.START)

    def turn(self, state: State) -> Decision[Move] | Outcome:
        for seat, (man, king) in enumerate(map(tuple, PIECES)):
            if man not in state.squares and king not in state.squares:
                return win("no_pieces", [1 - seat])
        moves = legal_moves(state)
        if not moves:
            return win("blocked", [1 - state.seat])
        reason, automatic = draw_in_sight(state)
        if reason and (automatic or state.claimed):
            return draw(reason)
        return Decision(state.seat, moves, {"claim": CLAIM}) if reason else Decision(state.seat, moves)

    def apply(self, state: State, move: Move) -> State:
        return state._replace(claimed=True) if move == CLAIM else make_move(state, move)

    def read_move(self, state: State, decision: Decision[Move], text: str) -> str:
        return notation.read_move(state, decision.moves, text)

    def write_text(self, state: State) -> str:
        return fen.write_fen(state)

    def read_text(self, setup: Setup, text: str) -> State:
        return fen.read_fen(fen.tidy_fen(text), *_switches(setup))

    def encode(self, state: State) -> str:
        return fen.encode(state)

    def decode(self, setup: Setup, payload: str) -> State:
        return fen.decode(payload, *_switches(setup))

    def board(self, state: State) -> Board:
        return Board([CELLS[piece] for piece in state.squares])

    def route(self, state: State, move: Move) -> Sequence[Pick]:
        if move.path:
            return [Pick(NAMES[at]) for at in move.path]
        return [button("huff"), Pick(NAMES[move.taken[0]])]

    def preview(self, state: State, picks: Sequence[str]) -> Board:
        if len(picks) < 2:
            return self.board(state)
        path = tuple(NAMES.index(pick) for pick in picks)
        taken = tuple(over for start, end in pairwise(path) for over, to in JUMPS["B"][start] if to == end)
        return self.board(state._replace(squares=moved(state.squares, state.seat, Move(path, taken, ""))))

    def effects(self, state: State, move: Move, after: State) -> Sequence[Effect]:
        removals = [Effect(CELLS[state.squares[at]], NAMES[at], "", captured=True) for at in move.taken]
        if not move.path:
            return removals
        piece, last = CELLS[state.squares[move.path[0]]], move.path[-1]
        effects = []
        for leg, (start, end) in enumerate(pairwise(move.path)):
            effects += [Effect(piece, NAMES[start], NAMES[end]), *removals[leg : leg + 1]]
        if CELLS[after.squares[last]] != piece:
            effects += [Effect(piece, NAMES[last], ""), Effect(CELLS[after.squares[last]], "", NAMES[last])]
        return effects
