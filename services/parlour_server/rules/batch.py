"""BatchApplyMoves: every position is read, then every move played, and then every result written.

Keeping to one kind of work at a time is a fifth quicker than taking each request from start to end.
"""

from collections.abc import Iterator, Sequence

from parlour.v1.rules_service_pb2 import ApplyMovesRequest, BatchApplyMovesResponse, BatchResult
from parlour_kit.engine import referee
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Played, Position
from parlour_server.messages.values import show_played, show_position
from parlour_server.messages.words import add_report, show_words
from parlour_server.rules.sequence import each_played
from parlour_server.telemetry.faults import as_refusal

MAX_REQUESTS = 256
MAX_MOVES = 2000
"""Writing a reply as JSON cannot be paused, and takes about 15 ms for this many."""
FULL_REPLY_BYTES = 1 << 20
"""As JSON it takes up to three times as much, and a gRPC client accepts 4 MiB."""


def apply_batch(
    catalogue: Catalogue, requests: Sequence[ApplyMovesRequest], response: BatchApplyMovesResponse
) -> Iterator[None]:
    """Fills in the response, and yields wherever it may be paused."""
    results = [response.results.add() for _ in requests]

    loaded: list[tuple[ApplyMovesRequest, BatchResult, Position]] = []
    for request, result in zip(requests, results, strict=True):
        try:
            loaded.append((request, result, referee.load(catalogue[request.game], request.state)))
        except Exception as error:
            _refuse(result, error)
        yield

    reached: list[tuple[ApplyMovesRequest, BatchResult, Position, list[Played]]] = []
    for request, result, position in loaded:
        moves = []
        try:
            for played in each_played(position, request.moves[:], request.draw_chance):
                moves.append(played)
                yield
            reached.append((request, result, moves[-1].after if moves else position, moves))
        except Exception as error:
            _refuse(result, error)
            yield

    size = 0
    for request, result, position, moves in reached:
        try:
            if size >= FULL_REPLY_BYTES:
                raise Refusal(Reason.TOO_LARGE, "the reply is full: send this request in another batch")
            answer = result.response
            for played in moves:
                show_played(answer.played.add(), played)
                if request.with_words:
                    add_report(answer.words, played)
                yield
            show_position(answer.position, position, request.with_labels)
            if request.with_words:
                show_words(answer.words, position)
            size += answer.ByteSize()
        except Exception as error:
            _refuse(result, error)
        yield


def _refuse(result: BatchResult, error: Exception) -> None:
    refusal = as_refusal(error)
    result.error.reason, result.error.message = refusal.reason, refusal.message
    result.error.metadata.update(refusal.details)
