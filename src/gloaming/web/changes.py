"""What a visitor may change, and how often. Pages and the API share these ways in."""

import hmac
from collections.abc import Callable, Mapping
from functools import partial

from gloaming.kit import Seat
from gloaming.server.tables import Outcome, Submission
from gloaming.table.actions import devices, joining
from gloaming.table.engine import moves
from gloaming.table.model.draft import Draft
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.web.context import RequestContext
from gloaming.web.security import Forbidden


async def new_table(
    ctx: RequestContext,
    game: str,
    mode: str,
    options: Mapping[str, object],
    passphrase: str,
    prepare: Callable[[Draft], object] = lambda draft: None,
) -> Table:
    throttles, wanted = ctx.site.throttles, ctx.site.settings.passphrase
    if wanted:
        throttles.guesses.check(ctx.address)
        if not hmac.compare_digest(digest(passphrase), digest(wanted)):
            throttles.guesses.spend(ctx.address)
            raise Forbidden("wrong-passphrase", "Making a table here needs the right passphrase.")
    throttles.tables.spend(ctx.address)
    return await ctx.site.tables.create(game, mode, options, prepare)


async def ask_for_seat(
    ctx: RequestContext, holder: str, name: str, instead_of: str, accepted: bool
) -> Seat:
    joining.check_content_note(accepted)
    ctx.site.throttles.seats.spend(ctx.address)
    ask = partial(joining.ask_for_seat, holder=holder, typed=name, instead_of=instead_of)
    return await ctx.site.tables.change(ctx.code, ask)


async def ask_to_watch(ctx: RequestContext, holder: str) -> None:
    ctx.site.throttles.seats.spend(ctx.address)
    await ctx.site.tables.change(ctx.code, partial(devices.ask_to_watch, holder=holder))


async def move(
    ctx: RequestContext, holder: str, seat: Seat | None, submission: Submission
) -> Outcome:
    if submission.key != moves.PAUSE:
        ctx.site.throttles.moves.spend(f"{holder} {seat}")
    return await ctx.site.tables.move(ctx.code, holder, seat, submission)
