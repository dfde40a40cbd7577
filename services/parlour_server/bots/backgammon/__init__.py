"""The backgammon opponent. docs/backgammon-bot.md says how it plays and how well."""

from parlour_server.bots.backgammon.player import advise

__all__ = ["advise"]
