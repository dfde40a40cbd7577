"""Checkers: English draughts."""

from parlour_server.games.checkers.game import Checkers

__all__ = ["Checkers"]
