"""Taking a seat, waiting at the door, and following a link to watch or to change device."""

from functools import partial

from starlette.responses import Response

from gloaming.table import door
from gloaming.table.refusal import Illegal, NotFound, Refusal
from gloaming.table.table import Table
from gloaming.table.tokens import digest
from gloaming.web.routing import STATUS, route
from gloaming.web.visit import COOKIE, Form, Visit


def check_content_note(accepted: bool) -> None:
    if not accepted:
        raise Illegal(
            "content-note", "A seat is given only to someone who accepts the content note."
        )


def door_page(
    visit: Visit, table: Table, form: Form | None = None, error: Refusal | None = None
) -> Response:
    """Show an outsider the game and its content note, and nothing of this table's people."""
    holder = digest(visit.token)
    base = f"{visit.site.settings.prefix}/t/{table.code}"
    if table.keeps_waiting(holder) and not table.shows_to(holder):
        live = f"{base}/live?standing=waiting"
        return visit.page("waiting", game=table.snapshot.game, live=live)
    return visit.page(
        "join",
        status=STATUS[type(error)] if error else 200,
        game=table.snapshot.game,
        about=table.game.about,
        base=base,
        status_of_table=table.snapshot.status,
        door_closed=table.snapshot.door_closed,
        sharing=bool(table.seats_of(holder)),
        turned_away=bool(visit.param("asked")),
        form=form or Form(),
        error=error,
    )


async def ask_page(visit: Visit) -> Response:
    return door_page(visit, await visit.table())


async def take_seat(visit: Visit) -> Response:
    table, form, holder = await visit.table(), await visit.form(), digest(visit.token)
    name = form.one("name")
    instead_of = form.one("instead_of") or (name if form.one("reclaim") else "")
    try:
        check_content_note(bool(form.one("accept")))
        visit.site.throttles.seats.spend(visit.address)
        ask = partial(door.ask_for_seat, holder=holder, typed=name, instead_of=instead_of)
        await visit.site.tables.change(table.code, ask)
    except Refusal as error:
        return door_page(visit, table, form, error)
    knocked = instead_of or table.snapshot.status != "lobby"
    return visit.remembered(visit.redirect(f"/t/{table.code}{'?asked=1' if knocked else ''}"))


async def watch(visit: Visit) -> Response:
    """Trade the link for a cookie, so that a shared screen's address bar gives nothing away."""
    table, secret = await visit.table(), visit.param("secret")
    if digest(secret) not in table.snapshot.watchers:
        raise NotFound("link-revoked", "The table has revoked this link.")
    response = visit.redirect(f"/t/{table.code}/screen")
    return visit.with_cookie(response, f"{COOKIE}-{table.code}", secret, f"/t/{table.code}")


async def offer_to_move(visit: Visit) -> Response:
    """Only ask. A chat program that previews the link must not use it up."""
    table = await visit.table()
    player = door.handover_for(table, visit.param("secret"))
    return visit.page("move", game=table.snapshot.game, player=player.name)


async def move_here(visit: Visit) -> Response:
    redeem = partial(door.redeem, holder=digest(visit.token), secret=visit.param("secret"))
    await visit.site.tables.change(visit.code, redeem)
    return visit.remembered(visit.redirect(f"/t/{visit.code}"))


ROUTES = [
    route("/t/{code}/seat", get=ask_page, post=take_seat),
    route("/t/{code}/watch/{secret}", get=watch),
    route("/t/{code}/move/{secret}", get=offer_to_move, post=move_here),
]
