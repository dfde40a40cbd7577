"""Illegal plays that stood at the table, which a transcript writes like any other."""

from parlour_games.backgammon.checkers import BAR, OFF, Side, moved
from parlour_games.backgammon.files.transcript import IllegalPlay, Roll
from parlour_games.backgammon.match import Match, by_seat
from parlour_games.backgammon.notation import Leg, identify, read_legs
from parlour_games.backgammon.partial import Partial
from parlour_games.backgammon.plays import PASS, dice_to_play, legal_plays
from parlour_kit import Reason, Refusal


def as_illegal_play(match: Match, seat: int, roll: Roll) -> IllegalPlay | None:
    """If the play breaks a rule, but the checkers could have been moved as it says."""
    low, high = sorted(roll.dice)
    if not roll.has_play or not 1 <= low <= high <= 6:
        return None
    mine, theirs = match.sides[seat], match.sides[1 - seat]
    plays, legs = legal_plays(mine, theirs, high, low), list[Leg]()
    if roll.play in plays:
        return None
    if roll.play != PASS:
        try:
            legs = read_legs(roll.play)
            identify(Partial(mine, theirs, dice_to_play(high, low)), plays, legs, roll.play)
        except Refusal as refusal:
            if refusal.reason is not Reason.ILLEGAL_MOVE:
                return None
        else:
            return None
    sides = _moved_by_hand(mine, theirs, legs)
    return sides and IllegalPlay(roll.dice, by_seat(seat, *sides))


def _moved_by_hand(mine: Side, theirs: Side, legs: list[Leg]) -> tuple[Side, Side] | None:
    for source, target in sorted(legs, reverse=True):
        if target >= source or not mine[source] or (target != OFF and theirs[BAR - target] > 1):
            return None
        mine, theirs = moved(mine, theirs, ((source, target),))
    return mine, theirs
