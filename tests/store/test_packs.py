"""The packed forms give back any bytes, and never give wrong ones."""

import random
from math import inf, nan

import pytest

from parlour.v1.event_pb2 import Event
from parlour_kit.engine.errors import Reason
from parlour_kit.engine.position import seal
from parlour_server.store import packs
from parlour_server.stored.v1.stored_pb2 import Receipt
from tests.store.keeping import refused

TIME = {"seconds": 1_800_000_000, "nanos": 123_456_000}
CLOCK = {"remaining_seconds": [59.5, 60], "running_seat": 1, "start_time": TIME, "deadline": TIME}
USUAL = {"time": TIME, "state": seal(("chess", "1")), "clock": CLOCK}
ODD = [
    {},
    {"version": 99},
    {"time": None},
    {"time": TIME | {"nanos": 1}},
    {"time": {"seconds": 1 << 62}},
    {"time": {"seconds": -5, "nanos": 1000}},
    *({"state": state} for state in ("", "2.abcd", "1.", "1.a", "1.é", USUAL["state"][:-1], seal(()))),
    *({"clock": CLOCK | {"remaining_seconds": left}} for left in ([], [1], [0, nan], [0, inf], [0, 1e300])),
    {"clock": CLOCK | {"start_time": None}},
    {"clock": CLOCK | {"deadline": {"seconds": -(1 << 63)}}},
]


def log_of(changes):
    return [Event(**{"version": n, **USUAL, **each}).SerializeToString() for n, each in enumerate(changes, 1)]


def test_odd_and_damaged_events_come_back_as_they_were():
    chooser, log = random.Random(0), log_of(ODD + [{}] * 200)
    for at in range(len(ODD), len(log)):
        spot = chooser.randrange(len(log[at]) + 1)
        log[at] = log[at][:spot] + chooser.randbytes(chooser.randrange(3)) + log[at][spot + 1 :]
    block = packs.pack_events(packs.pack_events(None, 0, log[:9]), 9, log[9:])
    assert packs.unpack_events([block], 0, len(log)) == log


def test_odd_receipts_come_back_as_they_were():
    usual = Receipt(fingerprint=b"8 bytes.", after_version=3, version=5).SerializeToString()
    backward = Receipt(fingerprint=b"8 others", after_version=2**31 - 1, version=-(2**31)).SerializeToString()
    receipts = {"a" * 24: usual, "b" * 24: backward, "C" * 24: usual, "d" * 24: usual + b"\xff", "é": b""}
    packed = packs.pack_receipts(receipts)
    assert packs.unpack_receipts(packed) == receipts
    for key in (*receipts, "0" * 24, "a" * 22 + b"8".hex()):
        assert packs.unpack_receipts(packed, key).get(key) == receipts.get(key)


@pytest.mark.parametrize("harm", [lambda b: None, lambda b: b[:-1], lambda b: b[:40] + b"??" + b[42:]])
def test_a_damaged_block_is_refused_and_never_built_on(harm):
    damaged = harm(packs.pack_events(None, 0, log_of([{}] * 5)))
    with refused(Reason.CORRUPT_SESSION):
        packs.unpack_events([damaged], 0, 1)
    with refused(Reason.CORRUPT_SESSION):
        packs.pack_events(damaged, 5, [b"later"])
    assert packs.unpack_checkpoints(b"not a pack") == {}
