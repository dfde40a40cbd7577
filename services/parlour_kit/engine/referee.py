"""What all games have in common: setting up, loading, playing, chance and picks."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from parlour_kit.engine.errors import Reason, Refusal, hidden, impossible, quoted
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.options import Setup
from parlour_kit.engine.position import FORFEIT, Position, damaged, newer, unseal
from parlour_kit.engine.position import play as play
from parlour_kit.engine.spelling import whole_number
from parlour_kit.engine.steps import Steps
from parlour_kit.engine.turn import Chance, Decision

MAX_TEXT_LENGTH = 2048
MAX_RULES_VERSION = 9999


def set_up(game: AnyGame, seat_count: int = 0, options: Mapping[str, str] | None = None) -> Setup:
    """Check a caller's choices and fill in the defaults."""
    seat_count = seat_count or game.default_seat_count
    if seat_count not in game.seat_counts:
        fewest, most = game.seat_counts[0], game.seat_counts[-1]
        wanted = f"{fewest} to {most} seats" if fewest < most else f"{most} seat{'s' * (most > 1)}"
        raise Refusal(Reason.INVALID_SEAT_COUNT, f"{game.id} has {wanted}, not {seat_count}")
    known = {option.name: option for option in game.options}
    values = {option.name: option.default for option in game.options}
    for name, value in (options or {}).items():
        if name not in known:
            message = f"{game.id} has no option {quoted(name)}; it has {', '.join(known) or 'none'}"
            raise Refusal(Reason.INVALID_OPTION, message)
        values[name] = known[name].read(value)
    return Setup(seat_count, values)


def start(
    game: AnyGame, seat_count: int = 0, options: Mapping[str, str] | None = None, text: str = ""
) -> Position:
    """The first position, or the one that `text` shows."""
    setup = set_up(game, seat_count, options)
    if len(text) > MAX_TEXT_LENGTH:
        raise impossible(f"a position's text has at most {MAX_TEXT_LENGTH} characters")
    text = " ".join(text.replace("\ufeff", "").split())
    if not text:
        return Position(game, setup, game.start(setup))
    inner = game.read_text(setup, text)
    return Position(game, game.setup_of(setup, inner), inner)


def load(game: AnyGame, state: str) -> Position:
    """Read an untrusted `state`. One that a later release wrote may raise `NewerState`."""
    game_id, rules_version, seat_count, options, forfeited_by, payload = unseal(state)
    if game_id != game.id:
        raise damaged(f"it belongs to {quoted(game_id)}, not to {game.id}")
    setup = _stated_setup(game, rules_version, seat_count, options)
    try:
        position = Position(game, setup, game.decode(setup, payload))
        return play(position, FORFEIT + forfeited_by).after if forfeited_by else position
    except Refusal as refusal:
        raise damaged(refusal.message) from None


def draw_chance(chance: Chance[Any], below: Callable[[int], int]) -> str:
    """The outcome that a ticket selects. `below(n)` must give each of 0 to n - 1 alike."""
    if not chance.moves:
        raise hidden()
    limits = list(accumulate(chance.weights))
    return list(chance.moves)[bisect_right(limits, below(limits[-1]))]


def steps(position: Position, picks: Sequence[str]) -> Steps:
    """What may be picked after `picks`. With no decision to make, nothing may."""
    if isinstance(position.turn, Decision):
        return position.game.steps(position.inner, position.turn, picks)
    if picks:
        raise no_decision(position)
    return Steps((), position.board)


def movers_view(position: Position) -> Position:
    """What a bot or a hint may go by. It is refused unless a seat is to move, and its moves can be seen."""
    if position.to_move is None:
        raise no_decision(position)
    if not position.legal_moves:
        raise hidden()
    return position.seen_by(position.to_move)


def no_decision(position: Position) -> Refusal:
    """Why no seat can be asked to move."""
    if position.outcome:
        return Refusal(Reason.GAME_OVER, "the game is over")
    return Refusal(Reason.AWAITING_CHANCE, "the position is waiting on chance, not on a seat")


@lru_cache(maxsize=1024)
def _stated_setup(game: AnyGame, rules_version: str, seat_count: str, options: str) -> Setup:
    version = whole_number(rules_version, 1, MAX_RULES_VERSION)
    if version is None or version > game.rules_version:
        refuse: Callable[[str], Refusal] = newer if version else damaged
        raise refuse(f"this server has no version {quoted(rules_version)} of the rules")
    seats = whole_number(seat_count, 1, game.seat_counts[-1])
    if seats is None:
        raise damaged("its seat count is wrong")
    try:
        return set_up(game, seats, dict(pair.partition("=")[::2] for pair in options.split(",") if pair))
    except Refusal as refusal:
        # The checksum was right, so an unknown option or value is no accident.
        refuse = newer if refusal.reason is Reason.INVALID_OPTION else damaged
        raise refuse(refusal.message) from None
