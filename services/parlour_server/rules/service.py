"""RulesService. Each method serves the RPC of the same name."""

from collections.abc import Iterator, Sequence

from parlour.v1 import rules_service_pb2 as api
from parlour.version import __version__
from parlour_kit.engine import referee
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Decision
from parlour_kit.words.telling import explained_steps
from parlour_server.access.account import in_slices, long_work
from parlour_server.access.callers import Caller
from parlour_server.access.limits import Limits, at_most
from parlour_server.messages import values
from parlour_server.messages.scenes import show_scene
from parlour_server.messages.words import add_report, show_words
from parlour_server.pools.worker_pools import WorkerPools
from parlour_server.rules import batch, files, hints, pictures
from parlour_server.rules.sequence import MANY_MOVES, each_played

MAX_PICKS = 128


class RulesService:
    def __init__(self, catalogue: Catalogue, pools: WorkerPools, limits: Limits) -> None:
        self._catalogue = catalogue
        self._pools = pools
        self._limits = limits

    async def list_games(self, _: Caller, request: api.ListGamesRequest) -> api.ListGamesResponse:
        games = map(values.summary_message, self._catalogue)
        return api.ListGamesResponse(games=games, server_version=__version__)

    async def get_game(self, _: Caller, request: api.GetGameRequest) -> api.GetGameResponse:
        return api.GetGameResponse(game=values.game_message(self._catalogue[request.game]))

    async def start_game(self, _: Caller, request: api.StartGameRequest) -> api.StartGameResponse:
        game = self._catalogue[request.game]
        position = referee.start(game, request.seat_count, request.options, request.text)
        response = api.StartGameResponse()
        await in_slices(_play_into(response, position, (), request))
        return response

    async def validate_move(self, _: Caller, request: api.ValidateMoveRequest) -> api.ValidateMoveResponse:
        position = referee.load(self._catalogue[request.game], request.state)
        try:
            played = referee.play(position, request.move)
        except Refusal as refusal:
            return api.ValidateMoveResponse(legal=False, reason=refusal.reason, message=refusal.message)
        return api.ValidateMoveResponse(legal=True, move=played.spelling, label=played.label)

    async def apply_moves(self, _: Caller, request: api.ApplyMovesRequest) -> api.ApplyMovesResponse:
        at_most("a request", len(request.moves), self._limits.max_moves, "moves")
        position = referee.load(self._catalogue[request.game], request.state)
        response = api.ApplyMovesResponse()
        async with long_work(len(request.moves) > MANY_MOVES):
            await in_slices(_play_into(response, position, request.moves, request))
        if request.HasField("scene_seat"):
            reached = referee.load(position.game, response.position.state)
            show_scene(response.scene, reached, request.scene_seat)
        if response.ByteSize() > files.MAX_REPLY_BYTES:
            raise Refusal(Reason.TOO_LARGE, "the moves would not fit in one reply: send fewer at a time")
        return response

    async def batch_apply_moves(
        self, _: Caller, request: api.BatchApplyMovesRequest
    ) -> api.BatchApplyMovesResponse:
        at_most("a batch", len(request.requests), batch.MAX_REQUESTS, "requests")
        requests = request.requests[:]
        most_moves = min(batch.MAX_MOVES, self._limits.max_moves)
        at_most("a batch", sum([len(each.moves) for each in requests]), most_moves, "moves")
        response = api.BatchApplyMovesResponse()
        await in_slices(batch.apply_batch(self._catalogue, requests, response))
        return response

    async def list_steps(self, _: Caller, request: api.ListStepsRequest) -> api.ListStepsResponse:
        at_most("a move", len(request.picks), MAX_PICKS, "picks")
        position = referee.load(self._catalogue[request.game], request.state)
        steps = explained_steps(position, list(request.picks))
        return api.ListStepsResponse(
            next_picks=[api.Pick(id=pick.id, label=pick.label) for pick in steps.next],
            cells=steps.board.cells,
            dice=steps.board.dice,
            counters=dict(steps.board.counters),
            move=steps.move or "",
        )

    async def suggest_move(self, _: Caller, request: api.SuggestMoveRequest) -> api.SuggestMoveResponse:
        game, level = self._catalogue[request.game], hints.read_level(request.level)
        position = referee.load(game, request.state)
        if not isinstance(position.turn, Decision):
            raise referee.no_decision(position)
        return await self._pools.hints.run(hints.hint, game, request.state, level)

    async def render_board(self, _: Caller, request: api.RenderBoardRequest) -> api.RenderBoardResponse:
        at_most("a move", len(request.picks), MAX_PICKS, "picks")
        return await self._pools.pictures.run(pictures.picture, self._catalogue[request.game], request)

    async def import_records(self, _: Caller, request: api.ImportRecordsRequest) -> api.ImportRecordsResponse:
        return await self._pools.files.run(files.import_records, self._catalogue, request)

    async def export_record(self, _: Caller, request: api.ExportRecordRequest) -> api.ExportRecordResponse:
        game = self._catalogue[request.game]
        return await self._pools.files.run(files.export_record, game, request.record, request.format)


def _play_into(
    response: api.StartGameResponse | api.ApplyMovesResponse,
    position: Position,
    moves: Sequence[str],
    request: api.StartGameRequest | api.ApplyMovesRequest,
) -> Iterator[None]:
    for played in each_played(position, moves, request.draw_chance):
        values.show_played(response.played.add(), played)
        if request.with_words:
            add_report(response.words, played)
        position = played.after
        yield
    values.show_position(response.position, position, request.with_labels)
    if request.with_words:
        show_words(response.words, position)
