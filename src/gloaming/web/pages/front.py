"""Before there is a table: choosing a game, opening a table or a practice, and finding one."""

from functools import partial

from starlette.responses import Response

from gloaming.server.cache import no_such_table
from gloaming.table.actions import joining, lobby
from gloaming.table.engine import practice, status
from gloaming.table.model.refusal import NotFound, Refusal
from gloaming.table.model.registry import default_deck, installed_games
from gloaming.table.model.snapshot import MODES
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest, read_code
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.context import RequestContext
from gloaming.web.routing import STATUS, explained, route

_TABLES_LISTED = 30


async def front(ctx: RequestContext, error: Refusal | None = None) -> Response:
    holder = digest(ctx.token)

    def listing(table: Table) -> tuple[bool, Table]:
        return any(seat in status.awaited_in_play(table) for seat in table.seats_of(holder)), table

    mine = map(listing, await ctx.site.tables.held_by(holder, _TABLES_LISTED))
    return ctx.page(
        "front",
        status=STATUS[type(error)] if error else 200,
        games=installed_games(),
        tables=sorted(mine, key=lambda each: (not each[0], each[1].status == "finished")),
        error=error,
        typed=ctx.param("code"),
    )


async def find(ctx: RequestContext) -> Response:
    try:
        code = read_code(ctx.param("code"))
        if code is None:
            raise no_such_table()
        ctx.site.throttles.guesses.check(ctx.address)
        await ctx.site.tables.open(code)
    except Refusal as error:
        return await front(ctx, explained(ctx, error))
    return ctx.redirect(ctx.address_of(code))


def game_in(ctx: RequestContext) -> str:
    if ctx.param("game") not in installed_games():
        raise NotFound("unknown-game", "There is no such game here.")
    return ctx.param("game")


async def game_page(
    ctx: RequestContext, form: Form | None = None, error: Refusal | None = None
) -> Response:
    name = game_in(ctx)
    game = installed_games()[name]
    return ctx.page(
        "game",
        status=STATUS[type(error)] if error else 200,
        game=name,
        about=game.about,
        modes=MODES,
        options=game.options(game.about.best, "spoken"),
        spelling=lobby.spelling,
        printable=bool(game.printables(default_deck(game))),
        form=form or Form(),
        error=error,
    )


async def open_table(ctx: RequestContext) -> Response:
    name, form = game_in(ctx), await read_form(ctx)
    game = installed_games()[name]
    # An option left at its default stays unchosen, and so follows the way of playing.
    options = {
        option.name: value
        for option in game.options(game.about.best, "spoken")
        for value, _ in option.choices
        if lobby.spelling(value) == form.one(f"option.{option.name}") and value != option.default
    }
    sit = partial(joining.ask_for_seat, holder=digest(ctx.token), typed=form.one("name"))
    try:
        joining.check_content_note(bool(form.one("accept")))
        table = await changes.new_table(
            ctx, name, form.one("mode"), options, form.one("passphrase"), sit
        )
    except Refusal as error:
        return await game_page(ctx, form, error)
    return ctx.remembered(ctx.redirect(ctx.address_of(table.code)))


async def open_practice(ctx: RequestContext) -> Response:
    set_up = partial(practice.set_up, holder=digest(ctx.token))
    passphrase = (await read_form(ctx)).one("passphrase")
    table = await changes.new_table(ctx, game_in(ctx), "spoken", {}, passphrase, set_up)
    return ctx.remembered(ctx.redirect(ctx.address_of(table.code)))


async def help_now(ctx: RequestContext) -> Response:
    return ctx.page("help")


ROUTES = [
    route("/", get=front),
    route("/join", get=find),
    route("/help", get=help_now),
    route("/games/{game}", get=game_page, post=open_table),
    route("/games/{game}/practice", post=open_practice),
]
