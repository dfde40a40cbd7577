"""Logs: readable on a terminal, JSON otherwise, and never with a credential in them."""

import logging
import re
import sys
from collections.abc import Iterable
from typing import ClassVar

import structlog
from structlog.typing import Processor

from parlour_server.access.tokens import TOKEN
from parlour_server.server.settings import Settings


class _Redacting(structlog.stdlib.ProcessorFormatter):
    """Nothing is meant to log a credential. This catches one that rides in a library's message."""

    secrets = TOKEN
    known: ClassVar[set[str]] = set()

    def format(self, record: logging.LogRecord) -> str:
        return self.secrets.sub("[redacted]", super().format(record))


def keep_out_of_logs(secrets: Iterable[str]) -> None:
    """As well as those given before."""
    _Redacting.known.update(filter(None, secrets))
    longest_first = sorted(_Redacting.known, key=len, reverse=True)
    _Redacting.secrets = re.compile("|".join([TOKEN.pattern, *map(re.escape, longest_first)]))


def start_logs(settings: Settings, **context: object) -> None:
    level, log_format = settings.log_level, settings.log_format
    is_text = log_format == "text" or (log_format == "auto" and sys.stderr.isatty())
    stamp = structlog.processors.TimeStamper("%H:%M:%S" if is_text else "iso", utc=not is_text)
    common: list[Processor] = [structlog.contextvars.merge_contextvars, structlog.stdlib.add_log_level, stamp]
    render: list[Processor] = [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    if is_text:
        plain = structlog.dev.plain_traceback  # The fancier kinds print local variables.
        render = [
            structlog.dev.ConsoleRenderer(0, sys.stderr.isatty(), sort_keys=False, exception_formatter=plain)
        ]
    formatter = _Redacting(foreign_pre_chain=common, processors=[_Redacting.remove_processors_meta, *render])
    keep_out_of_logs([*settings.keys(), settings.token_secret])
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("parlour_server").setLevel(level.upper())
    structlog.configure(
        processors=[*common, _Redacting.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
    structlog.contextvars.bind_contextvars(**context)
