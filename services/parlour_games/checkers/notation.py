"""Reading a loosely written move, or else naming the rule that it breaks."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Final

from parlour_games.checkers.geometry import (
    COLOURS,
    CROWNING_ROWS,
    EMPTY,
    HUFFS,
    JUMPS,
    NAMES,
    PIECES,
    STEPS,
    Move,
)
from parlour_games.checkers.moves import State
from parlour_kit import Refusal, ambiguous, illegal, malformed, whole_number

_JOINT: Final = re.compile(r"[-x: ]")
_HUFF: Final = re.compile(r"huff[: ]?([0-9]+)")


def read_move(state: State, moves: Mapping[str, Move], text: str) -> str:
    """A capture may leave out squares on its way, and may be written with dashes, as old books do."""
    if text == "claim":
        raise illegal("rule.claim")
    if huff := _HUFF.fullmatch(text):
        if (at := _read_square(text, huff[1])) not in state.huffable:
            raise illegal("rule.huff" if state.huffing else "rule.huff.never")
        return HUFFS[at].spelling
    path = tuple(_read_square(text, name) for name in _JOINT.split(text))
    if len(path) < 2:
        raise malformed(text, "rule.notation")
    allowed = [move for move in moves.values() if move.path and (move.taken or "x" not in text)]
    fitting = [move for move in allowed if move.path == path]
    fitting = fitting or [move for move in allowed if _abbreviates(path, move.path)]
    if len(fitting) > 1:
        raise ambiguous(text, [move.spelling for move in fitting])
    if not fitting:
        raise _broken_rule(state, moves, path)
    return fitting[0].spelling


def _read_square(text: str, name: str) -> int:
    number = whole_number(name, 1, 32)
    if number is None:
        raise malformed(text, "rule.notation")
    return number - 1


def _abbreviates(given: tuple[int, ...], path: tuple[int, ...]) -> bool:
    on_the_way = iter(path[1:-1])
    return given[0] == path[0] and given[-1] == path[-1] and all(at in on_the_way for at in given[1:-1])


def _broken_rule(state: State, moves: Mapping[str, Move], path: tuple[int, ...]) -> Refusal:
    source = path[0]
    if state.squares[source] not in PIECES[state.seat]:
        return illegal("rule.none", side=COLOURS[state.seat], square=NAMES[source])
    captures = [move for move in moves.values() if move.path and move.taken]
    if unfinished := [move.spelling for move in captures if move.path[: len(path)] == path]:
        return illegal("rule.jump_on", moves=", ".join(unfinished))
    if rule := _path_rule(state, path):
        return rule
    if captures and not state.huffing:
        return illegal("rule.capture", moves=", ".join(move.spelling for move in captures))
    return illegal("rule.no_capture", source=NAMES[source], target=NAMES[path[-1]])


def _path_rule(state: State, path: tuple[int, ...]) -> Refusal | None:
    """What is wrong with the steps or jumps themselves, if anything."""
    piece = state.squares[path[0]]
    is_man, board = piece.islower(), list(state.squares)
    board[path[0]] = EMPTY
    for leg, (start, end) in enumerate(pairwise(path)):
        if leg and is_man and start in CROWNING_ROWS[state.seat]:
            return illegal("rule.crowning")
        over = next((over for over, landing in JUMPS["B"][start] if landing == end), None)
        if over is None and all(target != end for target, _ in STEPS["B"][start]):
            return illegal("rule.no_way", source=NAMES[start], target=NAMES[end])
        if is_man and (end < start) == (state.seat == 0):
            return illegal("rule.man")
        if board[end] != EMPTY:
            return illegal("rule.occupied", square=NAMES[end])
        if over is None:
            return illegal("rule.one_step") if len(path) > 2 else None
        if board[over] not in PIECES[1 - state.seat]:
            return illegal("rule.no_enemy", square=NAMES[over])
        board[over] = EMPTY
    return None
