"""Chess, by the FIDE laws."""

from parlour_server.games.chess.game import Chess

__all__ = ["Chess"]
