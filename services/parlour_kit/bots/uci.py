"""A chess engine as a separate program, spoken to by UCI. python-chess could do this, but it is GPL."""

import os
import re
import select
import shutil
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from time import monotonic
from typing import Final, NamedTuple

from parlour_kit.engine.errors import Reason, Refusal, quoted

START_SECONDS: Final = 15
STOP_SECONDS: Final = 5
"""An engine that takes longer to say who it is, or to stop when it is told to, is hung."""
MOST_BYTES: Final = 4 << 20
"""In one answer. Fifty lines of a deep search take a few hundred kilobytes."""
MAX_NAME: Final = 60
OPTIONS: Final = {"Threads": 1, "Hash": 16}

_POLL_SECONDS: Final = 0.05
_OPTION: Final = re.compile(r"option name (.+?) type ")
_FIGURE: Final = re.compile(r" (depth|multipv|score cp|score mate) (-?[0-9]{1,9})\b")


class Line(NamedTuple):
    """For the side to move. `mate` counts its moves, is negative if it is mated, and is 0 for no mate."""

    moves: list[str]
    depth: int
    centipawns: int
    mate: int


def find_program(choice: str) -> str:
    """The engine that `--chess-engine` chooses, or "" for Parlour's own search."""
    if choice.lower() == "none":
        return ""
    if not choice:
        # Debian puts it in /usr/games, which is on few PATHs.
        return shutil.which("stockfish", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"])) or ""
    return shutil.which(choice) or choice


def try_program(choice: str) -> None:
    """Refuses one that was named and does not work. Trying one that was only found would slow every start."""
    if choice and (program := find_program(choice)):
        Engine(program).close()


class Engine:
    """Every fault of the program ends it, and raises a refusal that names it."""

    def __init__(self, program: str) -> None:
        self.program, self.name = program, os.path.basename(program)
        self._unread, self._unfinished, self._options = deque[bytes](), b"", set[str]()
        try:
            self._process = Popen([program], bufsize=0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        except OSError as error:
            raise _failure(program, f"cannot be started: {error.strerror}") from None
        self._send("uci")
        for said in self._answer("uciok", _within(START_SECONDS), "is not a UCI engine: it "):
            if said.startswith("id name "):
                self.name = "".join(filter(str.isprintable, said.removeprefix("id name ")))[:MAX_NAME]
            elif option := _OPTION.match(said):
                self._options.add(option[1])
        for name, value in OPTIONS.items():
            self._set(name, value)

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def set_up(self, fen: str, moves: list[str]) -> None:
        """It forgets all earlier searches, so that they cannot change an answer."""
        self._send("ucinewgame", "isready")
        list(self._answer("readyok", _within(START_SECONDS)))
        self._send(f"position fen {fen}" + (f" moves {' '.join(moves)}" if moves else ""))

    def search(
        self, nodes: int, has_time: Callable[[], bool], count: int, among: Sequence[str]
    ) -> list[Line]:
        """The `count` best lines that begin with these moves, from the deepest pass that it finished."""
        count = min(count, len(among)) if "MultiPV" in self._options else 1
        self._set("MultiPV", count)
        finished = self._go(f"nodes {nodes}", has_time, count, among)
        if not finished and not has_time():  # On a busy machine it can be stopped in its first pass.
            finished = self._go("depth 1", _within(STOP_SECONDS), count, among)
        if not finished:
            raise self.fail("gave no score for its best moves")
        if strays := [line.moves[0] for line in finished if line.moves[0] not in among]:
            raise self.fail(f"gave {quoted(strays[0])}, which is not a move that it was asked about")
        return finished

    def _go(self, limit: str, has_time: Callable[[], bool], count: int, among: Sequence[str]) -> list[Line]:
        self._send(f"go {limit} searchmoves {' '.join(among)}")
        stopping: Callable[[], bool] | None = None
        finished: list[Line] = []
        lines: list[Line] = []

        def may_wait() -> bool:
            nonlocal stopping
            if stopping is None and not has_time():
                self._send("stop")
                stopping = _within(STOP_SECONDS)
            return stopping is None or stopping()

        for said in self._answer("bestmove", may_wait):
            if found := _read_line(said):
                place, line = found
                lines = [*lines, line] if place == len(lines) + 1 else [line] if place == 1 else []
                is_one_pass = len({each.depth for each in lines}) == 1
                if is_one_pass and len({each.moves[0] for each in lines}) == len(lines) == count:
                    finished = lines
        return finished

    def fail(self, why: str) -> Refusal:
        self.close()
        return _failure(self.program, why)

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()

    def _set(self, name: str, value: int) -> None:
        if name in self._options:
            self._send(f"setoption name {name} value {value}")

    def _send(self, *commands: str) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # Reading its answer will show that it has ended.
            self._process.stdin.write("".join(f"{command}\n" for command in commands).encode())

    def _answer(self, last_word: str, may_wait: Callable[[], bool], cause: str = "") -> Iterator[str]:
        """What it says before the line that begins with `last_word`."""
        output, size = self._process.stdout, 0
        assert output
        waiting = select.poll()
        waiting.register(output, select.POLLIN)
        while True:
            while self._unread:
                words = self._unread.popleft().decode(errors="replace").split()
                if words[:1] == [last_word]:
                    return
                yield " ".join(words)
            is_late = not may_wait()  # What it has said still counts, since the delay may have been ours.
            if waiting.poll(0 if is_late else 1000 * _POLL_SECONDS):
                if not (chunk := output.read(1 << 16)):
                    raise self.fail(f"{cause}ended before it said {last_word}")
                *whole, self._unfinished = (self._unfinished + chunk).split(b"\n")
                self._unread += whole
                size += len(chunk)
                if size > MOST_BYTES:
                    raise self.fail(f"{cause}wrote {MOST_BYTES >> 20} MiB without saying {last_word}")
            elif is_late:
                raise self.fail(f"{cause}did not say {last_word} in time")


def _read_line(said: str) -> tuple[int, Line] | None:
    """A scored line and its place among the best. A score that is only a bound is left out."""
    head, _, moves = said.partition(" pv ")
    figures = {name: int(figure) for name, figure in _FIGURE.findall(head)}
    is_scored = "score cp" in figures or figures.get("score mate")
    if not (head.startswith("info ") and moves and is_scored) or "bound" in head:
        return None
    depth, centipawns, mate = (figures.get(name, 0) for name in ("depth", "score cp", "score mate"))
    return figures.get("multipv", 1), Line(moves.split(), max(depth, 0), centipawns, mate)


def _within(seconds: float) -> Callable[[], bool]:
    deadline = monotonic() + seconds
    return lambda: monotonic() < deadline


def _failure(program: str, why: str) -> Refusal:
    return Refusal(Reason.ENGINE_FAILED, f"the chess engine {quoted(program, 200)} {why}")
