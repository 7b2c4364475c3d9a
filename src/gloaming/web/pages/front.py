"""Before there is a table: choosing a game, opening a table, and finding one."""

from datetime import date
from functools import partial
from typing import NamedTuple

from starlette.responses import Response

from gloaming.i18n import _, joined
from gloaming.kit.game_sheets import piles_of
from gloaming.server import seat_keys
from gloaming.table.actions import joining
from gloaming.table.engine import offers
from gloaming.table.engine.calls import wanted
from gloaming.table.model import keyring
from gloaming.table.model.days import date_of
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.identity import note_id
from gloaming.table.model.options import spelling
from gloaming.table.model.refusal import NotFound, Refusal
from gloaming.table.model.snapshot import MODES
from gloaming.table.model.table import Table
from gloaming.table.model.validation import whole_number
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.context import RequestContext
from gloaming.web.host import may_open_tables
from gloaming.web.hues import own_hue
from gloaming.web.pages.previews import preview_of
from gloaming.web.pages.seat_key import use_key
from gloaming.web.pasted import read_pasted
from gloaming.web.routing import STATUS, as_refusal, route
from gloaming.web.screens import example
from gloaming.web.shelf import in_front_page_order

_TABLES_LISTED, _VOLUMES_LISTED = 30, 200


class MyTable(NamedTuple):
    table: Table
    awaited: bool
    wanted: bool
    unread: int
    where: str
    subject: str
    begun: date | None

    @property
    def hue(self) -> int | None:
        return own_hue(self.table.about.colour)


def _most_pressing_first(each: MyTable) -> tuple[bool, ...]:
    return not each.awaited, not each.wanted, each.table.status == "finished", not each.unread


def _needs_a_key(table: Table, holder: str) -> bool:
    return not (table.snapshot.practice or keyring.covers(table, holder))


async def front(ctx: RequestContext, error: Refusal | None = None, typed: str = "") -> Response:
    holder = ctx.token_hash
    held = await ctx.site.tables.held_by(holder, _TABLES_LISTED)
    unread = await ctx.site.tables.count_unread(held, holder)

    def listing(table: Table) -> MyTable:
        seats, day = {*table.seats_of(holder)}, table.snapshot.day
        begun = date_of(day) if day else None
        if table.state is None:
            return MyTable(table, False, False, 0, "", "", begun)
        view = table.rules.view(None)
        where = joined((view.progress.title, view.progress.detail), ", ") if view.progress else ""
        playing = table.snapshot.status == "playing"
        return MyTable(
            table,
            not seats.isdisjoint(offers.awaited_in_play(table)),
            not seats.isdisjoint(wanted(table)),
            unread.get(table.code, 0),
            (where or view.heading) if playing else "",
            view.subject,
            begun,
        )

    mine = []
    for table in held:
        mine.append(listing(table))
        if table.deck_is_the_game:  # Its deck's texts may just have been parsed.
            await ctx.turn.take_again()

    return ctx.page(
        "front",
        status=STATUS[type(error)] if error else 200,
        shelf=in_front_page_order(ctx.site.shelf),
        own_hue=own_hue,
        may_open=may_open_tables(ctx),
        example=example,
        tables=sorted(mine, key=_most_pressing_first),
        error=error,
        typed=typed,
        keyless=next((table.code for table in held if _needs_a_key(table, holder)), None),
    )


async def find(ctx: RequestContext) -> Response:
    """Follow what is in the code box. It is posted, so that no key or link ends up in a history."""
    posted = ctx.connection.scope["method"] == "POST"
    typed = (await read_form(ctx)).one("code") if posted else ctx.param("code")
    code, key, path = read_pasted(typed)
    try:
        if key:
            return await use_key(ctx, key) if posted else await front(ctx, typed=typed)
        if not path and "://" in typed:
            message = _("That link is to no table. Ask for the table’s own invitation.")
            raise NotFound("not-a-code", message)
        if not path:
            message = _(
                "Check each letter. A table’s code has six letters and digits, and a seat key has "
                "sixteen. Neither has a vowel, nor L, Y, 0 or 1."
            )
            raise NotFound("not-a-code", message)
        if code:
            ctx.site.rate_limits.guesses.check(ctx.address)
            await ctx.site.tables.get(code)
    except Refusal as error:
        return await front(ctx, as_refusal(ctx, error), typed)
    return ctx.redirect(ctx.site.settings.prefix + path)


def game_in(ctx: RequestContext) -> str:
    if ctx.param("game") not in ctx.site.shelf:
        raise NotFound("unknown-game", _("There is no such game here."))
    return ctx.param("game")


async def game_page(
    ctx: RequestContext, form: Form | None = None, error: Refusal | None = None
) -> Response:
    name = game_in(ctx)
    listing = ctx.site.shelf[name]
    game, own = listing.game, listing.own
    deck = own.deck if own else default_deck(game)
    return ctx.page(
        "game",
        status=STATUS[type(error)] if error else 200,
        game=listing.game_name,
        hue=own_hue(listing.about.colour),
        listed_as=name,
        about=listing.about,
        note=note_id(listing.about) if own else "",
        is_deck=bool(own),
        preview=preview_of(ctx, listing.game_name, listing.about) if own else None,
        modes=MODES,
        may_open=may_open_tables(ctx),
        printable=bool(own or game.printables(deck)),
        has_secrets=any(pile.secret for pile in piles_of(game.deck_format, deck).values()),
        volumes=min(whole_number(ctx.param("volumes")) or 0, _VOLUMES_LISTED),
        paper="letter" if ctx.param("paper").lower() == "letter" else "a4",
        form=form or Form(),
        error=error,
    )


async def open_table(ctx: RequestContext) -> Response:
    name, form = game_in(ctx), await read_form(ctx)
    listing = ctx.site.shelf[name]
    # The page leaves options to the lobby, but a post may name them. One that is at its default
    # stays unchosen, and so follows the way of playing.
    options = {
        option.name: value
        for option in listing.game.options(listing.about.best, "spoken")
        for value, _ in option.choices
        if spelling(value) == form.one(f"option.{option.name}") and value != option.default
    }
    holder, typed = ctx.token_hash, form.one("name")
    key = await seat_keys.inherited(ctx.site.tables, holder, typed)
    sit = partial(joining.ask_for_seat, holder=holder, typed=typed, key=key, note=form.one("note"))
    try:
        joining.check_content_note(bool(form.one("accept")))
        table = await changes.new_table(
            ctx, name, form.one("mode"), options, form.one("passphrase"), sit
        )
    except Refusal as error:
        return await game_page(ctx, form, error)
    return ctx.with_token(ctx.redirect(ctx.address_of(table.code)))


async def help_now(ctx: RequestContext) -> Response:
    return ctx.page("help", offline=bool(ctx.param("offline")))


ROUTES = [
    route("/", get=front),
    route("/join", get=find, post=find),
    route("/help", get=help_now),
    route("/games/{game}", get=game_page, post=open_table),
]
