"""One database. Every method blocks, so a server calls them from a thread."""

import json
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from sqlalchemy import Connection, func, select

from gloaming.store import queries
from gloaming.store.driver import KeptConnections
from gloaming.store.engine import begin_consistent_read, connect, connect_read_only
from gloaming.store.eraser import Eraser
from gloaming.store.errors import Collision, convert_errors
from gloaming.store.migrations import migrate
from gloaming.store.padding import shrink_pages
from gloaming.store.queries import entry_row
from gloaming.store.rows import EntryRow, StoredTable, TableRow, Unread, Write
from gloaming.store.schema import entries, holders, tables
from gloaming.store.writes import write_all


class Store:
    def __init__(self, database: str, read_only: bool = False) -> None:
        """One that is `read_only` takes no lock, and trusts a server to have migrated it."""
        self.engine = connect_read_only(database) if read_only else connect(database)
        self.embedded = self.engine.dialect.name == "sqlite"
        # SQLite has one writer at a time, and makes the others sleep and retry in no order.
        self._turn_to_write = threading.Lock() if self.embedded else nullcontext()
        self.eraser = Eraser(self.engine, self._turn_to_write)
        self._writing = KeptConnections(self.engine, most=1)
        self._reading = KeptConnections(self.engine, most=3)
        if read_only:
            return
        try:
            with convert_errors():
                migrate(self.engine)
                if self.embedded:
                    shrink_pages(self.engine)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.eraser.stop()
        self._writing.close()
        self._reading.close()
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with convert_errors(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def consistent_read(self) -> Iterator[Connection]:
        """Read as of one instant, however many queries it takes."""
        with self.transaction() as connection:
            begin_consistent_read(connection)
            yield connection

    # Writing

    def commit(self, batch: Sequence[Write]) -> list[bool]:
        """Store writes together, with one sync of the disk. One that collides gives `False`."""
        try:
            with self._turn_to_write, self._writing.transaction() as driver:
                write_all(driver, batch)
                if any(write.erases for write in batch):
                    self.eraser.mark_pending(driver.connection)
        except Collision:
            return [self.commit([write])[0] for write in batch] if len(batch) > 1 else [False]
        return [True] * len(batch)

    # Reading

    def load(self, code: str, recent: int, without: str) -> StoredTable | None:
        """Give a table with its latest entries, leaving one kind out."""
        which = {"code": code, "count": recent, "without": without}
        with self._reading.transaction(of_one_instant=True) as driver:
            found = driver.run(queries.TABLE, which).fetchall()
            if not found:
                return None
            texts = driver.run(queries.TEXTS, which).fetchall()
            latest = driver.run(queries.RECENT, which).fetchall()
        [(*row, deck)] = found
        return StoredTable(
            TableRow(*row),
            deck,
            {number: text for number, text in texts if text is not None},
            [entry_row(*each) for each in reversed(latest)],
        )

    def revisions(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(self._reading.query(queries.REVISIONS, {"codes": json.dumps([*codes])}))

    def step(self, code: str, revision: int) -> bytes | None:
        rows = self._reading.query(queries.STEP, {"code": code, "revision": revision})
        return rows[0][0] if rows else None

    def picture(self, code: str, name: str) -> bytes | None:
        rows = self._reading.query(queries.PICTURE, {"code": code, "name": name})
        return rows[0][0] if rows else None

    def has_receipt(self, code: str, receipt: str) -> bool:
        return bool(self._reading.query(queries.RECEIPT, {"code": code, "receipt": receipt}))

    def entry(self, code: str, number: int) -> EntryRow | None:
        rows = self._reading.query(queries.ENTRY, {"code": code, "number": number})
        return entry_row(*rows[0]) if rows else None

    def words(self, code: str, numbers: Sequence[int]) -> dict[int, str | None]:
        return {number: row.text for number in numbers if (row := self.entry(code, number))}

    def entries(
        self,
        code: str,
        *,
        after: int = 0,
        before: int | None = None,
        count: int | None = None,
        kinds: Collection[str] = (),
        without: Collection[str] = (),
        set_aside: bool | None = False,
    ) -> list[EntryRow]:
        """Give entries oldest first: the earliest `count`, or with `before`, the latest.

        `set_aside=None` takes entries whether or not they are set aside.
        """
        query = queries.some_entries(
            tuple(kinds), tuple(without), set_aside, before is not None, count is not None
        )
        which = {"code": code, "after": after, "before": before, "count": count}
        return sorted(entry_row(*row) for row in self._reading.query(query, which))

    def count_unread(self, wanted: Sequence[Unread]) -> dict[str, int]:
        """Count by each table's code, along the primary key, and fetch no entry."""
        counts = {}
        with self.transaction() as connection:
            for code, after, kinds, own_seats in wanted:
                query = select(func.count()).where(
                    entries.c.code == code,
                    entries.c.id > after,
                    entries.c.kind.in_(kinds),
                    entries.c.seat.not_in(own_seats),
                    entries.c.text.is_not(None),
                    ~entries.c.undone,
                )
                counts[code] = connection.execute(query).scalar_one()
        return counts

    def codes_due(self, now: float) -> list[str]:
        """List the tables whose pace has run out."""
        query = select(tables.c.code).where(tables.c.due <= now).order_by(tables.c.due)
        with self.transaction() as connection:
            return [*connection.scalars(query)]

    def codes_held_by(self, holder: str, count: int) -> list[str]:
        """List the tables where a token or key has ever held a seat, the latest played first."""
        held = select(holders.c.code).where(holders.c.holder == holder)
        query = select(tables.c.code).where(tables.c.code.in_(held))
        with self.transaction() as connection:
            return [*connection.scalars(query.order_by(tables.c.touched.desc()).limit(count))]
