"""Sends a card's picture to those who may see the card, for pages and the API alike."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field

from starlette.responses import Response

from gloaming.cards.finding import cards_in
from gloaming.cards.picture_ids import is_id, pictures_of
from gloaming.i18n import _
from gloaming.kit import Seat
from gloaming.table.model import codec
from gloaming.table.model.events import Line
from gloaming.table.model.refusal import NotFound
from gloaming.table.model.table import Table
from gloaming.web.context import RequestContext

# Every answer is `no-store` already, so no cache keeps a picture that is later struck.
_HEADERS = {"cross-origin-resource-policy": "same-origin"}


@dataclass
class _Told:
    """The pictures in the story, as far as it has been read."""

    pictures: set[str] = field(default_factory=set)
    last_entry: int = 0


async def in_play(ctx: RequestContext, table: Table, seats: Iterable[Seat]) -> Response:
    """Send the picture that is asked for, if it is public or one of these seats can see it."""
    name = ctx.param("picture")
    on_show = any(name in _on_show(table, seat) for seat in (None, *seats))
    if not (on_show or await _is_in_story(ctx, table, name)):
        raise _no_such_picture()
    return await in_deck(ctx, table)


async def in_deck(ctx: RequestContext, table: Table) -> Response:
    """Send the picture that is asked for, whichever card it is on."""
    name = ctx.param("picture")
    if not is_id(name):
        raise _no_such_picture()
    data = await asyncio.to_thread(ctx.site.store.picture, table.code, name)
    if data is None:
        raise _no_such_picture()
    return Response(data, headers=_HEADERS, media_type="image/jpeg")


def _no_such_picture() -> NotFound:
    """The same for one that is secret, struck or unknown."""
    return NotFound("no-such-picture", _("There is no such picture on a card that you can see."))


def _on_show(table: Table, seat: Seat | None) -> set[str]:
    if table.state is None:
        return set()
    rules = table.rules

    def find() -> set[str]:
        more = rules.offers(seat) if seat else rules.appendix
        return pictures_of(cards_in((rules.view(seat), more)))

    return table.memo.get(("pictures", seat), rules.version, find)


async def _is_in_story(ctx: RequestContext, table: Table, name: str) -> bool:
    """Read on from where the last search stopped, so that the story is read once an edition."""
    told = table.memo.get("pictures told", table.snapshot.edition, _Told)
    if name not in told.pictures and told.last_entry < table.snapshot.entries:
        lines = [kind for kind, event in codec.kinds(table.game).items() if issubclass(event, Line)]
        async for entry in ctx.journal(table, after=told.last_entry, without=lines):
            told.pictures |= pictures_of(cards_in(table.rules.telling(entry)))
        told.last_entry = table.snapshot.entries
    return name in told.pictures
