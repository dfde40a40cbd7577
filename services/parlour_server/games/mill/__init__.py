"""Mill, or nine men's morris."""

from parlour_server.games.mill.game import Mill

__all__ = ["Mill"]
