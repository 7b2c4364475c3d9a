"""Trying a game alone, or the cards of a table that one sits at."""

from collections.abc import Callable

from starlette.responses import Response

from gloaming.kit import Setting
from gloaming.table.actions import practice
from gloaming.table.model.draft import Draft
from gloaming.table.model.table import Table
from gloaming.web import changes, decks
from gloaming.web.bodies import read_form
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import seated
from gloaming.web.pages.cards import back_to_cards
from gloaming.web.pages.front import game_in
from gloaming.web.routing import route


async def try_game(ctx: RequestContext) -> Response:
    name, passphrase = game_in(ctx), (await read_form(ctx)).one("passphrase")
    way_back = f"/games/{name}" if ctx.site.shelf[name].own else ""
    set_up = _set_up(ctx, way_back, teach=not way_back)
    return _lead_to(ctx, await changes.new_table(ctx, name, "spoken", {}, passphrase, set_up))


async def try_cards(ctx: RequestContext) -> Response:
    passphrase, table = (await read_form(ctx)).one("passphrase"), (await seated(ctx, "cards")).table
    decks.format_of(table)
    way_back = table.snapshot.way_back if table.snapshot.practice else f"/t/{table.code}"
    options, set_up = _options_to_keep(table), _set_up(ctx, way_back, teach=False)
    made = await changes.new_table_with_cards_of(ctx, table, "spoken", options, passphrase, set_up)
    return _lead_to(ctx, made)


def _set_up(ctx: RequestContext, way_back: str, teach: bool) -> Callable[[Draft], None]:
    """A lesson is arranged for its game's own cards, so no other deck is taught."""
    holder = ctx.token_hash
    return lambda draft: practice.set_up(draft, holder, way_back, teach)


def _lead_to(ctx: RequestContext, table: Table) -> Response:
    return ctx.with_token(ctx.redirect(ctx.address_of(table.code)))


def _options_to_keep(table: Table) -> dict[str, Setting]:
    """A small deck may need the table's options. Leave out any that a new table could not have."""
    chosen = table.snapshot.options
    return {
        option.name: value
        for option in table.game.options(table.about.fewest, "spoken")
        for value, _label in option.choices
        if chosen.get(option.name) == value
    }


ROUTES = [
    route("/games/{game}/practice", post=try_game),
    route("/t/{code}/cards/practice", get=back_to_cards, post=try_cards),
]
