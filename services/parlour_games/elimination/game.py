"""Elimination: remove pieces that add up to each roll. A set of pieces is a mask, with bit 0 for piece 1."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from parlour_kit import (
    ROLL,
    Board,
    Chance,
    Decision,
    Dice,
    Game,
    Layout,
    Outcome,
    Pick,
    PieceKind,
    Setup,
    Space,
    Steps,
    bad_pick,
    button,
    illegal,
    impossible,
    malformed,
    whole_number,
)

NUMBERS = range(1, 11)
ALL = (1 << len(NUMBERS)) - 1
PIECES = tuple(tuple(n for n in NUMBERS if mask >> (n - 1) & 1) for mask in range(ALL + 1))
SETS = {
    total: {"+".join(map(str, pieces)): mask for mask, pieces in enumerate(PIECES) if sum(pieces) == total}
    for total in range(2, 13)
}

Move = int | Dice | None
"""The pieces removed, the dice, or None for `roll`."""

_TEXT = re.compile(r"(-|[0-9,]+)(?: (rolling)| dice:([1-6]),([1-6]))?")


class Row(NamedTuple):
    standing: int
    rolling: bool = False
    dice: Dice | None = None


def removed(state: Row) -> int:
    return sum(PIECES[ALL ^ state.standing])


def next_pieces(sets: Iterable[frozenset[str]], picks: Sequence[str]) -> list[str]:
    """Those that lead on from the picks to one of the sets."""
    return sorted({piece for each in sets if each.issuperset(picks) for piece in each - {*picks}}, key=int)


class Elimination(Game[Row, Move]):
    id = "elimination"
    name = "Elimination"
    summary = "Clear pieces 1 to 10 by matching the total of two dice."
    seat_counts = range(1, 2)
    default_seat_count = 1
    layout = Layout(
        width=10,
        height=1,
        spaces=tuple(Space(str(n), n - 0.5, 0.5, str(n)) for n in NUMBERS),
        piece_kinds=(PieceKind("piece", "Piece", "O", 0),),
    )

    def start(self, setup: Setup) -> Row:
        return Row(ALL)

    def turn(self, state: Row) -> Decision[Move] | Chance[Move] | Outcome:
        if not state.standing:
            return Outcome("cleared", (0,), (removed(state),))
        if state.rolling:
            return Chance(ROLL.moves, ROLL.weights)
        if state.dice is None:
            return Decision(0, {"roll": None})
        sets = SETS[sum(state.dice)]
        moves: dict[str, Move] = {name: mask for name, mask in sets.items() if not mask & ~state.standing}
        return Decision(0, moves) if moves else Outcome("stuck", (), (removed(state),))

    def apply(self, state: Row, move: Move) -> Row:
        if move is None:
            return Row(state.standing, rolling=True)
        if isinstance(move, int):
            return Row(state.standing ^ move)
        return Row(state.standing, dice=move)

    def read_move(self, state: Row, decision: Decision[Move], text: str) -> str:
        if text == "roll":
            raise illegal("rule.rolled")
        pieces = sorted(whole_number(part, 1, 10) or 0 for part in re.split("[+, ]", text))
        if 0 in pieces:
            raise malformed(text, "rule.notation")
        if state.dice is None:
            raise illegal("rule.roll")
        for piece in pieces:
            if pieces.count(piece) > 1:
                raise illegal("rule.once", piece=piece)
            if piece not in PIECES[state.standing]:
                raise illegal("rule.gone", piece=piece)
        if sum(pieces) != sum(state.dice):
            raise illegal("rule.total", total=sum(state.dice))
        return "+".join(map(str, pieces))

    def write_text(self, state: Row) -> str:
        dice = " rolling" if state.rolling else f" {state.dice}" if state.dice else ""
        return (",".join(map(str, PIECES[state.standing])) or "-") + dice

    def read_text(self, setup: Setup, text: str) -> Row:
        found = _TEXT.fullmatch(text.lower().replace(", ", ","))
        if found is None:
            raise impossible("list the standing pieces, then any dice: 1,2,5,10 dice:4,3")
        pieces = [] if found[1] == "-" else [whole_number(part, 1, 10) or 0 for part in found[1].split(",")]
        if 0 in pieces or len(set(pieces)) != len(pieces):
            raise impossible("the pieces are numbered 1 to 10, and there is one of each")
        dice = Dice(*sorted((int(found[3]), int(found[4])), reverse=True)) if found[3] else None
        return Row(sum(1 << (piece - 1) for piece in pieces), bool(found[2]), dice)

    def board(self, state: Row) -> Board:
        cells = ["piece" if state.standing >> at & 1 else "" for at in range(len(NUMBERS))]
        return Board(cells, state.dice or (), {"score": removed(state)})

    def route(self, state: Row, move: Move) -> Sequence[Pick]:
        return [Pick(str(piece)) for piece in PIECES[move]] if isinstance(move, int) else [button("roll")]

    def preview(self, state: Row, picks: Sequence[str]) -> Board:
        picked = sum(1 << (int(pick) - 1) for pick in picks)
        return self.board(Row(state.standing ^ picked, dice=state.dice))

    def steps(self, state: Row, decision: Decision[Move], picks: Sequence[str]) -> Steps:
        """A set's pieces may be picked in any order."""
        if state.dice is None:
            return super().steps(state, decision, picks)
        sets = {frozenset(name.split("+")): name for name in decision.moves}
        for count, pick in enumerate(picks):
            if pick not in (allowed := next_pieces(sets, picks[:count])):
                raise bad_pick(pick, allowed)
        if name := sets.get(frozenset(picks)):
            return Steps((), self.board(self.apply(state, decision.moves[name])), name)
        return Steps([Pick(piece) for piece in next_pieces(sets, picks)], self.preview(state, picks))

    def forfeit(self, state: Row, seat: int) -> Outcome:
        return Outcome("forfeit", (), (removed(state),))
