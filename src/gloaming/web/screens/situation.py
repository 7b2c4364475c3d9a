"""Tells when a screen can have changed in nothing but its story, as it has after most lines."""

from gloaming.table.actions import sittings, undo
from gloaming.table.model.table import Table


def situation(table: Table) -> object | None:
    """Give an object that stays the same for as long as the players only write.

    Give `None` while a screen shows something that follows the story or the clock.
    """
    if sittings.is_resting(table):
        return None
    return table.memo.get("situation now", (table.snapshot, table.rules.version), _situation, table)


def _situation(table: Table) -> object | None:
    snapshot = table.snapshot
    timed = snapshot.motions or snapshot.finish
    behind = any(player.sitting < snapshot.sitting.number for player in table.seated)
    if timed or behind or not table.in_play or snapshot.mode == "post" or snapshot.practice:
        return None
    players = tuple(each.but(seen=0, last_sent=0, last_line=0) for each in snapshot.players)
    rest = snapshot.but(entries=0, late_lines=(), players=players)
    version = (table.rules.version, rest, undo.has_set_lines_aside(table))
    return table.memo.get("situation", version, object)
