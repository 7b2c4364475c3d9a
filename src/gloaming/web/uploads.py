"""Bringing a sheet of cards to a table, for pages and the API alike."""

import asyncio
from functools import partial

from starlette.responses import Response

from gloaming.cards.markup import plain_text
from gloaming.kit import BadSheet, Deck, DeckFormat, Seat
from gloaming.sheets import read_deck, write_deck
from gloaming.table.actions import lobby
from gloaming.table.model.refusal import Illegal, NotFound
from gloaming.table.model.table import Table
from gloaming.web.context import RequestContext
from gloaming.web.downloads import file_response

_PROBLEMS_SHOWN = 20


def format_of(table: Table) -> DeckFormat:
    if table.game.deck_format is None:
        raise NotFound("no-deck", f"{table.game.about.title} takes no cards from a sheet.")
    return table.game.deck_format


def _read(data: bytes, deck_format: DeckFormat) -> Deck:
    try:
        deck = read_deck(data, deck_format)
    except BadSheet as bad:
        shown = [*map(str, bad.problems[:_PROBLEMS_SHOWN])]
        if more := len(bad.problems) - len(shown):
            shown.append(f"There are {more:,} more problems.")
        raise Illegal("bad-sheet", "\n".join(shown)) from None
    # The title goes where formatting cannot: a tab, a heading, the book's cover.
    return deck.but(title=" ".join(plain_text(deck.title).split())[:120])


async def bring_deck(ctx: RequestContext, table: Table, seat: Seat, data: bytes | None) -> None:
    """Give a table the cards of a sheet, or with no sheet, the game's own."""
    deck_format = format_of(table)
    ctx.site.rate_limits.books.spend(ctx.address)
    deck = (
        deck_format.default if data is None else await asyncio.to_thread(_read, data, deck_format)
    )
    await ctx.site.tables.amend(table.code, partial(lobby.use_deck, seat=seat, deck=deck))


def deck_file(table: Table) -> Response:
    data = write_deck(table.deck, format_of(table))
    return file_response(data, "text/csv", f"{table.snapshot.game}-cards.csv")
