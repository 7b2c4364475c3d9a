"""The addresses of the pictures on cards.

A card's HTML is shared between tables, so it cannot hold a table's code. Its picture is at
`?picture=ID`, which a browser resolves against whichever of the table's pages it is on.
"""

from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from gloaming.web import pictures
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import admitted, seated
from gloaming.web.routing import route


async def in_play(ctx: RequestContext) -> Response:
    """A shared device may have what any of its seats can see, unless the address names one."""
    viewer = await admitted(ctx, "")
    seats = [seat for seat in viewer.held if ctx.param("as") in ("", seat)]
    return await pictures.in_play(ctx, viewer.table, seats)


async def in_deck(ctx: RequestContext) -> Response:
    """For the Cards page, where a player may look through the whole deck."""
    return await pictures.in_deck(ctx, (await seated(ctx, "cards")).table)


class _PictureQuery(Route):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        asks = scope.get("query_string", b"").startswith(b"picture=")
        return super().matches(scope) if asks else (Match.NONE, {})


_ANY_PAGE = "/t/{code}{page:path}"
IN_PLAY = _PictureQuery(_ANY_PAGE, route(_ANY_PAGE, get=in_play).endpoint)
ROUTES = [route("/t/{code}/cards/pictures/{picture}", get=in_deck)]
