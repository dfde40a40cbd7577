"""The manual's steps for removing a damaged session."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from parlour_server.store.sqlite import FILE_NAME
from tests.store.test_damage import InRedis, InSqlite, everything
from tests.support.servers import ROOT, RedisServer, Server, environment, run_parlour
from tests.support.tables import Table, refused

SECTION = (ROOT / "docs/sessions.md").read_text().partition("### Removing a damaged session")[2]
STEPS = dict(zip(["redis", "sqlite"], re.findall(r"```sh\n(.*?)```", SECTION, re.DOTALL), strict=True))
NO_SQLITE = pytest.mark.skipif(not shutil.which("sqlite3"), reason="needs the sqlite3 command")


def rows(directory):
    with closing(sqlite3.connect(directory / FILE_NAME)) as db:
        tables = ("sessions", "events", "receipts", "listings")
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def members(redis):
    """A sorted set's bytes depend on its history."""
    return {
        key: redis.zrange(key, 0, -1) if redis.type(key) == b"zset" else value
        for key, value in everything(redis).items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["redis", pytest.param("sqlite", marks=NO_SQLITE)])
def test_the_steps_remove_all_of_a_damaged_session_and_nothing_else(kind, tmp_path):
    with (
        RedisServer() as redis,
        Server(partitions=1, redis_url=redis.url if kind == "redis" else "") as server,
        server.client(transport="rest") as client,
    ):
        store = {"redis_url": redis.url} if kind == "redis" else {"data_dir": server.directory}
        Table(client, seats=[{"player": "bo"}, {}], request_id="sound").play("1")
        before = members(redis.client) if kind == "redis" else rows(server.directory)
        for harm in (lambda kept: kept.write_snapshot(b"\xff"), lambda kept: kept.mistype()):
            table = Table(client, seats=[{"player": "al"}, {"player": "bo"}], request_id="harmed")
            table.play("1", "2")
            log = table.log
            run_parlour("dump", tmp_path / "dump", **store)
            harm(InRedis(redis.client, table.id) if kind == "redis" else InSqlite(server.directory, table.id))
            with refused("CORRUPT_SESSION"):
                client.erase_player(player="al")
            assert f"skipped {table.id}" in run_parlour("dump", "-", **store).stderr

            for _ in range(2):
                variables = environment() | {"id": table.id, "url": redis.url}
                subprocess.run(["sh", "-ec", STEPS[kind]], env=variables, cwd=server.directory, check=True)
            assert (members(redis.client) if kind == "redis" else rows(server.directory)) == before
            with refused("SESSION_NOT_FOUND"):
                table.play("3")

            assert run_parlour("restore", tmp_path / "dump", **store).returncode == 0
            assert table.log == log
            client.erase_player(player="al")
