"""A table's deck: looking through it, and replacing it with a sheet of one's own."""

import asyncio
from base64 import b64decode
from collections.abc import AsyncGenerator
from typing import NamedTuple

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.responses import Response

from gloaming import sheets
from gloaming.i18n import _, encode_json
from gloaming.kit import Card
from gloaming.table.engine.create import default_deck
from gloaming.table.model.refusal import Illegal, Refusal
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.table.model.validation import whole_number
from gloaming.web import uploads
from gloaming.web.bodies import read_body
from gloaming.web.context import RequestContext
from gloaming.web.encoding_menus import EncodingMenu, menu_for
from gloaming.web.pages.access import seated, table_page
from gloaming.web.routing import STATUS, route

_PAGE = 100
_ENVELOPE = 16 * 1024


class Upload(NamedTuple):
    file: bytes = b""
    pasted: str = ""
    encoding: str = ""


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
        Card(top=card.top, bottom=card.bottom, markup=deck_format.markup)
        for card in kept[start : start + _PAGE]
    ]
    return table_page(
        ctx,
        viewer,
        "cards",
        STATUS[type(error)] if error else 200,
        layout=deck_format.layout,
        own=deck != default_deck(viewer.table.game, ctx.language),
        count=len(kept),
        cards=shown,
        next=start + _PAGE if start + _PAGE < len(kept) else None,
        error=error,
        pasted=pasted,
        menu=menu if error else _menu_after_upload(ctx, viewer.table),
        encodings=sheets.ENCODINGS,
    )


async def _read_upload(ctx: RequestContext) -> Upload:
    body = await read_body(ctx, sheets.MAX_BYTES + _ENVELOPE)

    async def whole() -> AsyncGenerator[bytes, None]:
        yield body

    try:
        form = await MultiPartParser(ctx.headers, whole(), max_part_size=len(body)).parse()
        file = form.get("file")
        data = await file.read() if isinstance(file, UploadFile) else b""
        await form.close()
        text = {name: value for name, value in form.items() if isinstance(value, str)}
        data = data or b64decode(text.get("same-file", ""))
    except (MultiPartException, KeyError, ValueError):
        raise Illegal("malformed", _("That form could not be read.")) from None
    return Upload(data, text.get("pasted", ""), text.get("encoding", ""))


def _sheet_key(table: Table, encoding: str) -> str:
    """Name a table's deck as it was read, so that an old address says nothing of a later deck."""
    return digest(f"{table.code} {encoding} {encode_json(table.deck).decode()}")[:16]


def _menu_after_upload(ctx: RequestContext, table: Table) -> EncodingMenu | None:
    key, taken = ctx.param("sheet"), ctx.param("encoding")
    if taken in sheets.ENCODINGS and key == _sheet_key(table, taken):
        return ctx.site.encoding_menus.get(key, taken)
    return None


async def upload(ctx: RequestContext) -> Response:
    viewer, sent = await seated(ctx, "cards"), Upload()
    try:
        sent = await _read_upload(ctx)
        if not (sent.file or sent.pasted.strip()):
            raise Illegal("no-sheet", _("Choose a file, or paste some cells."))
        sheet = (sent.file, sent.encoding) if sent.file else (sent.pasted.encode(), "utf-8")
        seat = viewer.seat or viewer.held[0]
        encoding = await uploads.bring_deck(ctx, viewer.table, seat, *sheet)
    except Refusal as error:
        menu = None
        if error.code == "bad-sheet":
            menu = await asyncio.to_thread(menu_for, sent.file, sent.encoding)
        return await cards(ctx, error, sent.pasted, menu)
    if sheets.is_unicode(encoding):
        return ctx.redirect(viewer.links.to("cards"))
    key = _sheet_key(await ctx.table(), encoding)
    if menu := await asyncio.to_thread(menu_for, sent.file, encoding):
        ctx.site.encoding_menus.keep(key, menu)
    return ctx.redirect(viewer.links.to("cards", f"encoding={encoding}&sheet={key}"))


async def back_to_cards(ctx: RequestContext) -> Response:
    """Answer a visit to the address that a refused upload leaves in the browser."""
    return ctx.redirect((await seated(ctx, "cards")).links.to("cards"))


async def reset(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    await uploads.reset_deck(ctx, viewer.table, viewer.seat or viewer.held[0])
    return ctx.redirect(viewer.links.to("cards"))


async def download(ctx: RequestContext) -> Response:
    return uploads.deck_file((await seated(ctx, "cards")).table)


ROUTES = [
    route("/t/{code}/cards", get=cards),
    route("/t/{code}/cards/upload", get=back_to_cards, post=upload),
    route("/t/{code}/cards/reset", post=reset),
    route("/t/{code}/cards.csv", get=download),
]
