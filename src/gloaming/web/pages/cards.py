"""A table's deck: looking through it, and replacing it with a sheet of one's own."""

from collections.abc import AsyncGenerator

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.responses import Response

from gloaming.kit import Card
from gloaming.sheets import MAX_BYTES
from gloaming.table.model.refusal import Illegal, Refusal
from gloaming.table.model.validation import whole_number
from gloaming.web import uploads
from gloaming.web.bodies import read_body
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import seated, table_page
from gloaming.web.routing import STATUS, route

_PAGE = 100
_ENVELOPE = 16 * 1024


async def cards(ctx: RequestContext, error: Refusal | None = None, pasted: str = "") -> Response:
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
        own=deck != deck_format.default,
        count=len(kept),
        cards=shown,
        next=start + _PAGE if start + _PAGE < len(kept) else None,
        error=error,
        pasted=pasted,
    )


async def _sheet(ctx: RequestContext) -> tuple[bytes, str]:
    """Give the file that was chosen, and the cells that were pasted."""
    body = await read_body(ctx, MAX_BYTES + _ENVELOPE)

    async def whole() -> AsyncGenerator[bytes, None]:
        yield body

    try:
        form = await MultiPartParser(ctx.headers, whole(), max_part_size=len(body)).parse()
    except (MultiPartException, KeyError, ValueError):
        raise Illegal("malformed", "That form could not be read.") from None
    file, pasted = form.get("file"), form.get("pasted")
    data = await file.read() if isinstance(file, UploadFile) else b""
    await form.close()
    return data, pasted if isinstance(pasted, str) else ""


async def upload(ctx: RequestContext) -> Response:
    viewer, pasted = await seated(ctx, "cards"), ""
    try:
        data, pasted = await _sheet(ctx)
        if not (data or pasted.strip()):
            raise Illegal("no-sheet", "Choose a file, or paste some cells.")
        await uploads.bring_deck(
            ctx, viewer.table, viewer.seat or viewer.held[0], data or pasted.encode()
        )
    except Refusal as error:
        return await cards(ctx, error, pasted)
    return ctx.redirect(viewer.links.to("cards"))


async def reset(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    await uploads.bring_deck(ctx, viewer.table, viewer.seat or viewer.held[0], None)
    return ctx.redirect(viewer.links.to("cards"))


async def download(ctx: RequestContext) -> Response:
    return uploads.deck_file((await seated(ctx, "cards")).table)


ROUTES = [
    route("/t/{code}/cards", get=cards),
    route("/t/{code}/cards/upload", post=upload),
    route("/t/{code}/cards/reset", post=reset),
    route("/t/{code}/cards.csv", get=download),
]
