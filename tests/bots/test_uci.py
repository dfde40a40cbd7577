"""Chess analysis by an outside engine, sound or broken."""

import math
from pathlib import Path

import psutil
import pytest

from parlour_games.chess import uci_analysis
from parlour_games.chess.geometry import MOVES
from parlour_games.chess.opponent import analyse_with
from parlour_kit.bots import uci
from parlour_kit.bots.advice import Thinking
from parlour_kit.bots.analysis import Wanted
from tests.games.playing import after, refusal, start
from tests.support.engines import SOUND, scripted, stockfish
from tests.support.servers import Server, run_parlour
from tests.support.tables import refused

SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8")


@pytest.fixture(autouse=True, scope="module")
def _no_engine_is_left_running():
    yield
    while uci_analysis._engines:
        uci_analysis._engines.popitem()[1].close()


def analysed(program, position=None, best=1, move="", seconds=math.inf):
    thinking = Thinking(1, seconds, positions=1000)
    return analyse_with(program, position or start("chess"), thinking, Wanted(best, move))


def heard(program):
    return Path(program + ".heard").read_text().splitlines()


def test_stockfish_is_named_and_gives_mates_with_their_lines():
    found = analysed(stockfish(), start("chess", "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1"), 3, "d5f7")
    best = found.moves[0]
    assert (best.line, best.ends_in, best.evaluation) == (("d5g8", "f8g8", "h6f7"), 3, 1)
    assert found.engine.startswith("Stockfish ") and "d5f7" in [each.move for each in found.moves]
    lost = analysed(stockfish(), after(start("chess"), "f3", "e5"), move="g2g4").moves[-1]
    assert (lost.move, lost.evaluation, lost.ends_in) == ("g2g4", -1, 2)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    first = analysed(stockfish(), best=50)
    analysed(stockfish(), after(start("chess"), "e4"))
    assert analysed(stockfish(), best=50) == first and len(first.moves) == 20


def test_the_engine_knows_the_history_and_a_claim_is_worth_a_draw():
    behind = start("chess", "1n2k1n1/8/8/8/8/8/PPP5/QR2K1N1 w - - 0 1")
    repeating = analysed(stockfish(), after(behind, *SHUFFLE, *SHUFFLE[:3])).moves[0]
    assert (repeating.move, repeating.evaluation) == ("f6g8", 0)
    claim = analysed(stockfish(), after(behind, *SHUFFLE, *SHUFFLE), move="claim").moves[-1]
    assert (claim.move, claim.evaluation, claim.exact) == ("claim", 0, True)


def test_a_history_that_was_made_up_is_not_passed_on():
    state = after(start("chess"), *SHUFFLE[:2]).inner
    assert uci_analysis._with_history(state)[1] == ["g1f3", "g8f6"]
    for forged in (["e4e1", "g8f6"], ["g8f6", "g1f3"], ["a1f6"]):
        assert uci_analysis._with_history(state._replace(reversible=tuple(map(MOVES.get, forged))))[1] == []


def test_any_engine_runs_on_one_thread_and_counts_nodes(tmp_path):
    program = scripted(tmp_path)
    found = analysed(program, best=5)
    assert (found.engine, found.moves[0].line, found.moves[0].depth) == ("Scripted 1", ("e2e4", "e7e5"), 9)
    assert "setoption name Threads value 1" in heard(program) and heard(program)[-1].startswith(
        "go nodes 12000 "
    )


def test_a_slow_engine_is_stopped_at_the_backstop(tmp_path):
    program, thinking = scripted(tmp_path, go="pass", stop=SOUND), Thinking(1, 0, positions=1)
    assert analyse_with(program, start("chess"), thinking, Wanted(1)).moves[0].move == "e2e4"
    assert thinking.is_out_of_time


def test_stockfish_with_no_time_at_all_still_scores_every_move():
    for _ in range(10):
        thinking = Thinking(1, 0, positions=1000)
        assert len(analyse_with(stockfish(), start("chess"), thinking, Wanted(50)).moves) == 20
        assert thinking.is_out_of_time


@pytest.mark.parametrize(
    ("go", "saying"),
    [
        ("os.abort()", "ended before it said bestmove"),
        ("time.sleep(600)", "did not say bestmove in time"),
        ("print('bestmove e2e4', flush=True)", "gave no score for its best moves"),
        (SOUND.replace("30", "many"), "gave no score for its best moves"),
        (SOUND.replace("30", "30 lowerbound"), "gave no score for its best moves"),
        (SOUND.replace("e7e5", "e2e4"), "gave 'e2e4', which is no move in rnbqkbnr/"),
        (SOUND, "gave 'e2e4', which is not a move that it was asked about"),
        ("while True: os.write(1, bytes(range(128, 256)) * 99)", "wrote 4 MiB without saying bestmove"),
    ],
)
def test_a_broken_engine_is_named_and_ended(tmp_path, monkeypatch, go, saying):
    program, hangs = scripted(tmp_path, go), "sleep" in go
    monkeypatch.setattr(uci, "STOP_SECONDS", 0.1)
    said = refusal(analysed, program, None, 1, "a2a3" * (go == SOUND), 0 if hangs else math.inf)
    assert said.startswith(f"ENGINE_FAILED: the chess engine '{program}' {saying}")
    assert not [
        child
        for child in psutil.Process().children()
        if child.name() == "engine" and program in child.cmdline()
    ]


def test_a_program_that_never_answers_is_no_engine(monkeypatch):
    monkeypatch.setattr(uci, "START_SECONDS", 0.1)
    assert "is not a UCI engine: it did not say uciok in time" in refusal(uci.try_program, "cat")


@pytest.mark.parametrize(
    ("program", "saying"),
    [("/no/such/engine", "cannot be started: No such file"), ("true", "is not a UCI engine: it ended")],
)
def test_a_wrong_engine_stops_the_server_with_one_line(program, saying):
    result = run_parlour("serve", "--chess-engine", program, rules_only=True, grpc_port=0, http_port=0)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2 and "--chess-engine" in line and program in line and saying in line


def test_a_crash_costs_one_call(tmp_path):
    crash = tmp_path / "crash"
    program = scripted(tmp_path, f"os.abort() if os.path.exists('{crash}') else {SOUND}")
    with Server(rules_only=True, chess_engine=program) as server, server.client(None, "rest") as client:
        request = {"game": "chess", "state": client.start_game(game="chess").position.state}
        crash.touch()
        with refused("ENGINE_FAILED", f"the chess engine '{program}' ended"):
            client.analyse_position(**request)
        crash.unlink()
        assert client.analyse_position(**request).engine == "Scripted 1"
        assert not server.logged("pool process died")


def test_stockfish_is_the_default_and_none_is_our_own_search(grpc_client):
    state = grpc_client.start_game(game="chess").position.state
    found = grpc_client.analyse_position(game="chess", state=state, level=1)
    assert found.engine.startswith("Stockfish ") and found.depth > 4
    assert uci.find_program("none") == ""
