"""Checkers: English draughts."""
