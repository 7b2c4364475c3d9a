"""Getting erased words out of SQLite's files.

`secure_delete` zeroes them where they lie, which leaves two kinds of copy. The log has the pages as
they were, and is emptied at once. And a page that was rebalanced may have an old copy of a row in
its free space (about one erased text in a thousand), which only rewriting the database removes.
"""

import logging
import threading
import time
from hashlib import sha256

from sqlalchemy import Connection, Engine, delete, insert, select

from gloaming.store.engine import BUSY_MILLISECONDS
from gloaming.store.errors import Unusable, translated
from gloaming.store.schema import settings

log = logging.getLogger(__name__)

_OWED = "scrub-owed"
_READER_MILLISECONDS = 200
"""Moves wait while we wait for a reader, so one as slow as a backup is left for a later try."""
_REST = 100
"""Moves wait during a rewrite too, so the next comes only after this many times as long."""


class Scrubber:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._emptying = threading.Lock()
        self._rested_at = 0.0
        self._rewritten_for: str | None = None

    def owe(self, connection: Connection, erasure: str) -> None:
        """Leave a mark in the transaction that erases, so that no crash can cancel the work."""
        mark = {"name": _OWED, "value": sha256(erasure.encode()).hexdigest()[:16]}
        connection.execute(insert(settings).prefix_with("OR REPLACE"), mark)

    def begin(self) -> None:
        """Do the quick part. The erasure is committed, so a failure here is not the move's."""
        try:
            with translated():
                self._empty_log()
        except Unusable as error:
            log.warning("Erased words are still in the database's log: %s", error)

    def finish(self) -> bool:
        """Do whatever is owed, if this is a good moment, and say whether nothing is left."""
        owed = settings.c.name == _OWED
        with translated():
            with self._engine.connect() as connection:
                mark = connection.scalar(select(settings.c.value).where(owed))
            if mark is None:
                return True
            if mark != self._rewritten_for:
                # Behind a long reader, a rewrite would only fill the log.
                if not self._empty_log() or time.monotonic() < self._rested_at:
                    return False
                self._rewrite()
                self._rewritten_for = mark
            if not self._empty_log():
                return False
            with self._engine.begin() as connection:
                # An erasure since the mark was read has left another, which stays.
                paid = connection.execute(delete(settings).where(owed, settings.c.value == mark))
            return bool(paid.rowcount)

    def _empty_log(self) -> bool:
        with self._emptying, self._engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_READER_MILLISECONDS}")
            try:
                busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")
        return not busy

    def _rewrite(self) -> None:
        began = time.monotonic()
        try:
            with self._engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")
        finally:
            self._rested_at = began + (time.monotonic() - began) * _REST
