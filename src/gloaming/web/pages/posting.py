"""A move posted from any page of a table, and where its player goes next."""

from contextlib import suppress

from starlette.responses import Response

from gloaming.kit import Pick, Seat, Text
from gloaming.table import moves
from gloaming.table.refusal import Refusal
from gloaming.table.service import Submission
from gloaming.table.table import Table
from gloaming.table.tokens import new_token
from gloaming.web import changes
from gloaming.web.bodies import Form, read_form
from gloaming.web.pages.looking import look_at, table_page
from gloaming.web.routing import FAILURES, STATUS, explained, json_response
from gloaming.web.screens import sharing
from gloaming.web.screens.look import NOBODY, Look
from gloaming.web.visit import Visit


async def post_move(visit: Visit) -> Response:
    form = await read_form(visit)
    submission = _submission(form)
    before = (await visit.site.tables.rooms.enter(visit.code)).table
    holder = visit.holder_at(before)
    seat = _mover(before, holder, form.one("as") or visit.param("as"), submission.key)
    try:
        table, link = await changes.move(visit, holder, seat, submission)
    except FAILURES as error:
        if visit.wants_json or not before.shows_to(holder):
            raise
        return _refused(visit, look_at(visit, before, ""), submission, explained(visit, error))

    if link:
        look = look_at(visit, table, "table")
        return table_page(visit, look, "link", kind=link[0], address=visit.link_to(link))
    goto = _next_page(visit, before, table)
    if visit.wants_json:
        return json_response({"revision": table.revision, "goto": goto})
    return visit.redirect(goto or visit.here)


def _mover(table: Table, holder: str, asked: str, key: str) -> Seat | None:
    """Find the seat that moves. `None` leaves it to be the device's first."""
    if asked not in ("", NOBODY):
        return asked
    held = table.seats_of(holder)
    found = sharing.in_the_open(table, held).get(key) if len(held) > 1 else None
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


def _next_page(visit: Visit, before: Table, table: Table) -> str | None:
    """Mostly nowhere. A shared device is passed on when its player's turn is over."""
    if table.snapshot.sequel and not before.snapshot.sequel:
        return visit.address_of(table.snapshot.sequel)
    if visit.param("page") == "entry":
        return look_at(visit, table, "").links.to()
    if visit.param("page") or not visit.param("as"):
        return None
    links = sharing.passed_on(before, look_at(visit, table, ""))
    return links.to() if links else None


def _refused(visit: Visit, look: Look, submission: Submission, error: Refusal) -> Response:
    """Say why, and hand back what was typed and chosen, for a browser with no script to keep it."""
    again = None
    with suppress(Refusal):
        again = _filled_in(moves.find(look.table, look.seat, submission.key), submission)
    return visit.page(
        "refused",
        status=STATUS[type(error)],
        game=look.table.snapshot.game,
        here=look.links.to(),
        message=error.message,
        again=again,
        typed=[
            v for name, v in submission.values.items() if isinstance(v, str) and name != "entry"
        ],
    )


def _filled_in(offered: moves.Open, submission: Submission) -> moves.Open | None:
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
