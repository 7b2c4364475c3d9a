"""A table's deck: looking through it, and replacing it with a sheet of one's own."""

from functools import partial

from starlette.responses import Response

from gloaming import sheets
from gloaming.kit.game_sheets import formats_of, piles_of, running_order_of, templates_of
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.table.model.validation import whole_number
from gloaming.web import deck_preview, downloads, uploads
from gloaming.web.context import RequestContext
from gloaming.web.heavy_work import in_worker
from gloaming.web.host import may_open_tables
from gloaming.web.pages.access import seated, table_page
from gloaming.web.reread_menus import RereadMenu
from gloaming.web.routing import STATUS, route
from gloaming.web.transfers import LargeResponse


async def cards(
    ctx: RequestContext,
    error: Refusal | None = None,
    pasted: str = "",
    menu: RereadMenu | None = None,
) -> Response:
    viewer = await seated(ctx, "cards")
    deck, deck_format = viewer.table.deck, uploads.format_of(viewer.table)
    piles, spoils = piles_of(deck_format, deck), bool(ctx.param("secrets"))
    start = whole_number(ctx.param("from")) or 0
    shown, next_start = deck_preview.preview(deck, piles, start, spoils)
    if deck_format.markup:
        shown = await in_worker(ctx, partial(deck_preview.formatted, shown))
    page = table_page(
        ctx,
        viewer,
        "cards",
        STATUS[type(error)] if error else 200,
        layout=deck_format.layout,
        own=deck != default_deck(viewer.table.game, viewer.table.language),
        is_a_game=viewer.table.deck_is_the_game,
        order=running_order_of(deck_format, deck),
        piles=shown,
        next=next_start,
        has_pictures=any(card.picture for card in deck.cards),
        has_secrets=any(pile.secret for pile in piles.values()),
        spoils=spoils,
        may_open=may_open_tables(ctx),
        templates=templates_of(deck_format),
        error=error,
        pasted=pasted,
        menu=menu if error else _menu_after_upload(ctx, viewer.table),
        encodings=sheets.ENCODINGS,
        formats=formats_of(deck_format),
    )
    return LargeResponse(ctx, page)  # It can hold a whole sheet, to be sent again.


def _sheet_key(ctx: RequestContext, table: Table, encoding: str) -> str:
    """Name an upload. Its file may hold more than the cards, so it is for its sender alone."""
    return digest(f"{ctx.token} {table.code} {encoding} {table.snapshot.edition}")[:16]


def _menu_after_upload(ctx: RequestContext, table: Table) -> RereadMenu | None:
    key, taken = ctx.param("sheet"), ctx.param("encoding")
    if taken in sheets.ENCODINGS and key == _sheet_key(ctx, table, taken):
        return ctx.site.reread_menus.get(key, taken)
    return None


async def upload(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    try:
        sheet, pasted, menu = await uploads.read_form(ctx, viewer.table)
    except Refusal as error:
        return await cards(ctx, error)
    if isinstance(sheet, Refusal):
        return await cards(ctx, sheet, pasted, menu)
    seat = viewer.seat or viewer.held[0]
    try:
        await uploads.use_deck(ctx, viewer.table, seat, sheet.deck, sheet.pictures)
    except Refusal as error:
        return await cards(ctx, error, pasted)
    if sheets.is_unicode(sheet.encoding) and not menu:
        return ctx.redirect(viewer.links.to("cards"))
    key = _sheet_key(ctx, await ctx.table(), sheet.encoding)
    if menu:
        ctx.site.reread_menus.keep(key, menu)
    return ctx.redirect(viewer.links.to("cards", f"encoding={sheet.encoding}&sheet={key}"))


async def back_to_cards(ctx: RequestContext) -> Response:
    """Answer a visit to the address that a refused upload leaves in the browser."""
    return ctx.redirect((await seated(ctx, "cards")).links.to("cards"))


async def reset(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    await uploads.reset_deck(ctx, viewer.table, viewer.seat or viewer.held[0])
    return ctx.redirect(viewer.links.to("cards"))


async def use_template(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    try:
        await uploads.use_template(ctx, viewer.table, viewer.seat or viewer.held[0])
    except Refusal as error:
        return await cards(ctx, error)
    return ctx.redirect(viewer.links.to("cards"))


async def download_template(ctx: RequestContext) -> Response:
    data = uploads.template_asked(ctx, (await seated(ctx, "cards")).table, ctx.language)
    # The name is known to be a template's by now.
    saved_as = {"content-disposition": f'attachment; filename="{ctx.param("template")}.csv"'}
    return Response(data, media_type="text/csv", headers=saved_as)


async def download(ctx: RequestContext) -> Response:
    return await downloads.deck(ctx, (await seated(ctx, "cards")).table, zipped=False)


async def download_zip(ctx: RequestContext) -> Response:
    return await downloads.deck(ctx, (await seated(ctx, "cards")).table, zipped=True)


ROUTES = [
    route("/t/{code}/cards", get=cards),
    route("/t/{code}/cards/upload", get=back_to_cards, post=upload),
    route("/t/{code}/cards/reset", post=reset),
    route("/t/{code}/cards/templates/{template}.csv", get=download_template),
    route("/t/{code}/cards/templates/{template}", get=back_to_cards, post=use_template),
    route("/t/{code}/cards.csv", get=download),
    route("/t/{code}/cards.zip", get=download_zip),
]
