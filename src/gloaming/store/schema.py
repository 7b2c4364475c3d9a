"""The database's tables. A change here needs a migration.

Only `tables.snapshot`, `decks.deck`, `pictures.data` and `entries.text` may hold what players wrote
or brought: see `padding.py`.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

_HAS_DUE = text("due IS NOT NULL")
IS_DELETED, IS_NOT_DELETED = text("status = 'deleted'"), text("status <> 'deleted'")


def _code(primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("tables.code", ondelete="CASCADE")
    return Column("code", Text, owner, primary_key=primary_key, nullable=False)


tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),  # lobby, playing, finished, practice or deleted
    Column("revision", Integer, nullable=False),
    # Days since 1970. Anything finer could tell who was at their phone for a pause.
    Column("touched", Integer, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("state", LargeBinary),
    Column("due", Double),  # When its pace runs out: always a noon, UTC.
    Index("tables_by_due", "due", sqlite_where=_HAS_DUE, postgresql_where=_HAS_DUE),
    Index("tables_deleted", "code", sqlite_where=IS_DELETED, postgresql_where=IS_DELETED),
)

decks = Table(
    "decks", metadata, _code(primary_key=True), Column("deck", LargeBinary, nullable=False)
)

# Exactly those that the table's deck names.
pictures = Table(
    "pictures",
    metadata,
    _code(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

# One row a revision. Its two unique keys are what order moves, on any number of servers: a move
# made from a stale revision collides on the first, and a repeated request on the second.
moves = Table(
    "moves",
    metadata,
    _code(primary_key=True),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("receipt", Text),
    Column("step", LargeBinary),
    Index("moves_by_receipt", "code", "receipt", unique=True),
)

entries = Table(
    "entries",
    metadata,
    _code(primary_key=True),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("seat", Text),
    Column("event", LargeBinary, nullable=False),
    Column("text", Text),
    Column("pinned", Boolean, nullable=False),  # A name or a note, loaded with its table.
    Column("struck", Boolean, nullable=False),
    Column("undone", Boolean, nullable=False),
    Index(
        "entries_pinned", "code", sqlite_where=text("pinned = 1"), postgresql_where=text("pinned")
    ),
)

holders = Table(
    "holders",
    metadata,
    _code(),
    Column("holder", Text, nullable=False),
    Index("holders_by_holder", "holder"),
    Index("holders_by_code", "code"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    _code(),
    Column("channel", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("due", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("reminder", Boolean, nullable=False, server_default=false()),
    Index("outbox_by_due", "due"),
    sqlite_autoincrement=True,
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
