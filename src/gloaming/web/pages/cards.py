"""A table's deck: looking through it, and replacing it with a sheet of one's own."""

from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup
from starlette.responses import Response

from gloaming import sheets
from gloaming.cards.markup import all_as_html
from gloaming.kit import Card, DeckCard
from gloaming.table.engine.create import default_deck
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.table.model.validation import whole_number
from gloaming.web import downloads, uploads
from gloaming.web.context import RequestContext
from gloaming.web.encoding_menus import EncodingMenu
from gloaming.web.heavy_work import in_worker
from gloaming.web.pages.access import seated, table_page
from gloaming.web.routing import STATUS, route
from gloaming.web.transfers import LargeResponse

_PAGE_CARDS, _PAGE_TEXT = 100, 50_000


async def cards(
    ctx: RequestContext,
    error: Refusal | None = None,
    pasted: str = "",
    menu: EncodingMenu | None = None,
) -> Response:
    viewer = await seated(ctx, "cards")
    deck, deck_format = viewer.table.deck, uploads.format_of(viewer.table)
    kept = [card for card in deck.cards if not card.struck]
    start = whole_number(ctx.param("from")) or 0
    shown = [
        Card(top=card.top, bottom=card.bottom, picture=card.picture, alt=card.alt)
        for card in _one_page(kept[start:])
    ]
    end = start + len(shown)
    page = table_page(
        ctx,
        viewer,
        "cards",
        STATUS[type(error)] if error else 200,
        layout=deck_format.layout,
        own=deck != default_deck(viewer.table.game, ctx.language),
        count=len(kept),
        has_pictures=any(card.picture for card in kept),
        cards=await _formatted(ctx, shown) if deck_format.markup else shown,
        next=end if end < len(kept) else None,
        error=error,
        pasted=pasted,
        menu=menu if error else _menu_after_upload(ctx, viewer.table),
        encodings=sheets.ENCODINGS,
    )
    return LargeResponse(ctx, page)  # It can hold a whole sheet, to be sent again.


def _one_page(cards: Sequence[DeckCard]) -> Iterator[DeckCard]:
    length = 0
    for card in cards[:_PAGE_CARDS]:
        yield card
        length += len(card.top) + len(card.bottom) + len(card.alt)
        if length >= _PAGE_TEXT:
            return


async def _formatted(ctx: RequestContext, cards: Sequence[Card]) -> list[Card]:
    halves = [half for card in cards for half in (card.top, card.bottom)]
    html = [*map(Markup, await in_worker(ctx, partial(all_as_html, halves)))]
    parts = zip(cards, html[::2], html[1::2], strict=True)
    return [card.but(top=top, bottom=bottom, markup=True) for card, top, bottom in parts]


def _sheet_key(table: Table, encoding: str) -> str:
    """Name a table's deck as it was read, so that an old address says nothing of a later deck."""
    return digest(f"{table.code} {encoding} {table.snapshot.edition}")[:16]


def _menu_after_upload(ctx: RequestContext, table: Table) -> EncodingMenu | None:
    key, taken = ctx.param("sheet"), ctx.param("encoding")
    if taken in sheets.ENCODINGS and key == _sheet_key(table, taken):
        return ctx.site.encoding_menus.get(key, taken)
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
    if sheets.is_unicode(sheet.encoding):
        return ctx.redirect(viewer.links.to("cards"))
    key = _sheet_key(await ctx.table(), sheet.encoding)
    if menu:
        ctx.site.encoding_menus.keep(key, menu)
    return ctx.redirect(viewer.links.to("cards", f"encoding={sheet.encoding}&sheet={key}"))


async def back_to_cards(ctx: RequestContext) -> Response:
    """Answer a visit to the address that a refused upload leaves in the browser."""
    return ctx.redirect((await seated(ctx, "cards")).links.to("cards"))


async def reset(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    await uploads.reset_deck(ctx, viewer.table, viewer.seat or viewer.held[0])
    return ctx.redirect(viewer.links.to("cards"))


async def download(ctx: RequestContext) -> Response:
    return await downloads.deck(ctx, (await seated(ctx, "cards")).table)


async def download_zip(ctx: RequestContext) -> Response:
    return await downloads.deck_with_pictures(ctx, (await seated(ctx, "cards")).table)


ROUTES = [
    route("/t/{code}/cards", get=cards),
    route("/t/{code}/cards/upload", get=back_to_cards, post=upload),
    route("/t/{code}/cards/reset", post=reset),
    route("/t/{code}/cards.csv", get=download),
    route("/t/{code}/cards.zip", get=download_zip),
]
