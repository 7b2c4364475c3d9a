"""A table's pictures are stored, copied and erased with its cards."""

from functools import partial

import pytest

from gloaming.games.shade.sheet import ShadeSheet
from gloaming.sheets import read_deck_file
from gloaming.store import backups
from gloaming.table.actions import joining, lobby
from tests.support.databases import files, rows
from tests.support.party import Party
from tests.support.pictures import shade_zip

pytestmark = pytest.mark.anyio

DECK, PICTURES, _ = read_deck_file(shade_zip(15), ShadeSheet(), in_worker=True)


async def with_pictures(tables, deck=DECK):
    party = await Party.gather(tables)
    await bring(party, deck, PICTURES)
    return party


async def bring(party, deck, pictures):
    use = partial(lobby.use_deck, seat="s1", deck=deck, pictures=pictures)
    await party.tables.amend(party.code, use)


def stored(database, code):
    return {row["id"]: row["data"] for row in rows(database)["pictures"] if row["code"] == code}


def traces(database, pictures):
    """Count the stretches of these pictures that are anywhere in SQLite's files."""
    if database.startswith("postgres"):
        return 0
    disk = files(database)
    # A JPEG's first few hundred bytes are tables, which are alike in all.
    return sum(data[at : at + 32] in disk for data in pictures for at in range(500, 1500, 100))


async def test_a_strike_erases_a_picture_from_every_card_that_has_it(tables, database):
    first, second, *rest = DECK.cards
    deck = DECK.but(cards=(first, second, rest[0].but(picture=first.picture), *rest[1:]))
    party = await with_pictures(tables, deck)
    await party.do("s1", "start")
    shared = PICTURES[first.picture]
    assert traces(database, [shared]) or not tables.store.embedded

    await party.do("s1", "strike-card", card=["0"])
    other = (await party.table()).deck.cards[2]
    assert (other.top, other.picture) == (rest[0].top, "")
    assert tables.store.picture(party.code, first.picture) is None
    assert traces(database, [shared]) == 0
    assert tables.store.picture(party.code, second.picture) == PICTURES[second.picture]


async def test_a_new_deck_replaces_the_pictures(tables, database):
    party = await with_pictures(tables)
    redrawn = {name: data[::-1] for name, data in PICTURES.items()}
    await bring(party, DECK, redrawn)
    assert stored(database, party.code) == redrawn
    await bring(party, ShadeSheet().default, None)
    assert stored(database, party.code) == {}
    assert traces(database, [*PICTURES.values(), *redrawn.values()]) == 0


async def test_a_table_can_be_made_with_pictures_and_is_deleted_with_them(tables, database):
    def prepare(draft):
        lobby.use_deck(draft, joining.ask_for_seat(draft, "token", "Ana"), DECK, PICTURES)

    made = (await tables.create("shade", "spoken", {}, prepare)).code
    assert stored(database, made) == PICTURES

    party = await Party.gather(tables)
    own = {name: data[::-1] for name, data in PICTURES.items()}
    await bring(party, DECK, own)
    await party.do("s1", "start")
    await party.carry("s1", "delete", sure=["yes"])
    assert (stored(database, party.code), stored(database, made)) == ({}, PICTURES)
    assert traces(database, own.values()) == 0


async def test_playing_again_and_restoring_keep_the_pictures(tables, database, tmp_path):
    party = await with_pictures(tables)
    await party.do("s1", "start")
    await party.carry("s1", "end")
    sequel = (await party.do("s1", "again")).snapshot.sequel
    assert stored(database, sequel) == PICTURES

    backups.back_up(database, tmp_path / "backup")
    backups.restore(tmp_path / "backup", str(tmp_path / "restored"))
    assert rows(tmp_path / "restored")["pictures"] == rows(database)["pictures"]
