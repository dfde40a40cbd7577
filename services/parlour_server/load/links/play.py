"""Moves and watches on one Play stream. Each request carries its own token."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from itertools import count

import grpc

from parlour.v1.session_service_pb2 import PlayRequest, PlayResponse, SubmitMoveRequest, WatchSessionRequest
from parlour_server.load.links.link import Failure, Reply
from parlour_server.load.links.unary import UnaryLink, failure_of, read
from parlour_server.load.plan import Target

_WATCH_TAG = "watch"


class PlayLink(UnaryLink):
    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._tags = map(str, count())
        self._answers: dict[str, asyncio.Future[Reply | Failure]] = {}
        self._watches: dict[str, asyncio.Queue[Reply | Failure]] = {}
        self._requests: asyncio.Queue[PlayRequest | None] = asyncio.Queue()
        self._streaming: asyncio.Task[None] | None = None

    async def move(self, request: SubmitMoveRequest, token: str) -> Reply:
        tag = next(self._tags)
        answer = self._answers[tag] = asyncio.get_running_loop().create_future()
        self._send(PlayRequest(tag=tag, token=token, move=request))
        try:
            return _or_raise(await answer)
        finally:
            del self._answers[tag]

    async def watch(self, session_id: str, token: str) -> AsyncGenerator[Reply, None]:
        updates = self._watches[session_id] = asyncio.Queue()
        self._send(PlayRequest(tag=_WATCH_TAG, token=token, watch=WatchSessionRequest(session_id=session_id)))
        try:
            while True:
                yield _or_raise(await updates.get())
        finally:
            del self._watches[session_id]
            if self._streaming:
                self._send(PlayRequest(token=token, unwatch=session_id))

    async def close(self) -> None:
        if self._streaming:
            self._streaming.cancel()
            await asyncio.wait([self._streaming])
        await super().close()

    def _send(self, request: PlayRequest) -> None:
        """A stream that has broken is opened again by the next request."""
        if self._streaming is None:
            self._requests = asyncio.Queue()
            self._streaming = asyncio.create_task(self._stream())
        self._requests.put_nowait(request)

    async def _stream(self) -> None:
        stream = self._rpcs["Play"](_drain(self._requests))
        failure = Failure("STREAM_ENDED", "the Play stream ended")
        try:
            async for response in stream:
                self._hand_out(response)
        except grpc.RpcError as error:
            failure = failure_of(error)
        finally:
            stream.cancel()
            self._requests.put_nowait(None)
            self._streaming = None
            for answer in self._answers.values():
                if not answer.done():
                    answer.set_result(failure)
            for updates in self._watches.values():
                updates.put_nowait(failure)

    def _hand_out(self, response: PlayResponse) -> None:
        refused = response.HasField("error")
        result = Failure(response.error.reason, response.error.message) if refused else read(response)
        if (answer := self._answers.get(response.tag)) and not answer.done():
            answer.set_result(result)
        if (response.watched or response.tag == _WATCH_TAG) and response.session_id in self._watches:
            self._watches[response.session_id].put_nowait(result)


async def _drain(requests: asyncio.Queue[PlayRequest | None]) -> AsyncIterator[PlayRequest]:
    while (request := await requests.get()) is not None:
        yield request


def _or_raise(result: Reply | Failure) -> Reply:
    if isinstance(result, Failure):
        raise Failure(result.reason, result.message)
    return result
