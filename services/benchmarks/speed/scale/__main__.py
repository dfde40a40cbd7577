"""Latency, memory, growth, start-up and pictures. With no part named, all run but the soak."""

import argparse
from collections.abc import Callable
from inspect import iscoroutinefunction
from typing import Any

import uvloop

from benchmarks.speed.figures import describe_machine
from benchmarks.speed.flags import add_python_flag, positive
from benchmarks.speed.scale.growth import long, stored
from benchmarks.speed.scale.keeping import finished, kept
from benchmarks.speed.scale.loads import latency, soak
from benchmarks.speed.scale.memory import idle, sockets, watchers
from benchmarks.speed.scale.pools import pools
from benchmarks.speed.scale.spectators import spectators
from benchmarks.speed.scale.waits import ready, render
from parlour_kit.catalogue import CATALOGUE
from parlour_server.load.plan import TRANSPORTS
from parlour_server.server.process import raise_file_limit

PARTS: dict[str, Callable[[argparse.Namespace], Any]] = {
    part.__name__: part
    for part in (
        latency,
        idle,
        watchers,
        sockets,
        pools,
        spectators,
        kept,
        finished,
        stored,
        long,
        ready,
        render,
        soak,
    )
}


def parse_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="make bench-scale ARGS=",
        description=__doc__,
        epilog="parts:\n" + "\n".join(f"  {name:<12}{part.__doc__}" for name, part in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    flag = parser.add_argument
    flag("parts", nargs="*", metavar="PART")
    flag(
        "--game",
        action="append",
        choices=[game.id for game in CATALOGUE],
        help="for latency, soak and render",
    )
    flag("--transport", choices=TRANSPORTS, default="play", help="for latency and soak (%(default)s)")
    flag("--brief", action="store_true", help="brief watches, for latency and soak")
    flag("--stored", type=positive, nargs=2, default=(10_000, 100_000), help="the stores' sizes %(default)s")
    for name, default, meaning in (
        ("--tables", 64, "games at once"),
        ("--seconds", 12, "of pools, and of each of latency's two runs"),
        ("--soak-seconds", 600, "of the soak"),
        ("--sessions", 10_000, "idle sessions"),
        ("--games", 250, "of chess for kept, and a fifth as many of backgammon"),
        ("--watchers", 10_000, "idle watchers"),
        ("--sockets", 20_000, "idle watchers, each on a WebSocket"),
        ("--spectators", 1000, "of one game"),
        ("--events", 5000, "in a long session"),
        ("--pictures", 20, "of each game in each format"),
        ("--rounds", 4, "for spectators, finished, stored, long and ready"),
    ):
        flag(name, type=positive, default=default, help=f"{meaning} (%(default)s)")
    add_python_flag(parser)
    flags = parser.parse_args()
    if unknown := set(flags.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; the parts are {', '.join(PARTS)}")
    return flags


def main() -> None:
    flags = parse_flags()
    raise_file_limit()
    print(describe_machine())
    for name in flags.parts or [name for name in PARTS if name != "soak"]:
        if iscoroutinefunction(PARTS[name]):
            uvloop.run(PARTS[name](flags))
        else:
            PARTS[name](flags)


if __name__ == "__main__":
    main()
