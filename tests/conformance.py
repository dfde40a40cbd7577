"""Runs an outside checker against a fresh server: `python -m tests.conformance CHECKER [ARGS]`."""

import subprocess
import sys

from tests.support.servers import Server

with Server(rules_only=True, key_rate=0) as server:
    sys.exit(subprocess.call([sys.executable, sys.argv[1], "--url", server.http, *sys.argv[2:]]))
