"""Tricky Triangle: peg solitaire on 15 holes. The pegs are a mask, with bit 0 for hole 1."""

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
    changes,
    illegal,
    impossible,
    malformed,
    number,
    whole_number,
)

PEG = "peg"
PLACES = tuple((row, column) for row in range(5) for column in range(row + 1))
HOLES = tuple(str(hole) for hole in range(1, 16))
FULL = (1 << len(HOLES)) - 1
POINTS = {1: 1000, 2: 500, 3: 250, 4: 100}
ROW_HEIGHT = 0.866
OUT = -1


class Move(NamedTuple):
    """`holes` is the hole opened, or a jump's start, middle and end. Masks give what it empties and fills."""

    holes: tuple[int, ...]
    empties: int
    fills: int


def _jumps() -> dict[str, Move]:
    jumps = {}
    for source, (row, column) in enumerate(PLACES):
        for down, right in ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)):
            if (landing := (row + 2 * down, column + 2 * right)) in PLACES:
                over, target = PLACES.index((row + down, column + right)), PLACES.index(landing)
                jump = Move((source, over, target), 1 << source | 1 << over, 1 << target)
                jumps[f"{HOLES[source]}-{HOLES[target]}"] = jump
    return jumps


JUMPS = _jumps()
OPENINGS = {f"open:{name}": Move((hole,), 1 << hole, 0) for hole, name in enumerate(HOLES)}

_TESTS = tuple((name, jump, jump.empties | jump.fills, jump.empties) for name, jump in JUMPS.items())
_LINKS = sorted({(min(jump.holes[:2]), max(jump.holes[:2])) for jump in JUMPS.values()})
_TEXT = re.compile(r"([x.]{15})(?: ([0-9]) ([0-9]{1,2}) ([0-9,-]+))?")


class Triangle(NamedTuple):
    """`scores` leaves out the round on the board, and is OUT for a seat that has forfeited."""

    pegs: int
    seat: int
    round: int
    scores: tuple[int, ...]
    rounds: int


def moves_of(pegs: int) -> dict[str, Move]:
    if pegs == FULL:
        return OPENINGS
    return {name: jump for name, jump, line, needed in _TESTS if pegs & line == needed}


def cells_of(pegs: int) -> list[str]:
    return [PEG if pegs >> hole & 1 else "" for hole in range(len(HOLES))]


def points(pegs: int) -> int:
    return POINTS.get(pegs.bit_count(), 0)


def totals(state: Triangle) -> tuple[int, ...]:
    """The scores, counting the board if its round is over."""
    earned = 0 if moves_of(state.pegs) else points(state.pegs)
    seat, scores = state.seat, state.scores
    return (*scores[:seat], scores[seat] + earned, *scores[seat + 1 :])


def next_round(state: Triangle, scores: tuple[int, ...]) -> Triangle | None:
    """A full board for the next seat that is still in, unless the last round is over."""
    playing = [seat for seat, score in enumerate(scores) if score != OUT]
    for seat in playing:
        if seat > state.seat:
            return Triangle(FULL, seat, state.round, scores, state.rounds)
    if state.round < state.rounds:
        return Triangle(FULL, playing[0], state.round + 1, scores, state.rounds)
    return None


def settled(state: Triangle) -> Triangle:
    """Only the game's last round leaves its pegs on the board."""
    return state if moves_of(state.pegs) else next_round(state, totals(state)) or state


def highest_total(reason: str, scores: tuple[int, ...]) -> Outcome:
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Outcome(reason, winners, tuple(max(score, 0) for score in scores))


class TrickyTriangle(Game[Triangle, Move]):
    id = "tricky-triangle"
    name = "Tricky Triangle"
    summary = "Jump pegs until only one is left."
    seat_counts = range(1, 9)
    default_seat_count = 1
    options = (number("rounds", 1, 1, 20, "How many rounds each seat plays."),)
    layout = Layout(
        width=5,
        height=1 + 4 * ROW_HEIGHT,
        spaces=tuple(
            Space(name, 2.5 + column - row / 2, round(0.5 + row * ROW_HEIGHT, 3), name)
            for name, (row, column) in zip(HOLES, PLACES, strict=True)
        ),
        piece_kinds=(PieceKind(PEG, "Peg", "X"),),
        links=tuple((HOLES[first], HOLES[second]) for first, second in _LINKS),
    )

    def start(self, setup: Setup) -> Triangle:
        return Triangle(FULL, 0, 1, (0,) * setup.seat_count, setup.number("rounds"))

    def turn(self, state: Triangle) -> Decision[Move] | Outcome:
        if moves := moves_of(state.pegs):
            return Decision(state.seat, moves)
        scores = totals(state)
        if len(scores) > 1:
            return highest_total("highest_total", scores)
        solved = scores[0] == POINTS[1] * state.rounds
        return Outcome("one_peg_left", (0,), scores) if solved else Outcome("stuck", (), scores)

    def apply(self, state: Triangle, move: Move) -> Triangle:
        pegs = state.pegs ^ move.empties | move.fills
        return settled(Triangle(pegs, state.seat, state.round, state.scores, state.rounds))

    def read_move(self, state: Triangle, decision: Decision[Move], text: str) -> str:
        opens = text.startswith("open")
        parts = [text[4:].lstrip(": ")] if opens else text.replace("x", "-").split("-")
        holes = [whole_number(part, 1, 15) or 0 for part in parts]
        if 0 in holes or len(holes) != (1 if opens else 2):
            raise malformed(text, "rule.notation")
        spelling = f"open:{holes[0]}" if opens else f"{holes[0]}-{holes[1]}"
        if spelling in decision.moves:
            return spelling
        if opens:
            raise illegal("rule.opened")
        if state.pegs == FULL:
            raise illegal("rule.open")
        if not state.pegs >> (holes[0] - 1) & 1:
            raise illegal("rule.empty", hole=holes[0])
        if spelling not in JUMPS:
            raise illegal("rule.jump")
        if state.pegs & JUMPS[spelling].fills:
            raise illegal("rule.occupied", hole=holes[1])
        raise illegal("rule.no_jump", hole=HOLES[JUMPS[spelling].holes[1]])

    def write_text(self, state: Triangle) -> str:
        pegs = "".join("X" if state.pegs >> hole & 1 else "." for hole in range(len(HOLES)))
        scores = ",".join("-" if score == OUT else str(score) for score in state.scores)
        return f"{pegs} {state.seat} {state.round} {scores}"

    def read_text(self, setup: Setup, text: str) -> Triangle:
        found = _TEXT.fullmatch(text.lower().replace(", ", ","))
        if found is None:
            raise impossible(
                "give 15 holes as X or a dot, then seat, round and scores: .XXXXXXXXXXXXXX 0 1 0"
            )
        pegs = sum(1 << hole for hole, mark in enumerate(found[1]) if mark == "x")
        if not pegs:
            raise impossible("at least one peg is always left")
        first = self.start(setup)
        seat, round_number = int(found[2] or 0), int(found[3] or 1)
        if not 1 <= round_number <= first.rounds:
            raise impossible(f"there is no round {round_number} when rounds={first.rounds}")
        scores = self._read_scores(found[4], seat, round_number) if found[4] else first.scores
        if len(scores) != setup.seat_count:
            raise impossible(f"give one score for each of the {setup.seat_count} seats")
        if seat >= len(scores) or scores[seat] == OUT:
            raise impossible(f"seat {seat} is not in the game")
        if len(scores) > 1 and scores.count(OUT) == len(scores) - 1:
            raise impossible("at least two seats must still be in the game")
        return settled(Triangle(pegs, seat, round_number, scores, first.rounds))

    def _read_scores(self, text: str, to_move: int, round_number: int) -> tuple[int, ...]:
        scores = []
        for seat, part in enumerate(text.split(",")):
            most = POINTS[1] * (round_number - (seat >= to_move))
            score = OUT if part == "-" else whole_number(part, 0, most)
            if score is None:
                raise impossible(f"seat {seat} can have scored from 0 to {most} so far")
            scores.append(score)
        return tuple(scores)

    def board(self, state: Triangle) -> Board:
        counters = {f"score_{seat}": max(score, 0) for seat, score in enumerate(totals(state))}
        return Board(cells_of(state.pegs), counters={"round": state.round, **counters})

    def route(self, state: Triangle, move: Move) -> Sequence[Pick]:
        return [Pick(HOLES[hole]) for hole in move.holes[::2]]

    def effects(self, state: Triangle, move: Move, after: Triangle) -> Sequence[Effect]:
        if not move.fills:
            return [Effect(PEG, HOLES[move.holes[0]], "")]
        source, over, target = (HOLES[hole] for hole in move.holes)
        jumped = cells_of(state.pegs ^ move.empties | move.fills)
        refill = changes(self.layout, jumped, cells_of(FULL)) if after.pegs == FULL else []
        return [Effect(PEG, source, target), Effect(PEG, over, "", captured=True), *refill]

    def forfeit(self, state: Triangle, seat: int) -> Triangle | Outcome:
        if len(state.scores) == 1:
            return Outcome("forfeit", (), state.scores)
        scores = (*state.scores[:seat], OUT, *state.scores[seat + 1 :])
        if scores.count(OUT) == len(scores) - 1:
            return highest_total("forfeit", scores)
        if seat != state.seat:
            return state._replace(scores=scores)
        return next_round(state, scores) or highest_total("highest_total", scores)

    def points_won(self, state: Triangle) -> tuple[int, ...]:
        return tuple(max(score, 0) for score in state.scores)

    def is_out(self, state: Triangle, seat: int) -> bool:
        return state.scores[seat] == OUT
