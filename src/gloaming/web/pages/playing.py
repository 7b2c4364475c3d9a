"""The live pages of a table, and the moves that are posted from any of its pages."""

from contextlib import suppress

from starlette.responses import Response

from gloaming.kit import Seat
from gloaming.table import moves
from gloaming.table.refusal import NotFound, Refusal
from gloaming.table.service import Submission
from gloaming.table.table import Table
from gloaming.table.tokens import new_token
from gloaming.web.frames import RELOAD, frame
from gloaming.web.pages.joining import door_page
from gloaming.web.pages.looking import admitted, look_at, seated, table_page
from gloaming.web.routing import FAILURES, STATUS, explained, json_response, route
from gloaming.web.screens import compose
from gloaming.web.screens.look import standing
from gloaming.web.screens.memory import Memory
from gloaming.web.visit import Form, Visit


async def table_front(visit: Visit) -> Response:
    table = await visit.table()
    if visit.connection.path_params["code"] != table.code:
        return visit.redirect(f"/t/{table.code}")
    if not table.shows_to(visit.holder_at(table)):
        return door_page(visit, table)
    look = look_at(visit, table, "")
    visit.site.understudies.wake(table)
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
    message = frame(visit.site.renderer, table.revision, None, screen)
    return Response(message, media_type="application/json")


def _submission(form: Form) -> Submission:
    values: dict[str, object] = {}
    for name, given in form.items():
        kind, _, field = name.partition(".")
        if field:
            values[field] = given if kind == "pick" else given[0]
    # Without the script, a page's forms share one id, and differ by what they say.
    request_id = f"{form.one('request_id') or new_token()} {form.one('key')} {values}"
    return Submission(form.one("key"), values, request_id)


async def post_move(visit: Visit) -> Response:
    site, form = visit.site, await visit.form()
    submission = _submission(form)
    before = (await site.tables.rooms.enter(visit.code)).table
    holder, seat = visit.holder_at(before), visit.param("as") or None
    try:
        if submission.key != moves.PAUSE:
            site.throttles.moves.spend(f"{holder} {seat}")
        table, link = await site.tables.move(visit.code, holder, seat, submission)
    except FAILURES as error:
        if visit.wants_json:
            raise
        return _refused(visit, before, submission, explained(visit, error))

    if link:
        address = f"{visit.site_url}/t/{table.code}/{link[0]}/{link[1]}"
        look = look_at(visit, table, "link")
        return table_page(visit, look, "link", kind=link[0], address=address)
    goto = _next_page(visit, before, table, holder, seat)
    if visit.wants_json:
        return json_response(
            {"revision": table.revision, "goto": goto and site.settings.prefix + goto}
        )
    url = visit.connection.url
    return visit.redirect(
        goto or visit.connection.scope["path"] + (f"?{url.query}" if url.query else "")
    )


def _next_page(
    visit: Visit, before: Table, table: Table, holder: str, seat: Seat | None
) -> str | None:
    here, held = f"/t/{table.code}", table.seats_of(holder)
    if len(held) < len(before.seats_of(holder)):
        return here
    if visit.param("page") == "entry":
        return f"{here}?as={seat}" if seat else here
    if seat is None or visit.param("page") or seat not in moves.awaited(before):
        return None
    awaited = [each for each in moves.awaited(table) if each in held]
    if table.game.about.hidden_hands and table.snapshot.status == "playing":
        dealt = before.snapshot.status == "lobby"
        return here if dealt or seat not in awaited else None
    return f"{here}?as={awaited[0]}" if awaited and seat not in awaited else None


def _refused(visit: Visit, table: Table, submission: Submission, error: Refusal) -> Response:
    """Say why, and hand back what was typed, for a browser with no script to keep it."""
    look = look_at(visit, table, "")
    typed = {name: value for name, value in submission.values.items() if isinstance(value, str)}
    again = None
    with suppress(Refusal):
        again = moves.find(table, look.seat, submission.key) if look.seat else None
    return visit.page(
        "refused",
        status=STATUS[type(error)],
        game=table.snapshot.game,
        message=error.message,
        typed=typed,
        again=again,
        back=look.links.to(),
    )


MOVES = route("/t/{code}", get=table_front, post=post_move)
ROUTES = [
    route("/t/{code}/live", get=whole_frame),
    route("/t/{code}/{page}", get=side_page, post=post_move),
]
