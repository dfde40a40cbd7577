"""Command-line flags from a dataclass's fields. Each is also a `PARLOUR_*` variable."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import click

Function = TypeVar("Function", bound=Callable[..., Any])
Group = TypeVar("Group")

MAX_FILE_BYTES = 1 << 20
SESSION_TOKEN = click.option(
    "--token", envvar="PARLOUR_TOKEN", show_envvar=True, default="", help="An API key, or a session's token."
)


class Number(click.FloatRange):
    """Any range lets `nan` by."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        return self.fail("it must be a number", param, ctx) if math.isnan(number) else number


def flags(group: Any, only: Collection[str] = ()) -> Callable[[Function], Function]:
    """A field's metadata gives its `meaning`, and may give its `least`, `most` or `choices`."""

    def decorate(function: Function) -> Function:
        for field in reversed(fields(group)):
            if field.name in only or not only:
                function = _option(field.name, field.default, field.metadata)(function)
        return function

    return decorate


def gather(group: type[Group], values: Mapping[str, Any]) -> Group:
    names = {field.name for field in fields(group)}  # type: ignore[arg-type]
    return group(**{name: value for name, value in values.items() if name in names})


def flag_name(name: str) -> str:
    return "--" + name.replace("_", "-")


def wrong(name: str, why: str) -> click.UsageError:
    return click.UsageError(f"{flag_name(name)} (PARLOUR_{name.upper()}) {why}")


def read_file(name: str, path: str) -> bytes:
    """The small file that a setting names."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise wrong(name, f"cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise wrong(name, f"may have at most {MAX_FILE_BYTES} bytes")
    return content


def _option(name: str, default: Any, metadata: Mapping[str, Any]) -> Callable[[Function], Function]:
    flag, kind = flag_name(name), _kind(default, metadata)
    if default is True:
        flag = f"{flag}/--no-{flag[2:]}"
    return click.option(
        flag,
        name,
        type=kind,
        is_flag=isinstance(default, bool) or None,
        default=default,
        envvar=f"PARLOUR_{name.upper()}",
        show_envvar=True,
        show_default=bool(default),
        help=metadata["meaning"],
    )


def _kind(default: Any, metadata: Mapping[str, Any]) -> Any:
    if "choices" in metadata:
        return click.Choice(metadata["choices"], case_sensitive=False)
    if isinstance(default, Path):
        return click.Path(path_type=Path)
    if isinstance(default, bool | str):
        return type(default)
    numbers = click.IntRange if isinstance(default, int) else Number
    return numbers(metadata.get("least", 0), metadata.get("most", 1_000_000_000))
