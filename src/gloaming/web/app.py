"""The web application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from gloaming.web.api import operations
from gloaming.web.guard import Guard
from gloaming.web.pages import (
    cards,
    files,
    front,
    installing,
    joining,
    live,
    notices,
    playing,
    reading,
)
from gloaming.web.routing import no_such_route
from gloaming.web.site import Site


def create_app(site: Site) -> ASGIApp:
    routes = [
        playing.MOVES,  # Routes are tried in order, and this one is by far the busiest.
        *operations.routes(),
        *front.ROUTES,
        *files.ROUTES,
        *installing.ROUTES,
        *joining.ROUTES,
        *reading.ROUTES,
        *cards.ROUTES,
        *notices.ROUTES,
        *live.ROUTES,
        *playing.ROUTES,  # Last, since it takes any page of a table.
    ]
    app = Starlette(
        routes=routes, lifespan=site.running, exception_handlers={HTTPException: no_such_route}
    )
    app.router.redirect_slashes = False  # Its redirects would lose the prefix.
    app.state.site = site
    return Guard(app, site.settings.prefix)
