"""What several commands share."""

from pathlib import Path
from typing import Annotated, Any, NoReturn

import platformdirs
import typer

from gloaming.kit import Deck, DeckFormat, Game
from gloaming.registry import find_game
from gloaming.sheets import MAX_BYTES, read_deck
from gloaming.table.model.refusal import Refusal

Database = Annotated[
    str,
    typer.Option(
        help="A SQLite file, or a postgresql:// address.",
        envvar="GLOAMING_DATABASE",
        show_default="a file in your data folder",
    ),
]


def database_or_default(database: str) -> str:
    return database or str(platformdirs.user_data_path("gloaming") / "gloaming.sqlite3")


def game_named(name: str) -> Game[Any]:
    try:
        return find_game(name)
    except Refusal as refusal:
        raise typer.BadParameter(refusal.message) from None


def deck_format_of(game: Game[Any]) -> DeckFormat:
    if game.deck_format is None:
        raise typer.BadParameter(f"{game.about.title} takes no cards from a sheet.")
    return game.deck_format


def deck_in(file: Path, deck_format: DeckFormat) -> Deck:
    """Read a sheet, or raise `BadSheet`."""
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)  # Enough to tell that it is too large.
    return read_deck(data, deck_format)


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
