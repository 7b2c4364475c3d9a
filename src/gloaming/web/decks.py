"""Giving a table other cards, for pages and the API alike."""

from collections.abc import Mapping
from functools import partial

from gloaming import sheets
from gloaming.i18n import Language, _
from gloaming.kit import Deck, DeckFormat, Seat
from gloaming.kit.game_sheets import templates_of
from gloaming.table.actions import lobby
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.refusal import NotFound
from gloaming.table.model.table import Table
from gloaming.web import sheet_reading
from gloaming.web.context import RequestContext
from gloaming.web.heavy_work import in_worker


def format_of(table: Table) -> DeckFormat:
    if table.game.deck_format is None:
        message = _("{game} takes no cards from a sheet.", game=table.game.about.title)
        raise NotFound("no-deck", message)
    return table.game.deck_format


def template_asked(ctx: RequestContext, table: Table, language: Language) -> bytes:
    found = templates_of(format_of(table)).get(ctx.param("template"))
    if found is None:
        raise NotFound("no-template", _("There is no such template."))
    return sheets.in_language(found.file, language)


async def use_template(ctx: RequestContext, table: Table, seat: Seat) -> None:
    data = template_asked(ctx, table, table.language)
    ctx.site.rate_limits.books.spend(ctx.address)
    read = partial(sheet_reading.read_file, table.snapshot.game, ctx.language, data, "")
    await use_deck(ctx, table, seat, (await in_worker(ctx, read)).deck)


async def reset_deck(ctx: RequestContext, table: Table, seat: Seat) -> None:
    """Give a table the game's own cards."""
    format_of(table)
    ctx.site.rate_limits.books.spend(ctx.address)
    await use_deck(ctx, table, seat, default_deck(table.game, table.language))


async def use_deck(
    ctx: RequestContext,
    table: Table,
    seat: Seat,
    deck: Deck,
    pictures: Mapping[str, bytes] | None = None,
) -> None:
    use = partial(lobby.use_deck, seat=seat, deck=deck, pictures=pictures)
    await ctx.site.tables.amend(table.code, use)
