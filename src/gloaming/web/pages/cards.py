"""A table's deck: looking through it, and replacing it with a sheet of one's own."""

from collections.abc import AsyncGenerator

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.responses import Response

from gloaming.kit import Card
from gloaming.sheets import MAX_BYTES
from gloaming.table.forms import whole_number
from gloaming.table.refusal import Illegal, Refusal
from gloaming.web import uploads
from gloaming.web.bodies import read_body
from gloaming.web.pages.looking import seated, table_page
from gloaming.web.routing import STATUS, route
from gloaming.web.visit import Visit

_PAGE = 100
_ENVELOPE = 16 * 1024


async def cards(visit: Visit, error: Refusal | None = None, pasted: str = "") -> Response:
    look = await seated(visit, "cards")
    deck, deck_format = look.table.deck, uploads.format_of(look.table)
    kept = [card for card in deck.cards if not card.struck]
    start = whole_number(visit.param("from")) or 0
    shown = [
        Card(top=card.top, bottom=card.bottom, markup=deck_format.markup)
        for card in kept[start : start + _PAGE]
    ]
    return table_page(
        visit,
        look,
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


async def _sheet(visit: Visit) -> tuple[bytes, str]:
    """Give the file that was chosen, and the cells that were pasted."""
    body = await read_body(visit, MAX_BYTES + _ENVELOPE)

    async def whole() -> AsyncGenerator[bytes, None]:
        yield body

    try:
        form = await MultiPartParser(visit.headers, whole(), max_part_size=len(body)).parse()
    except (MultiPartException, KeyError, ValueError):
        raise Illegal("malformed", "That form could not be read.") from None
    file, pasted = form.get("file"), form.get("pasted")
    data = await file.read() if isinstance(file, UploadFile) else b""
    await form.close()
    return data, pasted if isinstance(pasted, str) else ""


async def upload(visit: Visit) -> Response:
    look, pasted = await seated(visit, "cards"), ""
    try:
        data, pasted = await _sheet(visit)
        if not (data or pasted.strip()):
            raise Illegal("no-sheet", "Choose a file, or paste some cells.")
        await uploads.bring_deck(
            visit, look.table, look.seat or look.held[0], data or pasted.encode()
        )
    except Refusal as error:
        return await cards(visit, error, pasted)
    return visit.redirect(look.links.to("cards"))


async def reset(visit: Visit) -> Response:
    look = await seated(visit, "cards")
    await uploads.bring_deck(visit, look.table, look.seat or look.held[0], None)
    return visit.redirect(look.links.to("cards"))


async def download(visit: Visit) -> Response:
    return uploads.deck_file((await seated(visit, "cards")).table)


ROUTES = [
    route("/t/{code}/cards", get=cards),
    route("/t/{code}/cards/upload", post=upload),
    route("/t/{code}/cards/reset", post=reset),
    route("/t/{code}/cards.csv", get=download),
]
