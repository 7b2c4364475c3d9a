"""No stray copy of erased words is left in SQLite's pages, however they have been rebalanced."""

import re
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import ANY

import pytest

from gloaming.store.errors import Unusable
from gloaming.store.inventory import delete_table
from gloaming.store.padding import PADDING, PAGE_BYTES
from gloaming.store.rows import EntryRow, TableRow, Write
from gloaming.store.store import Store
from tests.support.databases import execute, files, rows

RELEASED = Path(__file__).parents[1] / "fixtures" / "saved-by-0.4.0.db"
WORDS = [("entries", "text"), ("tables", "snapshot"), ("decks", "deck")]
TABLE_LEAF = 13  # The first byte of such a page.


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "gloaming.sqlite3")


def write_and_erase_at_random(database, seed):
    """Every text is one serial number, repeated, with the name of its column."""
    random, serials = Random(seed), count()
    stories = {f"T{number}": [] for number in range(300)}

    def words(column):
        return f"<{column}{next(serials):06}>" * random.choice([1, 1, 2, 3, 4, 8, 16, 100])

    def write(code, revision):
        changed = random.sample(stories[code], len(stories[code]) // 5)
        added = [revision * 2, revision * 2 + 1]
        stories[code] += added
        return Write(
            TableRow(code, "game", "playing", revision, 0, words("snapshot").encode(), None),
            deck=words("deck").encode(),
            entries=[EntryRow(n, "line", None, b"", words("text"), *[False] * 3) for n in added],
            retexted={number: random.choice([None, words("text")]) for number in changed},
            erases=True,
        )

    with closing(Store(database)) as store:
        for revision in range(4):
            assert all(store.commit([write(code, revision) for code in stories]))
        for code in random.sample([*stories], 30):
            delete_table(store, code)
        assert store.eraser.finish_all()


def texts_in(data):
    return set(re.findall(rb"<([a-z]+)(\d{6})>", data))


def stray_copies(database):
    in_files, in_rows = texts_in(files(database)), texts_in(repr(rows(database)).encode())
    assert in_rows
    return in_files - in_rows


def columns_in_btree_pages(database):
    """Stray copies are rare, so this looks for any words at all where one could be left."""
    data = files(database)
    pages = (data[start : start + PAGE_BYTES] for start in range(0, len(data), PAGE_BYTES))
    leaves = b"".join(page for page in pages if page[0] == TABLE_LEAF)
    return {column.decode() for column, _ in texts_in(leaves)}


def test_the_files_hold_no_words_but_those_of_their_rows(database):
    write_and_erase_at_random(database, seed=1)
    assert stray_copies(database) == set()
    assert columns_in_btree_pages(database) == set()


def test_without_padding_the_same_writes_leave_stray_copies(database):
    Store(database).close()
    for table, _ in WORDS:
        execute(database, f"ALTER TABLE {table} DROP COLUMN {PADDING}")
    write_and_erase_at_random(database, seed=1)
    assert stray_copies(database) != set()
    assert columns_in_btree_pages(database) == {column for _, column in WORDS}


def pragma(database, name):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]


def test_an_upgrade_pads_every_row_with_a_page_and_clears_what_was_left_before(database):
    shutil.copy(RELEASED, database)
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.executescript(
            "INSERT INTO settings VALUES ('Zanzibar', ''); DELETE FROM settings"
        )
    before = rows(database)
    assert b"Zanzibar" in files(database)

    Store(database).close()

    assert b"Zanzibar" not in files(database)
    assert rows(database) == {**before, "pictures": [], "alembic_version": [{"version_num": ANY}]}
    assert (pragma(database, "page_size"), pragma(database, "journal_mode")) == (PAGE_BYTES, "wal")
    with closing(sqlite3.connect(database)) as connection:
        for table, column in WORDS:
            query = f"SELECT DISTINCT length({PADDING}) FROM {table} WHERE {column} IS NOT NULL"
            assert connection.execute(query).fetchall() == [(PAGE_BYTES,)]


def test_an_upgrade_that_another_program_is_in_the_way_of_is_finished_at_the_next_start(database):
    shutil.copy(RELEASED, database)
    with closing(sqlite3.connect(database)) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("SELECT * FROM tables").fetchall()
        with pytest.raises(Unusable, match="another program"):
            Store(database)
    Store(database).close()
    assert pragma(database, "page_size") == PAGE_BYTES
