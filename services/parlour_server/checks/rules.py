"""The promises of the `Game` interface, in legal play."""

from collections import Counter
from collections.abc import Hashable
from functools import cache, partial
from itertools import islice
from random import Random
from typing import Any

from parlour_kit.engine import referee
from parlour_kit.engine.board import Board, read_cell
from parlour_kit.engine.errors import Refusal
from parlour_kit.engine.folder import rules_text
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import FORFEIT, Played, Position
from parlour_kit.engine.turn import Chance, Decision
from parlour_kit.testing import BrokenPromise, noting, random_game, random_move, require

MOST_PLIES = 50_000


def check_description(game: AnyGame) -> None:
    layout, rules = game.layout, rules_text(game)
    spaces, centres = {space.id for space in layout.spaces}, {(space.x, space.y) for space in layout.spaces}
    require(len(spaces) == len(centres) == len(layout.spaces), "each space must have its own id and centre")
    require(
        all(0 < x < layout.width and 0 < y < layout.height for x, y in centres),
        "each space must lie inside the layout's width and height",
    )
    require({end for link in layout.links for end in link} <= spaces, "links must join spaces")
    symbols = {kind.symbol for kind in layout.piece_kinds}
    require(len(symbols) == len(layout.piece_kinds), "each piece kind must have its own symbol")
    require(all(len(game.seat_names(n)) == n for n in game.seat_counts), "seat_names must name every seat")
    require(rules.startswith(f"# {game.name}\n"), f"rules.md must begin with `# {game.name}`")
    for option in game.options:
        require(f"`{option.name}`" in rules, f"rules.md must explain `{option.name}`")


def check_game(position: Position, random: Random, samples: int) -> list[Played]:
    """Plays one game, checking every move and, in so many of its positions, every choice."""
    moves = list(islice(random_game(position, random), MOST_PLIES))
    require(moves, "the game must not be over before it begins")
    _check_outcome(moves[-1].after)
    for played in moves:
        check_move(played)
    for played in random.sample(moves, min(samples, len(moves))):
        with noting("trying every choice", played.before):
            _check_choices(played.before, random)
    return moves


def check_forfeits(position: Position, random: Random) -> None:
    """Seats give up at random points."""
    out: set[int] = set()
    for _ in range(MOST_PLIES):
        if position.outcome:
            require(not out & set(position.outcome.winners), "a seat that has forfeited must not win")
            break
        if random.random() < 0.2:
            playing = [seat for seat in range(position.setup.seat_count) if seat not in out]
            require(playing, "the game must end once every seat has forfeited")
            out.add(seat := random.choice(playing))
            move = f"{FORFEIT}{seat}"
        else:
            move = random_move(position, random)
        with noting(f"playing {move!r}", position):
            played = referee.play(position, move)
        check_move(played)
        position = played.after
        require(position.to_move not in out, "a seat that has forfeited must not be asked to move")
    _check_outcome(position)


def check_move(played: Played) -> None:
    before, after, game = played.before, played.after, played.before.game
    with noting(f"playing {played.spelling!r}", before):
        require(isinstance(after.inner, Hashable), "a state must be immutable and hashable")
        loaded = referee.load(game, after.state)
        require(
            (loaded.inner, loaded.turn, loaded.state) == (after.inner, after.turn, after.state),
            "decode must give back the state that encode was given (by default, read_text and write_text)",
        )
        board = _piles(game, before.board)
        for piece, source, target, count, _ in played.effects:
            if source:
                require(board[source, piece] >= count > 0, "an effect must take only pieces that are there")
                board[source, piece] -= count
            if target:
                board[target, piece] += count
        require(+board == _piles(game, after.board), "effects must turn the old cells into the new")


def _piles(game: AnyGame, board: Board) -> Counter[tuple[str, str]]:
    cells = zip(game.layout.spaces, map(read_cell, board.cells), strict=True)
    return Counter({(space.id, kind): count for space, (kind, count) in cells if kind})


def _check_choices(position: Position, random: Random) -> None:
    game, turn = position.game, position.turn
    assert isinstance(turn, Decision | Chance)
    read = referee.start(game, *position.setup, position.text)
    require(read.text == position.text, "read_text must read what write_text wrote")
    kinds = {kind for _, kind in _piles(game, position.board)}
    require(
        kinds <= {kind.id for kind in game.layout.piece_kinds}, "cells must hold the layout's piece kinds"
    )
    for spelling in [*turn.moves, *position.claims]:
        played = referee.play(position, spelling)
        require(played.spelling == spelling and played.after.state, f"{spelling!r} must be read as itself")
    for spelling in random.sample(list(turn.moves), min(len(turn.moves), 5)):
        typed = spelling if game.case_matters else spelling.upper().replace("-", " \u2013 ")
        for text in (f" {typed}! ", referee.play(position, spelling).label):
            promise = f"a move must be read from its label, and however it is typed: {text!r} is {spelling!r}"
            try:
                require(referee.play(position, text).spelling == spelling, promise)
            except Refusal as refusal:
                raise BrokenPromise(f"{promise}, but it was refused: {refusal}") from None
    if isinstance(turn, Chance):
        is_weighted = len(turn.weights) == len(turn.moves) and min(turn.weights) > 0
        require(is_weighted, "each chance outcome must have a positive weight")
    else:
        require(turn.seat in range(position.setup.seat_count), "a Decision must name one of the seats")
        require(len(turn.risks) in (0, len(turn.moves)), "risks must be parallel to moves")
        _check_steps(position, turn, random)


def _check_steps(position: Position, decision: Decision[Any], random: Random) -> None:
    """Every move can be picked, and no pick leads to a dead end."""
    game, steps = position.game, cache(partial(referee.steps, position))
    spaces = {space.id for space in game.layout.spaces}
    picks: tuple[str, ...]
    for spelling, move in decision.moves.items():
        picks = ()
        for pick in game.route(position.inner, move):
            require(pick in steps(picks).next, f"the route of {spelling!r} must not go on from another's")
            require(pick.id in spaces or pick.label, f"the pick {pick.id!r} must be a space or have a label")
            picks += (pick.id,)
        is_complete = steps(picks).move == spelling and not steps(picks).next
        require(is_complete, f"the route of {spelling!r} must make that move and no other")
    picks = ()
    while not (picked := steps(picks).move):
        require(steps(picks).next, f"the picks {picks} must lead to a move")
        picks += (random.choice(steps(picks).next).id,)
    after = referee.play(position, picked).after
    require(steps(picks).board == after.board, "the last step must show the board after the move")


def _check_outcome(position: Position) -> None:
    outcome = position.outcome
    with noting("ending the game", position):
        require(outcome, f"a game must end, and this one is not over after {MOST_PLIES:,} moves")
        assert outcome
        reason, winners, scores = outcome
        require(reason.isidentifier(), "an outcome's reason must be one snake_case word")
        require(len(scores) == position.setup.seat_count, "an outcome must have a score for each seat")
        require(all(scores[seat] == max(scores) for seat in winners), "winners must have the top score")
