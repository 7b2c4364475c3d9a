"""Whatever a browser fetches that is not a page."""

import asyncio
from pathlib import PurePath
from urllib.parse import urlencode

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import Response

from gloaming.table.model.refusal import Refusal
from gloaming.web import downloads
from gloaming.web.assets import MEDIA_TYPES
from gloaming.web.context import RequestContext
from gloaming.web.host import is_local
from gloaming.web.pages.access import admitted, seated
from gloaming.web.pages.front import game_in
from gloaming.web.routing import FAILURES, STATUS, as_refusal, no_such_page, route
from gloaming.web.screens.viewer import Viewer
from gloaming.web.security import POLICY

_FRAMED_POLICY = POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")


async def asset(ctx: RequestContext) -> Response:
    assets, name = ctx.site.assets, ctx.param("name")
    if name not in assets.files:
        raise no_such_page()
    # A page from before an upgrade still gets a file, but must not keep it under the old name.
    current = ctx.param("version") == assets.version
    headers = {"cache-control": "max-age=31536000, immutable"} if current else {}
    # With no charset, which is only weight: a module is always UTF-8, and a style follows its page.
    headers["content-type"] = MEDIA_TYPES[PurePath(name).suffix]
    return Response(assets.files[name], 200, headers)


async def book(ctx: RequestContext) -> Response:
    viewer = await admitted(ctx, "story")
    try:
        return _or_volumes(ctx, viewer, "story", await downloads.book(ctx, viewer.table))
    except FAILURES as error:
        if not ctx.param("framed"):
            raise
        return _refused_in_frame(ctx, as_refusal(ctx, error))


def _refused_in_frame(ctx: RequestContext, refusal: Refusal) -> Response:
    """No other page may be framed, so the usual refusal would leave the reader a blank."""
    status = STATUS[type(refusal)]
    page = ctx.page(
        "no_book", None, status, ctx.here, message=refusal.message, may_pass=status == 503
    )
    page.headers["content-security-policy"] = _FRAMED_POLICY
    return page


async def game_printables(ctx: RequestContext) -> Response:
    name = game_in(ctx)
    answer = await downloads.game_printables(ctx, name)
    if answer.status_code == 200:
        return answer
    query = urlencode({"volumes": answer.headers[downloads.VOLUMES], "paper": ctx.param("paper")})
    return ctx.redirect(f"{ctx.site.settings.prefix}/games/{name}?{query}#paper")


async def table_printables(ctx: RequestContext) -> Response:
    viewer = await seated(ctx, "cards")
    return _or_volumes(ctx, viewer, "print", await downloads.table_printables(ctx, viewer.table))


def _or_volumes(ctx: RequestContext, viewer: Viewer, file: str, answer: Response) -> Response:
    """Where a program is told to ask for volumes, lead a player to a list of them."""
    if answer.status_code == 200:
        return answer
    asked = {"edition": ctx.param("edition"), "paper": ctx.param("paper")}
    query = urlencode({"of": file, "count": answer.headers[downloads.VOLUMES], **asked})
    return ctx.redirect(viewer.links.to("volumes", query))


async def health(ctx: RequestContext) -> Response:
    await asyncio.to_thread(ctx.site.store.revisions, [""])
    return ctx.json({"status": "ok"})


async def metrics(ctx: RequestContext) -> Response:
    if ctx.site.settings.shared and not is_local(ctx):
        raise no_such_page()
    return Response(generate_latest(ctx.site.metrics.registry), media_type=CONTENT_TYPE_LATEST)


ROUTES = [
    route("/metrics", get=metrics),
    route("/healthz", get=health),
    route("/static/{version}/{name}", get=asset),
    route("/games/{game}/print.pdf", get=game_printables),
    route("/t/{code}/story.{form}", get=book),
    route("/t/{code}/print.pdf", get=table_printables),
]
