"""Chinese checkers: moving pegs, passing the turn, and how a game ends."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from parlour_games.chinese_checkers import star
from parlour_games.chinese_checkers.star import EMPTY, NAMES
from parlour_kit import (
    Board,
    Decision,
    Effect,
    Game,
    Layout,
    Outcome,
    Pick,
    PieceKind,
    Reason,
    Refusal,
    Setup,
    Space,
    button,
    flag,
    illegal,
    impossible,
    malformed,
    number,
    whole_number,
    win,
)

MARKS = "012345"
STEPS_WHEN_HOME = 20  # Ten pegs in a corner are 0, 1, 1, 2, 2, 2, 3, 3, 3 and 3 steps from its tip.
ROW_HEIGHT = 0.866
CELLS = {EMPTY: "", **{mark: f"peg-{mark}" for mark in MARKS}}

Move = tuple[int, int] | None
"""From and to, or None for `pass`."""

_ROWS = tuple(pairwise(accumulate(star.ROW_LENGTHS, initial=0)))
_TEXT = re.compile(r"([0-5./]+) ([0-9]) ([0-9]{1,4})")


class Table(NamedTuple):
    seat_count: int
    partners: bool
    turn_limit: int


class Pegs(NamedTuple):
    """`holes` has a seat's mark or EMPTY for each hole. A seat that has forfeited has no pegs."""

    holes: str
    seat: int
    round: int
    table: Table


def pegs_of(holes: str, seat: int) -> list[int]:
    pegs = []
    hole = holes.find(MARKS[seat])
    while hole >= 0:
        pegs.append(hole)
        hole = holes.find(MARKS[seat], hole + 1)
    return pegs


def partner(table: Table, seat: int) -> int:
    return (seat + table.seat_count // 2) % table.seat_count


def sides(state: Pegs) -> list[list[int]]:
    """The seats still in the game, grouped with their partners."""
    table = state.table
    if not table.partners:
        return [[seat] for seat in range(table.seat_count) if MARKS[seat] in state.holes]
    pairs = [(seat, partner(table, seat)) for seat in range(table.seat_count // 2)]
    return [side for pair in pairs if (side := [seat for seat in pair if MARKS[seat] in state.holes])]


def has_arrived(state: Pegs, seat: int) -> bool:
    """An opponent's peg left in the target counts towards filling it. A partner's has to make way."""
    holes, table = state.holes, state.table
    own = False
    for hole in star.CORNERS[star.TARGETS[table.seat_count][seat]]:
        if holes[hole] == EMPTY or (table.partners and holes[hole] == MARKS[partner(table, seat)]):
            return False
        own = own or holes[hole] == MARKS[seat]
    return own


def distance_left(state: Pegs, seat: int) -> int:
    steps = star.STEPS_TO_TIP[star.TARGETS[state.table.seat_count][seat]]
    return max(0, sum([steps[hole] for hole in pegs_of(state.holes, seat)]) - STEPS_WHEN_HOME)


def outcome(state: Pegs) -> Outcome | None:
    playing, seat_count = sides(state), state.table.seat_count
    for side in playing:
        if has_arrived(state, side[0]) and has_arrived(state, side[-1]):
            return win("corner_filled", side, seat_count)
    if state.round <= state.table.turn_limit:
        return None
    # A side of one counts twice, so that it can be compared with a pair.
    left = [distance_left(state, side[0]) + distance_left(state, side[-1]) for side in playing]
    nearest = sorted(seat for at, side in enumerate(playing) if left[at] == min(left) for seat in side)
    if min(left) == max(left):
        return Outcome("turn_limit", (), tuple(int(seat in nearest) for seat in range(seat_count)))
    return win("turn_limit", nearest, seat_count)


def sits_out(state: Pegs, seat: int) -> bool:
    """A partner who has arrived waits for the other, since any move would undo the arrival."""
    return MARKS[seat] not in state.holes or (state.table.partners and has_arrived(state, seat))


def pass_turn(state: Pegs) -> Pegs:
    seat_count = state.table.seat_count
    seat = state.seat + 1
    while seat < state.seat + seat_count and sits_out(state, seat % seat_count):
        seat += 1
    return Pegs(state.holes, seat % seat_count, state.round + seat // seat_count, state.table)


def read_table(setup: Setup) -> Table:
    if setup.flag("partners") and setup.seat_count not in (4, 6):
        message = f"option partners needs 4 or 6 seats, not {setup.seat_count}"
        raise Refusal(Reason.INVALID_OPTION, message, {"option": "partners"})
    return Table(setup.seat_count, setup.flag("partners"), setup.number("turn_limit"))


def check_hops(holes: str, path: list[int]) -> None:
    for source, target in pairwise(path):
        over = [over for over, landing in star.HOPS[source] if landing == target]
        if not over:
            raise illegal("rule.chain", source=NAMES[source], target=NAMES[target])
        if holes[over[0]] == EMPTY:
            raise illegal("rule.no_hop", hole=NAMES[over[0]])


class ChineseCheckers(Game[Pegs, Move]):
    id = "chinese-checkers"
    name = "Chinese checkers"
    summary = "Step and hop your ten pegs across the star."
    seat_counts = range(2, 7)
    options = (
        flag("partners", False, "With 4 or 6 seats, opposite seats are a team."),
        number("turn_limit", 200, 1, 1000, "Moves for each seat, after which the least distance left wins."),
    )
    layout = Layout(
        width=13,
        height=1 + 16 * ROW_HEIGHT,
        spaces=tuple(
            Space(name, 6.5 + x / 2, round(0.5 + row * ROW_HEIGHT, 3))
            for name, (row, x) in zip(NAMES, star.PLACES, strict=True)
        ),
        piece_kinds=tuple(
            PieceKind(CELLS[mark], f"{star.COLOURS[seat]} peg", mark, seat) for seat, mark in enumerate(MARKS)
        ),
        links=tuple(
            (NAMES[hole], NAMES[other])
            for hole, near in enumerate(star.NEIGHBOURS)
            for other in near
            if hole < other
        ),
    )

    def seat_names(self, seat_count: int) -> Sequence[str]:
        return [star.CORNER_NAMES[corner] for corner in star.HOMES[seat_count]]

    def start(self, setup: Setup) -> Pegs:
        holes = [EMPTY] * len(NAMES)
        for seat, corner in enumerate(star.HOMES[setup.seat_count]):
            for hole in star.CORNERS[corner]:
                holes[hole] = MARKS[seat]
        return Pegs("".join(holes), 0, 1, read_table(setup))

    def turn(self, state: Pegs) -> Decision[Move] | Outcome:
        if over := outcome(state):
            return over
        holes = state.holes
        moves: dict[str, Move] = {}
        for source in pegs_of(holes, state.seat):
            start = NAMES[source] + "-"
            for target in star.NEIGHBOURS[source]:
                if holes[target] == EMPTY:
                    moves[start + NAMES[target]] = (source, target)
            for target in star.hop_chains(holes, source):
                moves[start + NAMES[target]] = (source, target)
        return Decision(state.seat, moves or {"pass": None})

    def apply(self, state: Pegs, move: Move) -> Pegs:
        holes = state.holes
        if move is not None:
            source, target = move
            holes = holes[:source] + EMPTY + holes[source + 1 :]
            holes = holes[:target] + MARKS[state.seat] + holes[target + 1 :]
        return pass_turn(Pegs(holes, state.seat, state.round, state.table))

    def read_move(self, state: Pegs, decision: Decision[Move], text: str) -> str:
        if text == "pass":
            raise illegal("rule.pass")
        path = [(whole_number(part, 1, len(NAMES)) or 0) - 1 for part in text.replace("x", "-").split("-")]
        if len(path) < 2 or -1 in path:
            raise malformed(text, "rule.notation")
        if state.holes[path[0]] != MARKS[state.seat]:
            raise illegal("rule.none", hole=NAMES[path[0]])
        if path[0] in path[1:]:
            raise illegal("rule.return")
        for hole in path[1:]:
            if state.holes[hole] != EMPTY:
                raise illegal("rule.filled", hole=NAMES[hole])
        if len(path) > 2:
            check_hops(state.holes, path)
        spelling = f"{NAMES[path[0]]}-{NAMES[path[-1]]}"
        if spelling not in decision.moves:
            raise illegal("rule.reach")
        return spelling

    def write_text(self, state: Pegs) -> str:
        return f"{'/'.join([state.holes[start:end] for start, end in _ROWS])} {state.seat} {state.round}"

    def read_text(self, setup: Setup, text: str) -> Pegs:
        found = _TEXT.fullmatch(text)
        if found is None:
            raise impossible("give the rows, with a seat's digit or a dot for each hole, then seat and round")
        holes = found[1].replace("/", "")
        if len(holes) != len(NAMES):
            raise impossible(f"the star has {len(NAMES)} holes, not {len(holes)}")
        if "/" in found[1] and tuple(map(len, found[1].split("/"))) != star.ROW_LENGTHS:
            raise impossible(f"the rows have {', '.join(map(str, star.ROW_LENGTHS))} holes")
        state = Pegs(holes, int(found[2]), int(found[3]), read_table(setup))
        for seat, mark in enumerate(MARKS):
            if seat >= setup.seat_count and mark in holes:
                raise impossible(f"a game of {setup.seat_count} has no seat {seat}")
            if holes.count(mark) not in (0, star.PEGS):
                raise impossible(f"seat {seat} must have {star.PEGS} pegs, not {holes.count(mark)}")
        if found[2] not in holes:
            raise impossible(f"seat {state.seat} is not in the game")
        if len(sides(state)) < 2:
            raise impossible("at least two sides must still be in the game")
        if not 1 <= state.round <= state.table.turn_limit + 1:
            raise impossible(f"there is no round {state.round} when turn_limit={state.table.turn_limit}")
        return state

    def board(self, state: Pegs) -> Board:
        counters = {f"distance_{seat}": distance_left(state, seat) for seat in range(state.table.seat_count)}
        counters["round"] = min(state.round, state.table.turn_limit)
        return Board([CELLS[mark] for mark in state.holes], counters=counters)

    def route(self, state: Pegs, move: Move) -> Sequence[Pick]:
        return [button("pass")] if move is None else [Pick(NAMES[hole]) for hole in move]

    def effects(self, state: Pegs, move: Move, after: Pegs) -> Sequence[Effect]:
        """One effect for each hop, along a shortest chain."""
        if move is None:
            return []
        source, target = move
        came_from = star.hop_chains(state.holes, source)
        path = [target]
        while path[0] != source:
            path.insert(0, came_from.get(path[0], source))
        return [Effect(CELLS[state.holes[source]], NAMES[old], NAMES[new]) for old, new in pairwise(path)]

    def forfeit(self, state: Pegs, seat: int) -> Pegs | Outcome:
        after = state._replace(holes=state.holes.replace(MARKS[seat], EMPTY))
        playing = sides(after)
        if len(playing) == 1:
            return win("forfeit", playing[0], state.table.seat_count)
        return pass_turn(after) if seat == state.seat else after

    def is_out(self, state: Pegs, seat: int) -> bool:
        return MARKS[seat] not in state.holes
