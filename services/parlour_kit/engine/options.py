"""A game's options, and the setup that a caller's choices make."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour_kit.engine.errors import Reason, Refusal, quoted
from parlour_kit.engine.spelling import whole_number


class Option(NamedTuple):
    """One of `choices`, or, when there are none, a whole number from `minimum` to `maximum`."""

    name: str
    default: str
    description: str
    choices: tuple[str, ...] = ()
    minimum: int = 0
    maximum: int = 0
    is_added: bool = False
    """See `added`."""

    def read(self, given: str) -> str:
        """The canonical spelling of a value."""
        value = given.strip().lower()
        if value in self.choices:
            return value
        if self.choices:
            wanted = " or ".join(self.choices)
        elif (number := whole_number(value, self.minimum, self.maximum)) is not None:
            return str(number)
        else:
            wanted = f"a whole number from {self.minimum} to {self.maximum}"
        message = f"option {self.name} must be {wanted}, not {quoted(given)}"
        raise Refusal(Reason.INVALID_OPTION, message, {"option": self.name})


def flag(name: str, default: bool, description: str) -> Option:
    return Option(name, str(default).lower(), description, ("true", "false"))


def choice(name: str, choices: tuple[str, ...], description: str) -> Option:
    """The first choice is the default."""
    return Option(name, choices[0], description, choices)


def number(name: str, default: int, minimum: int, maximum: int, description: str) -> Option:
    return Option(name, str(default), description, (), minimum, maximum)


def added(option: Option) -> Option:
    """An option that came after the game's first release. Its default must play as the game did before.

    A state names it only when it has another value, so servers that do not know it can read the rest.
    """
    return option._replace(is_added=True)


class Setup(NamedTuple):
    """A checked seat count, and a checked value for every option of the game."""

    seat_count: int
    options: Mapping[str, str]

    def flag(self, name: str) -> bool:
        return self.options[name] == "true"

    def number(self, name: str) -> int:
        return int(self.options[name])
