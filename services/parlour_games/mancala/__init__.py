"""Mancala."""
