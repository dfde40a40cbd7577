"""What every fork of `parlour` has imported before it starts."""

import gc
from importlib import import_module

COMMANDS = ("main", "serve", "backup", "check", "files", "load", "play", "remote", "review", "verify")

for name in (
    "parlour_kit.catalogue",
    *(f"parlour_server.cli.{name}" for name in COMMANDS),
    "parlour_server.server.worker",
    "parlour_server.sessions.jobs.webhooks.sender",
    "parlour_server.store.redis.store",
    "parlour_server.telemetry.exposition",
    "pytest",  # Each fork imports the script that runs the tests.
):
    import_module(name)
# A collection writes to every object that it walks, so each fork would copy all of them.
gc.freeze()
