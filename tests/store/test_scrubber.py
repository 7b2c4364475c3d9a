"""Erased words leave SQLite's files, and not only its rows."""

import re
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from gloaming.store.inventory import delete_table
from gloaming.store.rows import EntryRow, TableRow, Write
from gloaming.store.store import Store
from gloaming.table.actions import lobby
from tests.support.databases import files
from tests.support.party import Party

SECRET = "Zanzibar"


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "gloaming.sqlite3")


def held(database):
    return SECRET.encode() in files(database)


async def struck_line(party, length=1):
    return "strike", {"entry": await party.say("s1", SECRET * length)}


async def corrected_line(party):
    return "correct", {"entry": await party.say("s1", SECRET), "text": "Longer. " * 400}


async def struck_name(party):
    await party.do("s2", "rename", name=SECRET)
    return "strike-name", {"seat": ["s2"]}


async def struck_card(party):
    deck = (await party.table()).deck
    cards = (deck.cards[0].but(top=SECRET), *deck.cards[1:15])
    use = partial(lobby.use_deck, seat="s1", deck=deck.but(cards=cards))
    await party.tables.amend(party.code, use)
    await party.do("s1", "start")
    return "strike-card", {"card": ["0"]}


async def deleted_table(party):
    await party.say("s1", SECRET)
    return "delete", {"sure": ["yes"]}


@pytest.mark.anyio
@pytest.mark.parametrize(
    "case",
    [
        struck_line,
        partial(struck_line, length=499),
        corrected_line,
        struck_name,
        struck_card,
        deleted_table,
    ],
)
async def test_words_have_left_the_files_when_their_erasure_is_answered(tables, database, case):
    party = await Party.gather(tables)
    action, values = await case(party)
    assert held(database)
    await party.carry("s1", action, **values)
    assert not held(database)


@pytest.mark.anyio
async def test_what_a_long_reader_held_up_is_finished_later_by_any_server(tables, database):
    party = await Party.begin(tables)
    line = await party.say("s1", SECRET)
    with closing(sqlite3.connect(database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entries").fetchall()
        await party.do("s2", "strike", entry=line)
        assert not tables.store.scrub()
        assert held(database)

    with closing(Store(database)) as successor:
        assert successor.scrub()
    assert not held(database)


@pytest.mark.parametrize("seed", [2, 3])
def test_no_erased_text_survives_in_pages_that_were_rebalanced(database, seed):
    """Without the rewrite, these seeds leave some behind (on SQLite 3.40)."""
    random, serials, erased = Random(seed), iter(range(10**6)), set()
    stories = {f"T{number}": {} for number in range(30)}

    def text():
        return f"<{next(serials):06}>" * random.choice([1, 4, 12, 30, 30, 60, 490])

    def write(code, revision):
        story, row = stories[code], TableRow(code, "game", "playing", revision, 0, b"", None)
        changed = random.sample([*story], len(story) // 10)
        retexted = {number: random.choice([None, text()]) for number in changed}
        erased.update(story.pop(number)[:8] for number in retexted)
        added = {revision * 5 + step: text() for step in range(5)}
        story.update({number: words for number, words in {**retexted, **added}.items() if words})
        entries = [EntryRow(n, "line", None, b"", t, False, False, False) for n, t in added.items()]
        return Write(row, deck=b"{}", entries=entries, retexted=retexted, erases=True)

    with closing(Store(database)) as store:
        for revision in range(20):
            assert all(store.commit([write(code, revision) for code in stories]))
        for code in random.sample([*stories], 20):
            delete_table(store, code)
            erased.update(words[:8] for words in stories.pop(code).values())
        assert store.scrub()
        found = {each.decode() for each in re.findall(rb"<\d{6}>", files(database))}

    assert found & erased == set()
    assert found == {words[:8] for story in stories.values() for words in story.values()}
