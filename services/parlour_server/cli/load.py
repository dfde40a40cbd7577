"""`parlour load`: size a deployment by playing real games against it."""

import re
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

import click

from parlour.errors import ParlourError
from parlour.private import private_server
from parlour_server.load.page import as_html
from parlour_server.load.plan import OVER_HTTP, TRANSPORTS, WITHOUT_PLAY, Plan, Target, Thresholds
from parlour_server.load.run import run
from parlour_server.load.search import FIRST_RATE, find_rate
from parlour_server.load.summary import Summary
from parlour_server.load.text import as_text, progress, step_progress
from parlour_server.server.flags import Function, Number, gather
from parlour_server.server.process import raise_file_limit

MAX_WEIGHT = 100
MAX_SECONDS = 86_400

_HOST_AND_PORT = r"(\[[0-9a-fA-F:.]+\]|[A-Za-z0-9_.-]+)(:[0-9]{1,5})?"
_URL = rf"https?://{_HOST_AND_PORT}(/[\w./~-]*)?"
_REPORT = click.Path(dir_okay=False, writable=True, allow_dash=True)


def _whole(flag: str, default: int, least: int, most: int, meaning: str) -> Callable[[Function], Function]:
    return click.option(
        flag, type=click.IntRange(least, most), default=default, show_default=True, help=meaning
    )


@click.command("load")
@click.argument("games", nargs=-1, metavar="[GAME[=WEIGHT]]...")
@click.option("--server", help="A gRPC address, or the HTTP port's URL. With none, a private server is run.")
@click.option("--token", envvar="PARLOUR_TOKEN", show_envvar=True, default="", help="An API key.")
@click.option("--tls", is_flag=True, help="Reach the gRPC address by TLS.")
@click.option(
    "--transport",
    type=click.Choice(TRANSPORTS, case_sensitive=False),
    help="Play over WebSocket in binary or JSON, the gRPC Play stream, unary gRPC or REST.  "
    "[default: websocket for a ws:// URL, rest for another URL, or else play]",
)
@click.option("--brief", is_flag=True, help="Ask for brief watches, which leave out most of the session.")
@click.option("--rules", is_flag=True, help="Load the rules service alone, by unary gRPC or REST.")
@_whole("--tables", Plan.tables, 1, 100_000, "Games being played at once.")
@_whole("--watchers", Plan.watchers, 0, 1000, "Watchers at each table, besides its players.")
@_whole("--share", Plan.share, 1, 100_000, "Tables that share their players' and watchers' connections.")
@_whole("--processes", Plan.processes, 1, 256, "Processes of the generator.")
@click.option(
    "--rate", type=Number(0, 1e6), default=0, help="Moves a second in all. With none, a closed loop."
)
@click.option(
    "--find-rate",
    "is_search",
    is_flag=True,
    help=f"Step from --rate ({FIRST_RATE:g} if none) to the greatest rate that meets --max-p99.",
)
@_whole("--seconds", Plan.seconds, 1, MAX_SECONDS, "How long to measure.")
@_whole("--warm-up", Plan.warm_up, 0, 3600, "Seconds of play before that.")
@_whole("--game-moves", Plan.game_moves, 1, 10_000, "Moves after which a game is left for a new one.")
@_whole("--seed", Plan.seed, 0, 2**32, "Seeds the choice of moves.")
@click.option(
    "--timeout",
    type=Number(0.01, 600),
    default=Target.timeout,
    show_default=True,
    help="Seconds for one step.",
)
@click.option("--max-p50", type=Number(0, 1e9), help="Fail if the median delivery takes more milliseconds.")
@click.option("--max-p99", type=Number(0, 1e9), help="Fail if the 99th percentile takes more milliseconds.")
@click.option("--min-rate", type=Number(0, 1e9), help="Fail at fewer moves a second.")
@_whole("--max-errors", Thresholds.max_errors, 0, 10**9, "Fail at more errors.")
@click.option("--json", "json_path", type=_REPORT, help="Write the report as JSON; - is standard output.")
@click.option("--html", "html_path", type=_REPORT, help="Write the report as a page with plots.")
@click.option("--quiet", is_flag=True, help="Show no progress.")
def load_command(
    games: tuple[str, ...], is_search: bool, json_path: str | None, html_path: str | None, **values: Any
) -> None:
    """Load-test a server with real games: those named, or all that it has.

    The exit code is 3 if a threshold is missed, and 4 if the server stored something other than it told.
    """
    target, thresholds = _read_target(values), gather(Thresholds, values)
    plan = gather(Plan, values | {"target": target, "games": _read_mix(games)})
    if plan.rules and (target.transport not in WITHOUT_PLAY or target.brief or plan.watchers):
        raise click.UsageError("--rules has no watches or streams: its --transport is unary or rest")
    if is_search and (thresholds.max_p99 is None or thresholds.min_rate is not None):
        raise click.UsageError("--find-rate needs --max-p99, and cannot have --min-rate")
    _check_reports(json_path, html_path)
    raise_file_limit()
    stop = Event()

    def show(line: str) -> None:
        if not values["quiet"]:
            click.echo(line, err=True)

    def run_at(rate: float) -> Summary:
        results = run(replace(plan, rate=rate), lambda second: show(progress(second)), stop)
        return Summary(results, thresholds)

    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):
            usual_handler = signal.signal(number, lambda *_: stop.set())
            stack.callback(signal.signal, number, usual_handler)
        if not target.address:
            private = stack.enter_context(private_server(test_mode=False))
            address = private.http if target.transport in OVER_HTTP else private.grpc
            plan = replace(plan, target=replace(target, address=address, key=private.key))
        try:
            if is_search:
                summary = find_rate(run_at, plan.rate or FIRST_RATE, lambda step: show(step_progress(step)))
            else:
                summary = run_at(plan.rate)
        except ParlourError as failure:
            raise click.ClickException(f"cannot load-test {plan.target.address}: {failure}") from None
    click.echo(as_text(summary), err="-" in (json_path, html_path))
    for path, write in ((json_path, Summary.as_json), (html_path, as_html)):
        if path:
            with click.open_file(path, "w", encoding="utf-8") as file:
                file.write(write(summary))
    sys.exit(summary.status)


def _read_mix(games: tuple[str, ...]) -> tuple[str, ...]:
    """Each game as many times as its weight."""
    mix = []
    for entry in filter(None, re.split(r"[,\s]+", " ".join(games).lower())):
        game, equals, weight = entry.partition("=")
        if equals and not (re.fullmatch("[0-9]{1,3}", weight) and 1 <= int(weight) <= MAX_WEIGHT):
            raise click.UsageError(f"{entry!r} is not GAME=WEIGHT, with a weight from 1 to {MAX_WEIGHT}")
        mix += [game] * int(weight or 1)
    return tuple(mix)


def _read_target(values: Mapping[str, Any]) -> Target:
    """With no --server, it has no address yet."""
    server, token = values["server"] or "", values["token"].strip()
    if values["server"] == "":
        raise click.UsageError("--server is empty")
    usual = "unary" if values["rules"] else "play"
    if "://" in server:
        usual = "websocket" if server.startswith("ws") else "rest"
    address, transport = re.sub("^ws(s?://)", r"http\1", server), values["transport"] or usual
    if not re.fullmatch("[!-~]*", token):
        raise click.UsageError("--token may have only visible ASCII characters")
    if values["tls"] and (not address or transport in OVER_HTTP):
        raise click.UsageError("--tls is for a gRPC --server; for REST or WebSocket, give an https:// URL")
    if address and transport in OVER_HTTP and not re.fullmatch(_URL, address):
        raise click.UsageError("for REST or WebSocket, --server is a URL such as http://localhost:8080")
    if address and transport not in OVER_HTTP and not re.fullmatch(_HOST_AND_PORT, address):
        raise click.UsageError("for gRPC, --server is an address such as localhost:50051")
    return Target(address, token, transport, values["tls"], values["timeout"], values["brief"])


def _check_reports(json_path: str | None, html_path: str | None) -> None:
    """Before the run, so that its figures are not lost for want of a place to put them."""
    if json_path and json_path == html_path:
        raise click.UsageError("--json and --html need different files")
    for path in (json_path, html_path):
        if path and not Path(path).parent.is_dir():
            raise click.UsageError(f"there is no directory {Path(path).parent} for the report")
