"""What a phone needs to keep the site on its home screen: a manifest, and a service worker."""

import hashlib

from starlette.responses import Response

from gloaming.i18n import _, encode_json
from gloaming.web.assets import STATIC
from gloaming.web.context import RequestContext
from gloaming.web.routing import route

_GROUND = "#15151a"
_WORKER = (STATIC / "worker" / "worker.js").read_text("utf-8")


def _static(ctx: RequestContext) -> str:
    return f"{ctx.site.settings.prefix}/static/{ctx.site.assets.version}"


async def manifest(ctx: RequestContext) -> Response:
    home = f"{ctx.site.settings.prefix}/"
    icons = [
        {
            "src": f"{_static(ctx)}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    described = {
        "id": home,
        "name": "Gloaming",
        "description": _("A table for story games."),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": _GROUND,
        "theme_color": _GROUND,
        "icons": icons,
    }
    return Response(encode_json(described, ctx.language), media_type="application/manifest+json")


async def worker(ctx: RequestContext) -> Response:
    """Served from the site's root, since a worker looks after only what lies below it."""
    # Browsers install a worker again when its text changes, and so keep the help lines fresh.
    edition = hashlib.sha256(ctx.page("help", offline=True).body).hexdigest()[:8]
    script = _WORKER.replace("%STATIC%", _static(ctx)).replace("%EDITION%", edition)
    return Response(script, media_type="text/javascript")


ROUTES = [route("/manifest.webmanifest", get=manifest), route("/worker.js", get=worker)]
