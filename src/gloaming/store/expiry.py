"""Deleting the tables that nobody has touched for too long."""

from collections.abc import Mapping

from sqlalchemy import delete, exists, or_, select

from gloaming.store.schema import tables
from gloaming.store.store import Store


def expire(store: Store, today: int, days_by_status: Mapping[str, int]) -> int:
    """Delete old tables, and give how many. Those of a status that is not named are kept."""
    old = or_(
        *(
            (tables.c.status == status) & (tables.c.touched < max(today - days, 0))
            for status, days in days_by_status.items()
        )
    )
    with store.transaction() as connection:
        if not connection.scalar(select(exists().where(old))):
            return 0  # An erasure starts a scrub, even when it deletes nothing.
    with store.erasure() as connection:
        return connection.execute(delete(tables).where(old)).rowcount
