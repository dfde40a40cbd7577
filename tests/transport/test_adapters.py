"""The three places that use a library's inner parts. Each test fails if those parts change."""

import asyncio
import inspect
import socket
from hashlib import sha256

import picows
import pytest
import uvloop
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from parlour_server.transport.http import picows_parser
from parlour_server.transport.play.stream import run_taskless


def test_uvicorns_connection_is_the_one_that_ours_was_written_against():
    """If this fails, read uvicorn's changes beside uvicorn_connection.py before you renew the digest."""
    source = inspect.getsource(HttpToolsProtocol) + inspect.getsource(FlowControl)
    assert sha256(source.encode()).hexdigest()[:16] == "ecb8e237e216ae06"


def test_picows_takes_over_a_connection_and_reads_its_frames():
    """The key, its answer and the masked frame are the examples of RFC 6455."""
    heard = []

    class Listener(picows.WSListener):
        def on_ws_connected(self, transport):
            heard.append("connected")

        def on_ws_frame(self, transport, frame):
            heard.append(frame.get_payload_as_bytes())

    async def take_over(ours):
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(asyncio.Protocol, ours)
        parser, frame = picows_parser.new_parser(Listener(), "chat"), bytes.fromhex("818537fa213d7f9f4d5158")
        picows_parser.shake_hands(parser, transport, b"dGhlIHNhbXBsZSBub25jZQ==")
        assert heard == ["connected"]
        parser.get_buffer(0)[: len(frame)] = frame
        parser.buffer_updated(len(frame))
        transport.close()
        parser.connection_lost(None)

    with (
        socket.create_server(("127.0.0.1", 0)) as port,
        socket.create_connection(port.getsockname()) as client,
    ):
        uvloop.run(take_over(port.accept()[0]))
        reply = client.recv(1000)
    assert reply.startswith(b"HTTP/1.1 101") and b"s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in reply and b"chat" in reply
    assert heard == ["connected", b"Hello"]


@pytest.mark.parametrize("run", [asyncio.run, uvloop.run])
def test_work_with_no_task_can_share_a_future_with_other_work(run):
    heard = []

    async def hear(news):
        heard.append("begun")
        heard.append(await news)

    async def share():
        news = asyncio.get_running_loop().create_future()
        run_taskless(hear(news))
        run_taskless(hear(news))
        assert heard == ["begun"] * 2
        asyncio.get_running_loop().call_soon(news.set_result, "news")
        await hear(news)

    run(share())
    assert heard == ["begun"] * 3 + ["news"] * 3
