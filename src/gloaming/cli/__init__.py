"""The `gloaming` command."""

import typer

from gloaming.cli.decks import deck
from gloaming.cli.printing import print_game
from gloaming.cli.serve import serve
from gloaming.cli.simulate import simulate

app = typer.Typer(
    help="A table for card-driven story games with no game master.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(simulate)
app.command("print")(print_game)
app.add_typer(deck, name="deck")
