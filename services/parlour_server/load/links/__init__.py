"""Connections to a server, alike on every transport. None retries, so that every failure is counted."""

from parlour_server.load.links.link import Failure, Link, Reply, Told
from parlour_server.load.links.play import PlayLink
from parlour_server.load.links.rest import RestLink
from parlour_server.load.links.unary import UnaryLink
from parlour_server.load.plan import Target

__all__ = ["Failure", "Link", "Links", "Reply", "Told", "connect"]


def connect(target: Target) -> Link:
    if target.transport == "rest":
        return RestLink(target)
    return PlayLink(target) if target.transport == "play" else UnaryLink(target)


class Links:
    """The host's link, and one for each place at a table, which `share` tables use together."""

    def __init__(self, target: Target, share: int = 1) -> None:
        self.target = target
        self.host = connect(target)
        self._share = share
        self._places: dict[tuple[int, int], Link] = {}

    def at(self, table: int, place: int) -> Link:
        key = table // self._share, place
        if key not in self._places:
            self._places[key] = connect(self.target)
        return self._places[key]

    async def close(self) -> None:
        for link in (self.host, *self._places.values()):
            await link.close()
