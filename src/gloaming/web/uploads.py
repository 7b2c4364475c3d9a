"""Bringing a sheet of cards to a table, for pages and the API alike."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from gloaming import sheets
from gloaming.i18n import Language, _
from gloaming.kit import BadSheet, Deck, DeckFormat, Seat
from gloaming.kit.game_sheets import templates_of
from gloaming.table.actions import lobby
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.refusal import NotFound, Refusal
from gloaming.table.model.table import Table
from gloaming.web import sheet_reading
from gloaming.web.context import RequestContext
from gloaming.web.heavy_work import in_worker, run_job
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
    encoding, read_as = ctx.param("encoding"), ctx.param("format")
    read = partial(sheet_reading.read_file, encoding=encoding, read_as=read_as)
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


def template_asked(ctx: RequestContext, table: Table, language: Language) -> bytes:
    found = templates_of(format_of(table)).get(ctx.param("template"))
    if found is None:
        raise NotFound("no-template", _("There is no such template."))
    return sheets.in_language(found.file, language)


async def use_template(ctx: RequestContext, table: Table, seat: Seat) -> None:
    data = template_asked(ctx, table, table.language)
    ctx.site.rate_limits.books.spend(ctx.address)
    read = partial(sheet_reading.read_file, table.snapshot.game, ctx.language, data, "")
    await use_deck(ctx, table, seat, (await in_worker(ctx, read)).deck)


async def reset_deck(ctx: RequestContext, table: Table, seat: Seat) -> None:
    """Give a table the game's own cards."""
    format_of(table)
    ctx.site.rate_limits.books.spend(ctx.address)
    await use_deck(ctx, table, seat, default_deck(table.game, table.language))


async def use_deck(
    ctx: RequestContext,
    table: Table,
    seat: Seat,
    deck: Deck,
    pictures: Mapping[str, bytes] | None = None,
) -> None:
    use = partial(lobby.use_deck, seat=seat, deck=deck, pictures=pictures)
    await ctx.site.tables.amend(table.code, use)
