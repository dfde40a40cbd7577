"""Opponents for the games that are small enough to work out in full."""
