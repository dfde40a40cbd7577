"""Finds the command that was asked for, and turns any failure into one line."""

import sys
from importlib import import_module

import click

from parlour.version import __version__
from parlour_kit.engine.errors import Refusal
from parlour_kit.plugins import PluginError
from parlour_server.terminal import warn

_COMMANDS = {
    "serve": "serve:serve_command",
    "games": "games:games_command",
    "check": "check:check_command",
    "play": "play:play_command",
    "load": "load:load_command",
    "verify": "verify:verify_command",
    "import": "files:import_command",
    "export": "files:export_command",
    "review": "review:review_command",
    "protos": "protos:protos_command",
    "dump": "backup:dump_command",
    "restore": "backup:restore_command",
    "remove": "removal:remove_command",
}


class _Commands(click.Group):
    """Imports only the command that is run, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"parlour_server.cli.{module}"), name)
        return command


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(__version__, message="parlour %(version)s")
def parlour() -> None:
    """A game server for the twelve games of a classic boxed compendium."""


def main() -> None:
    try:
        sys.exit(parlour(prog_name="parlour", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except (Refusal, PluginError, OSError) as error:
        _fail(str(error), 1)


def _fail(message: str, status: int) -> None:
    warn(f"parlour: {' '.join(message.split())}")
    sys.exit(status)
