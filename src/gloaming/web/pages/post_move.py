"""A move posted from any page of a table, and where its player goes next."""

from contextlib import suppress

from starlette.responses import Response

from gloaming.kit import Pick, Seat, Text
from gloaming.server.tables import Submission
from gloaming.table.engine import moves
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import new_token
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import table_page, viewer_of
from gloaming.web.routing import FAILURES, STATUS, explained, json_response
from gloaming.web.screens import shared_device
from gloaming.web.screens.viewer import NOBODY, Viewer


async def post_move(ctx: RequestContext) -> Response:
    form = await read_form(ctx)
    submission = _submission(form)
    before = (await ctx.site.tables.rooms.enter(ctx.code)).table
    holder = ctx.holder_at(before)
    seat = _mover(before, holder, form.one("as") or ctx.param("as"), submission.key)
    try:
        table, link = await changes.move(ctx, holder, seat, submission)
    except FAILURES as error:
        if ctx.wants_json or not before.shows_to(holder):
            raise
        return _refused(ctx, viewer_of(ctx, before, ""), submission, explained(ctx, error))

    if link:
        viewer = viewer_of(ctx, table, "table")
        return table_page(ctx, viewer, "link", kind=link[0], address=ctx.link_to(link))
    goto = _next_page(ctx, before, table)
    if ctx.wants_json:
        return json_response({"revision": table.revision, "goto": goto})
    return ctx.redirect(goto or ctx.here)


def _mover(table: Table, holder: str, asked: str, key: str) -> Seat | None:
    """Find the seat that moves. `None` leaves it to be the device's first."""
    if asked not in ("", NOBODY):
        return asked
    held = table.seats_of(holder)
    found = shared_device.in_the_open(table, held).get(key) if len(held) > 1 else None
    return found[0] if found else None


def _submission(form: Form) -> Submission:
    values: dict[str, object] = {}
    for name, given in form.items():
        kind, _, field = name.partition(".")
        if field:
            values[field] = given if kind == "pick" else given[0]
    # Without the script, a page's forms share one id, and differ by what they say.
    request_id = (
        f"{form.one('request_id') or new_token()} {form.one('as')} {form.one('key')} {values}"
    )
    return Submission(form.one("key"), values, request_id)


def _next_page(ctx: RequestContext, before: Table, table: Table) -> str | None:
    """Mostly nowhere. A shared device is passed on when its player's turn is over."""
    if table.snapshot.sequel and not before.snapshot.sequel:
        return ctx.address_of(table.snapshot.sequel)
    if ctx.param("page") == "entry":
        return viewer_of(ctx, table, "").links.to()
    if ctx.param("page") or not ctx.param("as"):
        return None
    links = shared_device.passed_on(before, viewer_of(ctx, table, ""))
    return links.to() if links else None


def _refused(
    ctx: RequestContext, viewer: Viewer, submission: Submission, error: Refusal
) -> Response:
    """Say why, and hand back what was typed and chosen, for a browser with no script to keep it."""
    again = None
    with suppress(Refusal):
        again = _filled_in(moves.find(viewer.table, viewer.seat, submission.key), submission)
    return ctx.page(
        "refused",
        status=STATUS[type(error)],
        game=viewer.table.snapshot.game,
        here=viewer.links.to(),
        message=error.message,
        again=again,
        typed=[
            v for name, v in submission.values.items() if isinstance(v, str) and name != "entry"
        ],
    )


def _filled_in(offered: moves.KeyedOffer, submission: Submission) -> moves.KeyedOffer | None:
    fields: list[Pick | Text] = []
    for field in offered.offer.fields:
        given = submission.values.get(field.name)
        if isinstance(field, Pick):
            fields.append(field.but(suggested=tuple(given) if isinstance(given, list) else ()))
        elif isinstance(field, Text):
            fields.append(field.but(suggested=given if isinstance(given, str) else ""))
        else:
            return None
    return offered._replace(offer=offered.offer.but(fields=tuple(fields)))
