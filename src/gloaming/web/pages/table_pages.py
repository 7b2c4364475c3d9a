"""The live pages of a table."""

from starlette.responses import Response

from gloaming.table.model.refusal import NotFound
from gloaming.web.context import RequestContext
from gloaming.web.live.frames import RELOAD, frame
from gloaming.web.pages.access import admitted, seated, table_page, viewer_of
from gloaming.web.pages.joining import door_page
from gloaming.web.pages.post_move import post_move
from gloaming.web.routing import explained, route
from gloaming.web.screens import compose
from gloaming.web.screens.memory import Memory
from gloaming.web.screens.viewer import standing


async def table_front(ctx: RequestContext) -> Response:
    table = await ctx.table()
    if ctx.connection.path_params["code"] != table.code:
        return ctx.redirect(ctx.table_address)
    if not table.shows_to(ctx.holder_at(table)):
        return door_page(ctx, table)
    viewer = viewer_of(ctx, table, "")
    ctx.site.stand_ins.wake(table)
    if not viewer.held and ctx.holder_at(table) in table.snapshot.watchers:
        return ctx.redirect(viewer.links.to("screen"))
    if not viewer.held:
        return table_page(ctx, viewer, "screen")
    return ctx.remembered(table_page(ctx, viewer, "play"))


async def side_page(ctx: RequestContext) -> Response:
    page = ctx.param("page")
    if page not in ("screen", "rules", "safety", "table"):
        raise NotFound("no-such-page", "There is nothing at this address.")
    viewer = await (admitted if page in ("screen", "rules") else seated)(ctx, page)
    return table_page(ctx, viewer, page)


async def whole_frame(ctx: RequestContext) -> Response:
    """Give what the socket would, for a page that cannot open one."""
    try:
        table = await ctx.table()
    except NotFound as error:
        explained(ctx, error)
        return Response(RELOAD, media_type="application/json")
    now = standing(table, ctx.holder_at(table))
    if now != ctx.param("standing") or now == "outside":
        return Response(RELOAD, media_type="application/json")
    if now == "waiting":
        return Response(status_code=204)
    screen = compose(viewer_of(ctx, table, ctx.param("page")), Memory())
    message = frame(ctx.site.renderer, table, None, screen)
    return Response(message, media_type="application/json")


MOVES = route("/t/{code}", get=table_front, post=post_move)
ROUTES = [
    route("/t/{code}/live", get=whole_frame),
    route("/t/{code}/{page}", get=side_page, post=post_move),
]
