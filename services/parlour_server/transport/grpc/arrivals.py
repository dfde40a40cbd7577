"""Calls that grpcio cancels in its own queue. No handler is told, but channelz counts each arrival."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

import grpc
import structlog
from grpc_channelz.v1 import channelz, channelz_pb2

from parlour_server.loops import to_next_beat
from parlour_server.telemetry.calls import Meter
from parlour_server.telemetry.counts import CANCELLED, OUTCOMES

LOOK_SECONDS = 1.0
TAKE_UP_SECONDS = 0.25
STILL_LOOKS = 3
LOOKS = 32
"""Longer than grpcio lets a call wait."""

log = structlog.get_logger()


class Arrivals(grpc.GenericRpcHandler):
    """Each handler adds to `taken_up`. As the server's last handler, this does so for an unknown method."""

    def __init__(self, meter: Meter) -> None:
        self.taken_up = 0
        self._meter = meter

    def service(self, handler_call_details: Any) -> None:
        self.taken_up += 1

    def counting(self, behaviour: Callable[..., Any]) -> Callable[..., Any]:
        """For a library's method: a coroutine, or one that yields its replies."""

        async def counted(request: Any, context: Any) -> Any:
            self.taken_up += 1
            result = behaviour(request, context)
            if asyncio.iscoroutine(result):
                return await result
            async for reply in result:
                await context.write(reply)
            return None

        return counted

    async def run(self) -> None:
        """A missing call may only be waiting. It counts once the queue is still, or after many looks."""
        missing, taken_up, reported = deque([0], LOOKS), deque([-1], STILL_LOOKS), 0
        while True:
            servers = channelz.ChannelzServicer.GetServers(channelz_pb2.GetServersRequest(), None).server
            await asyncio.sleep(TAKE_UP_SECONDS)
            missing.append(sum(server.data.calls_started for server in servers) - self.taken_up)
            taken_up.append(self.taken_up)
            is_still = taken_up[0] == self.taken_up
            if (calls := (missing[-1] if is_still else min(missing)) - reported) > 0:
                reported += calls
                self._meter.cells[OUTCOMES.index(CANCELLED)] += calls
                log.warning("gRPC calls cancelled in the queue", calls=calls, see="--max-queued-calls")
            # A look costs as much as a move, so there are few while no calls come.
            for _ in range(LOOKS):
                await asyncio.sleep(to_next_beat(LOOK_SECONDS))
                if self.taken_up != taken_up[0] or missing[-1] > reported:
                    break
