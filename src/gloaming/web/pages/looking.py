"""Working out who is looking at a table, and answering with one of its pages."""

from starlette.responses import Response

from gloaming.table.refusal import NoSeat
from gloaming.table.table import Table
from gloaming.web.screens import compose
from gloaming.web.screens.look import Links, Look, standing
from gloaming.web.screens.memory import Memory
from gloaming.web.visit import Visit


def look_at(visit: Visit, table: Table, page: str) -> Look:
    held = table.seats_of(visit.holder_at(table))
    chosen = visit.param("as") if len(held) > 1 and visit.param("as") in held else None
    seat = held[0] if len(held) == 1 else chosen
    links = Links(f"{visit.site.settings.prefix}/t/{table.code}", chosen)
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
        raise NoSeat("no-seat", "You are only watching this table, and that needs a seat.")
    return look


def table_page(
    visit: Visit, look: Look, template: str, status: int = 200, **values: object
) -> Response:
    table = look.table
    who = standing(table, visit.holder_at(table))
    query = f"page={look.page}&standing={who}&revision={table.revision}"
    return visit.page(
        template,
        compose(look, Memory()).pieces,
        status,
        look=look,
        table=table,
        game=table.snapshot.game,
        live=look.links.to("live", query),
        **values,
    )
