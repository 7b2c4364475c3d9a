"""Who may see a table's pages, and as which seat."""

from urllib.parse import urlencode

from starlette.responses import Response

from gloaming.i18n import _
from gloaming.kit import Seat
from gloaming.table.model.refusal import NoSeat, only_watching
from gloaming.table.model.table import Table
from gloaming.web.context import RequestContext
from gloaming.web.hues import look_of
from gloaming.web.screens.compose import compose
from gloaming.web.screens.lesson import own_table
from gloaming.web.screens.page_mark import page_mark
from gloaming.web.screens.viewer import NOBODY, TABLE_PAGES, Links, Viewer, access_of


def viewer_of(ctx: RequestContext, table: Table, page: str) -> Viewer:
    seat: Seat | None
    held = table.seats_of(ctx.holder_at(table))
    asked = ctx.param("as")
    if len(held) == 1 and asked in ("", *held):
        seat, links = held[0], Links(ctx.table_address)
    elif asked in held:
        seat, links = asked, Links(ctx.table_address, asked)
    else:  # Said in the address, so that no reload can lift the curtain on a seat that is left.
        seat, links = None, Links(ctx.table_address, NOBODY if held else None)
    if page == "screen":
        ctx.follow_language_of(table)
    invitation = f"{ctx.site_url}/t/{table.code}"
    viewer = Viewer(table, page, held, None if page == "screen" else seat, links, invitation)
    return viewer.at(table)


async def admitted(ctx: RequestContext, page: str) -> Viewer:
    table = await ctx.table()
    if not table.shows_to(ctx.holder_at(table)):
        raise NoSeat(
            "no-seat", _("Only those at this table can see that. Open its invitation first.")
        )
    return viewer_of(ctx, table, page)


async def seated(ctx: RequestContext, page: str) -> Viewer:
    viewer = await admitted(ctx, page)
    if not viewer.held:
        raise only_watching()
    return viewer


def table_page(
    ctx: RequestContext, viewer: Viewer, template: str, status: int = 200, **values: object
) -> Response:
    table = viewer.table
    who = access_of(table, ctx.holder_at(table))
    query = f"page={viewer.page}&access={who}&revision={table.revision}"
    if viewer.page in TABLE_PAGES and (mark := page_mark(viewer)):
        query += f"&deck={mark}"  # Pages that are open during an upgrade still send this name.
    # The page's own address, even when it is the answer to a form.
    kept = (item for item in ctx.connection.query_params.items() if item[0] not in ("as", "asked"))
    here = viewer.links.to(viewer.page, urlencode([*kept]))
    return ctx.page(
        template,
        compose(viewer).pieces,
        status,
        here=here,
        viewer=viewer,
        table=table,
        own_table=own_table(viewer),
        live=viewer.links.to("live", query),
        **look_of(table),
        **values,
    )
