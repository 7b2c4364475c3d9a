"""What a visitor may change, and how often. Pages and the API share these ways in."""

import hmac
from collections.abc import Callable, Mapping
from functools import partial

from gloaming.kit import Seat
from gloaming.table import door, links, moves
from gloaming.table.draft import Draft
from gloaming.table.service import Outcome, Submission
from gloaming.table.table import Table
from gloaming.table.tokens import digest
from gloaming.web.guard import Forbidden
from gloaming.web.visit import Visit


async def new_table(
    visit: Visit,
    game: str,
    mode: str,
    options: Mapping[str, object],
    passphrase: str,
    prepare: Callable[[Draft], object] = lambda draft: None,
) -> Table:
    throttles, wanted = visit.site.throttles, visit.site.settings.passphrase
    if wanted:
        throttles.guesses.check(visit.address)
        if not hmac.compare_digest(digest(passphrase), digest(wanted)):
            throttles.guesses.spend(visit.address)
            raise Forbidden("wrong-passphrase", "Making a table here needs the right passphrase.")
    throttles.tables.spend(visit.address)
    return await visit.site.tables.create(game, mode, options, prepare)


async def ask_for_seat(
    visit: Visit, holder: str, name: str, instead_of: str, accepted: bool
) -> Seat:
    door.check_content_note(accepted)
    visit.site.throttles.seats.spend(visit.address)
    ask = partial(door.ask_for_seat, holder=holder, typed=name, instead_of=instead_of)
    return await visit.site.tables.change(visit.code, ask)


async def ask_to_watch(visit: Visit, holder: str) -> None:
    visit.site.throttles.seats.spend(visit.address)
    await visit.site.tables.change(visit.code, partial(links.ask_to_watch, holder=holder))


async def move(visit: Visit, holder: str, seat: Seat | None, submission: Submission) -> Outcome:
    if submission.key != moves.PAUSE:
        visit.site.throttles.moves.spend(f"{holder} {seat}")
    return await visit.site.tables.move(visit.code, holder, seat, submission)
