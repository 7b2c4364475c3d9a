"""The web application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from gloaming.web.api import operations
from gloaming.web.live import routes as live
from gloaming.web.live import writing
from gloaming.web.middleware import SiteMiddleware
from gloaming.web.pages import (
    book,
    cards,
    deck_forms,
    entry,
    files,
    front,
    host_link,
    joining,
    language,
    notices,
    pictures,
    practice,
    previews,
    pwa,
    seat_key,
    story,
    table_pages,
)
from gloaming.web.routing import no_such_route
from gloaming.web.site import Site
from gloaming.web.turns import TurnMiddleware


def create_routes() -> list[BaseRoute]:
    return [
        pictures.IN_PLAY,  # It differs from a page only in its query.
        table_pages.MOVES,  # Routes are tried in order, and this one is by far the busiest.
        *operations.routes(),
        *front.ROUTES,
        *practice.ROUTES,
        *host_link.ROUTES,
        *language.ROUTES,
        *files.ROUTES,
        *pwa.ROUTES,
        *previews.ROUTES,
        *joining.ROUTES,
        *seat_key.ROUTES,
        *story.ROUTES,
        *book.ROUTES,
        *entry.ROUTES,
        *cards.ROUTES,
        *deck_forms.ROUTES,  # After the templates' downloads, whose addresses these would match.
        *pictures.ROUTES,
        *notices.ROUTES,
        *live.ROUTES,
        *writing.ROUTES,
        *table_pages.ROUTES,  # Last, since it takes any page of a table.
    ]


def create_app(site: Site) -> ASGIApp:
    app = Starlette(
        routes=create_routes(),
        lifespan=site.running,
        exception_handlers={HTTPException: no_such_route},
    )
    app.router.redirect_slashes = False  # It would lose the prefix. `SiteMiddleware` does it.
    app.state.site = site
    return TurnMiddleware(SiteMiddleware(app, site.settings.prefix), site.loop_shares)
