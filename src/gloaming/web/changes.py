"""The changes that both pages and the API make, each under its rate limit."""

import asyncio
import hmac
from collections.abc import Callable, Mapping
from functools import partial

from gloaming.cards.picture_ids import pictures_of
from gloaming.i18n import Language, _
from gloaming.kit import Seat
from gloaming.server import seat_keys, stored
from gloaming.table.actions import devices, joining
from gloaming.table.engine import offers
from gloaming.table.engine.moves import Submission
from gloaming.table.model.change import Change
from gloaming.table.model.draft import Draft
from gloaming.table.model.refusal import Conflict, Forbidden
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.web.context import RequestContext
from gloaming.web.host import may_open_tables, only_the_host
from gloaming.web.shelf import OwnDeck, find_listing


async def new_table(
    ctx: RequestContext,
    game: str,
    mode: str,
    options: Mapping[str, object],
    passphrase: str,
    prepare: Callable[[Draft], object] = lambda draft: None,
    language: Language | None = None,
) -> Table:
    """`game` is a name on the shelf. The table's language is its maker's, unless one is given."""
    language = language or ctx.language
    _allow_new_table(ctx, passphrase)
    listing = find_listing(ctx.site.shelf, game)
    if listing.own:
        return await _table_with(ctx, listing.own, mode, options, prepare, language)
    return await ctx.site.tables.create(game, mode, options, prepare, language)


async def new_table_with_cards_of(
    ctx: RequestContext,
    table: Table,
    mode: str,
    options: Mapping[str, object],
    passphrase: str,
    prepare: Callable[[Draft], object],
) -> Table:
    _allow_new_table(ctx, passphrase)
    deck = table.deck.but(cards=tuple(card for card in table.deck.cards if not card.struck))
    pictures = await asyncio.to_thread(stored.pictures, ctx.site.store, table, deck.cards)
    if pictures.keys() != pictures_of(deck.cards):
        raise Conflict("cards-changed", _("The cards have just been changed. Please try again."))
    own = OwnDeck(table.snapshot.game, deck, pictures)
    return await _table_with(ctx, own, mode, options, prepare, ctx.language)


async def _table_with(
    ctx: RequestContext,
    own: OwnDeck,
    mode: str,
    options: Mapping[str, object],
    prepare: Callable[[Draft], object],
    language: Language,
) -> Table:
    def with_pictures(draft: Draft) -> None:
        draft.pictures = own.pictures
        prepare(draft)

    tables = ctx.site.tables
    return await tables.create(own.game, mode, options, with_pictures, language, own.deck)


def _allow_new_table(ctx: RequestContext, passphrase: str) -> None:
    if not may_open_tables(ctx):
        raise only_the_host()
    rate_limits, wanted = ctx.site.rate_limits, ctx.site.settings.passphrase
    if wanted:
        rate_limits.guesses.check(ctx.address)
        if not hmac.compare_digest(digest(passphrase), digest(wanted)):
            rate_limits.guesses.spend(ctx.address)
            raise Forbidden(
                "wrong-passphrase", _("Making a table here needs the right passphrase.")
            )
    rate_limits.tables.spend(ctx.address)


async def ask_for_seat(
    ctx: RequestContext, holder: str, name: str, instead_of: str, accepted: bool, note: str = ""
) -> Seat:
    joining.check_content_note(accepted)
    ctx.site.rate_limits.seats.spend(ctx.address)
    key = await seat_keys.inherited(ctx.site.tables, holder, name)
    ask = partial(
        joining.ask_for_seat, holder=holder, typed=name, instead_of=instead_of, key=key, note=note
    )
    return await ctx.site.tables.amend(ctx.code, ask)


async def ask_to_watch(ctx: RequestContext, holder: str) -> None:
    ctx.site.rate_limits.seats.spend(ctx.address)
    await ctx.site.tables.amend(ctx.code, partial(devices.ask_to_watch, holder=holder))


async def move(
    ctx: RequestContext, holder: str, seat: Seat | None, submission: Submission, request_id: str
) -> Change:
    table, rate_limits = (await ctx.site.tables.cache.get(ctx.code)).table, ctx.site.rate_limits
    if submission.key not in offers.PAUSING_KEYS:
        rate_limits.moves.spend_for_seat(table, holder, seat)
    if submission.key in offers.LIMIT_KEYS:  # So that nobody can fill the lists for everyone else.
        rate_limits.lines_and_veils.spend_for_seat(table, holder)
    if submission.sought(table) is not None:
        await ctx.turn.begin_long_work()
    give_way = ctx.turn.take_again
    return await ctx.site.tables.move(ctx.code, holder, seat, submission, request_id, give_way)
