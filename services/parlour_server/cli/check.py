"""`parlour check`."""

import traceback
from random import Random

import click

from parlour_kit.plugins import PluginError, load_catalogue
from parlour_kit.testing import BrokenPromise
from parlour_server.checks.suite import checks_of

ROUNDS, DEEP_ROUNDS = 3, 20


@click.command("check")
@click.argument("game")
@click.option("--deep", is_flag=True, help="Try every mix of options, and many more games.")
@click.option("--seed", type=int, default=0, help="Another seed gives other games.")
def check_command(game: str, deep: bool, seed: int) -> None:
    """Play an installed GAME at random, and check all that Parlour expects of a game."""
    try:
        catalogue = load_catalogue([game])
    except PluginError as error:
        if error.__cause__ and not isinstance(error.__cause__, PluginError):
            traceback.print_exception(error.__cause__)
        raise
    failures = 0
    for name, check in checks_of(catalogue[game], deep):
        random = Random(f"{seed} {name}")
        try:
            for _ in range(DEEP_ROUNDS if deep else ROUNDS):
                check(random)
        except Exception as error:
            failures += 1
            click.echo(f"FAILED  {name}")
            click.echo("\n".join(f"        {line}" for line in _explained(error)))
        else:
            click.echo(f"ok      {name}")
    if failures:
        raise click.ClickException(f"{game} failed {failures} of its checks")


def _explained(error: Exception) -> list[str]:
    if isinstance(error, BrokenPromise):
        return [str(error), *getattr(error, "__notes__", ())]
    return "".join(traceback.format_exception(error)).splitlines()
