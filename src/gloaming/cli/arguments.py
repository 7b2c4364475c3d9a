"""What several commands share."""

from typing import Annotated, Any, NoReturn

import platformdirs
import typer

from gloaming.kit import Game
from gloaming.table.catalogue import game_called
from gloaming.table.refusal import Refusal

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
        return game_called(name)
    except Refusal as refusal:
        raise typer.BadParameter(refusal.message) from None


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
