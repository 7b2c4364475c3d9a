"""Before there is a table: choosing a game, opening a table or a practice, and finding one."""

from functools import partial

from starlette.responses import Response

from gloaming.table import door, lobby, outlook, practice
from gloaming.table.catalogue import default_deck, installed_games
from gloaming.table.refusal import NotFound, Refusal
from gloaming.table.rooms import no_such_table
from gloaming.table.snapshot import MODES
from gloaming.table.table import Table
from gloaming.table.tokens import digest, read_code
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.routing import STATUS, explained, route
from gloaming.web.visit import Visit

_TABLES_LISTED = 30


async def front(visit: Visit, error: Refusal | None = None) -> Response:
    holder = digest(visit.token)

    def listing(table: Table) -> tuple[bool, Table]:
        return any(seat in outlook.called_on(table) for seat in table.seats_of(holder)), table

    mine = map(listing, await visit.site.tables.held_by(holder, _TABLES_LISTED))
    return visit.page(
        "front",
        status=STATUS[type(error)] if error else 200,
        games=installed_games(),
        tables=sorted(mine, key=lambda each: (not each[0], each[1].status == "finished")),
        error=error,
        typed=visit.param("code"),
    )


async def find(visit: Visit) -> Response:
    try:
        code = read_code(visit.param("code"))
        if code is None:
            raise no_such_table()
        visit.site.throttles.guesses.check(visit.address)
        await visit.site.tables.open(code)
    except Refusal as error:
        return await front(visit, explained(visit, error))
    return visit.redirect(visit.address_of(code))


def game_in(visit: Visit) -> str:
    if visit.param("game") not in installed_games():
        raise NotFound("unknown-game", "There is no such game here.")
    return visit.param("game")


async def game_page(
    visit: Visit, form: Form | None = None, error: Refusal | None = None
) -> Response:
    name = game_in(visit)
    game = installed_games()[name]
    return visit.page(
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


async def open_table(visit: Visit) -> Response:
    name, form = game_in(visit), await read_form(visit)
    game = installed_games()[name]
    # An option left at its default stays unchosen, and so follows the way of playing.
    options = {
        option.name: value
        for option in game.options(game.about.best, "spoken")
        for value, _ in option.choices
        if lobby.spelling(value) == form.one(f"option.{option.name}") and value != option.default
    }
    sit = partial(door.ask_for_seat, holder=digest(visit.token), typed=form.one("name"))
    try:
        door.check_content_note(bool(form.one("accept")))
        table = await changes.new_table(
            visit, name, form.one("mode"), options, form.one("passphrase"), sit
        )
    except Refusal as error:
        return await game_page(visit, form, error)
    return visit.remembered(visit.redirect(visit.address_of(table.code)))


async def open_practice(visit: Visit) -> Response:
    set_up = partial(practice.set_up, holder=digest(visit.token))
    passphrase = (await read_form(visit)).one("passphrase")
    table = await changes.new_table(visit, game_in(visit), "spoken", {}, passphrase, set_up)
    return visit.remembered(visit.redirect(visit.address_of(table.code)))


async def help_now(visit: Visit) -> Response:
    return visit.page("help")


ROUTES = [
    route("/", get=front),
    route("/join", get=find),
    route("/help", get=help_now),
    route("/games/{game}", get=game_page, post=open_table),
    route("/games/{game}/practice", post=open_practice),
]
