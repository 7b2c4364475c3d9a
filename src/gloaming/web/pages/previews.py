"""What programs that follow links are given: a preview for a chat, and rules for a crawler."""

from functools import partial
from typing import NamedTuple

from starlette.responses import PlainTextResponse, Response

from gloaming.cards.theme import GREY, HUES, hue_of
from gloaming.installed import installed_games
from gloaming.kit import About
from gloaming.web import preview_picture
from gloaming.web.context import RequestContext
from gloaming.web.crawlers import robots_txt
from gloaming.web.heavy_work import in_worker
from gloaming.web.routing import no_such_page, route

_HUES = {str(hue): hue for hue in (*HUES, GREY)}
_pictures: dict[tuple[int, int], bytes] = {}
"""By hue and number of seats. Each is drawn when it is first asked for."""


class Preview(NamedTuple):
    """Given to a page as `preview`, it becomes the Open Graph tags in `base.html`."""

    title: str
    content_note: str
    address: str
    picture: str
    width: int = preview_picture.WIDTH
    height: int = preview_picture.HEIGHT


def preview_of(ctx: RequestContext, game: str, about: About) -> Preview:
    """It takes no table, so that it cannot hold a name or any of the story."""
    address = ctx.site_url + ctx.here.removeprefix(ctx.site.settings.prefix)
    picture = f"{ctx.site_url}/games/{game}/preview.png"
    if about.colour:
        picture += f"?hue={hue_of(about.theme, about.colour)}"
    return Preview(about.title, about.content_note, address, picture)


async def picture(ctx: RequestContext) -> Response:
    game = ctx.param("game")
    if game not in installed_games():
        raise no_such_page()
    about, asked = installed_games()[game].about, ctx.param("hue")
    hue = _HUES.get(asked) if asked else hue_of(about.theme, about.colour)
    if hue is None:
        raise no_such_page()
    drawn = hue, about.best
    if drawn not in _pictures:
        _pictures[drawn] = await in_worker(ctx, partial(preview_picture.as_png, *drawn))
    return Response(_pictures[drawn], 200, {"cache-control": "public, max-age=86400"}, "image/png")


async def robots(ctx: RequestContext) -> Response:
    return PlainTextResponse(robots_txt(ctx.site.settings.prefix))


ROUTES = [route("/games/{game}/preview.png", get=picture), route("/robots.txt", get=robots)]
