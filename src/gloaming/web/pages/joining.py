"""Taking a seat, waiting at the door, and following a link to watch or to change device."""

from functools import partial

from starlette.responses import Response

from gloaming.table import links
from gloaming.table.forms import name_key
from gloaming.table.refusal import NotFound, Refusal
from gloaming.table.table import Table
from gloaming.table.tokens import digest
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.routing import STATUS, route
from gloaming.web.visit import COOKIE, Visit


def door_page(
    visit: Visit, table: Table, form: Form | None = None, error: Refusal | None = None
) -> Response:
    """Show an outsider the game and its content note, and nothing of this table's people."""
    holder, base = digest(visit.token), visit.table_address
    if table.keeps_waiting(holder) and not table.shows_to(holder):
        live = f"{base}/live?standing=waiting"
        return visit.page("waiting", game=table.snapshot.game, live=live)
    sharing = bool(table.seats_of(holder))
    page = visit.page(
        "join",
        status=STATUS[type(error)] if error else 200,
        game=table.snapshot.game,
        about=table.game.about,
        base=base,
        here=base if sharing else "",
        status_of_table=table.snapshot.status,
        door_closed=table.snapshot.door_closed,
        sharing=sharing,
        turned_away=bool(visit.param("asked")),
        form=form or Form(),
        error=error,
    )
    # The token comes with the form, so that the seat is still theirs if the answer is lost.
    return visit.remembered(page)


async def ask_page(visit: Visit) -> Response:
    return door_page(visit, await visit.table())


async def take_seat(visit: Visit) -> Response:
    table, form, holder = await visit.table(), await read_form(visit), digest(visit.token)
    name = form.one("name")
    instead_of = form.one("instead_of") or (name if form.one("reclaim") else "")
    try:
        await changes.ask_for_seat(
            visit, holder, name, instead_of, accepted=bool(form.one("accept"))
        )
    except Refusal as error:
        table = await visit.table()
        mine = (table.player(seat).name for seat in table.seats_of(holder))
        sent_twice = not form.one("another") and name_key(name) in map(name_key, mine)
        if not sent_twice:
            return door_page(visit, table, form, error)
    knocked = instead_of or table.snapshot.status != "lobby"
    return visit.remembered(visit.redirect(visit.table_address + ("?asked=1" if knocked else "")))


async def ask_to_watch(visit: Visit) -> Response:
    table = await visit.table()
    try:
        await changes.ask_to_watch(visit, digest(visit.token))
    except Refusal as error:
        return door_page(visit, table, error=error)
    return visit.remembered(visit.redirect(f"{visit.table_address}?asked=1"))


async def watch(visit: Visit) -> Response:
    """Trade the link for a cookie, so that a shared screen's address bar gives nothing away."""
    table, secret = await visit.table(), visit.param("secret")
    if digest(secret) not in table.snapshot.watchers:
        raise NotFound("link-revoked", "The table has revoked this link.")
    response = visit.redirect(f"{visit.table_address}/screen")
    return visit.with_cookie(response, f"{COOKIE}-{table.code}", secret, f"/t/{table.code}")


async def offer_to_move(visit: Visit) -> Response:
    """Only ask. A chat program that previews the link must not use it up."""
    table = await visit.table()
    player = links.handover_for(table, visit.param("secret"))
    return visit.remembered(visit.page("move", game=table.snapshot.game, player=player.name))


async def move_here(visit: Visit) -> Response:
    redeem = partial(links.redeem, holder=digest(visit.token), secret=visit.param("secret"))
    await visit.site.tables.change((await visit.table()).code, redeem)
    return visit.remembered(visit.redirect(visit.table_address))


ROUTES = [
    route("/t/{code}/seat", get=ask_page, post=take_seat),
    route("/t/{code}/watch", post=ask_to_watch),
    route("/t/{code}/watch/{secret}", get=watch),
    route("/t/{code}/move/{secret}", get=offer_to_move, post=move_here),
]
