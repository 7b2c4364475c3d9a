"""Bringing a sheet of cards to a table, for pages and the API alike."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from gloaming import sheets
from gloaming.i18n import _
from gloaming.kit import BadSheet, Deck, DeckFormat, Seat
from gloaming.table.actions import lobby
from gloaming.table.engine.create import default_deck
from gloaming.table.model.refusal import NotFound, Refusal
from gloaming.table.model.table import Table
from gloaming.web import sheet_reading
from gloaming.web.context import RequestContext
from gloaming.web.heavy_work import run_job
from gloaming.web.transfers import large_body
from gloaming.workers import Job, WorkerFailed

T = TypeVar("T")

_ENVELOPE = 16 * 1024


def format_of(table: Table) -> DeckFormat:
    if table.game.deck_format is None:
        message = _("{game} takes no cards from a sheet.", game=table.game.about.title)
        raise NotFound("no-deck", message)
    return table.game.deck_format


async def read_file(ctx: RequestContext, table: Table) -> sheets.DeckFile:
    """Read a request whose body is a sheet, or a zip of one and its pictures."""
    read = partial(sheet_reading.read_file, encoding=ctx.param("encoding"))
    return await _read(ctx, table, read, sheets.MAX_ZIP_BYTES)


async def read_form(ctx: RequestContext, table: Table) -> sheet_reading.SentForm:
    """Read a request from the Cards page."""
    read = partial(sheet_reading.read_form, content_type=ctx.headers.get("content-type", ""))
    return await _read(ctx, table, read, sheets.MAX_ZIP_BYTES + _ENVELOPE)


async def _read(ctx: RequestContext, table: Table, read: Callable[..., T], most: int) -> T:
    format_of(table)
    ctx.site.rate_limits.books.spend(ctx.address)
    async with large_body(ctx, most) as body:
        call = partial(read, table.snapshot.game, ctx.language, body)
        try:
            return await run_job(ctx, Job(call, sheets.MAX_SECONDS, sheets.MAX_MEMORY, (Refusal,)))
        except WorkerFailed:
            raise sheet_reading.refusal_of(BadSheet(sheets.TOO_HEAVY)) from None


async def reset_deck(ctx: RequestContext, table: Table, seat: Seat) -> None:
    """Give a table the game's own cards."""
    format_of(table)
    ctx.site.rate_limits.books.spend(ctx.address)
    await use_deck(ctx, table, seat, default_deck(table.game, ctx.language))


async def use_deck(
    ctx: RequestContext,
    table: Table,
    seat: Seat,
    deck: Deck,
    pictures: Mapping[str, bytes] | None = None,
) -> None:
    use = partial(lobby.use_deck, seat=seat, deck=deck, pictures=pictures)
    await ctx.site.tables.amend(table.code, use)
