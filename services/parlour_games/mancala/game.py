"""Kalah. The fourteen bowls are in sowing order: A's pits and store, then B's."""

import re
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
    cell,
    flag,
    illegal,
    impossible,
    malformed,
    number,
    whole_number,
)

STONE = "stone"
SIDES = "ab"
BOWLS = ("1", "2", "3", "4", "5", "6", "store-a", "7", "8", "9", "10", "11", "12", "store-b")
PITS = ((0, 1, 2, 3, 4, 5), (7, 8, 9, 10, 11, 12))
STORES = (6, 13)
MOST_STONES = 72
SOWING = {
    pit: tuple(at % 14 for at in range(pit + 1, pit + 2 * MOST_STONES) if at % 14 != STORES[1 - seat])
    for seat in (0, 1)
    for pit in PITS[seat]
}

_SIDE = ",".join(["([0-9]{1,2})"] * 6) + "/([0-9]{1,2})"
_TEXT = re.compile(f"{_SIDE} {_SIDE} ([ab])")


class Bowls(NamedTuple):
    stones: tuple[int, ...]
    seat: int
    empty_capture: bool


def opposite(pit: int) -> int:
    return 12 - pit


def sow(state: Bowls, pit: int) -> tuple[list[int], int]:
    """The bowls after sowing, and the one that took the last stone."""
    stones = list(state.stones)
    path = SOWING[pit][: stones[pit]]
    stones[pit] = 0
    for bowl in path:
        stones[bowl] += 1
    return stones, path[-1]


def captures(state: Bowls, stones: list[int], last: int) -> bool:
    in_empty_pit = stones[last] == 1 and last in PITS[state.seat]
    return in_empty_pit and (state.empty_capture or stones[opposite(last)] > 0)


def swept(stones: list[int]) -> tuple[int, ...]:
    """When either side is empty, every stone goes to its owner's store."""
    if any(stones[:6]) and any(stones[7:13]):
        return tuple(stones)
    return (0, 0, 0, 0, 0, 0, sum(stones[:7]), 0, 0, 0, 0, 0, 0, sum(stones[7:]))


class Mancala(Game[Bowls, int]):
    id = "mancala"
    name = "Mancala"
    summary = "Sow stones round the pits, and gather the most in your store."
    options = (
        flag(
            "empty_capture", True, "A last stone in an empty pit is taken even if the opposite pit is empty."
        ),
        number("stones", 4, 3, 6, "Stones in each pit at the start."),
    )
    layout = Layout(
        width=8,
        height=2,
        spaces=(
            *(Space(BOWLS[pit], pit + 1.5, 1.5, BOWLS[pit]) for pit in PITS[0]),
            Space("store-a", 7.5, 1, "A"),
            *(Space(BOWLS[pit], opposite(pit) + 1.5, 0.5, BOWLS[pit]) for pit in PITS[1]),
            Space("store-b", 0.5, 1, "B"),
        ),
        piece_kinds=(PieceKind(STONE, "Stone", "o"),),
    )

    def seat_names(self, seat_count: int) -> Sequence[str]:
        return ("A", "B")

    def start(self, setup: Setup) -> Bowls:
        side = (setup.number("stones"),) * 6 + (0,)
        return Bowls(side + side, 0, setup.flag("empty_capture"))

    def turn(self, state: Bowls) -> Decision[int] | Outcome:
        stones = state.stones
        moves = {BOWLS[pit]: pit for pit in PITS[state.seat] if stones[pit]}
        if moves:
            return Decision(state.seat, moves)
        a, b = stones[STORES[0]], stones[STORES[1]]
        if a == b:
            return Outcome("equal_stores", (), (a, b))
        return Outcome("most_stones", (int(b > a),), (a, b))

    def apply(self, state: Bowls, move: int) -> Bowls:
        stones, last = sow(state, move)
        store = STORES[state.seat]
        if captures(state, stones, last):
            stones[store] += 1 + stones[opposite(last)]
            stones[last] = stones[opposite(last)] = 0
        return Bowls(swept(stones), state.seat if last == store else 1 - state.seat, state.empty_capture)

    def read_move(self, state: Bowls, decision: Decision[int], text: str) -> str:
        pit = whole_number(text, 1, 12)
        if pit is None:
            raise malformed(text, "rule.notation")
        if str(pit) in decision.moves:
            return str(pit)
        if BOWLS.index(str(pit)) in PITS[state.seat]:
            raise illegal("rule.empty", pit=pit)
        raise illegal("rule.theirs", first=1 + 6 * state.seat, last=6 + 6 * state.seat)

    def write_text(self, state: Bowls) -> str:
        return "{},{},{},{},{},{}/{} {},{},{},{},{},{}/{} {}".format(*state.stones, SIDES[state.seat])

    def read_text(self, setup: Setup, text: str) -> Bowls:
        found = _TEXT.fullmatch(text.lower().replace(", ", ","))
        if found is None:
            raise impossible("give A's pits/store, B's, and the side to move: 4,4,4,4,4,4/0 4,4,4,4,4,4/0 a")
        stones = [int(count) for count in found.groups()[:14]]
        each = setup.number("stones")
        if sum(stones) != 12 * each:
            raise impossible(f"a game with stones={each} has {12 * each} stones, not {sum(stones)}")
        return Bowls(swept(stones), SIDES.index(found[15]), setup.flag("empty_capture"))

    def board(self, state: Bowls) -> Board:
        return Board([cell(STONE, count) for count in state.stones])

    def route(self, state: Bowls, move: int) -> Sequence[Pick]:
        return [Pick(BOWLS[move])]

    def effects(self, state: Bowls, move: int, after: Bowls) -> Sequence[Effect]:
        effects = [Effect(STONE, BOWLS[move], BOWLS[bowl]) for bowl in SOWING[move][: state.stones[move]]]
        stones, last = sow(state, move)
        taken = (last, opposite(last)) if captures(state, stones, last) else ()
        store = BOWLS[STORES[state.seat]]
        effects += [
            Effect(STONE, BOWLS[pit], store, stones[pit], captured=True) for pit in taken if stones[pit]
        ]
        return effects + [
            Effect(STONE, BOWLS[pit], BOWLS[STORES[seat]], stones[pit])
            for seat in (0, 1)
            for pit in PITS[seat]
            if stones[pit] > after.stones[pit] and pit not in taken
        ]
