"""Analysis by a UCI engine, whose every line is held to our own rules."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Final

from parlour_games.chess.fen import read_fen, write_fen
from parlour_games.chess.geometry import MOVES, Move
from parlour_games.chess.moves import legal_moves
from parlour_games.chess.state import State, make_move, shift
from parlour_games.chess.worth import DECISIVE, PIECE, material_lead
from parlour_kit import Position, Refusal, quoted
from parlour_kit.bots.advice import OutOfTime, Thinking
from parlour_kit.bots.analysis import UNPROVED, Analysis, Appraisal, Wanted, best_first
from parlour_kit.bots.proof import ForcedResults
from parlour_kit.bots.uci import Engine, Line
from parlour_kit.engine import referee
from parlour_kit.opponent import Judge

NODES: Final = 12
"""What Stockfish searches in the time that our own search takes over one position."""
MATE_IN_TWO: Final = 4
"""The moves of both sides in which the side to move can be mated in two."""
LONGEST_LINE: Final = 40
EXCHANGE_PLIES: Final = 6
"""A piece that has not been won back in this many moves is lost."""
NOTICEABLE: Final = 100
"""A piece that is given up for fewer centipawns than this is a way to win as good as any."""

_engines: dict[str, Engine] = {}
"""A process keeps its engine, which takes longer to start than to search."""


def analyse_by_engine(
    judge: Judge[State, Move], program: str, position: Position, thinking: Thinking, wanted: Wanted
) -> Analysis:
    """Even Stockfish can miss a mate in two that begins quietly, so those are proved here."""
    if program not in _engines or not _engines[program].is_running:
        _engines[program] = Engine(program)
    engine, nodes = _engines[program], int(NODES * thinking.positions_left())
    engine.set_up(*_with_history(position.inner))
    forced = ForcedResults(judge, position)
    with suppress(OutOfTime):
        while forced.depth < MATE_IN_TWO:
            forced.deepen(thinking)

    def is_lost(move: str) -> bool:
        with suppress(OutOfTime):
            forced.of(move, thinking)
        return move in forced.found and forced.found[move].evaluation < 0

    lines: list[Line] = []
    while among := [move for move in position.legal_moves if move not in forced.found]:
        lines = engine.search(nodes, thinking.has_time, wanted.best, among)
        if not [line for line in lines if is_lost(line.moves[0]) and not line.mate]:
            break
    is_missing = wanted.move in among and all(line.moves[0] != wanted.move for line in lines)
    if is_missing and not is_lost(wanted.move):
        lines += engine.search(nodes, thinking.has_time, 1, [wanted.move])
    appraisals = [_appraise(engine, position, line) for line in lines]
    moves = {
        each.move: each._replace(wastes_piece=_wastes_piece(position, each, appraisals[0]))
        for each in appraisals
    }
    moves |= forced.found
    moves |= {claim: Appraisal(claim, 0.0, True, (claim,)) for claim in position.claims}
    return Analysis(best_first(list(moves.values())), engine.name)


def _with_history(state: State) -> tuple[str, list[str]]:
    """A FEN and the moves from it, so that the engine knows what would be a repetition."""
    squares, count = state.squares, len(state.reversible)
    for move in reversed(state.reversible):
        squares = shift(squares, move.target, move.source)
    first = state._replace(squares=squares, seat=(state.seat + count) % 2, clock=state.clock - count)
    # A caller can make a history up, and an impossible one would crash an engine.
    with suppress(Refusal):
        replayed = read_fen(write_fen(first))
        for move in state.reversible:
            if move.spelling not in legal_moves(replayed):
                break
            replayed = make_move(replayed, move)
        else:
            if replayed.squares == state.squares:
                return write_fen(first), [move.spelling for move in state.reversible]
    return write_fen(state), []


def _appraise(engine: Engine, position: Position, line: Line) -> Appraisal:
    positions = [position]
    for move in line.moves[:LONGEST_LINE]:
        if positions[-1].outcome:
            break  # The engine may play on where our rules call it a draw.
        if move not in positions[-1].legal_moves:
            raise engine.fail(f"gave {quoted(move)}, which is no move in {positions[-1].text}")
        positions.append(referee.play(positions[-1], move).after)
    moves = tuple(line.moves[: len(positions) - 1])
    if outcome := positions[1].outcome:
        is_mate = bool(outcome.winners)
        return Appraisal(moves[0], float(is_mate), True, moves, int(is_mate), 1)
    if line.mate:
        plies = 2 * abs(line.mate) - (line.mate > 0)
        return Appraisal(moves[0], math.copysign(1, line.mate), True, moves, plies, min(line.depth, plies))
    return Appraisal(moves[0], UNPROVED * math.tanh(line.centipawns / DECISIVE), False, moves, 0, line.depth)


def _wastes_piece(position: Position, move: Appraisal, best: Appraisal) -> bool:
    """Far ahead, an engine's score hardly falls for a whole queen, so the pieces are counted."""
    if move.exact or not (best.exact or _centipawns(best) - _centipawns(move) >= NOTICEABLE):
        return False
    state: State = position.inner
    now = material_lead(state.squares, state.seat)

    def kept(line: Sequence[str]) -> int:
        states = accumulate([MOVES[spelling] for spelling in line[:EXCHANGE_PLIES]], make_move, initial=state)
        return max([material_lead(each.squares, state.seat) for each in states][2:], default=now)

    return kept(move.line) <= (now if best.exact else min(now, kept(best.line))) - PIECE


def _centipawns(estimate: Appraisal) -> float:
    return DECISIVE * math.atanh(estimate.evaluation)
