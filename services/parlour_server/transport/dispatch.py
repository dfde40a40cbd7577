"""A call on any transport, from its credential to its handler. Only a refusal ever comes out of it."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any

from google.protobuf.message import DecodeError, Message

from parlour_kit.engine.errors import Reason, Refusal, invalid
from parlour_server.access.account import Account
from parlour_server.access.callers import STRANGER
from parlour_server.access.gate import CALL, MOVE, STREAM, Gate
from parlour_server.access.limits import at_most
from parlour_server.access.turns import turns
from parlour_server.sessions.views.update import Update
from parlour_server.telemetry.faults import as_refusal
from parlour_server.transport.methods import Method

Read = Callable[[Account], Awaitable[Any]]

REQUEST_SECONDS = 30


def too_slow() -> Refusal:
    return Refusal(Reason.REQUEST_TIMEOUT, f"the request took more than {REQUEST_SECONDS} seconds to arrive")


def bearer(authorization: str) -> str:
    """A header of any other scheme is passed on whole, so that it is refused and not ignored."""
    scheme, _, credential = authorization.partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else authorization


def from_wire(method: Method, request: bytes) -> Message:
    at_most("a request", len(request), method.max_bytes, "bytes")
    try:
        return method.request.FromString(request)
    except DecodeError:
        raise invalid(f"the bytes are not a {method.descriptor.input_type.name}") from None


def to_wire(response: Message | Update) -> bytes:
    return response.wire if isinstance(response, Update) else response.SerializeToString()


class Dispatcher:
    """A transport is asked to `read` a request only once its caller is known, and may make the call."""

    def __init__(self, gate: Gate) -> None:
        self.gate = gate

    async def call(self, method: Method, credential: str, read: Read) -> Message | Update:
        try:
            with Account(self.gate, self.gate.identify(credential), credential) as account:
                request = await self._let_in(method, account, read)
                response: Message | Update = await method.handler(account.caller, request)
            account.has_reply = True
            if method.can_wait:
                account.check_credential()
            if method.is_read:  # The replies to calls that were let in with this one may lie unread.
                self.gate.check_memory(account.caller)
            return response
        except Exception as error:
            raise as_refusal(error) from None

    async def stream(self, method: Method, credential: str, read: Read) -> AsyncGenerator[Any, None]:
        try:
            with Account(self.gate, self.gate.identify(credential), credential) as account:
                request = await self._let_in(method, account, read)
                async with aclosing(method.handler(account.caller, request)) as parts:
                    async for part in parts:
                        account.check_credential()
                        yield part
        except Exception as error:
            raise as_refusal(error) from None

    async def _let_in(self, method: Method, account: Account, read: Read) -> Any:
        """Gives the request, which alone shows whose spectator a stranger is and whether a call will wait."""
        is_settled = account.caller is not STRANGER and not method.can_wait
        account.admit(method.name, method.kind if is_settled else None)
        request = await read(account)
        if not is_settled:
            if account.caller is STRANGER and hasattr(request, "session_id"):
                account.hold_request(0)
                account.caller = await self.gate.spectator_of(request.session_id)
            account.admit(method.name, STREAM if method.can_wait and request.wait_seconds else method.kind)
        if method.kind is not MOVE:
            await turns().to_begin(account.caller)
        if method.kind is CALL:
            self.gate.check_memory(account.caller)
        return request
