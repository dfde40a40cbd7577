"""Runs a greedy caller in a process of its own, so that its work is not in the polite app's timings."""

import asyncio
import multiprocessing
from collections import Counter
from contextlib import suppress
from multiprocessing.connection import Connection

import uvloop

from benchmarks.neighbours.callers import CALLERS
from benchmarks.neighbours.reach import Reach
from benchmarks.neighbours.stock import Stock
from parlour_server.server.process import raise_file_limit


class Greed:
    def __init__(self, name: str, grpc_address: str, http_url: str, stock: Stock) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = theirs, name, grpc_address, http_url, stock
        self._process = context.Process(target=_live, args=arguments, daemon=True)
        self._process.start()
        theirs.close()

    async def begin(self) -> None:
        await asyncio.to_thread(self._pipe.recv)
        self._pipe.send("begin")

    async def end(self) -> Counter[str]:
        """What its requests came to."""
        self._pipe.send("end")
        outcomes: Counter[str] = await asyncio.to_thread(self._pipe.recv)
        self._process.kill()
        self._process.join()
        return outcomes


def _live(pipe: Connection, name: str, grpc_address: str, http_url: str, stock: Stock) -> None:
    async def ask() -> None:
        reach = Reach(grpc_address, http_url)
        pipe.send("ready")
        pipe.recv()
        asking = asyncio.create_task(CALLERS[name].ask(reach, stock))
        await asyncio.to_thread(pipe.recv)
        asking.cancel()
        with suppress(asyncio.CancelledError):
            await asking
        pipe.send(+reach.outcomes)

    raise_file_limit()
    uvloop.run(ask())
