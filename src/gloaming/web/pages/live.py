"""The socket that carries a table's changes down to a page. Nothing comes up it."""

from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from gloaming.table.forms import entry_id
from gloaming.table.refusal import NotFound
from gloaming.web.frames import RELOAD
from gloaming.web.guard import Forbidden
from gloaming.web.pages.looking import look_at
from gloaming.web.routing import FAILURES, explained
from gloaming.web.screens.look import standing
from gloaming.web.visit import Visit

_TRY_AGAIN_LATER = 1013


async def live(socket: WebSocket) -> None:
    visit = Visit(socket.app.state.site, socket)
    try:
        visit.check_origin()
    except Forbidden:
        return await socket.close()
    await socket.accept()

    async def send(message: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # It has closed since we last looked.
            await socket.send_text(message)
            if message is RELOAD:
                await socket.close()

    try:
        room = await visit.site.tables.room(visit.code)
        holder = visit.holder_at(room.table)
        now = standing(room.table, holder)
        if now == "outside" or now != visit.param("standing"):
            return await send(RELOAD)
        look = look_at(visit, room.table, visit.param("page"))
        visit.site.understudies.wake(room.table)
        with visit.site.audiences.joined(room, look, holder, send) as watcher:
            del look  # It would keep this revision of the table in memory for good.
            watcher.begin(entry_id(visit.param("revision")))
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
    except FAILURES as error:
        reason = explained(visit, error).code
        if isinstance(error, NotFound):
            return await send(RELOAD)
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(_TRY_AGAIN_LATER, reason)
    return None


ROUTES = [WebSocketRoute("/t/{code}/live", live)]
