"""Opening the socket that carries a table's changes down to a page. Nothing comes up it."""

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket
from websockets.frames import CloseCode

from gloaming.table.forms import whole_number
from gloaming.table.refusal import NotFound
from gloaming.web.audience import send_away
from gloaming.web.guard import Forbidden
from gloaming.web.pages.looking import look_at
from gloaming.web.routing import FAILURES, explained
from gloaming.web.screens.look import standing
from gloaming.web.visit import Visit
from gloaming.web.wire import Wire


async def live(handshake: WebSocket) -> None:
    visit, wire = Visit(handshake.app.state.site, handshake), handshake.scope["wire"]
    try:
        visit.check_origin()
        wire.accept()
        await _join(visit, wire)
    except Forbidden:
        pass
    except FAILURES as error:
        reason = explained(visit, error).code
        if isinstance(error, NotFound):
            send_away(wire)
        wire.close(CloseCode.TRY_AGAIN_LATER, reason)


async def _join(visit: Visit, wire: Wire) -> None:
    room = await visit.site.tables.room(visit.code)
    holder = visit.holder_at(room.table)
    now = standing(room.table, holder)
    if now == "outside" or now != visit.param("standing"):
        send_away(wire)
    elif wire.is_open:
        look = look_at(visit, room.table, visit.param("page"))
        visit.site.audiences.join(room, look, holder, wire, whole_number(visit.param("revision")))
        visit.site.understudies.wake(room.table)


ROUTES = [WebSocketRoute("/t/{code}/live", live)]
