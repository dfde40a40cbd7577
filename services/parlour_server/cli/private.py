"""A server of a command's own, for when no other is running."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def private_server(port: str = "grpc") -> Iterator[tuple[str, str]]:
    """The address of its `grpc` or `http` port, and its API key. It and its sessions are gone afterwards."""
    key = secrets.token_urlsafe(24)
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PARLOUR_")}
    with tempfile.TemporaryDirectory(prefix="parlour-") as directory:
        flags = ["--grpc-port=0", "--http-port=0", f"--data-dir={directory}", "--drain-seconds=0"]
        command = [sys.executable, "-P", "-m", "parlour_server", "serve", *flags]
        environment = inherited | {"PARLOUR_API_KEYS": f"private:{key}"}
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment
        ) as server:
            assert server.stderr
            try:
                line = b""
                for line in server.stderr:
                    if b'"event": "ready"' in line:
                        break
                else:
                    raise click.ClickException(
                        f"the private server did not start: {line.decode(errors='replace')}"
                    )
                # Its log is not wanted, but a full pipe would stop it.
                threading.Thread(target=server.stderr.read, daemon=True).start()
                yield json.loads(line)[port], key
            finally:
                server.terminate()
