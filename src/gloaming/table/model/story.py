"""Entries as a story: in the order that they are read, under the titles that players gave."""

from collections.abc import Iterable

from gloaming.table.model.events import Line
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table


def place_of(entry: Entry) -> int:
    """A line that was added after its scene had ended stands with that scene's end."""
    return (isinstance(entry.event, Line) and entry.event.joins) or entry.id


def is_late(entry: Entry) -> bool:
    return place_of(entry) != entry.id


def in_order(entries: Iterable[Entry], since: int = 0) -> list[Entry]:
    """Leave out any whose place is before the entry `since`."""
    placed = [((at := place_of(each)), at == each.id, each.id, each) for each in entries]
    return [each for at, _, _, each in sorted(placed) if at >= since]


def passage(table: Table, entry: Entry) -> Passage:
    told, title = table.rules.passage(entry), table.snapshot.scene_titles.get(entry.id)
    return told.but(given_title=table.circle.words(title)) if title else told


def passages(table: Table, entries: Iterable[Entry]) -> list[Passage]:
    return [passage(table, entry) for entry in in_order(entries)]
