"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _code(primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("tables.code", ondelete="CASCADE")
    return sa.Column("code", sa.Text, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("touched", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.Column("state", sa.LargeBinary),
    )
    op.create_table("decks", _code(True), sa.Column("deck", sa.LargeBinary, nullable=False))
    op.create_table(
        "moves",
        _code(True),
        sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("receipt", sa.Text),
        sa.Column("step", sa.LargeBinary),
        sa.Index("moves_by_receipt", "code", "receipt", unique=True),
    )
    op.create_table(
        "entries",
        _code(True),
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Text),
        sa.Column("event", sa.LargeBinary, nullable=False),
        sa.Column("text", sa.Text),
        sa.Column("pinned", sa.Boolean, nullable=False),
        sa.Column("struck", sa.Boolean, nullable=False),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Index(
            "entries_pinned",
            "code",
            sqlite_where=sa.text("pinned = 1"),
            postgresql_where=sa.text("pinned"),
        ),
    )
    op.create_table(
        "holders",
        _code(),
        sa.Column("holder", sa.Text, nullable=False),
        sa.Index("holders_by_holder", "holder"),
        sa.Index("holders_by_code", "code"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer, primary_key=True),
        _code(),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Index("outbox_by_due", "due"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
