"""Taking a seat, waiting at the door, and following a link to watch or to change device."""

from functools import partial

from starlette.responses import Response

from gloaming.i18n import _
from gloaming.i18n.language import Language
from gloaming.table.actions import devices, joining, votes
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.identity import note_id
from gloaming.table.model.names import name_key
from gloaming.table.model.refusal import Illegal, NotFound, Refusal
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.context import COOKIE, RequestContext
from gloaming.web.hues import look_of
from gloaming.web.pages.previews import preview_of
from gloaming.web.pages.seat_key import use_key
from gloaming.web.pasted import read_pasted
from gloaming.web.routing import STATUS, route


def door_page(
    ctx: RequestContext, table: Table, form: Form | None = None, error: Refusal | None = None
) -> Response:
    """Show an outsider the game and its content note, and nothing of this table's people."""
    holder, base = ctx.token_hash, ctx.table_address
    if table.has_knocking(holder) and not (table.shows_to(holder) or (form and "key" in form)):
        return _waiting_page(ctx, table, holder)
    sharing, standing_in = bool(table.seats_of(holder)), form and form.one("instead_of")
    page = ctx.page(
        "join",
        status=STATUS[type(error)] if error else 200,
        about=table.about,
        is_deck=table.deck_is_the_game,
        cards_language=_other_language_of_cards(table, ctx.language),
        note=note_id(table.about),
        base=base,
        here=base if sharing else "",
        status_of_table=table.snapshot.status,
        door_closed=table.snapshot.door_closed,
        sharing=sharing,
        is_full=not joining.has_room(table),
        seat_is_waiting=bool(joining.waiting_seat(table, holder)),
        may_be_back=bool(error and error.code == "name-taken" and not (sharing or standing_in)),
        turned_away=bool(ctx.param("asked")),
        knocking=table.has_knocking(holder),
        unseated=None if sharing else table.snapshot.unseated.get(holder),
        form=form or Form(),
        error=error,
        preview=preview_of(ctx, table.snapshot.game, table.about),
        **look_of(table),
    )
    # The token comes with the form, so that the seat is still theirs if the answer is lost.
    return ctx.with_token(page)


def _other_language_of_cards(table: Table, reader: Language) -> str | None:
    """Name it if the game's own cards are not in the reader's. Other cards may be in any."""
    theirs, readers = (default_deck(table.game, each) for each in (table.language, reader))
    if readers != theirs == table.deck:
        return table.language.locale.get_language_name(reader.locale)
    return None


def _waiting_page(ctx: RequestContext, table: Table, holder: str) -> Response:
    theirs = (each for each in table.snapshot.motions if each.knock and each.knock.holder == holder)
    motion, base = next(theirs), ctx.table_address
    wanted = table.player(motion.subject) if motion.subject else None
    devices_asked = {table.player(seat).holder for seat in votes.voters(table, motion)}
    return ctx.page(
        "waiting",
        live=f"{base}/live?access=waiting",
        base=base,
        wants_seat_back=bool(wanted and wanted.seated),
        nobody_can_answer=bool(wanted and wanted.seated and devices_asked <= {wanted.holder}),
        **look_of(table),
    )


async def ask_page(ctx: RequestContext) -> Response:
    return door_page(ctx, await ctx.table())


async def take_seat(ctx: RequestContext) -> Response:
    table, form, holder = await ctx.table(), await read_form(ctx), ctx.token_hash
    name = form.one("name")
    instead_of = form.one("instead_of") or (name if form.one("reclaim") else "")
    if form.one("waiting") and (left := joining.waiting_seat(table, holder)):
        instead_of = left.name
    accepted, note = bool(form.one("accept")), form.one("note")
    try:
        await changes.ask_for_seat(ctx, holder, name, instead_of, accepted, note)
    except Refusal as error:
        table = await ctx.table()
        mine = (table.player(seat).name for seat in table.seats_of(holder))
        sent_twice = not form.one("another") and name_key(name) in map(name_key, mine)
        if not sent_twice:
            return door_page(ctx, table, form, error)
    knocked = instead_of or table.snapshot.status != "lobby"
    return ctx.with_token(ctx.redirect(ctx.table_address + ("?asked=1" if knocked else "")))


async def come_back(ctx: RequestContext) -> Response:
    table, form = await ctx.table(), await read_form(ctx)
    try:
        if not (key := read_pasted(form.one("key")).key):
            message = _(
                "Check each letter. A seat key has sixteen letters and digits, "
                "with no vowel, nor L, Y, 0 or 1."
            )
            raise Illegal("not-a-key", message)
        return await use_key(ctx, key, wanted=table.code)
    except Refusal as error:
        return door_page(ctx, table, form, error)


async def ask_to_watch(ctx: RequestContext) -> Response:
    table = await ctx.table()
    try:
        await changes.ask_to_watch(ctx, ctx.token_hash)
    except Refusal as error:
        return door_page(ctx, table, error=error)
    return ctx.with_token(ctx.redirect(f"{ctx.table_address}?asked=1"))


async def stop_asking(ctx: RequestContext) -> Response:
    withdraw = partial(joining.withdraw_knock, holder=ctx.token_hash)
    await ctx.site.tables.amend((await ctx.table()).code, withdraw)
    return ctx.redirect(ctx.table_address)


async def watch(ctx: RequestContext) -> Response:
    """Trade the link for a cookie, so that a shared screen's address bar gives nothing away."""
    table, secret = await ctx.table(), ctx.param("secret")
    if digest(secret) not in table.snapshot.watchers:
        raise NotFound("link-revoked", _("The table has revoked this link."))
    response = ctx.redirect(f"{ctx.table_address}/screen")
    return ctx.with_cookie(response, f"{COOKIE}-{table.code}", secret, f"/t/{table.code}")


async def offer_to_move(ctx: RequestContext) -> Response:
    """Only ask. A chat program that previews the link must not use it up."""
    table = await ctx.table()
    player = devices.handover_for(table, ctx.param("secret"))
    preview = preview_of(ctx, table.snapshot.game, table.about)
    page = ctx.page("move", player=player.name, preview=preview, **look_of(table))
    return ctx.with_token(page)


async def move_here(ctx: RequestContext) -> Response:
    redeem = partial(devices.redeem, holder=ctx.token_hash, secret=ctx.param("secret"))
    await ctx.site.tables.amend((await ctx.table()).code, redeem)
    return ctx.with_token(ctx.redirect(ctx.table_address))


ROUTES = [
    route("/t/{code}/seat", get=ask_page, post=take_seat),
    route("/t/{code}/use-key", get=ask_page, post=come_back),
    route("/t/{code}/stop-asking", post=stop_asking),
    route("/t/{code}/watch", post=ask_to_watch),
    route("/t/{code}/watch/{secret}", get=watch),
    route("/t/{code}/move/{secret}", get=offer_to_move, post=move_here),
]
