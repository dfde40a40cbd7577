"""Server CPU for a move, beside boardgame.io and the floor; and each game's rules alone."""

import argparse
import pstats
from collections.abc import Mapping
from contextlib import AsyncExitStack
from typing import NamedTuple

import uvloop

from benchmarks.speed import batch, rules
from benchmarks.speed.contest import Score, contest
from benchmarks.speed.figures import describe_machine, heading, row
from benchmarks.speed.flags import Installation, add_python_flag, installation, positive
from benchmarks.speed.rig import PROFILES, Rig
from benchmarks.speed.sides import Backend, OneStream, Ours, Side, floor, peer
from parlour_kit.catalogue import CATALOGUE
from parlour_server.load.connections import Connections
from parlour_server.server.process import raise_file_limit

GAMES = ("tic-tac-toe", "chess")
PEER, FLOOR = "boardgame.io", "floor"
ONE_STREAM = "one-stream"
"""One gRPC Play stream that carries every game."""
CARRIERS = ("websocket", "websocket-json", "play", ONE_STREAM, "unary", "rest")
WATCHES = ("brief", "full")
OURS = "Parlour"
HEADLINE = f"{OURS}, websocket, brief"
PROFILE_LINES = 40


class Way(NamedTuple):
    """A way to play on Parlour, which has a server and a row of its own."""

    carrier: str
    watch: str
    installation: Installation

    @property
    def name(self) -> str:
        return f"{self.installation.name}, {self.carrier}, {self.watch}"

    def file_name(self, game: str) -> str:
        other = "" if self.installation.name == OURS else f"-{self.installation.name}"
        return f"{game}-{self.carrier}-{self.watch}{other}"


def parse_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    flag = parser.add_argument
    flag("--only", choices=("moves", "rules", "batch"), help="one of the parts")
    flag("--game", action="append", choices=[game.id for game in CATALOGUE], help="may be repeated")
    flag("--transport", action="append", choices=CARRIERS, help="may be repeated")
    flag("--watch", choices=WATCHES, help="one kind of watch; with none, both on a stream, or else full")
    flag("--no-peer", action="store_true", help="leave out boardgame.io, python-chess and OpenSpiel")
    flag("--no-floor", action="store_true", help="leave out the empty gRPC server")
    flag("--rounds", type=positive, default=6, help="timed rounds (%(default)s)")
    flag("--moves", type=positive, default=1800, help="the fewest moves in a round (%(default)s)")
    flag("--tables", type=positive, default=64, help="games at once (%(default)s)")
    flag("--cases", type=positive, default=1000, help="positions for each game's rules (%(default)s)")
    add_python_flag(parser)
    another = "NAME=PYTHON: another installation, whose moves get rows of their own; may be repeated"
    flag("--beside", action="append", type=installation, default=[], help=another)
    flag("--profile", action="store_true", help="run cProfile during the timed moves, into build/profiles")
    flag("--under", default="", help="a command to run the server under; {name} names its game and row")
    flags = parser.parse_args()
    if flags.only == "moves" and not set(flags.game or GAMES) <= set(GAMES):
        parser.error(f"moves are measured in {' and '.join(GAMES)}")
    return flags


def chosen_ways(flags: argparse.Namespace) -> list[Way]:
    def watches(carrier: str) -> tuple[str, ...]:
        usual = ("full",) if carrier in ("unary", "rest") else WATCHES
        return (flags.watch,) if flags.watch else usual

    carriers = dict.fromkeys(flags.transport or CARRIERS)
    installations = [Installation(OURS, flags.python), *flags.beside]
    return [
        Way(carrier, watch, each)
        for carrier in carriers
        for watch in watches(carrier)
        for each in installations
    ]


async def measure_moves(game: str, flags: argparse.Namespace) -> dict[str, Score]:
    async with AsyncExitStack() as stack:
        sides: dict[str, Side] = {}
        for way in chosen_ways(flags):
            name, brief = way.file_name(game), way.watch == "brief"
            profile = PROFILES / f"{name}.prof" if flags.profile else None
            under = flags.under.replace("{name}", name)
            rig = stack.enter_context(Rig(way.installation.python, under, profile))
            if way.carrier == ONE_STREAM:
                one_stream = await stack.enter_async_context(OneStream(rig.target("play", brief)))
                sides[way.name] = Backend(rig, one_stream, game)
            else:
                connections = await stack.enter_async_context(Connections(rig.target(way.carrier, brief)))
                sides[way.name] = Ours(rig, connections, game)
        if not flags.no_peer:
            sides[PEER] = await stack.enter_async_context(peer(game))
        if not flags.no_floor:
            sides[FLOOR] = await stack.enter_async_context(floor(flags.python, flags.tables))
        return await contest(sides, game, flags.tables, flags.rounds, flags.moves)


def peer_ratio(scores: Mapping[str, Score], name: str) -> str:
    return f"{scores[PEER].moves.server_us / scores[name].moves.server_us:.2f}" if PEER in scores else ""


def report_moves(game: str, scores: Mapping[str, Score]) -> None:
    columns = (
        "Server µs",
        "Its range",
        "Peer ratio",
        "Redis µs",
        "Moves a second",
        "Server busy",
        "Seating µs",
        "With seating",
    )
    heading(f"A move of {game}, delivered to both players", "Server", *columns)
    for name, score in scores.items():
        moves, seating = score.moves, score.seating
        with_seating = 1e6 * (moves.server + seating.server) / moves.count
        row(
            name,
            f"{moves.server_us:,.0f}",
            f"{min(score.rounds):,.0f} to {max(score.rounds):,.0f}",
            peer_ratio(scores, name),
            "" if name in (PEER, FLOOR) else f"{moves.redis_us:,.0f}",
            f"{moves.count / moves.wall:,.0f}",
            f"{moves.server / moves.wall:.0%}",
            *(("", "") if name == FLOOR else (f"{seating.server_us:,.0f}", f"{with_seating:,.0f}")),
        )


def report_profile(game: str, way: Way, moves: int) -> None:
    path = PROFILES / f"{way.file_name(game)}.prof"
    title = f"For each move in {path.name}, slowed by the profiler"
    heading(title, "Own µs", "With callees", "Calls", "Function")
    entries = sorted(vars(pstats.Stats(str(path)))["stats"].items(), key=lambda entry: -entry[1][2])
    for (file, line, function), (_, calls, own, whole, _) in entries[:PROFILE_LINES]:
        place = "" if file == "~" else f" {'/'.join(file.split('/')[-2:])}:{line}"
        row(
            f"{1e6 * own / moves:.1f}", f"{1e6 * whole / moves:.1f}", f"{calls / moves:.1f}", function + place
        )


async def moves(flags: argparse.Namespace) -> None:
    """On one event loop, since grpcio still reports on a game's streams after they have closed."""
    ratios = []
    for game in [game for game in GAMES if game in (flags.game or GAMES)]:
        scores = await measure_moves(game, flags)
        report_moves(game, scores)
        for way in chosen_ways(flags) if flags.profile else ():
            report_profile(game, way, scores[way.name].moves.count)
        if PEER in scores and HEADLINE in scores:
            ratios.append(f"{game} {peer_ratio(scores, HEADLINE)}")
    if ratios:
        print("\npeer ratio:", *ratios)


def main() -> None:
    flags = parse_flags()
    raise_file_limit()
    if flags.profile or flags.under:
        PROFILES.mkdir(parents=True, exist_ok=True)
    print(describe_machine())
    if flags.only in (None, "rules"):
        games = flags.game or [game.id for game in CATALOGUE]
        rules.report(flags.python, games, flags.cases, not flags.no_peer)
    if flags.only in (None, "batch"):
        batch.report(flags.python, flags.game or batch.GAMES, flags.cases, flags.rounds)
    if flags.only in ("rules", "batch"):
        return
    print(f"\n{flags.tables} games at once, with a connection for each player. Server µs leaves out seating,")
    print("which is creating a session and connecting its two players to it, and is given for one session.")
    print(f"The {ONE_STREAM} rows carry all games on one gRPC stream, which gets each move once.")
    uvloop.run(moves(flags))


if __name__ == "__main__":
    main()
