"""Changing a device's language, from any page."""

from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from starlette.responses import Response

from gloaming.installed import find_language
from gloaming.notices import receivers
from gloaming.table.model.refusal import Refusal
from gloaming.web.bodies import read_form
from gloaming.web.context import LANGUAGE_COOKIE, RequestContext
from gloaming.web.routing import route

_TABLES = 30


async def choose(ctx: RequestContext) -> Response:
    code, holder = find_language((await read_form(ctx)).one("language")).code, ctx.token_hash
    for table in await ctx.site.tables.held_by(holder, _TABLES):
        if any(each.push and each.push_language != code for each in table.players_of(holder)):
            with suppress(Refusal):  # The page must change, whatever becomes of one table.
                ctx.site.rate_limits.moves.spend_for_seat(table, holder)
                edit = partial(receivers.set_push_language, holder=holder, language=code)
                await ctx.site.tables.amend(table.code, edit)
    return ctx.with_cookie(ctx.redirect(_page_it_came_from(ctx)), LANGUAGE_COOKIE, code, "/")


def _page_it_came_from(ctx: RequestContext) -> str:
    """Only the path and query are taken, so this leads to no other site."""
    front = f"{ctx.site.settings.prefix}/"
    try:
        _scheme, _host, path, query, _fragment = urlsplit(ctx.headers.get("referer", ""))
    except ValueError:
        return front
    if not path.startswith(front) or path.startswith(("//", "/\\")) or path == f"{front}language":
        return front
    return f"{path}?{query}" if query else path


ROUTES = [route("/language", post=choose)]
