"""The live pages of a table."""

from starlette.responses import Response

from gloaming.web.context import RequestContext
from gloaming.web.pages.access import admitted, seated, table_page, viewer_of
from gloaming.web.pages.joining import door_page
from gloaming.web.pages.post_move import post_move
from gloaming.web.pages.previews import preview_of
from gloaming.web.routing import no_such_page, route
from gloaming.web.screens.viewer import TABLE_PAGES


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
    page = table_page(ctx, viewer, "table")
    return ctx.with_token(page) if viewer.held else page


async def drawer_or_screen(ctx: RequestContext) -> Response:
    page = ctx.param("page")
    if page not in TABLE_PAGES:
        raise no_such_page()
    viewer = await (seated if page in ("safety", "table") else admitted)(ctx, page)
    table = viewer.table
    # A link for watching leads here, if the chat that previews it keeps cookies.
    preview = None if viewer.held else preview_of(ctx, table.snapshot.game, table.about)
    return table_page(ctx, viewer, "table", preview=preview)


MOVES = route("/t/{code}", get=table_front, post=post_move)
ROUTES = [
    route("/t/{code}/{page}", get=drawer_or_screen, post=post_move),
]
