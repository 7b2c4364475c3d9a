"""Bringing a database up to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine

from gloaming.store.errors import Unusable

_LOCK = 0x676C6F616D  # Any number will do, so long as every server uses the same.


def migrate(engine: Engine) -> None:
    """Servers that start together take turns, and the later ones find nothing to do."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        current = MigrationContext.configure(connection).get_current_revision()
        if current and current not in known:
            raise Unusable(
                f"This database was last used by a newer Gloaming (its schema is {current}, and "
                f"this version knows up to {max(known)}). It has not been changed. Please upgrade."
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
