"""Books, printables and decks as files, for pages and the API alike."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from starlette.responses import Response

from gloaming.book import HTML_POLICY, Edition, Form, Paper, SheetPaper, file_name, volume_name
from gloaming.i18n import Language, _
from gloaming.installed import find_language
from gloaming.server import files
from gloaming.table.model.refusal import Illegal, NotFound, TooLarge
from gloaming.table.model.table import Table
from gloaming.table.model.validation import whole_number
from gloaming.web.context import RequestContext
from gloaming.web.decks import format_of
from gloaming.web.heavy_work import in_worker, share_of
from gloaming.web.routing import refuse
from gloaming.web.transfers import LargeResponse

BOOK_FORMS: dict[Form, str] = {
    "md": "text/markdown",
    "html": "text/html",
    "json": "application/json",
    "pdf": "application/pdf",
}
EDITIONS: tuple[Edition, ...] = get_args(Edition)
PAPERS: tuple[Paper, ...] = get_args(Paper)
VOLUMES = "pdf-volumes"
"""The header that counts a PDF's volumes, if it has more than one."""


def paper_asked(ctx: RequestContext) -> Paper:
    for paper in PAPERS:
        if paper == (ctx.param("paper").lower() or "a4"):
            return paper
    raise Illegal("unknown-paper", _("The paper must be a4, a5 or letter."))


def _sheet_paper_asked(ctx: RequestContext) -> SheetPaper:
    paper = paper_asked(ctx)
    if paper == "a5":
        raise Illegal("unknown-paper", _("Cards and sheets do not fit on A5. Choose A4 or Letter."))
    return paper


def edition_asked(ctx: RequestContext) -> Edition:
    for edition in EDITIONS:
        if edition == (ctx.param("edition").lower() or "transcript"):
            return edition
    raise Illegal("unknown-edition", _("The edition must be transcript or reader."))


def _language_asked(ctx: RequestContext) -> Language:
    return find_language(ctx.param("language")) if ctx.param("language") else ctx.language


def _volume_asked(ctx: RequestContext) -> int | None:
    volume = whole_number(ctx.param("volume"))
    if ctx.param("volume") and not volume:
        raise Illegal("bad-value", _("The volume must be a number, from 1."))
    return volume


async def book(ctx: RequestContext, table: Table) -> Response:
    form = next((each for each in BOOK_FORMS if each == ctx.param("form")), None)
    if form is None:
        raise NotFound("unknown-form", _("The book comes as md, html, json or pdf."))
    edition, database = edition_asked(ctx), ctx.site.settings.database
    asked = (edition, form, paper_asked(ctx), _volume_asked(ctx))
    if form == "pdf":
        ctx.site.rate_limits.books.spend(ctx.address)
    make = partial(files.story, database, table.code, _language_asked(ctx), *asked)
    # By itself it would have no Pause and no Help now, and would keep words that are struck.
    inline = form == "html" and bool(ctx.param("framed"))
    response = await _download(ctx, make, BOOK_FORMS[form], file_name(table, edition, form), inline)
    if form == "html":
        response.headers["content-security-policy"] = HTML_POLICY
    return response


async def game_printables(ctx: RequestContext, name: str) -> Response:
    if own := ctx.site.shelf[name].own:
        make = partial(files.deck_printables, own.game, own.deck, own.pictures)
        return await _printables(ctx, name, make)
    return await _printables(ctx, name, partial(files.game_printables, name))


async def table_printables(ctx: RequestContext, table: Table) -> Response:
    make = partial(files.table_printables, ctx.site.settings.database, table.code)
    return await _printables(ctx, table.snapshot.game, make)


async def _printables(ctx: RequestContext, game: str, make: Callable[..., files.File]) -> Response:
    paper = _sheet_paper_asked(ctx)
    make = partial(make, _language_asked(ctx), paper, _volume_asked(ctx))
    ctx.site.rate_limits.books.spend(ctx.address)
    return await _download(ctx, make, "application/pdf", f"{game}-{paper}.pdf")


async def deck(ctx: RequestContext, table: Table, *, zipped: bool) -> Response:
    format_of(table)
    make = partial(files.deck, ctx.site.settings.database, table.code, zipped)
    media_type, ending = ("application/zip", "zip") if zipped else ("text/csv", "csv")
    return await _download(ctx, make, media_type, f"{table.snapshot.game}-cards.{ending}")


async def _download(
    ctx: RequestContext,
    make: Callable[[], files.File],
    media_type: str,
    name: str,
    inline: bool = False,
) -> Response:
    """`name` is ours, never a player's: it goes into a header."""
    ctx.site.workers.files.check(share_of(ctx))
    gzipped = "gzip" in ctx.headers.get("accept-encoding", "")
    data, volumes = await in_worker(ctx, partial(files.packed, make, gzipped))
    if data is None:
        return _in_volumes(ctx, volumes)
    headers = {"content-encoding": "gzip"} if gzipped else {}
    if volumes > 1:
        headers[VOLUMES], name = str(volumes), volume_name(name, _volume_asked(ctx) or 1)
    headers["content-disposition"] = f'{"inline" if inline else "attachment"}; filename="{name}"'
    return LargeResponse(ctx, Response(data, media_type=media_type, headers=headers))


def _in_volumes(ctx: RequestContext, count: int) -> Response:
    message = _(
        "This is too long for one PDF, so it comes in volumes. "
        "Ask for each in turn, from volume=1 to volume={count}.",
        count=count,
    )
    response = refuse(ctx, TooLarge("in-volumes", message))
    response.headers[VOLUMES] = str(count)
    return response
