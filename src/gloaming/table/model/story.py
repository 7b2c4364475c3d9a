"""Entries as a story: in the order that they are read, under the titles that players gave."""

from collections.abc import Iterable
from typing import TypeAlias

from gloaming.table.model.events import Line
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

Order: TypeAlias = tuple[int, bool, int]
"""Sorts entries as they are read. It begins with their place."""


def place_of(entry: Entry) -> int:
    """A line that was added after its scene had ended stands with that scene's end."""
    return (isinstance(entry.event, Line) and entry.event.joins) or entry.id


def order_of(entry: Entry) -> Order:
    place = place_of(entry)
    return place, place == entry.id, entry.id


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=order_of)


def passage(table: Table, entry: Entry) -> Passage:
    told, title = table.rules.passage(entry), table.snapshot.scene_titles.get(entry.id)
    return told.but(given_title=table.circle.words(title)) if title else told


def passages(table: Table, entries: Iterable[Entry]) -> list[Passage]:
    return [passage(table, entry) for entry in in_order(entries)]
