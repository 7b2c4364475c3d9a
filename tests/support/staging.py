"""Putting a rehearsed game on a real server, to begin a test at a chosen moment."""

import time

from gloaming.server import persistence
from gloaming.store.store import Store
from gloaming.table.model.environment import Environment
from gloaming.table.model.tokens import digest, new_code, new_token
from gloaming.testing.rehearsal import Rehearsal
from tests.support.api import Table


def reach(game, players, moment, **options):
    """Give the first seeded game in which `moment(rehearsal)` comes to hold, stopped there."""
    for seed in range(300):
        rehearsal = Rehearsal(game, players, seed, **options)
        rehearsal.run(until=lambda rehearsal=rehearsal: moment(rehearsal))
        if moment(rehearsal):
            return rehearsal
    raise AssertionError("No seed reaches that moment")


def stage(server, rehearsal, together=(), hours_ago=0, token_of_ana=None):
    """Give each seat a device of its own, but for those that are `together` on one.

    Its last move was made `hours_ago`.
    """
    old, shared = rehearsal.table, new_token()
    tokens = {p.id: shared if p.id in together else new_token() for p in old.snapshot.players}
    tokens["s1"] = token_of_ana or tokens["s1"]
    players = tuple(p.but(holder=digest(tokens[p.id])) for p in old.snapshot.players)
    sitting = old.snapshot.sitting.but(hour=int(time.time() // 3600) - hours_ago)
    snapshot = old.snapshot.but(players=players, undo=(), sitting=sitting)
    table = old.but(env=Environment(time.time), code=new_code(), snapshot=snapshot)
    store = Store(server.database)
    try:
        entries = [entry for entry in rehearsal.journal if not entry.undone]
        assert store.commit([persistence.first_write(table, entries)]) == [True]
    finally:
        store.close()
    return Table.existing(server.url, table.code, [(p.id, p.name, tokens[p.id]) for p in players])
