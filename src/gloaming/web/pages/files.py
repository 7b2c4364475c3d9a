"""Whatever a browser fetches that is not a page."""

import asyncio
from pathlib import PurePath

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import Response

from gloaming.installed import installed_games
from gloaming.table.engine.create import default_deck
from gloaming.web import downloads
from gloaming.web.assets import MEDIA_TYPES
from gloaming.web.context import RequestContext
from gloaming.web.pages.access import admitted, seated
from gloaming.web.pages.front import game_in
from gloaming.web.routing import no_such_page, route


async def asset(ctx: RequestContext) -> Response:
    assets, name = ctx.site.assets, ctx.param("name")
    if name not in assets.files:
        raise no_such_page()
    # A page from before an upgrade still gets a file, but must not keep it under the old name.
    current = ctx.param("version") == assets.version
    headers = {"cache-control": "public, max-age=31536000, immutable"} if current else {}
    return Response(assets.files[name], 200, headers, MEDIA_TYPES[PurePath(name).suffix])


async def book(ctx: RequestContext) -> Response:
    return await downloads.book(ctx, (await admitted(ctx, "story")).table)


async def game_printables(ctx: RequestContext) -> Response:
    name = game_in(ctx)
    game = installed_games()[name]
    return await downloads.printables(ctx, name, game, default_deck(game, ctx.language))


async def table_printables(ctx: RequestContext) -> Response:
    table = (await seated(ctx, "cards")).table
    return await downloads.printables(ctx, table.snapshot.game, table.game, table.deck)


async def health(ctx: RequestContext) -> Response:
    await asyncio.to_thread(ctx.site.store.revisions, [""])
    return ctx.json({"status": "ok"})


async def metrics(ctx: RequestContext) -> Response:
    return Response(generate_latest(ctx.site.metrics.registry), media_type=CONTENT_TYPE_LATEST)


ROUTES = [
    route("/metrics", get=metrics),
    route("/healthz", get=health),
    route("/static/{version}/{name}", get=asset),
    route("/games/{game}/print.pdf", get=game_printables),
    route("/t/{code}/story.{form}", get=book),
    route("/t/{code}/print.pdf", get=table_printables),
]
