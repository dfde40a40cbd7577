"""Which engine this machine can run."""

import platform
from functools import cache
from importlib.util import find_spec

import numpy as np

from parlour_games.backgammon.opponent.evaluator import Evaluator

OWN_NETWORK = Evaluator()


@cache
def strongest() -> Evaluator:
    if not find_spec("bgsage") or not _processor_suits_open_sage():
        return OWN_NETWORK
    from parlour_games.backgammon.opponent.open_sage import OpenSage

    return OpenSage()


def _processor_suits_open_sage() -> bool:
    """Its x86-64 build uses AVX2 and FMA, and would crash on a processor without them."""
    if platform.machine() not in ("x86_64", "AMD64"):
        return True
    extensions = np.show_config(mode="dicts")["SIMD Extensions"]
    return "X86_V3" in [*extensions.get("baseline", ()), *extensions.get("found", ())]
