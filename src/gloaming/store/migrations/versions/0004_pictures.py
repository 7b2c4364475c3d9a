"""The pictures on a table's cards, after padding on SQLite."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    owner = sa.ForeignKey("tables.code", ondelete="CASCADE")
    padding = sa.Column("padding", sa.LargeBinary, sa.Computed("zeroblob(1024)", True))
    op.create_table(
        "pictures",
        sa.Column("code", sa.Text, owner, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        *([padding] if op.get_bind().dialect.name == "sqlite" else []),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
