"""What several commands share."""

import os
from pathlib import Path
from typing import Annotated, Any, NoReturn

import platformdirs
import typer

from gloaming.i18n import Language
from gloaming.installed import find_game, find_language
from gloaming.kit import DeckFormat, Game
from gloaming.sheets import (
    ENCODINGS,
    MAX_ZIP_BYTES,
    DeckFile,
    encoding_of,
    is_unicode,
    read_deck_file,
    sheet_in,
)
from gloaming.table.model.refusal import Refusal

Database = Annotated[
    str,
    typer.Option(
        help="A SQLite file, or PostgreSQL as postgresql://... or host=... dbname=...",
        envvar="GLOAMING_DATABASE",
        show_default="a file in your data folder, or DATABASE_URL",
    ),
]
Encoding = Annotated[
    str,
    typer.Option(
        help="The encoding of a CSV or TSV file, such as windows-1250.",
        show_default="Unicode, or else windows-1252",
    ),
]
Format = Annotated[
    str,
    typer.Option(
        "--format",
        help="The layout of a Prompt Deck sheet, such as phases.",
        show_default="whichever it looks like",
    ),
]
LanguageCode = Annotated[str, typer.Option("--language", help="A language's code, such as es.")]
_CHOOSE = "To choose a database, give --database or set GLOAMING_DATABASE."


def database_or_default(database: str) -> str:
    """`DATABASE_URL` may be meant for another program, so it is used only where that is safe."""
    file = platformdirs.user_data_path("gloaming") / "gloaming.sqlite3"
    address = os.environ.get("DATABASE_URL", "").strip()
    if database or not address:
        return database or str(file)
    if not address.startswith(("postgresql://", "postgres://")):
        typer.echo(f"DATABASE_URL does not begin with postgresql://. Using {file}.", err=True)
    elif file.exists():
        typer.echo(f"Using {file}, which exists, and not DATABASE_URL. {_CHOOSE}", err=True)
    else:
        _refuse_another_programs(address)
        return address
    return str(file)


def _refuse_another_programs(address: str) -> None:
    from gloaming.store.errors import Unusable  # Other commands need not wait for these to load.
    from gloaming.store.read_only import belongs_to_another_program

    try:
        if belongs_to_another_program(address):
            fail(f"The database in DATABASE_URL holds another program’s tables. {_CHOOSE}")
    except Unusable as error:
        fail(f"Cannot use the database in DATABASE_URL: {error}")


def game_named(name: str) -> Game[Any]:
    try:
        return find_game(name)
    except Refusal as refusal:
        raise typer.BadParameter(refusal.message) from None


def language_named(code: str) -> Language:
    try:
        return find_language(code)
    except Refusal as refusal:
        raise typer.BadParameter(refusal.message) from None


def deck_format_of(game: Game[Any]) -> DeckFormat:
    if game.deck_format is None:
        raise typer.BadParameter(f"{game.about.title} takes no cards from a sheet.")
    return game.deck_format


def deck_file_in(file: Path, deck_format: DeckFormat, encoding: str, read_as: str = "") -> DeckFile:
    """Read a file, or raise `BadSheet`. Name its encoding on standard error, unless Unicode."""
    with file.open("rb") as stream:
        data = stream.read(MAX_ZIP_BYTES + 1)  # Enough to tell that it is too large.
    taken = encoding_of(sheet_in(data), encoding)
    if not is_unicode(taken):
        typer.echo(
            f"Reading the file as {ENCODINGS[taken]}. "
            "If letters are wrong, choose another encoding with --encoding, or save as UTF-8.",
            err=True,
        )
    return read_deck_file(data, deck_format, encoding, read_as=read_as)


def write_file(output: Path, data: bytes) -> None:
    try:
        output.write_bytes(data)
    except OSError as error:
        fail(f"Cannot write {output}: {error.strerror}.")
    typer.echo(f"Wrote {output}")


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
