"""Horse Race: roll each circle's number in turn, from 2 to 12."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from parlour_kit import (
    OPENING_THROW,
    ROLL,
    Board,
    Chance,
    Decision,
    Dice,
    Effect,
    Game,
    Layout,
    Outcome,
    Pick,
    PieceKind,
    Setup,
    Space,
    button,
    impossible,
    malformed,
    win,
)

START = 1  # Numbered so that a horse always needs its own circle's number plus one.
FINISH = 12
CIRCLES = range(2, FINISH + 1)
HORSES = ("horse-0", "horse-1")
STALLS = ("start-0", "start-1")
OPENING = "opening"

Move = Dice | None
"""None is a seat's `roll`."""

_PLACE = "(start|[2-9]|1[0-2])"
_TEXT = re.compile(rf"{_PLACE} ?, ?{_PLACE} ([01])(?: (rolling)| dice:([1-6]),([1-6]))?")


class Race(NamedTuple):
    """No seat has the turn before the opening throw. `dice` is the last throw, kept to be shown."""

    horses: tuple[int, int]
    seat: int | None
    rolling: bool = False
    dice: Dice | None = None


def space(seat: int, circle: int) -> str:
    return STALLS[seat] if circle == START else str(circle)


class HorseRace(Game[Race, Move]):
    id = "horse-race"
    name = "Horse Race"
    summary = "Roll each number from 2 to 12 in turn, and send the other horse back."
    draws_are_customary = False
    layout = Layout(
        width=12,
        height=2,
        spaces=(
            *(Space(stall, 0.5, seat + 0.5, "Start") for seat, stall in enumerate(STALLS)),
            *(Space(str(circle), circle - 0.5, 1, str(circle)) for circle in CIRCLES),
        ),
        piece_kinds=(
            PieceKind(HORSES[0], "First horse", "A", 0),
            PieceKind(HORSES[1], "Second horse", "B", 1),
        ),
        links=(*((stall, "2") for stall in STALLS), *((str(at), str(at + 1)) for at in CIRCLES[:-1])),
    )

    def start(self, setup: Setup) -> Race:
        return Race((START, START), None)

    def turn(self, state: Race) -> Decision[Move] | Chance[Move] | Outcome:
        if state.seat is None:
            return Chance(OPENING_THROW.moves, OPENING_THROW.weights)
        if FINISH in state.horses:
            return win("finished", [state.horses.index(FINISH)])
        return Chance(ROLL.moves, ROLL.weights) if state.rolling else Decision(state.seat, {"roll": None})

    def apply(self, state: Race, move: Move) -> Race:
        if move is None:
            return Race(state.horses, state.seat, rolling=True)
        if state.seat is None:
            return Race(state.horses, int(move.second > move.first), dice=move)
        seat = state.seat
        wanted, other = state.horses[seat] + 1, state.horses[1 - seat]
        if wanted not in (move.first, move.second, move.first + move.second):
            return Race(state.horses, 1 - seat, dice=move)
        if other == wanted:
            other = START
        return Race((other, wanted) if seat else (wanted, other), seat, dice=move)

    def read_move(self, state: Race, decision: Decision[Move], text: str) -> str:
        raise malformed(text, "rule.notation")

    def write_text(self, state: Race) -> str:
        if state.seat is None:
            return OPENING
        horses = ",".join("start" if circle == START else str(circle) for circle in state.horses)
        dice = " rolling" if state.rolling else f" {state.dice}" if state.dice else ""
        return f"{horses} {state.seat}{dice}"

    def read_text(self, setup: Setup, text: str) -> Race:
        if text.lower() == OPENING:
            return self.start(setup)
        found = _TEXT.fullmatch(text.lower())
        if found is None:
            raise impossible("give each horse's circle (start, or 2 to 12) and the seat to roll: start,4 0")
        first, second = (START if place == "start" else int(place) for place in (found[1], found[2]))
        if first == second != START:
            raise impossible(f"two horses cannot share circle {first}")
        dice = Dice(int(found[5]), int(found[6])) if found[5] else None
        return Race((first, second), int(found[3]), bool(found[4]), dice)

    def board(self, state: Race) -> Board:
        cells = [""] * (len(STALLS) + len(CIRCLES))
        for seat, circle in enumerate(state.horses):
            cells[seat if circle == START else circle] = HORSES[seat]
        return Board(cells, state.dice or ())

    def route(self, state: Race, move: Move) -> Sequence[Pick]:
        return [button("roll")]

    def effects(self, state: Race, move: Move, after: Race) -> Sequence[Effect]:
        moved = [
            Effect(HORSES[seat], space(seat, old), space(seat, new), captured=new == START)
            for seat, (old, new) in enumerate(zip(state.horses, after.horses, strict=True))
            if old != new
        ]
        return sorted(moved, key=lambda effect: not effect.captured)
