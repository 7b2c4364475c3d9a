"""A move posted from any page of a table, and where its player goes next."""

import re
from contextlib import suppress

from starlette.responses import Response

from gloaming.kit import Pick, Text
from gloaming.table.engine.moves import Submission, find_offer
from gloaming.table.engine.offers import KeyedOffer, awaited
from gloaming.table.engine.shared_device import hides_hands, needs_privacy
from gloaming.table.model import story
from gloaming.table.model.change import Change
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import new_token
from gloaming.table.model.validation import whole_number
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.context import RequestContext
from gloaming.web.hues import look_of
from gloaming.web.pages.access import table_page, viewer_of
from gloaming.web.routing import FAILURES, STATUS, as_refusal
from gloaming.web.screens.viewer import NOBODY, Viewer


async def post_move(ctx: RequestContext) -> Response:
    form = await read_form(ctx)
    submission = _submission(form)
    # Without the script, a page's forms share one id, and differ by what they say.
    said = f"{form.one('as')} {submission.key} {submission.values}"
    request_id = f"{form.one('request_id') or new_token()} {said}"
    before = (await ctx.site.tables.cache.get(ctx.code)).table
    holder, asked = ctx.holder_at(before), form.one("as") or ctx.param("as")
    seat = None if asked in ("", NOBODY) else asked
    try:
        change = await changes.move(ctx, holder, seat, submission, request_id)
    except FAILURES as error:
        if ctx.wants_json or not before.shows_to(holder):
            raise
        return _refused(ctx, viewer_of(ctx, before, ""), form, as_refusal(ctx, error))

    if link := change.link:
        viewer = viewer_of(ctx, change.table, "table")
        return table_page(ctx, viewer, "link", kind=link.kind, address=ctx.link_to(link))
    goto = _next_page(ctx, before, change)
    if ctx.wants_json:
        return ctx.json({"revision": change.table.revision, "goto": goto})
    return ctx.redirect(goto or ctx.here)


def _submission(form: Form) -> Submission:
    """Read inputs named for a field's type and name, such as `pick.card` and `text.note`."""
    values: dict[str, object] = {}
    for name, given in form.items():
        kind, _, field = name.partition(".")
        if field:
            values[field] = given if kind == "pick" else given[0]
    zone = form.one("utc_offset")
    offset = int(zone) if re.fullmatch("-?[0-9]{1,3}", zone) else 0
    return Submission(form.one("key"), values, offset)


def _next_page(ctx: RequestContext, before: Table, change: Change) -> str | None:
    """Give the address to go to after a move, or `None` to stay."""
    table = change.table
    if table.snapshot.sequel and not before.snapshot.sequel:
        return ctx.address_of(table.snapshot.sequel)
    if not ctx.connection.scope["query_string"] and not ctx.param("page"):
        return None  # From the table itself, on a device that has chosen no seat.
    viewer = viewer_of(ctx, table, "")
    if ctx.param("page") == "entry":
        return _after_entry_page(ctx, viewer, change)
    if ctx.param("show") == "new":
        return viewer.links.to()
    return viewer.links.as_seat(NOBODY).to() if _turn_is_over(before, change, viewer) else None


def _after_entry_page(ctx: RequestContext, viewer: Viewer, change: Change) -> str:
    """Go back to where the line was being read. One that is taken back stays, to be put back."""
    if change.set_aside and not change.entries:
        return viewer.links.to("entry", f"entry={change.set_aside[0].first}")
    page, entry = whole_number(ctx.param("page-after")), whole_number(ctx.param("entry"))
    if page is None or entry is None or change.unsigned:
        return viewer.links.to()
    return viewer.links.to("story", f"after={page}") + f"#e{entry}"


def _turn_is_over(before: Table, change: Change, viewer: Viewer) -> bool:
    """Tell whether whoever chose their seat on a shared device should now hand it back."""
    table, seat = viewer.table, viewer.links.seat
    if seat in viewer.held and hides_hands(table) and _has_large_moment(change):
        return True  # It is shown to the room, and no hand must lie behind it.
    if seat is None or seat not in awaited(before) or table.snapshot.paused:
        return False
    if hides_hands(table):
        return before.snapshot.status == "lobby" or not needs_privacy(table, seat)
    return seat not in awaited(table)


def _has_large_moment(change: Change) -> bool:
    moments = (story.passage(change.table, entry).moment for entry in change.entries)
    return any(moment and moment.large for moment in moments)


def _refused(ctx: RequestContext, viewer: Viewer, form: Form, error: Refusal) -> Response:
    """Say why, and hand back what was typed and chosen, for a browser with no script to keep it."""
    again, submission = None, _submission(form)
    with suppress(Refusal):
        again = _filled_in(find_offer(viewer.table, viewer.seat, submission.key), submission)
    return ctx.page(
        "refused",
        status=STATUS[type(error)],
        **look_of(viewer.table),
        here=viewer.links.to(),
        message=error.message,
        again=again and viewer.form(again),
        typed=[form.one(name) for name in form if name.startswith("text.")],
    )


def _filled_in(keyed: KeyedOffer, submission: Submission) -> KeyedOffer | None:
    fields: list[Pick | Text] = []
    for field in keyed.offer.fields:
        given = submission.values.get(field.name)
        if isinstance(field, Pick):
            fields.append(field.but(suggested=tuple(given) if isinstance(given, list) else ()))
        elif isinstance(field, Text):
            fields.append(field.but(suggested=given if isinstance(given, str) else ""))
        else:
            return None
    return keyed._replace(offer=keyed.offer.but(fields=tuple(fields)))
