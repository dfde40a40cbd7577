"""Hysteria: swap the ends of two colours in a row of ten circles."""

from collections.abc import Sequence
from typing import NamedTuple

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
    choice,
    illegal,
    impossible,
    malformed,
    whole_number,
    win,
)

START = "LLLL..RRRR"
SWAPPED = "RRRR..LLLL"
EMPTY = "."
FORWARD = {"L": 1, "R": -1}
CIRCLES = tuple(str(number) for number in range(1, 11))
CELLS = {"L": "left", "R": "right", EMPTY: ""}

Move = tuple[int, int]


class Row(NamedTuple):
    circles: str
    jumps_any: bool


class Hysteria(Game[Row, Move]):
    id = "hysteria"
    name = "Hysteria"
    summary = "Swap the ends of two colours, moving only forward."
    seat_counts = range(1, 2)
    default_seat_count = 1
    options = (choice("jump", ("any", "opposite"), "Jump any piece, or only one of the other colour."),)
    layout = Layout(
        width=10,
        height=1,
        spaces=tuple(Space(name, at + 0.5, 0.5, name) for at, name in enumerate(CIRCLES)),
        piece_kinds=(PieceKind("left", "Left piece", "L"), PieceKind("right", "Right piece", "R")),
        links=tuple((CIRCLES[at], CIRCLES[at + 1]) for at in range(9)),
    )

    def start(self, setup: Setup) -> Row:
        return self.read_text(setup, START)

    def turn(self, state: Row) -> Decision[Move] | Outcome:
        circles = state.circles
        if circles == SWAPPED:
            return win("swapped", [0], 1)
        moves: dict[str, Move] = {}
        for source, piece in enumerate(circles):
            if piece == EMPTY:
                continue
            target = source + FORWARD[piece]
            neighbour = circles[target] if 0 <= target < 10 else EMPTY
            if neighbour != EMPTY and (state.jumps_any or neighbour != piece):
                target += FORWARD[piece]
            if 0 <= target < 10 and circles[target] == EMPTY:
                moves[f"{CIRCLES[source]}-{CIRCLES[target]}"] = (source, target)
        return Decision(0, moves) if moves else win("stuck", [], 1)

    def apply(self, state: Row, move: Move) -> Row:
        source, target = move
        circles = list(state.circles)
        circles[source], circles[target] = EMPTY, circles[source]
        return Row("".join(circles), state.jumps_any)

    def read_move(self, state: Row, decision: Decision[Move], text: str) -> str:
        ends = [whole_number(part, 1, 10) or 0 for part in text.replace("x", "-").split("-")]
        if len(ends) != 2 or 0 in ends:
            raise malformed(text, "rule.notation")
        source, target = ends
        if f"{source}-{target}" in decision.moves:
            return f"{source}-{target}"
        piece = state.circles[source - 1]
        if piece == EMPTY:
            raise illegal("rule.empty", circle=source)
        advance = (target - source) * FORWARD[piece]
        if advance <= 0:
            raise illegal("rule.forward")
        if advance > 2:
            raise illegal("rule.reach")
        if state.circles[target - 1] != EMPTY:
            raise illegal("rule.occupied", circle=target)
        raise illegal("rule.reach" if state.circles[(source + target) // 2 - 1] == EMPTY else "rule.colour")

    def write_text(self, state: Row) -> str:
        return state.circles

    def read_text(self, setup: Setup, text: str) -> Row:
        circles = text.replace(" ", "").upper()
        if sorted(circles) != sorted(START):
            raise impossible(f"the row is four L, four R and two dots, such as {START}")
        return Row(circles, setup.options["jump"] == "any")

    def board(self, state: Row) -> Board:
        return Board([CELLS[piece] for piece in state.circles])

    def route(self, state: Row, move: Move) -> Sequence[Pick]:
        return [Pick(CIRCLES[at]) for at in move]

    def effects(self, state: Row, move: Move, after: Row) -> Sequence[Effect]:
        source, target = move
        return [Effect(CELLS[state.circles[source]], CIRCLES[source], CIRCLES[target])]

    def forfeit(self, state: Row, seat: int) -> Outcome:
        return win("forfeit", [], 1)
