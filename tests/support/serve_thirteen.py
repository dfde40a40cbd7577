"""The `parlour` command with a thirteenth game in its catalogue."""

from parlour_server.cli.main import parlour
from parlour_server.engine.catalogue import Catalogue
from parlour_server.games.catalogue import CATALOGUE
from tests.support.thirteenth import Nim

parlour(obj=Catalogue([*CATALOGUE, Nim()]))
