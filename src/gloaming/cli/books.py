"""`gloaming book`: a table's book, straight from the database."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from gloaming.cli.arguments import Database, LanguageCode, fail, language_named
from gloaming.cli.databases import existing, failing_with, known_code
from gloaming.cli.volumes import write_volumes
from gloaming.table.model.refusal import Refusal


def book(
    code: Annotated[str, typer.Argument(help="The table's code.")],
    edition: Annotated[
        Literal["transcript", "reader"],
        typer.Option(help="The whole game, or the story alone.", case_sensitive=False),
    ] = "transcript",
    form: Annotated[
        Literal["pdf", "html", "md", "json"],
        typer.Option(help="The kind of file.", case_sensitive=False),
    ] = "pdf",
    paper: Annotated[
        Literal["a4", "a5", "letter"],
        typer.Option(help="The size of a PDF's pages.", case_sensitive=False),
    ] = "a4",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="The file to write.",
            show_default="GAME-CODE.FORM",
            dir_okay=False,
        ),
    ] = None,
    database: Database = "",
    language: LanguageCode = "en",
) -> None:
    """Write a table's book, for players who have asked for it. The server can keep running."""
    # Other commands need not wait for these to load.
    from gloaming.book import bind_table, book_volumes, file_name, write_book
    from gloaming.server import stored
    from gloaming.store.store import Store

    with failing_with("Cannot use the database."):
        database = existing(database)
        known = known_code(database, code)
        with closing(Store(database)) as store:
            try:
                table = stored.table(store, known)
            except Refusal as refusal:
                fail(refusal.message)
            bound = bind_table(table, stored.story(store, table), edition, language_named(language))
            bound = bound.but(pictures=stored.pictures(store, table, bound.cards()))
    volumes = book_volumes(bound) if form == "pdf" else [bound]
    output = output or Path(file_name(table, edition, form))
    write_volumes(output, [partial(write_book, each, form, paper) for each in volumes])
