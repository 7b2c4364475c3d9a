"""Has a worker read the sheet that a request brings, for pages and the API alike."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from gloaming import sheets
from gloaming.kit import BadSheet
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.table import Table
from gloaming.web import sheet_reading
from gloaming.web.context import RequestContext
from gloaming.web.decks import format_of
from gloaming.web.heavy_work import run_job
from gloaming.web.transfers import large_body
from gloaming.workers import Job, WorkerFailed

T = TypeVar("T")

_ENVELOPE = 16 * 1024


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
