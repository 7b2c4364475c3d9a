"""What is done around every request: its path is put right, and its answer given our headers."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gloaming.web.crawlers import UNINDEXED
from gloaming.web.security import DOCUMENT_HEADERS, HEADERS
from gloaming.web.stray_punctuation import redirect_if_stray

_NEVER_A_PAGE = (b"text/css", b"text/javascript", b"image/png")
"""These of our own files are under the policy of the page that uses them. Theirs is only weight."""


class SiteMiddleware:
    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app, self._prefix = app, prefix
        self._compressed = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Some proxies pass the prefix on, and some take it off.
        if self._prefix and f"{scope.get('path')}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                is_part = given.get(b"content-type", b"").startswith(_NEVER_A_PAGE)
                wanted = HEADERS if is_part and "/static/" in scope["path"] else DOCUMENT_HEADERS
                if scope["path"].startswith(UNINDEXED):
                    wanted = {**wanted, b"x-robots-tag": b"noindex"}
                missing = (header for header in wanted.items() if header[0] not in given)
                message["headers"] = [*message["headers"], *missing]
            await send(message)

        app = self._compressed if scope["method"] == "GET" else self._app
        if scope["method"] in ("GET", "HEAD"):
            app = redirect_if_stray(scope, self._prefix) or app
        return await app(scope, receive, send_with_headers)
