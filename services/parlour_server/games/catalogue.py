"""The one list of the games."""

from parlour_server.engine.catalogue import Catalogue
from parlour_server.games.backgammon import Backgammon
from parlour_server.games.checkers import Checkers
from parlour_server.games.chess import Chess
from parlour_server.games.tic_tac_toe import TicTacToe

CATALOGUE = Catalogue(
    [
        Backgammon(),
        Checkers(),
        Chess(),
        TicTacToe(),
    ]
)
