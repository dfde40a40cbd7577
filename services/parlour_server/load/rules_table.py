"""One game played on the rules service alone. The generator keeps its state, and nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Self

from parlour.v1.position_pb2 import Position
from parlour.v1.rules_service_pb2 import ApplyMovesRequest, StartGameRequest
from parlour_server.load.connections import Connections, Place


@dataclass
class RulesTable:
    connections: Connections
    place: Place
    game: str
    position: Position

    @classmethod
    async def start(cls, connections: Connections, place: Place, game: str) -> Self:
        started = await connections.call(StartGameRequest(game=game, draw_chance=True), place)
        return cls(connections, place, game, started.position)

    @property
    def legal_moves(self) -> Sequence[str]:
        return self.position.legal_moves

    async def move(self, move: str) -> float:
        """Gives the time of the answer."""
        request = ApplyMovesRequest(game=self.game, state=self.position.state, moves=[move], draw_chance=True)
        self.position = (await self.connections.call(request, self.place)).position
        return monotonic()
