"""`gloaming print`: a game's cards and sheets as a PDF."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gloaming.cli.arguments import fail, game_named
from gloaming.kit import BadSheet, Deck, Game
from gloaming.sheets import MAX_BYTES, read_deck
from gloaming.table.catalogue import default_deck


def print_game(
    game: Annotated[str, typer.Argument(help="The game to print.")],
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(help="The size of paper.", case_sensitive=False)
    ] = "a4",
    deck: Annotated[
        Path | None,
        typer.Option(help="A sheet of your own cards.", exists=True, dir_okay=False),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="The file to write.", show_default="GAME.pdf", dir_okay=False
        ),
    ] = None,
) -> None:
    """Make a PDF of a game's cards and sheets, to play on paper."""
    from gloaming.book import printables_pdf  # Other commands need not wait for it to load.

    found = game_named(game)
    printables = found.printables(_deck_for(found, deck))
    if not printables:
        fail(f"{found.about.title} has nothing to print.")
    pdf = printables_pdf(found.about.title, found.about, printables, paper)
    output = output or Path(f"{game}.pdf")
    try:
        output.write_bytes(pdf)
    except OSError as error:
        fail(f"Cannot write {output}: {error.strerror}.")
    typer.echo(f"Wrote {output}")


def _deck_for(game: Game[Any], file: Path | None) -> Deck:
    if file is None:
        return default_deck(game)
    if game.deck_format is None:
        raise typer.BadParameter(f"{game.about.title} takes no cards from a sheet.")
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)  # Enough to tell that it is too large.
    try:
        return read_deck(data, game.deck_format)
    except BadSheet as bad:
        fail(str(bad))
