"""The manual's steps for a backup and a restore."""

import json
import re

import pytest

from tests.support.servers import KEY, KEYS, ROOT, RedisServer, Server, run_parlour
from tests.support.tables import FINISHED, X_WINS, Table


@pytest.mark.slow
def test_a_live_store_is_dumped_and_its_games_go_on_in_another(tmp_path):
    file = tmp_path / "sessions.jsonl"
    with (
        RedisServer() as lost,
        Server(redis_url=lost.url, api_keys=KEYS) as server,
        server.client(KEY) as client,
    ):
        table = Table(client)
        table.play(*X_WINS[:3])
        move = {"session_id": table.id, "move": X_WINS[3], "request_id": "fourth"}
        answer, log = table.seats[1].submit_move(**move), table.log
        assert run_parlour("dump", file, redis_url=lost.url).returncode == 0

    lines = [json.loads(line) for line in file.read_text().splitlines()]
    shown = re.search(r"```jsonl\n(.*?)```", (ROOT / "docs/operations.md").read_text(), re.DOTALL)[1]
    assert [list(line) for line in lines] == [list(json.loads(line)) for line in shown.splitlines()]

    with RedisServer() as new:
        assert "restored 1 session" in run_parlour("restore", file, redis_url=new.url).stderr
        assert "1 were there" in run_parlour("restore", file, redis_url=new.url).stderr
        with Server(redis_url=new.url, api_keys=KEYS) as server, server.client(KEY) as client:
            first, second = map(client.with_token, table.created.seat_tokens)
            assert list(client.events(table.id)) == log
            assert [session.id for session in client.list_sessions().sessions] == [table.id]
            assert second.submit_move(**move) == answer
            assert first.submit_move(session_id=table.id, move=X_WINS[4]).session.status == FINISHED
