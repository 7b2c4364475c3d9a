"""The two ways to follow a table: a socket, and polling for a page that cannot open one."""

from starlette.responses import Response
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket
from websockets.frames import CloseCode

from gloaming.table.model.refusal import Forbidden, NotFound
from gloaming.table.model.validation import whole_number
from gloaming.web.context import RequestContext
from gloaming.web.live.broadcast import Subscriber, ask_to_reload
from gloaming.web.live.frames import RELOAD, Shown
from gloaming.web.live.protocol import PushSocket
from gloaming.web.pages.access import viewer_of
from gloaming.web.routing import FAILURES, as_refusal, route
from gloaming.web.screens.page_mark import is_outdated
from gloaming.web.screens.viewer import access_of
from gloaming.web.turns import take_turn


async def open_socket(handshake: WebSocket) -> None:
    ctx, socket = RequestContext(handshake.app.state.site, handshake), handshake.scope["socket"]
    try:
        ctx.check_origin()
        socket.accept()
        await take_turn(ctx)
        await _subscribe(ctx, socket)
    except Forbidden:
        pass  # A handshake that is not accepted is answered with 403.
    except FAILURES as error:
        reason = as_refusal(ctx, error).code
        if isinstance(error, NotFound):
            ask_to_reload(socket)
        socket.close(CloseCode.TRY_AGAIN_LATER, reason)


async def _subscribe(ctx: RequestContext, socket: PushSocket) -> None:
    cached = await ctx.site.tables.cache.get_fresh(ctx.code)
    holder = ctx.holder_at(cached.table)
    access = access_of(cached.table, holder)
    if access == "outside" or access != ctx.param("access"):
        ask_to_reload(socket)
    elif socket.is_open:
        viewer = viewer_of(ctx, cached.table, ctx.param("page"))
        shown = Shown(ctx.renderer)
        subscriber = Subscriber(socket, shown, viewer, holder, access, ctx.param("deck"))
        ctx.site.broadcaster.subscribe(cached, subscriber, whole_number(ctx.param("revision")))
        ctx.site.stand_ins.wake(cached.table)


async def poll(ctx: RequestContext) -> Response:
    """Answer with the whole screen, as a socket's first frame would."""
    try:
        table = await ctx.table()
    except NotFound as error:
        as_refusal(ctx, error)
        return Response(RELOAD, media_type="application/json")
    access = access_of(table, ctx.holder_at(table))
    if access == "outside" or access != ctx.param("access"):
        return Response(RELOAD, media_type="application/json")
    if access == "waiting":
        return Response(status_code=204)
    viewer = viewer_of(ctx, table, ctx.param("page"))
    if is_outdated(viewer, ctx.param("deck")):
        return Response(RELOAD, media_type="application/json")
    return Response(Shown(ctx.renderer).next_frame(viewer), media_type="application/json")


ROUTES = [WebSocketRoute("/t/{code}/live", open_socket), route("/t/{code}/live", get=poll)]
