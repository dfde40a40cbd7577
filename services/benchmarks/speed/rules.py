"""The rules alone: read a position, apply a move, list the next moves, and write the position.

`python -m benchmarks.speed.rules LIBRARY GAME` reads cases as JSON and prints each one's nanoseconds.
Each timing has a new process and sees no position twice, so that no cache of positions can help.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import fmean
from time import thread_time_ns
from typing import Any

from benchmarks.speed.figures import heading, percentile, row
from benchmarks.speed.scripts import random_play
from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine import referee

PLIES = 120
PASSES = 3
WARM_UP = 20
FROM_FEN, DOUBLES = "chess, from a FEN", "backgammon, doubles"
SPIEL_NAMES = {
    "backgammon": "backgammon",
    "checkers": "checkers",
    "chess": "chess",
    "chinese-checkers": "chinese_checkers",
    "mancala": "mancala",
    "mill": "nine_mens_morris",
    "tic-tac-toe": "tic_tac_toe",
}

Step = Callable[[str, Any], object]
Cases = Sequence[tuple[str, str | int]]
"""Written positions, each with a move. OpenSpiel's moves are integers."""


def parlour_step(name: str) -> Step:
    game = CATALOGUE[name.partition(",")[0]]

    def from_state(state: str, move: str) -> object:
        after = referee.play(referee.load(game, state), move).after
        return after.legal_moves, after.state

    def from_fen(fen: str, move: str) -> object:
        after = referee.play(referee.start(game, text=fen), move).after
        return after.legal_moves, after.text

    return from_fen if name == FROM_FEN else from_state


def python_chess_step(_: str) -> Step:
    import chess

    def step(fen: str, move: str) -> object:
        board = chess.Board(fen)
        board.push_uci(move)
        return [legal.uci() for legal in board.legal_moves], board.fen()

    return step


def open_spiel_step(name: str) -> Step:
    """Its moves stay integers, which spares it the spelling that the others do."""
    import pyspiel

    game = pyspiel.load_game(SPIEL_NAMES[name.partition(",")[0]])

    def from_history(written: str, action: int) -> object:
        state = game.deserialize_state(written)
        state.apply_action(action)
        return state.legal_actions(), state.serialize()

    def from_fen(fen: str, move: str) -> object:
        state = game.new_initial_state(fen)
        state.apply_action(state.parse_move_to_action(move))
        return state.legal_actions(), str(state)

    return from_fen if name == FROM_FEN else from_history


STEPS: dict[str, Callable[[str], Step]] = {
    "Parlour": parlour_step,
    "python-chess": python_chess_step,
    "OpenSpiel": open_spiel_step,
}


def our_cases(name: str, count: int) -> Cases:
    """No two are consecutive, so that one case does not reach the position that the next reads."""
    random, cases = Random(name), {}
    for _ in range(count):
        plays = list(random_play(name.partition(",")[0], random, PLIES))
        if name == DOUBLES:
            plays = [
                played
                for played in plays
                if played.seat is None and played.spelling[-1] == played.spelling[-3]
            ]
        else:
            plays = [played for played in plays if random.random() < 0.5][::2]
        for played in plays:
            cases[played.before.text if name == FROM_FEN else played.before.state] = played.spelling
        if len(cases) >= count:
            break
    return list(cases.items())[:count]


def spiel_cases(name: str, count: int) -> Cases:
    """From its own random games of the same length, since it cannot read our positions."""
    import pyspiel

    game, random = pyspiel.load_game(SPIEL_NAMES[name]), Random(name)
    cases: list[tuple[str, int]] = []
    while len(cases) < count:
        state = game.new_initial_state()
        while not state.is_terminal() and len(state.history()) < PLIES:
            action = random.choice(state.legal_actions())
            cases.append((state.serialize(), action))
            state.apply_action(action)
    return cases[:count]


def contenders(name: str, count: int, with_peers: bool) -> dict[str, Cases]:
    """Each library's cases."""
    cases = {"Parlour": our_cases(name, count)}
    if with_peers and name == FROM_FEN:
        cases["python-chess"] = cases["Parlour"]
    if with_peers and find_spec("pyspiel"):
        import pyspiel

        if name == FROM_FEN:
            cases["OpenSpiel"] = cases["Parlour"]
        elif SPIEL_NAMES.get(name) in pyspiel.registered_names():
            cases["OpenSpiel"] = spiel_cases(name, count)
    return cases


def microseconds(python: str, library: str, name: str, cases: Cases) -> list[float]:
    # A wheel has no benchmarks. Their folder goes last, so that the rules are the installation's own.
    script = (
        f"import runpy, sys; sys.path.append({str(Path(__file__).parents[2])!r}); "
        f"runpy.run_module({__spec__.name!r}, run_name='__main__')"
    )
    command = [python if library == "Parlour" else sys.executable, "-c", script, library, name]
    printed = subprocess.check_output(command, input=json.dumps(cases).encode())
    return [nanoseconds / 1000 for nanoseconds in json.loads(printed)]


def report(python: str, games: Sequence[str], count: int, with_peers: bool) -> None:
    title = (
        f"Rules alone, in CPU µs to read, apply, list moves and write (each case's middle time of {PASSES})"
    )
    heading(title, "Game", "Cases", "Parlour", "Its p99", "python-chess", "OpenSpiel")
    extras = {"chess": [FROM_FEN], "backgammon": [DOUBLES]}
    for name in [name for game in games for name in (game, *extras.get(game, ()))]:
        cases = contenders(name, count + WARM_UP, with_peers)
        passes = [
            {each: microseconds(python, each, name, cases[each]) for each in cases} for _ in range(PASSES)
        ]
        times = {
            each: [percentile(case, 50) for case in zip(*(one[each] for one in passes), strict=True)]
            for each in cases
        }
        ours, *theirs = (f"{fmean(times[each]):,.0f}" if each in times else "" for each in STEPS)
        row(name, len(times["Parlour"]), ours, f"{percentile(times['Parlour'], 99):,.0f}", *theirs)


def _time_cases(library: str, name: str) -> None:
    step, times = STEPS[library](name), []
    for position, move in json.load(sys.stdin):
        began = thread_time_ns()
        step(position, move)
        times.append(thread_time_ns() - began)
    print(times[WARM_UP:])


if __name__ == "__main__":
    _time_cases(*sys.argv[1:])
