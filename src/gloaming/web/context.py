"""One request or socket handshake: who it is from, what it asks about, and how to answer it."""

import ipaddress
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import quote

from propcache import cached_property
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from gloaming.i18n import Language, encode_json
from gloaming.i18n.language import negotiate
from gloaming.installed import installed_languages
from gloaming.server import journal
from gloaming.server.turns import Turn
from gloaming.table.model.change import SecretLink
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest, new_token, read_code
from gloaming.web.help_lines import nearest_first
from gloaming.web.rendering import Renderer
from gloaming.web.screens.pieces import Pieces
from gloaming.web.security import check_origin
from gloaming.web.site import Site

COOKIE = "gloaming"
LANGUAGE_COOKIE = "gloaming-language"
_NEW_COOKIE = "gloaming-new"
"""Holds a newcomer's token until they use it. It counts only where there is no other."""
_COOKIE_SECONDS = 400 * 24 * 3600  # As long as browsers allow.
_NO_QUERY: dict[str, str] = {}
_LONGEST_HOST = 260
LOOPBACK = ("localhost", "127.0.0.1", "::1")


class RequestContext:
    def __init__(self, site: Site, connection: HTTPConnection) -> None:
        self.site, self.connection = site, connection
        self.headers = dict(reversed(connection.headers.items()))
        """The first of each name, in lower case. Starlette's own is searched at every look-up."""
        self.turn: Turn = connection.scope["turn"]

    # Who

    @cached_property
    def token(self) -> str:
        """A browser has one token for all its seats. A newcomer is given one with their first."""
        return self._given_token or new_token()

    @property
    def _given_token(self) -> str | None:
        scheme, _, bearer = self.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return bearer.strip()
        return self.connection.cookies.get(COOKIE) or self.connection.cookies.get(_NEW_COOKIE)

    @cached_property
    def token_hash(self) -> str:
        return digest(self.token)

    def holder_at(self, table: Table) -> str:
        """Give the hash that this table knows the visitor by: a seat's, or else a spectator's."""
        holder = self.token_hash
        watching = self.connection.cookies.get(f"{COOKIE}-{table.code}")
        if watching and not (table.shows_to(holder) or table.has_knocking(holder)):
            return digest(watching)
        return holder

    @property
    def address(self) -> str:
        """What limits count a visitor by. One IPv6 customer has a whole /64 to choose from."""
        host = self.connection.client.host if self.connection.client else "unknown"
        if ":" not in host:
            return host
        try:
            address = ipaddress.IPv6Address(host)
        except ValueError:  # A proxy may pass on anything.
            return host
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))

    @cached_property
    def language(self) -> Language:
        asked = self.headers.get("accept-language", "")
        return self._chosen_language or negotiate(asked, installed_languages())

    @property
    def _chosen_language(self) -> Language | None:
        return installed_languages().get(self.connection.cookies.get(LANGUAGE_COOKIE, ""))

    def follow_language_of(self, table: Table) -> None:
        """A shared screen is read by the whole table, so its browser's language does not count."""
        self.language = self._chosen_language or table.language

    def check_origin(self) -> None:
        get = self.headers.get
        check_origin(get("origin"), get("sec-fetch-site"), get("host", ""), self.site.settings)

    # What

    @cached_property
    def code(self) -> str:
        typed: str = self.connection.path_params["code"]
        return read_code(typed) or typed

    def param(self, name: str) -> str:
        connection = self.connection
        query = connection.query_params if connection.scope["query_string"] else _NO_QUERY
        return str(connection.path_params.get(name) or query.get(name, ""))

    @property
    def wants_json(self) -> bool:
        in_api = self.connection.scope["path"].startswith("/api/")
        return in_api or self.headers.get("accept") == "application/json"

    async def table(self) -> Table:
        table = await self.site.tables.get(self.code)
        if not table.shows_to(self.holder_at(table)):
            # Or a guesser who is being refused could still tell a right code from a wrong one.
            self.site.rate_limits.guesses.check(self.address)
        return table

    async def journal(self, table: Table, **which: Any) -> AsyncIterator[Entry]:
        """Read as `journal.read` does, with a turn for each part, while the asker is there."""
        await self.turn.begin_long_work()
        await self._check_connected()
        async for entry in journal.read(self.site.store, table, self._give_way, **which):
            yield entry

    async def _give_way(self) -> None:
        await self.turn.take_again()
        await self._check_connected()

    async def _check_connected(self) -> None:
        if isinstance(self.connection, Request) and await self.connection.is_disconnected():
            raise ClientDisconnect

    # Where

    @property
    def here(self) -> str:
        path, query = self.connection.scope["path"], self.connection.scope["query_string"]
        return (
            self.site.settings.prefix
            + quote(path)
            + (f"?{query.decode('latin-1')}" if query else "")
        )

    @property
    def table_address(self) -> str:
        return self.address_of(self.code)

    def address_of(self, code: str) -> str:
        return f"{self.site.settings.prefix}/t/{code}"

    def link_to(self, link: SecretLink) -> str:
        return f"{self.site_url}/t/{self.code}/{link.kind}/{link.secret}"

    @cached_property
    def site_url(self) -> str:
        """The site's address, as it should be given to someone else."""
        settings, url = self.site.settings, self.connection.url
        if settings.public_url:
            return settings.public_url
        if settings.lan_url and url.hostname in LOOPBACK:
            return settings.lan_url
        return f"{'https' if url.is_secure else 'http'}://{url.netloc[:_LONGEST_HOST]}{settings.prefix}"

    # Answers

    @property
    def renderer(self) -> Renderer:
        return self.site.renderers[self.language]

    def json(self, value: object, status: int = 200) -> Response:
        return Response(encode_json(value, self.language), status, media_type="application/json")

    def page(
        self,
        name: str,
        pieces: Pieces | None = None,
        status: int = 200,
        here: str = "",
        **values: object,
    ) -> Response:
        theme = self.connection.cookies.get("theme")
        numbers = nearest_first(
            self.site.settings.help_lines, self.headers.get("accept-language", "")
        )
        theme = theme if theme in ("dark", "light") else ""
        values = {"game": "", "hue": None, "theme": theme, "numbers": numbers, **values}
        return HTMLResponse(self.renderer.page(name, pieces or {}, here, **values), status)

    def redirect(self, address: str) -> Response:
        return RedirectResponse(address, 303)

    def with_token(self, response: Response) -> Response:
        """Set the cookie that holds the visitor's token, or renew it.

        A browser may hold its cookie back from a link that is followed from elsewhere. So only a
        post, which comes from our own pages, can put a new token in its place.
        """
        is_sure = self._given_token or self.connection.scope["method"] == "POST"
        return self.with_cookie(response, COOKIE if is_sure else _NEW_COOKIE, self.token, "/")

    def with_cookie(self, response: Response, name: str, value: str, path: str) -> Response:
        secure = self.connection.url.is_secure
        path = self.site.settings.prefix + path
        response.set_cookie(name, value, _COOKIE_SECONDS, path=path, httponly=True, secure=secure)
        return response
