"""`gloaming deck`: check a sheet of cards, or get one to start from."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gloaming.cli.arguments import Encoding, deck_format_of, deck_in, fail, game_named
from gloaming.kit import BadSheet, Deck, DeckFormat, counted
from gloaming.sheets import write_deck

deck = typer.Typer(name="deck", help="Work with sheets of cards.", no_args_is_help=True)


@deck.command()
def check(
    file: Annotated[
        Path, typer.Argument(help="A CSV, TSV, xlsx or ods file.", exists=True, dir_okay=False)
    ],
    game: Annotated[str, typer.Option(help="The game that the cards are for.")],
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
    encoding: Encoding = "",
) -> None:
    """Show the cards in a sheet as they are read, or each problem with its row."""
    deck_format = deck_format_of(game_named(game))
    try:
        found = deck_in(file, deck_format, encoding)
    except BadSheet as bad:
        if as_json:
            problems = [{"row": each.row, "cause": each.cause} for each in bad.problems]
            typer.echo(json.dumps({"problems": problems}))
        fail(str(bad))
    if as_json:
        typer.echo(json.dumps({"cards": [deck_format.describe(card) for card in found.cards]}))
    else:
        _show(found, deck_format)
    for remark in found.remarks:
        typer.echo(remark, err=True)


@deck.command()
def template(
    game: Annotated[str, typer.Argument(help="The game whose cards to write.")],
    output: Annotated[
        typer.FileBinaryWrite | None,
        typer.Option("--output", "-o", help="The file to write, in place of standard output."),
    ] = None,
) -> None:
    """Write a game's own deck as CSV, to start yours from."""
    deck_format = deck_format_of(game_named(game))
    typer.echo(write_deck(deck_format.default, deck_format), file=output, nl=False)


def _show(found: Deck, deck_format: DeckFormat) -> None:
    for card in found.cards:
        for part, text in deck_format.describe(card).items():
            typer.echo(f"{part}: {text}".replace("\n", "\n  "))
        typer.echo()
    typer.echo(f"Read {counted(len(found.cards), 'card')}.")
