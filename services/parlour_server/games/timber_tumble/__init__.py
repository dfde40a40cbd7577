"""Timber Tumble."""

from parlour_server.games.timber_tumble.game import TimberTumble

__all__ = ["TimberTumble"]
