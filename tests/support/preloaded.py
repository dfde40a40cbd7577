"""What every fork of `parlour` has imported before it starts."""

import gc
from importlib import import_module

gc.disable()
for name in (
    "parlour_kit.catalogue",
    *(f"parlour_server.cli.{name}" for name in ("main", "serve", "backup", "load", "play", "verify")),
    "parlour_server.server.worker",
    "parlour_server.store.redis.store",
    "parlour_server.telemetry.exposition",
    "pytest",  # Each fork imports the script that runs the tests.
):
    import_module(name)
# A collection writes to every object that it walks, so each fork would copy all of them.
gc.freeze()
gc.enable()
