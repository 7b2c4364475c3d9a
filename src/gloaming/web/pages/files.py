"""Whatever a browser fetches that is not a page."""

import asyncio
from pathlib import PurePath

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import Response

from gloaming.table.catalogue import default_deck, installed_games
from gloaming.table.refusal import NotFound
from gloaming.web import downloads
from gloaming.web.assets import MEDIA_TYPES
from gloaming.web.pages.front import game_in
from gloaming.web.pages.looking import admitted, seated
from gloaming.web.routing import json_response, route
from gloaming.web.visit import Visit


async def asset(visit: Visit) -> Response:
    assets, name = visit.site.assets, visit.param("name")
    if name not in assets.files:
        raise NotFound("no-such-page", "There is nothing at this address.")
    # A page from before an upgrade still gets a file, but must not keep it under the old name.
    current = visit.param("version") == assets.version
    headers = {"cache-control": "public, max-age=31536000, immutable"} if current else {}
    return Response(assets.files[name], 200, headers, MEDIA_TYPES[PurePath(name).suffix])


async def book(visit: Visit) -> Response:
    return await downloads.book(visit, (await admitted(visit, "story")).table)


async def game_printables(visit: Visit) -> Response:
    name = game_in(visit)
    game = installed_games()[name]
    return await downloads.printables(visit, name, game, default_deck(game))


async def table_printables(visit: Visit) -> Response:
    table = (await seated(visit, "cards")).table
    return await downloads.printables(visit, table.snapshot.game, table.game, table.deck)


async def health(visit: Visit) -> Response:
    await asyncio.to_thread(visit.site.store.revisions, [""])
    return json_response({"status": "ok"})


async def metrics(visit: Visit) -> Response:
    return Response(generate_latest(visit.site.metrics.registry), media_type=CONTENT_TYPE_LATEST)


ROUTES = [
    route("/metrics", get=metrics),
    route("/healthz", get=health),
    route("/static/{version}/{name}", get=asset),
    route("/games/{game}/print.pdf", get=game_printables),
    route("/t/{code}/story.{form}", get=book),
    route("/t/{code}/print.pdf", get=table_printables),
]
