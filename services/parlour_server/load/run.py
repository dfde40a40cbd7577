"""A whole load test: look at the server, run the generator's processes, and remove what they leave."""

import asyncio
import math
import multiprocessing
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from threading import Event
from time import monotonic
from typing import Any

import grpc
from google.protobuf.message import Message

from parlour.errors import NotFound, ParlourError
from parlour.v1.game_pb2 import Game
from parlour.v1.rules_service_pb2 import ListGamesRequest
from parlour.v1.session_service_pb2 import ErasePlayerRequest
from parlour_server.load.connections import Connections
from parlour_server.load.generator import OPENING_AT_ONCE, generate
from parlour_server.load.plan import Plan, Target
from parlour_server.load.results import Results, Second

STARTING_SECONDS = 60
CLOSING_STEPS = 6
"""The most that a game can have left to do at the end: from creating a session to deleting it."""


def run(plan: Plan, on_second: Callable[[Second], None], stop: Event | None = None) -> Results:
    """Raises `ParlourError` if the server cannot be used at all. Setting `stop` ends the run early."""
    target = plan.target
    listed = _call(target, ListGamesRequest())
    games = {game.id: game for game in listed.games}
    for game in plan.games:
        if game not in games:
            message = f"there is no game {game!r}; the games are {', '.join(games)}"
            raise NotFound(grpc.StatusCode.NOT_FOUND, "UNKNOWN_GAME", message)
    plan = replace(plan, games=plan.games or tuple(games), processes=min(plan.processes, plan.tables))
    results = Results(plan, on_second, listed.server_version)
    if plan.rules:
        _run_processes(plan, games, results, stop or Event())
        return results
    erase = ErasePlayerRequest(player=plan.player, delete_shared=True)
    # Nothing is created unless it can be removed.
    _call(target, erase)
    try:
        _run_processes(plan, games, results, stop or Event())
    finally:
        try:
            _call(target, erase)
        except ParlourError as failure:
            advice = f"remove them with ErasePlayer for {plan.player}, and delete_shared"
            results.breakages.append(f"Sessions may be left ({failure.reason}): {advice}.")
    return results


def _call(target: Target, request: Message) -> Any:
    async def on_a_new_connection() -> Any:
        async with Connections(target) as connections:
            return await connections.call(request)

    return asyncio.run(on_a_new_connection())


def _run_processes(plan: Plan, games: Mapping[str, Game], results: Results, stop: Event) -> None:
    # Not a fork, which crashes once gRPC runs.
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pipes = []
        for number in range(plan.processes):
            ours, theirs = map(stack.enter_context, context.Pipe())
            process = context.Process(target=generate, args=(plan, games, number, theirs), daemon=True)
            process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
            theirs.close()
            pipes.append(ours)
        try:
            _conduct(plan, pipes, results, stop)
        except (EOFError, ConnectionError, TimeoutError) as error:
            fate = "overran its time" if isinstance(error, TimeoutError) else "died"
            results.breakages.append(f"A process of the generator {fate}, so the figures are not whole.")


def _conduct(plan: Plan, pipes: list[Connection], results: Results, stop: Event) -> None:
    closing = CLOSING_STEPS * plan.target.timeout + 5
    batches = math.ceil(plan.tables / plan.processes / OPENING_AT_ONCE)
    deadline = monotonic() + STARTING_SECONDS + closing + batches * plan.target.timeout
    starting, running = list(pipes), list(pipes)
    while running:
        if stop.is_set() and not results.interrupted:
            results.interrupted = True
            deadline = min(deadline, monotonic() + closing)
            if starting:
                return
            _tell(running)
        if monotonic() > deadline:
            raise TimeoutError
        ready = wait(running, timeout=0.1)
        for pipe in [pipe for pipe in running if pipe in ready]:
            if tick := pipe.recv():
                results.take(tick)
                if tick.second is None:
                    running.remove(pipe)
                continue
            starting.remove(pipe)
            if not starting:
                deadline = monotonic() + plan.warm_up + plan.seconds + closing
                _tell(pipes)


def _tell(pipes: list[Connection]) -> None:
    for pipe in pipes:
        with suppress(ConnectionError):
            pipe.send(None)
