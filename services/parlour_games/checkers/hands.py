"""Checkers by hand: a move may be given before its turn."""

from parlour_kit.hands import Hands


class CheckersHands(Hands):
    premoves = True


HANDS = CheckersHands
