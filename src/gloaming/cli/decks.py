"""`gloaming deck`: check a sheet of cards, or get one to start from."""

import json
from pathlib import Path
from typing import Annotated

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
from gloaming.i18n import translate_all
from gloaming.kit import BadSheet, Deck, DeckFormat, counted, listed
from gloaming.kit.game_sheets import piles_of, running_order_of, templates_of
from gloaming.sheets import in_language, write_deck

deck = typer.Typer(name="deck", help="Work with sheets of cards.", no_args_is_help=True)


@deck.command()
def check(
    file: Annotated[
        Path, typer.Argument(help="A CSV, TSV, xlsx, ods or zip file.", exists=True, dir_okay=False)
    ],
    game: Annotated[str, typer.Option(help="The game that the cards are for.")],
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
    encoding: Encoding = "",
    read_as: Format = "",
) -> None:
    """Show the cards in a sheet as they are read, or each problem with its row."""
    deck_format = deck_format_of(game_named(game))
    try:
        found = deck_file_in(file, deck_format, encoding, read_as).deck
    except BadSheet as bad:
        if as_json:
            problems = [{"row": each.row, "cause": each.cause} for each in bad.problems]
            typer.echo(json.dumps({"problems": problems}))
        fail(str(bad))
    if as_json:
        typer.echo(json.dumps({"cards": _described(found, deck_format)}))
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
    kind: Annotated[
        str, typer.Option(help="One of the game's templates, such as secret-roles.")
    ] = "",
    language: LanguageCode = "en",
) -> None:
    """Write a game's own deck or a template as CSV, to start yours from."""
    deck_format = deck_format_of(game_named(game))
    kinds = templates_of(deck_format)
    if kind and kind not in kinds:
        choices = f"Try {listed(kinds, 'or')}." if kinds else "It has only its own deck."
        raise typer.BadParameter(f"This game has no template called {kind}. {choices}")
    wanted = language_named(language)
    own = translate_all(deck_format.default, wanted)
    data = in_language(kinds[kind].file, wanted) if kind else write_deck(own, deck_format)
    typer.echo(data, file=output, nl=False)


def _described(found: Deck, deck_format: DeckFormat) -> list[dict[str, str | int]]:
    piles = piles_of(deck_format, found).values()
    names = {pile.number: {"pile": pile.title} for pile in piles if pile.named}
    return [deck_format.describe(card) | names.get(card.pile, {}) for card in found.cards]


def _show(found: Deck, deck_format: DeckFormat) -> None:
    for card in _described(found, deck_format):
        for part, text in card.items():
            typer.echo(f"{part}: {text}".replace("\n", "\n  "))
        typer.echo()
    for number, step in enumerate(running_order_of(deck_format, found), 1):
        typer.echo(f"{number}. {step}")
    typer.echo(f"Read {counted(len(found.cards), 'card')}.")
