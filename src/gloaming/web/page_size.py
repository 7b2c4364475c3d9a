"""How much of a story goes on one page. A count of entries alone would allow megabytes."""

from collections.abc import AsyncIterator, Sequence

from gloaming import limits
from gloaming.cards.markup import count_marks, is_too_much_to_format
from gloaming.kit import Card
from gloaming.table.model.events import Line
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table

_STAR, _MARK = 100, 300
"""A star in a line, or a mark on a card, costs about as much to show as so many characters."""


def size_of_card(card: Card) -> int:
    halves = (card.top, card.bottom)
    formatted = (half for half in halves if card.markup and not is_too_much_to_format(half))
    return sum(map(len, halves)) + len(card.alt) + _MARK * sum(map(count_marks, formatted))


def size_of(table: Table, entry: Entry) -> int:
    text = entry.text or ""
    cards = () if isinstance(entry.event, Line) else table.rules.telling(entry).cards
    stars = min(text.count("*"), limits.STARS)
    return len(text) + _STAR * stars + sum(map(size_of_card, cards))


def latest_that_fit(table: Table, entries: Sequence[Entry]) -> Sequence[Entry]:
    size = 0
    for count, entry in enumerate(reversed(entries)):
        size += size_of(table, entry)
        if count and size > limits.PAGE_CHARACTERS:
            return entries[-count:]
    return entries


async def one_page(
    table: Table, entries: AsyncIterator[Entry], count: int, size: int = limits.PAGE_CHARACTERS
) -> tuple[list[Entry], bool]:
    """Take as many as fit, and always one. Tell whether there are more."""
    page: list[Entry] = []
    async for entry in entries:
        size -= size_of(table, entry)
        if len(page) == count or (page and size < 0):
            return page, True
        page.append(entry)
    return page, False
