"""A checkers position with the history that its draws depend on, its legal moves, and what each does."""

from typing import Final, NamedTuple

from parlour_games.checkers.geometry import CROWNING_ROWS, EMPTY, HUFFS, JUMPS, NAMES, PIECES, STEPS, Move

CLAIM_PLIES: Final = 80
LIMIT_PLIES: Final = 150


class State(NamedTuple):
    """`reversible` holds the kings' steps since the last capture or move of a man.

    `huffable` is where the pieces now stand that passed up a capture on the last move.
    """

    squares: str
    seat: int
    huffing: bool = False
    automatic_draws: bool = False
    reversible: tuple[Move, ...] = ()
    huffable: tuple[int, ...] = ()
    claimed: bool = False


def repetitions(state: State) -> int:
    """How many times these pieces have stood so with this side to move, counting now."""
    count = 1
    if len(state.reversible) >= 4:
        now = state.squares.encode()
        earlier = bytearray(now)
        for plies, move in enumerate(reversed(state.reversible), 1):
            source, target = move.path
            earlier[source], earlier[target] = earlier[target], earlier[source]
            if plies % 2 == 0 and earlier == now:
                count += 1
    return count


def draw_in_sight(state: State) -> tuple[str, bool]:
    """The reason for a draw, if there is one, and whether it needs no claim."""
    count = repetitions(state)
    if count >= 5:
        return "fivefold_repetition", True
    if len(state.reversible) >= LIMIT_PLIES:
        return "seventy_five_moves", True
    if count >= 3:
        return "threefold_repetition", state.automatic_draws
    if len(state.reversible) >= CLAIM_PLIES:
        return "forty_moves", state.automatic_draws
    return "", False


def legal_moves(state: State) -> dict[str, Move]:
    """By their spellings. Draws are not looked at."""
    moves = captures(state.squares, state.seat)
    if state.huffing or not moves:
        moves.update(steps(state.squares, state.seat))
    for at in state.huffable:
        moves[HUFFS[at].spelling] = HUFFS[at]
    return moves


def steps(squares: str, seat: int) -> dict[str, Move]:
    own = PIECES[seat]
    return {
        move.spelling: move
        for source, piece in enumerate(squares)
        if piece in own
        for target, move in STEPS[piece][source]
        if squares[target] == EMPTY
    }


def captures(squares: str, seat: int) -> dict[str, Move]:
    """Every complete capture."""
    own, enemies = PIECES[seat], PIECES[1 - seat]
    moves: dict[str, Move] = {}
    for source, piece in enumerate(squares):
        if piece in own:
            for over, landing in JUMPS[piece][source]:
                if squares[over] in enemies and squares[landing] == EMPTY:
                    _complete(moves, squares, enemies, (source, landing), (over,))
    return moves


def _complete(
    moves: dict[str, Move], squares: str, enemies: str, path: tuple[int, ...], taken: tuple[int, ...]
) -> None:
    # A man stays a man until its move is over, so it has no jump from the crowning row.
    is_complete = True
    for over, landing in JUMPS[squares[path[0]]][path[-1]]:
        is_free = squares[landing] == EMPTY or landing == path[0]
        if is_free and squares[over] in enemies and over not in taken:
            is_complete = False
            _complete(moves, squares, enemies, (*path, landing), (*taken, over))
    if is_complete:
        spelling = "x".join([NAMES[at] for at in path])
        moves[spelling] = Move(path, taken, spelling)


def moved(squares: str, seat: int, move: Move) -> str:
    """The squares after a move, or after the first jumps of one."""
    board = list(squares)
    for at in move.taken:
        board[at] = EMPTY
    if move.path:
        source, target = move.path[0], move.path[-1]
        board[source] = EMPTY
        board[target] = PIECES[seat][1] if target in CROWNING_ROWS[seat] else squares[source]
    return "".join(board)


def make_move(state: State, move: Move) -> State:
    """The state after a legal move. Whoever huffs is still to move."""
    seat = state.seat
    squares = moved(state.squares, seat, move)
    if move.taken:
        return State(squares, 1 - seat if move.path else seat, state.huffing, state.automatic_draws)
    source, target = move.path
    reversible = (*state.reversible, move) if state.squares[source] == PIECES[seat][1] else ()
    huffable: tuple[int, ...] = ()
    if state.huffing:
        idle = {capture.path[0] for capture in captures(state.squares, seat).values()}
        huffable = tuple(sorted(target if at == source else at for at in idle))
    return State(squares, 1 - seat, state.huffing, state.automatic_draws, reversible, huffable)
