"""Tic tac toe."""
