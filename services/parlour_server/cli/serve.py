"""`parlour serve`: one worker in this process, or several under a supervisor."""

import asyncio
import faulthandler
from typing import Any

import click
import structlog
import uvloop

from parlour_server.access.limits import Limits
from parlour_server.server.api_keys import CurrentKeys, follow_keys_file
from parlour_server.server.flags import flag_name, flags, gather
from parlour_server.server.logs import start_logs
from parlour_server.server.process import raise_file_limit, stop_signal
from parlour_server.server.settings import Settings
from parlour_server.server.supervisor import supervise
from parlour_server.telemetry.counts import Counts

log = structlog.get_logger()

FIRST_FLAGS = (
    *("--host", "--grpc-port", "--http-port", "--workers", "--redis-url", "--data-dir", "--api-keys"),
    *("--cors-origins", "--webhooks", "--tls-cert", "--tls-key", "--test-mode", "--help"),
)


class _Serve(click.Command):
    """Its help has the flags that most people need, then the other settings, and then the limits."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = {
            max(each.opts, key=len): each.get_help_record(ctx) or ("", "") for each in self.get_params(ctx)
        }
        first = [rows.pop(flag) for flag in FIRST_FLAGS]
        limits = [rows.pop(flag_name(name)) for name in vars(Limits())]
        sections = {"Options": first, "Other settings": list(rows.values()), "Limits and tuning": limits}
        for title, section in sections.items():
            with formatter.section(title):
                formatter.write_dl(section)


@click.command("serve", cls=_Serve)
@flags(Settings)
@flags(Limits)
def serve_command(**values: Any) -> None:
    """Serve gRPC on one port, and REST, Connect, gRPC-Web and WebSocket on another."""
    settings, limits = gather(Settings, values).with_keys_from_file(), gather(Limits, values)
    settings.check()
    start_logs(settings)
    if settings.test_mode:
        log.warning("test mode is on", why="any key can script the dice, and run out every app's clocks")
    faulthandler.enable(2)  # No supervisor is there to log this process's crash.
    uvloop.run(_serve(settings, limits))


async def _serve(settings: Settings, limits: Limits) -> None:
    stop, open_files = stop_signal(), raise_file_limit()

    def on_ready(facts: dict[str, str]) -> None:
        log.info("ready", **facts, workers=settings.workers, open_files=open_files)

    keys, path = CurrentKeys(settings.keys()), settings.api_keys_file
    following = asyncio.create_task(follow_keys_file(path, keys)) if path else None
    if settings.workers > 1:
        await supervise(settings, limits, keys, stop, on_ready)
    else:
        # A supervisor needs none of what this imports, and would only start its workers later.
        from parlour_server.server.worker import work

        await work(settings, limits, keys, stop, on_ready, Counts())
    if following:
        following.cancel()
