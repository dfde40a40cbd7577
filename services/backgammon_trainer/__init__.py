"""Trains the backgammon networks by self-play.

Run these from the checkout:

    .venv/bin/uv sync --inexact --group bench
    OPENBLAS_NUM_THREADS=1 .venv/bin/python -m backgammon_trainer

This plays 720,000 cubeless games from random weights, in about 25 minutes of one core, and replaces
`weights.npz`. No other program's play or data goes in. Weights are saved every 20,000 games, and
`--resume GAMES` goes on from them. Those that ship come from seed 1, resumed at 440,000 games. Rounding
differs between processors, so measure again after training.
"""
