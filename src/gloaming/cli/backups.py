"""`gloaming backup` and `gloaming restore`."""

from pathlib import Path
from typing import Annotated

import typer

from gloaming.cli.arguments import Database, database_or_default
from gloaming.cli.databases import existing, failing_with
from gloaming.kit import counted


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.", dir_okay=False)],
    database: Database = "",
) -> None:
    """Save every table in one file. The server can keep running."""
    from gloaming.store import backups  # Other commands need not wait for it to load.

    with failing_with("Nothing was saved."):
        count = backups.back_up(existing(database), file)
    typer.echo(f"Saved {counted(count, 'table')} in {file}")


def restore(
    file: Annotated[
        Path, typer.Argument(help="A file that `backup` wrote.", exists=True, dir_okay=False)
    ],
    database: Database = "",
) -> None:
    """Fill an empty database, of either kind, from a backup."""
    from gloaming.store import backups

    with failing_with("Nothing was restored."):
        count = backups.restore(file, database_or_default(database))
    typer.echo(f"Restored {counted(count, 'table')}")
