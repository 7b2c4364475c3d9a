"""Working out who is looking at a table, and answering with one of its pages."""

from urllib.parse import urlencode

from starlette.responses import Response

from gloaming.kit import Seat
from gloaming.table.refusal import NoSeat, only_watching
from gloaming.table.table import Table
from gloaming.web.screens import compose
from gloaming.web.screens.look import NOBODY, Links, Look, standing
from gloaming.web.screens.memory import Memory
from gloaming.web.visit import Visit


def look_at(visit: Visit, table: Table, page: str) -> Look:
    seat: Seat | None
    held = table.seats_of(visit.holder_at(table))
    asked = visit.param("as")
    if len(held) == 1 and asked in ("", *held):
        seat, links = held[0], Links(visit.table_address)
    elif asked in held:
        seat, links = asked, Links(visit.table_address, asked)
    else:  # Said in the address, so that no reload can lift the curtain on a seat that is left.
        seat, links = None, Links(visit.table_address, NOBODY if held else None)
    invitation = f"{visit.site_url}/t/{table.code}"
    return Look(table, page, held, None if page == "screen" else seat, links, invitation)


async def admitted(visit: Visit, page: str) -> Look:
    table = await visit.table()
    if not table.shows_to(visit.holder_at(table)):
        raise NoSeat("no-seat", "Only those at this table can see that. Open its invitation first.")
    return look_at(visit, table, page)


async def seated(visit: Visit, page: str) -> Look:
    look = await admitted(visit, page)
    if not look.held:
        raise only_watching()
    return look


def table_page(
    visit: Visit, look: Look, template: str, status: int = 200, **values: object
) -> Response:
    table = look.table
    who = standing(table, visit.holder_at(table))
    query = f"page={look.page}&standing={who}&revision={table.revision}"
    # The page's own address, even when it is the answer to a form.
    kept = (
        item for item in visit.connection.query_params.items() if item[0] not in ("as", "asked")
    )
    here = look.links.to(look.page, urlencode([*kept]))
    return visit.page(
        template,
        compose(look, Memory()).pieces,
        status,
        here=here,
        look=look,
        table=table,
        game=table.snapshot.game,
        live=look.links.to("live", query),
        **values,
    )
