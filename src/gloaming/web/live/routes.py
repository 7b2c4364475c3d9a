"""Opening the socket that carries a table's changes down to a page. Nothing comes up it."""

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket
from websockets.frames import CloseCode

from gloaming.table.model.refusal import NotFound
from gloaming.table.model.validation import whole_number
from gloaming.web.context import RequestContext
from gloaming.web.live.broadcast import send_away
from gloaming.web.live.protocol import Wire
from gloaming.web.pages.access import viewer_of
from gloaming.web.routing import FAILURES, explained
from gloaming.web.screens.viewer import standing
from gloaming.web.security import Forbidden


async def live(handshake: WebSocket) -> None:
    ctx, wire = RequestContext(handshake.app.state.site, handshake), handshake.scope["wire"]
    try:
        ctx.check_origin()
        wire.accept()
        await _join(ctx, wire)
    except Forbidden:
        pass
    except FAILURES as error:
        reason = explained(ctx, error).code
        if isinstance(error, NotFound):
            send_away(wire)
        wire.close(CloseCode.TRY_AGAIN_LATER, reason)


async def _join(ctx: RequestContext, wire: Wire) -> None:
    room = await ctx.site.tables.room(ctx.code)
    holder = ctx.holder_at(room.table)
    now = standing(room.table, holder)
    if now == "outside" or now != ctx.param("standing"):
        send_away(wire)
    elif wire.is_open:
        viewer = viewer_of(ctx, room.table, ctx.param("page"))
        ctx.site.audiences.join(room, viewer, holder, wire, whole_number(ctx.param("revision")))
        ctx.site.stand_ins.wake(room.table)


ROUTES = [WebSocketRoute("/t/{code}/live", live)]
