"""`parlour games`."""

import json

import click

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine.folder import rules_text
from parlour_kit.words.voice import phrases_of


@click.command("games")
@click.argument("game", required=False)
@click.option(
    "--phrases", is_flag=True, help="In place of the rules, all that GAME can say, by key, as JSON."
)
def games_command(game: str | None, phrases: bool) -> None:
    """List the games, or show one's rules."""
    if not game and phrases:
        raise click.UsageError("--phrases needs a game")
    if not game:
        _list_games()
    elif phrases:
        click.echo(json.dumps(phrases_of(CATALOGUE[game]), indent=2, sort_keys=True))
    else:
        click.echo(rules_text(CATALOGUE[game]).strip())


def _list_games() -> None:
    width = 2 + max(len(each.id) for each in CATALOGUE)
    click.echo(f"{'GAME':{width}}{'SEATS':7}OPTIONS")
    for each in CATALOGUE:
        fewest, most = each.seat_counts[0], each.seat_counts[-1]
        seats = f"{fewest}-{most}" if fewest < most else str(most)
        options = " ".join(f"{option.name}={option.default}" for option in each.options)
        click.echo(f"{each.id:{width}}{seats:7}{options}".rstrip())
