"""A PlayResponse is made of two encoded pieces: an update, which all streams share, and the rest."""

from collections.abc import Callable
from operator import add, attrgetter
from typing import NamedTuple

from parlour.v1.session_service_pb2 import PlayError, PlayResponse
from parlour_kit.engine.errors import Refusal
from parlour_server.messages.json_out import to_json
from parlour_server.sessions.views.update import Update
from parlour_server.transport.statuses import STATUSES


class Encoding(NamedTuple):
    of_message: Callable[[PlayResponse], bytes]
    of_update: Callable[[Update], bytes]
    merge: Callable[[bytes, bytes], bytes]
    """Takes two encoded messages, neither of them empty."""


BINARY = Encoding(PlayResponse.SerializeToString, attrgetter("wire"), add)
JSON = Encoding(to_json, Update.json, lambda first, second: b"%b,%b" % (first[:-1], second[1:]))


def play_error(refusal: Refusal) -> PlayError:
    return PlayError(
        code=STATUSES[refusal.reason].code,
        reason=refusal.reason,
        message=refusal.message,
        metadata=refusal.details,
        retry_seconds=refusal.retry_after or 0,
    )
