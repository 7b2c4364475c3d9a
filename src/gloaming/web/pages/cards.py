"""The Cards page, where players look through a table's deck, and its downloads."""

from functools import partial

from starlette.responses import Response

from gloaming import sheets
from gloaming.kit.game_sheets import formats_of, piles_of, running_order_of, templates_of
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.table.model.validation import whole_number
from gloaming.web import deck_preview, decks, downloads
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
    deck, deck_format = viewer.table.deck, decks.format_of(viewer.table)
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


def sheet_key(ctx: RequestContext, table: Table, encoding: str) -> str:
    """Name an upload. Its file may hold more than the cards, so it is for its sender alone."""
    return digest(f"{ctx.token} {table.code} {encoding} {table.snapshot.edition}")[:16]


def _menu_after_upload(ctx: RequestContext, table: Table) -> RereadMenu | None:
    key, taken = ctx.param("sheet"), ctx.param("encoding")
    if taken in sheets.ENCODINGS and key == sheet_key(ctx, table, taken):
        return ctx.site.reread_menus.get(key, taken)
    return None


async def back_to_cards(ctx: RequestContext) -> Response:
    """Answer a visit to the address that a refused form leaves in the browser."""
    return ctx.redirect((await seated(ctx, "cards")).links.to("cards"))


async def download_template(ctx: RequestContext) -> Response:
    data = decks.template_asked(ctx, (await seated(ctx, "cards")).table, ctx.language)
    # The name is known to be a template's by now.
    saved_as = {"content-disposition": f'attachment; filename="{ctx.param("template")}.csv"'}
    return Response(data, media_type="text/csv", headers=saved_as)


async def download(ctx: RequestContext) -> Response:
    return await downloads.deck(ctx, (await seated(ctx, "cards")).table, zipped=False)


async def download_zip(ctx: RequestContext) -> Response:
    return await downloads.deck(ctx, (await seated(ctx, "cards")).table, zipped=True)


ROUTES = [
    route("/t/{code}/cards", get=cards),
    route("/t/{code}/cards/templates/{template}.csv", get=download_template),
    route("/t/{code}/cards.csv", get=download),
    route("/t/{code}/cards.zip", get=download_zip),
]
