"""Measures the web board by playing on the real element: `make bench-board`."""

import asyncio
import time
from itertools import islice
from statistics import median

import click
import httpx
from playwright.sync_api import Browser

from benchmarks.speed.board.players import Players
from benchmarks.speed.board.relay import Relay, relayed
from benchmarks.speed.board.spectators import watch_together
from benchmarks.speed.figures import describe_machine, heading, percentile, row
from benchmarks.speed.meter import cpu_seconds
from benchmarks.speed.rig import Rig
from parlour_server.server.process import raise_file_limit
from tests.support.servers import PATIENCE
from tests.web.browsers import chromium

GAMES = ("chess", "backgammon")
ROUND_TRIP = 0.2
CLICK_SECONDS = 0.15
"""The time between a quick player's clicks."""
PARTS = ("script", "cost", "paint", "spectators")


def script(rig: Rig) -> None:
    heading("The script", "Encoding", "kB")
    for encoding in ("br", "gzip", "identity"):
        reply = httpx.get(
            f"{rig.server.http}/parlour-board.js",
            headers={"accept-encoding": encoding},
            trust_env=False,
            timeout=PATIENCE,
        )
        row(encoding, f"{reply.num_bytes_downloaded / 1000:.1f}")


def cost(browser: Browser, rig: Rig, relay: Relay, turns: int) -> None:
    """What the server uses while the boards sit idle for as long is given apart, and is not taken off."""
    heading("A turn between two boards", "Game", "Server CPU, ms", "Of which idling", "kB")
    relay.round_trip = 0
    for game in GAMES:
        players = Players(browser, rig, relay.url, game)
        playing = players.turns()
        list(islice(playing, turns // 4))
        used, sent, began = cpu_seconds(rig.pid), relay.bytes, time.monotonic()
        list(islice(playing, turns))
        used, sent, seconds = cpu_seconds(rig.pid) - used, relay.bytes - sent, time.monotonic() - began
        idle, rest = cpu_seconds(rig.pid), min(seconds, 10)
        time.sleep(rest)
        idle = (cpu_seconds(rig.pid) - idle) * seconds / rest
        row(game, *(f"{figure / turns:.2f}" for figure in (1000 * used, 1000 * idle, sent / 1000)))
        players.close()


def paint(browser: Browser, rig: Rig, relay: Relay, turns: int) -> None:
    title = f"From a click to its paint, in ms, with {1000 * ROUND_TRIP:.0f} ms added to the round trip"
    heading(title, "Game", "Clicks", "Median", "95%", "Most", "Stalls")
    relay.round_trip = ROUND_TRIP
    for game in GAMES:
        players = Players(browser, rig, relay.url, game)
        list(islice(players.turns(CLICK_SECONDS), turns))
        waits = [wait for page in players.pages for wait in page.evaluate("painted")]
        figures = (median(waits), percentile(waits, 95), max(waits))
        row(game, len(waits), *(f"{wait:.0f}" for wait in figures), players.stalls)
        players.close()


def crowd(rig: Rig, count: int) -> None:
    raise_file_limit()
    refusals, seconds = asyncio.run(watch_together(rig, count))
    heading("Spectators of one game, arriving at once", "Spectators", "Refusals", "Server CPU for a move, ms")
    row(count, dict(refusals) or 0, f"{1000 * seconds:.1f}")


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="The parts to run; by default, all.")
@click.option("--turns", default=80, help="Turns that are measured in each game.")
@click.option("--spectators", default=1000)
def main(only: tuple[str, ...], turns: int, spectators: int) -> None:
    print(describe_machine())
    parts = only or PARTS
    with Rig() as rig:
        if "script" in parts:
            script(rig)
        with chromium() as browser, relayed(rig.server.http) as relay:
            if "cost" in parts:
                cost(browser, rig, relay, turns)
            if "paint" in parts:
                paint(browser, rig, relay, turns // 2)
        if "spectators" in parts:
            crowd(rig, spectators)


main()
