"""The live pages of a table."""

from starlette.responses import Response

from gloaming.table.refusal import NotFound
from gloaming.web.frames import RELOAD, frame
from gloaming.web.pages.joining import door_page
from gloaming.web.pages.looking import admitted, look_at, seated, table_page
from gloaming.web.pages.posting import post_move
from gloaming.web.routing import explained, route
from gloaming.web.screens import compose
from gloaming.web.screens.look import standing
from gloaming.web.screens.memory import Memory
from gloaming.web.visit import Visit


async def table_front(visit: Visit) -> Response:
    table = await visit.table()
    if visit.connection.path_params["code"] != table.code:
        return visit.redirect(visit.table_address)
    if not table.shows_to(visit.holder_at(table)):
        return door_page(visit, table)
    look = look_at(visit, table, "")
    visit.site.understudies.wake(table)
    if not look.held and visit.holder_at(table) in table.snapshot.watchers:
        return visit.redirect(look.links.to("screen"))
    if not look.held:
        return table_page(visit, look, "screen")
    return visit.remembered(table_page(visit, look, "play"))


async def side_page(visit: Visit) -> Response:
    page = visit.param("page")
    if page not in ("screen", "rules", "safety", "table"):
        raise NotFound("no-such-page", "There is nothing at this address.")
    look = await (admitted if page in ("screen", "rules") else seated)(visit, page)
    return table_page(visit, look, page)


async def whole_frame(visit: Visit) -> Response:
    """Give what the socket would, for a page that cannot open one."""
    try:
        table = await visit.table()
    except NotFound as error:
        explained(visit, error)
        return Response(RELOAD, media_type="application/json")
    now = standing(table, visit.holder_at(table))
    if now != visit.param("standing") or now == "outside":
        return Response(RELOAD, media_type="application/json")
    if now == "waiting":
        return Response(status_code=204)
    screen = compose(look_at(visit, table, visit.param("page")), Memory())
    message = frame(visit.site.renderer, table, None, screen)
    return Response(message, media_type="application/json")


MOVES = route("/t/{code}", get=table_front, post=post_move)
ROUTES = [
    route("/t/{code}/live", get=whole_frame),
    route("/t/{code}/{page}", get=side_page, post=post_move),
]
