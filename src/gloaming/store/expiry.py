"""Deleting the tables that nobody has touched for too long."""

from collections.abc import Mapping

from sqlalchemy import delete, or_

from gloaming.store.schema import tables
from gloaming.store.store import Store


def expire(store: Store, today: int, days_by_status: Mapping[str, int]) -> int:
    """Give how many tables went. Those of a status that is not named are kept."""
    old = (
        (tables.c.status == status) & (tables.c.touched < today - days)
        for status, days in days_by_status.items()
    )
    with store.transaction() as connection:
        count = connection.execute(delete(tables).where(or_(*old))).rowcount
    store.scrub(erased=count > 0)
    return count
