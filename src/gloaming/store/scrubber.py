"""Removes every copy of erased words from SQLite's files.

`secure_delete` zeroes them where they lie, which leaves two kinds of copy. The log has the pages as
they were, and is emptied at once. And a page that was rebalanced may have an old copy of a row in
its free space (about one erased text in a thousand), which only `VACUUM` removes.
"""

import logging
import threading
import time
from hashlib import sha256

from sqlalchemy import Connection, Engine, delete, insert, select

from gloaming.store.engine import BUSY_MILLISECONDS
from gloaming.store.errors import Unusable, convert_errors
from gloaming.store.schema import settings

log = logging.getLogger(__name__)

_PENDING = "scrub-owed"  # The name of a row in `settings`.
_READER_MILLISECONDS = 200
"""Moves wait while we wait for a reader, so one as slow as a backup is left for a later try."""
_COOLDOWN_FACTOR = 100
"""Moves wait during a vacuum too, so the next comes only after this many times as long."""


class Scrubber:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._checkpoint_lock = threading.Lock()
        self._next_vacuum_at = 0.0
        self._vacuumed_for: str | None = None

    def mark_pending(self, connection: Connection, erasure: str) -> None:
        """Leave a mark in the transaction that erases, so that no crash can cancel the work."""
        mark = {"name": _PENDING, "value": sha256(erasure.encode()).hexdigest()[:16]}
        connection.execute(insert(settings).prefix_with("OR REPLACE"), mark)

    def begin(self) -> None:
        """Truncate the log. The erasure is already committed, so a failure is only logged."""
        try:
            with convert_errors():
                self._truncate_log()
        except Unusable as error:
            log.warning("Erased words are still in the database's log: %s", error)

    def finish(self) -> bool:
        """Vacuum if a scrub is pending and nothing is in the way. Say whether none is left."""
        is_mark = settings.c.name == _PENDING
        with convert_errors():
            with self._engine.connect() as connection:
                mark = connection.scalar(select(settings.c.value).where(is_mark))
            if mark is None:
                return True
            if mark != self._vacuumed_for:
                # Behind a long reader, a vacuum would only fill the log.
                if not self._truncate_log() or time.monotonic() < self._next_vacuum_at:
                    return False
                self._vacuum()
                self._vacuumed_for = mark
            if not self._truncate_log():
                return False
            with self._engine.begin() as connection:
                # An erasure since the mark was read has left another, which stays.
                unchanged = delete(settings).where(is_mark, settings.c.value == mark)
                return bool(connection.execute(unchanged).rowcount)

    def _truncate_log(self) -> bool:
        with self._checkpoint_lock, self._engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_READER_MILLISECONDS}")
            try:
                busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")
        return not busy

    def _vacuum(self) -> None:
        began = time.monotonic()
        try:
            with self._engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")
        finally:
            self._next_vacuum_at = began + (time.monotonic() - began) * _COOLDOWN_FACTOR
