"""Backgammon: one game for its stake, or a match, with the doubling cube."""

from parlour_server.games.backgammon.game import Backgammon

__all__ = ["Backgammon"]
