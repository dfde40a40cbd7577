"""Backgammon: a match or money play, with the doubling cube."""
