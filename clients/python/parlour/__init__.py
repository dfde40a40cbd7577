"""The Parlour client. The messages and the bare stubs are in `parlour.v1`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlour.exports import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """The client is loaded on first use, so that a process that needs only messages is spared grpcio."""
        exports = import_module("parlour.exports")
        try:
            return globals()[name] if name in globals() else getattr(exports, name)
        except AttributeError:
            raise AttributeError(f"module 'parlour' has no attribute {name!r}") from None

    def __dir__() -> list[str]:
        return sorted({*import_module("parlour.exports").__all__, *globals()})
