"""The forms on the Cards page that replace a table's deck."""

from starlette.responses import Response

from gloaming import sheets
from gloaming.table.model.refusal import Refusal
from gloaming.web import decks, uploads
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import seated
from gloaming.web.pages.cards import back_to_cards, cards, sheet_key
from gloaming.web.routing import route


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
        await decks.use_deck(ctx, viewer.table, seat, sheet.deck, sheet.pictures)
    except Refusal as error:
        return await cards(ctx, error, pasted)
    if sheets.is_unicode(sheet.encoding) and not menu:
        return ctx.redirect(viewer.links.to("cards"))
    key = sheet_key(ctx, await ctx.table(), sheet.encoding)
    if menu:
        ctx.site.reread_menus.keep(key, menu)
    return ctx.redirect(viewer.links.to("cards", f"encoding={sheet.encoding}&sheet={key}"))


async def reset(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    await decks.reset_deck(ctx, viewer.table, viewer.seat or viewer.held[0])
    return ctx.redirect(viewer.links.to("cards"))


async def use_template(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    try:
        await decks.use_template(ctx, viewer.table, viewer.seat or viewer.held[0])
    except Refusal as error:
        return await cards(ctx, error)
    return ctx.redirect(viewer.links.to("cards"))


ROUTES = [
    route("/t/{code}/cards/upload", get=back_to_cards, post=upload),
    route("/t/{code}/cards/reset", post=reset),
    route("/t/{code}/cards/templates/{template}", get=back_to_cards, post=use_template),
]
