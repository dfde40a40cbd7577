"""Chinese checkers."""

from parlour_server.games.chinese_checkers.game import ChineseCheckers

__all__ = ["ChineseCheckers"]
