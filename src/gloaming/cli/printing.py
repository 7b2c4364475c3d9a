"""`gloaming print`: a game's cards and sheets as a PDF."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from gloaming.cli.arguments import (
    Encoding,
    Format,
    LanguageCode,
    deck_file_in,
    deck_format_of,
    fail,
    game_named,
    language_named,
)
from gloaming.cli.volumes import write_volumes
from gloaming.kit import BadSheet
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.identity import about_with, title_with


def print_game(
    game: Annotated[str, typer.Argument(help="The game to print.")],
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(help="The size of paper.", case_sensitive=False)
    ] = "a4",
    deck: Annotated[
        Path | None,
        typer.Option(
            help="A sheet of your own cards, or a zip with pictures.", exists=True, dir_okay=False
        ),
    ] = None,
    encoding: Encoding = "",
    read_as: Format = "",
    language: LanguageCode = "en",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="The file to write.", show_default="GAME.pdf", dir_okay=False
        ),
    ] = None,
) -> None:
    """Make a PDF of a game's cards and sheets, to play on paper."""
    # Other commands need not wait for these to load.
    from gloaming.book import printable_volumes, printables_pdf

    found, wanted = game_named(game), language_named(language)
    cards, pictures = default_deck(found, wanted), dict[str, bytes]()
    if deck:
        try:
            cards, pictures, _ = deck_file_in(deck, deck_format_of(found), encoding, read_as)
        except BadSheet as bad:
            fail(str(bad))
        for remark in cards.remarks:
            typer.echo(remark, err=True)
    printables = found.printables(cards)
    if not printables:
        fail(f"{found.about.title} has nothing to print.")
    title, about = title_with(found, cards), about_with(found, cards)
    typeset = partial(printables_pdf, title, about, paper=paper, language=wanted, pictures=pictures)
    volumes = [partial(typeset, each) for each in printable_volumes(printables)]
    write_volumes(output or Path(f"{game}.pdf"), volumes)
