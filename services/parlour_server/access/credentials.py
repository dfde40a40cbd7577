"""Whom each credential stands for, and for how long. A stream ends when its credential does."""

import asyncio
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import sha256

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.access.callers import OPEN_APP, STRANGER, Caller, Role
from parlour_server.access.tokens import Tokens
from parlour_server.loops import to_next_beat

REMEMBERED_CREDENTIALS = 4096
PATROL_SECONDS = 0.25

End = Callable[[Refusal], None]
"""Ends a stream. It is called again and again, until it is released."""

_OPEN_KEY = Caller(Role.KEY, OPEN_APP)


def local_time() -> int:
    """For a server with no store."""
    return time.time_ns() // 1000


class Credentials:
    """`keys` maps each secret to its app. With none the server is open, and no credential is a key."""

    def __init__(self, keys: Mapping[str, str], tokens: Tokens, now: Callable[[], int]) -> None:
        self.is_open = not keys
        """It never changes, whatever becomes of the keys."""
        self.identify = lru_cache(REMEMBERED_CREDENTIALS)(self._identify)
        self._tokens = tokens
        self._now = now
        self._guarded: dict[End, tuple[str, Caller]] = {}
        self._check_at: dict[End, int] = {}
        self.replace_keys(keys)

    async def run(self) -> None:
        """It has no timers, since the store's clock may jump."""
        while True:
            await asyncio.sleep(to_next_beat(PATROL_SECONDS))
            self._end_lapsed()

    def replace_keys(self, keys: Mapping[str, str]) -> None:
        # A look-up by hash takes the same time however much of a guess is right.
        self._keys = {sha256(secret.encode()).digest(): Caller(Role.KEY, app) for secret, app in keys.items()}
        # Games that began before there were keys go on.
        self._apps = {*keys.values(), OPEN_APP}
        self.identify.cache_clear()
        for end, (_, caller) in self._guarded.items():
            if self._depends_on_keys(caller):
                self._check_at[end] = 0
        self._end_lapsed()

    def check_expiry(self, caller: Caller) -> None:
        if caller.expires and self._now() >= caller.expires:
            raise Refusal(Reason.TOKEN_EXPIRED, "this token has expired: its app can get a fresh one")

    def check(self, credential: str, caller: Caller) -> None:
        """That a credential still stands for the caller whom it let in."""
        if credential and self._depends_on_keys(caller) and self.identify(credential) != caller:
            raise Refusal(Reason.UNAUTHENTICATED, "this key now belongs to another app")
        self.check_expiry(caller)

    def guard(self, end: End, credential: str, caller: Caller) -> None:
        if credential:
            self._guarded[end] = credential, caller
            self._check_at[end] = 0  # The keys may have changed since the caller was let in.

    def release(self, end: End) -> None:
        self._guarded.pop(end, None)
        self._check_at.pop(end, None)

    def _depends_on_keys(self, caller: Caller) -> bool:
        """A token's signature need not be checked again while its app has a key."""
        return caller.role is Role.KEY or caller.app not in self._apps

    def _end_lapsed(self) -> None:
        now = self._now()
        for end in [end for end, due in self._check_at.items() if due <= now]:
            if end not in self._guarded:
                continue  # It ended with an earlier one.
            credential, caller = self._guarded[end]
            try:
                self.check(credential, caller)
            except Refusal as refusal:
                end(refusal)
            else:
                if caller.expires:
                    self._check_at[end] = caller.expires
                else:
                    del self._check_at[end]

    def _identify(self, credential: str) -> Caller:
        if not credential:
            return _OPEN_KEY if self.is_open else STRANGER
        caller = self._keys.get(sha256(credential.encode()).digest()) or self._tokens.read(credential)
        if caller is None or caller.app not in self._apps:
            hint = "which has no API keys, so send none" if self.is_open else "nor an API key's secret"
            raise Refusal(Reason.UNAUTHENTICATED, f"the credential is not a token of this server, {hint}")
        return caller
