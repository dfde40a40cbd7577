"""One Play stream. Its transport hands it each request, and gives it an outlet for what it sends."""
# Compiled by mypyc in the wheel.

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from parlour.v1.session_service_pb2 import PlayRequest, PlayResponse, SubmitMoveRequest
from parlour_kit.engine.errors import Reason, Refusal, invalid
from parlour_server.access.account import Account
from parlour_server.access.callers import STRANGER, Caller
from parlour_server.access.gate import MOVE, STREAM, Gate
from parlour_server.access.outlet import Outlet
from parlour_server.access.turns import turns
from parlour_server.sessions.storage.loaded import Change
from parlour_server.sessions.views.update import Update, update_for
from parlour_server.sessions.views.viewer import viewer_of
from parlour_server.sessions.watching.hub import Hub
from parlour_server.sessions.watching.watch import Watch
from parlour_server.telemetry.calls import Call, Meter
from parlour_server.telemetry.counts import UNKNOWN_CALL
from parlour_server.telemetry.faults import as_refusal
from parlour_server.transport.play.encodings import Encoding, play_error
from parlour_server.transport.play.round_trip import RoundTrip

MAX_IN_HAND = 256
"""Requests being served at once. The stream is not read while it has this many."""
WAITING_BYTES = 1024
"""About the memory that a request takes while it waits, beside its own size."""
MAX_TAG = 128


class PlayService(NamedTuple):
    """What every Play stream of a process uses."""

    gate: Gate
    hub: Hub
    submit_move: Callable[[Caller, SubmitMoveRequest, float], Awaitable[Change]]
    meters: dict[str, Meter]


class PlayStream:
    def __init__(
        self,
        service: PlayService,
        caller: Caller,
        credential: str,
        outlet: Outlet[bytes],
        encoding: Encoding,
        ping: Callable[[str], None] | None = None,
    ) -> None:
        """`ping` is for a transport that has pings of its own."""
        self.round_trip = RoundTrip(ping)
        self._gate, self._hub, self._submit_move, self._meters = service
        self._caller = caller
        self.outlet = outlet
        self.encoding = encoding
        self._watches: dict[str, SharedWatch] = {}
        self._catch_ups: dict[str, asyncio.Task[None]] = {}
        self._waiting: dict[str, deque[PlayRequest] | None] = {}
        """For each session with a request in hand, those that wait behind it."""
        self._in_hand = 0
        self._answered: asyncio.Event | None = None
        self._is_open = True
        self._refusal: Refusal | None = None
        self._hub.attach(self)
        self._gate.credentials.guard(self.end, credential, caller)

    def is_busy(self) -> bool:
        """Whether the transport should wait for `ready` before it reads more."""
        return self._in_hand >= MAX_IN_HAND or self.outlet.is_backed_up

    async def ready(self) -> None:
        while self._in_hand >= MAX_IN_HAND:
            self._answered = asyncio.Event()
            await self._answered.wait()
        await self.outlet.room()

    def receive(self, request: PlayRequest) -> None:
        if not self._is_open:
            return
        session_id = request.move.session_id or request.watch.session_id or request.unwatch
        if not self.round_trip.ping and request.answers_pings:
            self.round_trip.ping = lambda challenge: self.send(PlayResponse(ping=challenge))
        if not session_id and request.HasField("pong") and self.round_trip.hear(request.pong):
            return
        if session_id not in self._waiting:
            self._in_hand += 1
            self._waiting[session_id] = None
            run_taskless(self._serve_in_order(session_id, request))
            return
        try:
            self._gate.hold_request(self._caller, _size_of(request))
        except Refusal as refusal:
            self._refuse(session_id, request.tag, refusal)
        else:
            self._in_hand += 1
            waiting = self._waiting[session_id] = self._waiting[session_id] or deque()
            waiting.append(deepcopy(request))  # Or it would keep all of the batch that it came in.

    def refuse_unreadable(self, tag: str, refusal: Refusal) -> None:
        """Answers a message that is no request. The stream's other moves and watches go on."""
        if self._is_open:
            call = Call()
            call.refusal = refusal
            self._refuse("", tag, refusal)
            call.finish(self._meters[UNKNOWN_CALL])

    def unwatch(self, session_id: str) -> None:
        if catch_up := self._catch_ups.get(session_id):
            catch_up.cancel()
        if watch := self._watches.pop(session_id, None):
            self._hub.leave(watch)
            self._gate.credentials.release(watch.lapse)
            self._gate.leave(watch.caller, STREAM)
            self._end_if_done()

    def send(self, response: PlayResponse) -> None:
        self.outlet.put(self.encoding.of_message(response))

    def has_watches(self) -> bool:
        return bool(self._watches)

    def end(self, refusal: Refusal | None = None) -> None:
        """Takes no more requests, and answers the moves in hand. With no refusal, watches go on."""
        self._is_open = False
        self._refusal = self._refusal or refusal
        if refusal:
            for task in self._catch_ups.values():
                task.cancel()
        self._end_if_done()

    def close(self) -> None:
        """The client has gone, so what has not begun is dropped."""
        self._is_open, self._refusal = False, self._refusal or invalid("the stream has closed")
        self._hub.detach(self)
        self._gate.credentials.release(self.end)
        for waiting in self._waiting.values():
            while waiting:
                self._take(waiting)
        for session_id in list(self._watches):
            self.unwatch(session_id)

    async def _serve_in_order(self, session_id: str, request: PlayRequest) -> None:
        while True:
            call, tag, is_move = Call(), request.tag, request.HasField("move")
            name = "SubmitMove" if is_move else "WatchSession"
            try:
                if len(tag) > MAX_TAG:
                    raise Refusal(Reason.TOO_LARGE, f"a tag may have at most {MAX_TAG} characters")
                if request.more:
                    raise invalid("only gRPC carries `more`: send each request in a message of its own")
                caller = self._gate.identify(token) if (token := request.token) else self._caller
                if is_move:
                    await self._move(caller, session_id, request.move, tag)
                elif request.HasField("watch"):
                    await self._watch(caller, request)
                else:
                    self._stop_watching(caller, request)
            except Exception as error:
                call.refusal = as_refusal(error)
                self._refuse(session_id, tag, call.refusal)
            call.session_id = session_id
            call.finish(self._meters[name])
            self._in_hand -= 1
            if self._answered:
                self._answered.set()
                self._answered = None
            if not (waiting := self._waiting[session_id]):
                break
            request = self._take(waiting)
        del self._waiting[session_id]
        if not self._is_open:
            self._end_if_done()

    async def _move(self, caller: Caller, session_id: str, request: SubmitMoveRequest, tag: str) -> None:
        """If the mover watches too, the watch's next part serves as the answer."""
        self._gate.admit(caller, "SubmitMove", MOVE)
        change = None
        if watch := self._watches.get(session_id):
            watch.held = {}
        try:
            change = await self._submit_move(caller, request, self.round_trip.seconds)
        finally:
            self._gate.leave(caller, MOVE)
            is_answered = watch and watch.release(caller, change, tag)
        if not is_answered:
            of_message, of_update, merge = self.encoding
            viewer = viewer_of(caller)._replace(brief=bool(watch and watch.viewer.brief))
            heading = of_message(PlayResponse(session_id=session_id, tag=tag))
            self.outlet.put(merge(of_update(update_for(viewer, change)), heading))
        if change.loaded.facts.has_clock:
            self.round_trip.keep_measuring()

    async def _watch(self, caller: Caller, request: PlayRequest) -> None:
        if caller is STRANGER:
            caller = await self._gate.spectator_of(request.watch.session_id)
        if self._refusal:
            raise self._refusal
        watch = SharedWatch(self, caller, request)
        session_id = watch.session_id
        self._gate.admit(caller, "WatchSession", STREAM)
        if self.outlet.payer is STRANGER:
            self.outlet.pass_to(caller)
        self.unwatch(session_id)
        self._watches[session_id] = watch
        self._gate.credentials.guard(watch.lapse, request.token, caller)
        # A task, since a long catch-up must stop when its stream does.
        self._catch_ups[session_id] = catch_up = asyncio.create_task(self._catch_up(watch))
        try:
            await catch_up
        except asyncio.CancelledError:
            self.unwatch(session_id)
        except Exception as error:
            if not watch.has_begun:
                self.unwatch(session_id)
                raise
            watch.cut_off(as_refusal(error))
        finally:
            del self._catch_ups[session_id]

    def _stop_watching(self, caller: Caller, request: PlayRequest) -> None:
        self._gate.admit(caller, "WatchSession", MOVE)  # It frees room, so it is not shed with other calls.
        self._gate.leave(caller, MOVE)
        if not request.HasField("unwatch"):
            raise invalid("a request on a Play stream has a move, a watch or an unwatch")
        self.unwatch(request.unwatch)
        self.send(PlayResponse(session_id=request.unwatch[:MAX_TAG], tag=request.tag))

    async def _catch_up(self, watch: "SharedWatch") -> None:
        with Account(self._gate, watch.caller):
            await turns().to_begin(watch.caller)
            if (await self._hub.follow(watch)).facts.has_clock:
                self.round_trip.keep_measuring()

    def _take(self, waiting: deque[PlayRequest]) -> PlayRequest:
        self._gate.release_request(self._caller, _size_of(waiting[0]))
        return waiting.popleft()

    def _refuse(self, session_id: str, tag: str, refusal: Refusal) -> None:
        self.send(PlayResponse(session_id=session_id[:MAX_TAG], tag=tag[:MAX_TAG], error=play_error(refusal)))

    def _end_if_done(self) -> None:
        if not (self._is_open or self._waiting) and (self._refusal or not self._watches):
            self.outlet.end(self._refusal)


class SharedWatch(Watch):
    """A watch that shares its stream with moves and other watches. Its first part answers the request."""

    def __init__(self, stream: PlayStream, caller: Caller, request: PlayRequest) -> None:
        super().__init__(caller, request.watch, stream.outlet)
        self.has_begun = False
        self.held: dict[Update, bytes] | None = None
        """Parts that are kept back while the stream's own move is under way, since one may be its answer."""
        self._stream = stream
        self._tag = request.tag
        self._heading = stream.encoding.of_message(PlayResponse(session_id=self.session_id, watched=True))

    def deliver(self, update: Update) -> None:
        _, of_update, merge = self._stream.encoding
        part = merge(of_update(update), self._heading)
        if self.held is not None:
            self.held[update] = part
        else:
            self.outlet.put(part if self.has_begun else self._tagged(part, self._tag))
            self.has_begun = True

    def release(self, mover: Caller, change: Change | None = None, tag: str = "") -> bool:
        """Whether a part served as the answer. None does that may show other secrets than the mover's."""
        held, self.held, answer = self.held or {}, None, None
        if change and (mover == self.caller or not change.loaded.position.game.has_secrets):
            answer = change.updates.get(self.viewer)
        for update, part in held.items():
            self.outlet.put(self._tagged(part, tag) if update is answer else part)
        return answer in held

    def end_stream(self, refusal: Refusal) -> None:
        self._stream.end(refusal)

    def lapse(self, refusal: Refusal) -> None:
        """Its own credential has ended. Its request must be answered first."""
        if self.has_begun:
            self.cut_off(refusal)

    def cut_off(self, refusal: Refusal) -> None:
        self.release(self.caller)
        self._stream.send(PlayResponse(session_id=self.session_id, watched=True, error=play_error(refusal)))
        self._stream.unwatch(self.session_id)

    def _tagged(self, part: bytes, tag: str) -> bytes:
        of_message, _, merge = self._stream.encoding
        return merge(part, of_message(PlayResponse(tag=tag))) if tag else part


def run_taskless(work: Coroutine[Any, Any, None], _: object = None) -> None:
    """Most moves wait just once, for their commit, and need no task. The work begins at once.

    It cannot be cancelled or use `asyncio.timeout`, and must catch its errors. This sets a private flag of
    asyncio's futures, and tests/transport/test_adapters.py fails if that changes.
    """
    try:
        awaited: asyncio.Future[Any] | None = work.send(None)
    except StopIteration:
        return
    if awaited is None:
        asyncio.get_running_loop().call_soon(run_taskless, work)
    else:
        awaited._asyncio_future_blocking = False  # As a task would, so that others can await it too.
        awaited.add_done_callback(partial(run_taskless, work))


def _size_of(request: PlayRequest) -> int:
    return request.ByteSize() + WAITING_BYTES
