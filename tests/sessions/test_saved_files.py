"""Logs and dumps as people save, join, filter and damage them."""

import gzip
import json
import re
import sqlite3
from contextlib import closing

import pytest

from parlour_server.store.sqlite import FILE_NAME
from tests.support.servers import Server, run_parlour
from tests.support.tables import X_WINS, Table, refused


@pytest.fixture(scope="module")
def saved():
    """The pages of a finished session, down to the empty one, and a dump with a live session too."""
    with Server() as server, server.client(transport="rest") as client:
        over, _ = Table(client), Table(client, seats=[{"name": "Zoe"}, {}])
        over.play(*X_WINS)
        route = f"/v1/sessions/{over.id}/events?pageSize=5&afterVersion="
        pages = [client.http.get(f"{route}{after}").text for after in (0, 4, 8)]
        return pages, run_parlour("dump", "-", data_dir=server.directory).stdout.encode()


def verify(directory, pages, encoding="utf-8"):
    files = [directory / f"page{number}.json" for number in range(len(pages))]
    for file, page in zip(files, pages, strict=True):
        file.write_text(page, encoding)
    return run_parlour("verify", *files)


def restore(directory, dump):
    (directory / "dump").write_bytes(dump)
    return run_parlour("restore", directory / "dump", data_dir=directory)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_pages_may_overlap_be_empty_and_come_in_any_order(saved, tmp_path, encoding):
    pages = saved[0]
    assert json.loads(pages[-1]) == {"version": 8}
    assert verify(tmp_path, pages[::-1], encoding).stdout.startswith("verified: tic-tac-toe, 5 moves")


@pytest.mark.parametrize(
    ("change", "saying"),
    [
        (lambda pages: pages[:1], "its last pages are missing"),
        (lambda pages: [*pages, pages[1].replace('"move":"2"', '"move":"9"')], "has a second event 5"),
        (lambda pages: ['{"error": {"code": 404}}'], "a refusal that the server sent"),
        (lambda pages: ['{"game": "chess"}'], "neither a page of ListEvents nor a list"),
        (lambda pages: ["[null]"], "neither a page of ListEvents nor a list"),
        (lambda pages: ['[{"\\ud800": 1}]'], "not a log of events"),
    ],
)
def test_what_is_no_whole_log_is_refused_in_one_line(saved, tmp_path, change, saying):
    result = verify(tmp_path, change(saved[0]))
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert saying in line


def test_a_dump_may_be_respaced_and_saved_on_windows(saved, tmp_path):
    lines = [json.dumps(json.loads(line), separators=(",", ":")) for line in saved[1].splitlines()]
    result = restore(tmp_path, "\r\n".join([*lines, "", ""]).encode("utf-8-sig"))
    assert (result.returncode, result.stderr) == (0, "restored 2 sessions; 0 were there; 0 failed\n")


@pytest.mark.parametrize(
    ("pattern", "instead", "saying"),
    [
        (rb'"toMove": 0', b'"toMove": 7', "a seat that there is not"),
        (rb'"app": "default"', b'"app": ""', "incomplete"),
        (rb'"seed": "[^"]{44}"', b'"seed": "AAAA"', "is not the one promised"),
        (rb"Zoe", b"Zo\xeb", "not UTF-8"),
        (rb'"snapshot"', b'"\\\\u001b[2J"', "has no field named"),
    ],
)
def test_a_damaged_line_is_named_and_the_rest_restored(saved, tmp_path, pattern, instead, saying):
    lines = [re.sub(pattern, instead, line) if b"Zoe" in line else line for line in saved[1].splitlines()]
    result = restore(tmp_path, b"\n".join(lines))
    fault, total = result.stderr.splitlines()
    assert saying in fault
    assert fault.isprintable()
    assert (result.returncode, total) == (1, "restored 1 session; 0 were there; 1 failed")


@pytest.mark.parametrize("wrap", [gzip.compress, lambda dump: dump.decode().encode("utf-16")])
def test_a_dump_in_another_form_is_refused_before_a_store_is_made(saved, tmp_path, wrap):
    assert "uncompressed UTF-8" in restore(tmp_path, wrap(saved[1])).stderr
    assert not (tmp_path / FILE_NAME).exists()


def test_a_damaged_receipt_stops_no_dump():
    with Server() as server, server.client(transport="rest") as client:
        harmed, _ = Table(client, request_id="harmed"), Table(client)
        with closing(sqlite3.connect(server.directory / FILE_NAME, timeout=60)) as db, db:
            db.execute("UPDATE receipts SET receipt = x'ff' WHERE session_id = ?", [harmed.id])
        with refused("CORRUPT_SESSION", "receipt"):
            Table(client, request_id="harmed")
        result = run_parlour("dump", "-", data_dir=server.directory)
        assert result.stderr.endswith("dumped 1 session; 1 could not be read\n")


def test_a_session_that_began_while_the_dice_rolled_is_exported(client):
    moves = ["dice:3,1", "8/5 6/5", "roll"]
    start = client.start_game(game="backgammon", options={"points": "5"}).position
    rolling = client.apply_moves(game="backgammon", state=start.state, moves=moves).position
    table = Table(client, "backgammon", state=rolling.state)
    content = client.export_session(session_id=table.id).content
    (record,) = client.import_records(game="backgammon", content=content).records
    assert record.moves == ["roll", table.log[-1].move]
    assert record.position.state == table.session.position.state


def test_a_claim_on_repetitions_from_before_the_session_is_exported_only_with_them(client):
    moves = ["Nf3", "Nf6", "Ng1", "Ng8"] * 2
    whole = Table(client, "chess", moves=moves)
    part = Table(client, "chess", state=whole.session.position.state)
    whole.play("claim"), part.play("claim")
    assert b"1/2-1/2" in client.export_session(session_id=whole.id).content
    with refused("UNSUPPORTED_FORMAT", "the history of the state"):
        client.export_session(session_id=part.id)
