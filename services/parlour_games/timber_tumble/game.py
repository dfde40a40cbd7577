"""Timber Tumble: moving blocks, passing the turn, and how a game ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from parlour_games.timber_tumble.statics import CERTAIN, COMPLETE, SLOTS, highest_complete, pull_risks, stands
from parlour_kit import (
    Board,
    Chance,
    Decision,
    Effect,
    Game,
    Layout,
    Outcome,
    Pick,
    PieceKind,
    Position,
    Setup,
    Space,
    choice,
    illegal,
    impossible,
    malformed,
    win,
)

FIRST_LEVELS = 16
MOST_LEVELS = 45
NAMES = tuple(f"{level + 1}{slot}" for level in range(MOST_LEVELS) for slot in "abc")
BLOCK = "block"
BLOCK_HEIGHT = 0.6
LEVEL_TEXTS = ("...", "a..", ".b.", "ab.", "..c", "a.c", ".bc", "abc")

Move = tuple[int, int] | bool
"""A block's old and new place or, from chance, whether the tower stands."""

_CELLS = tuple(tuple("" if mark == "." else BLOCK for mark in text) for text in LEVEL_TEXTS)
_MOVE = re.compile(r"([1-9][0-9]?)([abc])(?:[- ]([1-9][0-9]?[abc]))?")
_TEXT = re.compile(r"([abc./]+) ([0-9])(?: out:([0-9](?:,[0-9])*))?(?: risk:([1-9][0-9]{0,3})| (fallen))?")


class Tower(NamedTuple):
    """While `risk` is pending, and once the tower has fallen, `seat` is the one that moved last."""

    levels: tuple[int, ...]
    seat: int
    playing: tuple[int, ...]
    seat_count: int
    wobbles: bool
    risk: int = 0
    fallen: bool = False


def seat_after(state: Tower) -> int:
    return next((seat for seat in state.playing if seat > state.seat), state.playing[0])


def seat_before(state: Tower) -> int:
    return next((seat for seat in reversed(state.playing) if seat < state.seat), state.playing[-1])


def free_places(levels: tuple[int, ...]) -> list[int]:
    """Where a block may be put, the middle first."""
    level, filled = (len(levels), 0) if levels[-1] == COMPLETE else (len(levels) - 1, levels[-1])
    return [3 * level + slot for slot in (1, 0, 2) if not filled >> slot & 1]


def risks(state: Tower) -> dict[int, int]:
    if state.wobbles:
        return pull_risks(state.levels)
    return {
        3 * at + slot: 0 if stands(level ^ 1 << slot) else CERTAIN
        for at, level in enumerate(state.levels[: highest_complete(state.levels)])
        for slot in SLOTS[level]
    }


def risks_in(position: Position) -> dict[str, float]:
    """By spelling, for each move that may be made now."""
    turn = position.turn
    return dict(zip(turn.moves, turn.risks, strict=True)) if isinstance(turn, Decision) else {}


def read_levels(text: str, fallen: bool) -> tuple[int, ...]:
    if not set(text.split("/")) <= set(LEVEL_TEXTS):
        raise impossible("a level is abc, with a dot for each missing block")
    levels = tuple(LEVEL_TEXTS.index(level) for level in text.split("/"))
    blocks = sum(level.bit_count() for level in levels)
    if blocks != 3 * FIRST_LEVELS:
        raise impossible(f"the tower has {3 * FIRST_LEVELS} blocks, not {blocks}")
    if not levels[-1] or levels[highest_complete(levels)] != COMPLETE:
        raise impossible("a level is finished before the next is started")
    if len(levels) + (levels[-1] == COMPLETE and not fallen) > MOST_LEVELS:
        raise impossible("the tower cannot be built so high")
    broken = [at + 1 for at, level in enumerate(levels[:-1]) if not stands(level)]
    if len(broken) > fallen:
        raise impossible(f"level {broken[0]} cannot stand without its middle block or both side blocks")
    return levels


class TimberTumble(Game[Tower, Move]):
    id = "timber-tumble"
    name = "Timber Tumble"
    summary = "Move blocks to the top of the tower without toppling it."
    seat_counts = range(2, 9)
    options = (choice("physics", ("wobble", "ideal"), "Whether a safe move can still bring the tower down."),)
    layout = Layout(
        width=3,
        height=MOST_LEVELS * BLOCK_HEIGHT,
        spaces=tuple(
            Space(name, at % 3 + 0.5, round((MOST_LEVELS - at // 3 - 0.5) * BLOCK_HEIGHT, 3))
            for at, name in enumerate(NAMES)
        ),
        piece_kinds=(PieceKind(BLOCK, "Block", "#"),),
    )

    def start(self, setup: Setup) -> Tower:
        seats, wobbles = setup.seat_count, setup.options["physics"] == "wobble"
        return Tower((COMPLETE,) * FIRST_LEVELS, 0, tuple(range(seats)), seats, wobbles)

    def turn(self, state: Tower) -> Decision[Move] | Chance[Move] | Outcome:
        if state.fallen:
            return win("toppled", [seat_before(state)], state.seat_count)
        if state.risk:
            return Chance({"stands": True, "falls": False}, (CERTAIN - state.risk, state.risk))
        targets = free_places(state.levels)
        moves: dict[str, Move] = {}
        chances = []
        for source, risk in risks(state).items():
            for target in targets:
                moves[f"{NAMES[source]}-{NAMES[target]}"] = (source, target)
                chances.append(risk / CERTAIN)
        return Decision(state.seat, moves, risks=chances)

    def apply(self, state: Tower, move: Move) -> Tower:
        if isinstance(move, bool):
            return state._replace(risk=0, seat=seat_after(state) if move else state.seat, fallen=not move)
        source, target = move
        levels = [*state.levels, 0] if state.levels[-1] == COMPLETE else list(state.levels)
        levels[source // 3] ^= 1 << source % 3
        levels[-1] |= 1 << target % 3
        if not stands(levels[source // 3]):
            return state._replace(levels=tuple(levels), fallen=True)
        if state.wobbles:
            return state._replace(levels=tuple(levels), risk=pull_risks(state.levels)[source])
        return state._replace(levels=tuple(levels), seat=seat_after(state))

    def read_move(self, state: Tower, decision: Decision[Move], text: str) -> str:
        if text in ("stands", "falls"):
            raise illegal("rule.steady")
        found = _MOVE.fullmatch(text)
        if found is None:
            raise malformed(text, "rule.notation")
        level, slot = int(found[1]) - 1, found[2]
        if level >= len(state.levels) or slot not in LEVEL_TEXTS[state.levels[level]]:
            raise illegal("rule.empty")
        if level >= (highest := highest_complete(state.levels)):
            raise illegal("rule.high", level=highest + 1)
        places = [NAMES[place] for place in free_places(state.levels)]
        if found[3] and found[3] not in places:
            raise illegal("rule.top", places=", ".join(sorted(places)))
        return f"{found[1]}{slot}-{found[3] or places[0]}"

    def write_text(self, state: Tower) -> str:
        text = f"{'/'.join([LEVEL_TEXTS[level] for level in state.levels])} {state.seat}"
        if out := [str(seat) for seat in range(state.seat_count) if seat not in state.playing]:
            text += " out:" + ",".join(out)
        return text + (" fallen" if state.fallen else f" risk:{state.risk}" if state.risk else "")

    def read_text(self, setup: Setup, text: str) -> Tower:
        found = _TEXT.fullmatch(text.lower())
        if found is None:
            raise impossible(
                "give the levels from the bottom, such as abc/a.c/.b./abc, then the seat to move"
            )
        first = self.start(setup)
        seat, risk, fallen = int(found[2]), int(found[4] or 0), bool(found[5])
        out = [int(other) for other in found[3].split(",")] if found[3] else []
        playing = tuple(other for other in first.playing if other not in out)
        if max([seat, *out]) >= setup.seat_count:
            raise impossible(f"a game of {setup.seat_count} has no seat {max([seat, *out])}")
        if len(playing) < 2:
            raise impossible("at least two seats must still be in the game")
        if seat in out and not (risk or fallen):
            raise impossible(f"seat {seat} is not in the game")
        if risk and not first.wobbles:
            raise impossible("an ideal tower never wobbles")
        levels = read_levels(found[1], fallen)
        return first._replace(levels=levels, seat=seat, playing=playing, risk=risk, fallen=fallen)

    def board(self, state: Tower) -> Board:
        cells = [cell for level in state.levels for cell in _CELLS[level]]
        cells += [""] * (len(NAMES) - len(cells))
        return Board(cells, counters={"height": len(state.levels), "fallen": int(state.fallen)})

    def route(self, state: Tower, move: Move) -> Sequence[Pick]:
        return [] if isinstance(move, bool) else [Pick(NAMES[place]) for place in move]

    def effects(self, state: Tower, move: Move, after: Tower) -> Sequence[Effect]:
        return [] if isinstance(move, bool) else [Effect(BLOCK, NAMES[move[0]], NAMES[move[1]])]

    def forfeit(self, state: Tower, seat: int) -> Tower | Outcome:
        after = state._replace(playing=tuple(other for other in state.playing if other != seat))
        if len(after.playing) == 1:
            return win("forfeit", after.playing, state.seat_count)
        return after._replace(seat=seat_after(after)) if seat == state.seat and not state.risk else after

    def is_out(self, state: Tower, seat: int) -> bool:
        return seat not in state.playing
