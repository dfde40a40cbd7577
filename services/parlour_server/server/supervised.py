"""A worker under a supervisor. Its orders come on standard input, and it stops when that is closed.

It answers with one line of JSON: the facts of its start, or the `error` and `status` that prevented it.
After that, each line of its input is the API keys, in JSON.
"""

import asyncio
import json
import pickle
import sys

import click
import uvloop

from parlour_kit.engine.errors import Refusal
from parlour_kit.plugins import PluginError
from parlour_server.pools.crashes import report_crashes
from parlour_server.server.api_keys import CurrentKeys
from parlour_server.server.logs import start_logs
from parlour_server.server.process import stop_signal
from parlour_server.server.worker import work
from parlour_server.telemetry.counts import Counts


async def main() -> None:
    settings, limits, counts_file, number, first_keys = pickle.load(sys.stdin.buffer)
    start_logs(settings, worker=number)
    keys, stop, orders = CurrentKeys(first_keys), stop_signal(), asyncio.StreamReader(limit=sys.maxsize)
    loop = asyncio.get_running_loop()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(orders), sys.stdin)

    async def obey() -> None:
        while (line := await orders.readline()).endswith(b"\n"):
            keys.replace(json.loads(line))
        stop.set()

    obeying = asyncio.create_task(obey())
    try:
        await work(settings, limits, keys, stop, _answer, Counts(settings.workers, counts_file), number)
    except (click.ClickException, Refusal, PluginError, OSError) as error:
        status = getattr(error, "exit_code", 1)
        _answer({"error": str(error), "status": str(status)})
        sys.exit(status)
    obeying.cancel()


def _answer(facts: dict[str, str]) -> None:
    print(json.dumps(facts), flush=True)


if __name__ == "__main__":
    report_crashes()
    uvloop.run(main())
