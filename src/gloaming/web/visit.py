"""One request or socket: who it is from, and what it carries."""

import hmac
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TypeVar
from urllib.parse import parse_qs, quote

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from gloaming import limits
from gloaming.kit import Seat
from gloaming.table import door, moves
from gloaming.table.door import check_content_note
from gloaming.table.draft import Draft
from gloaming.table.refusal import Illegal, TooLarge
from gloaming.table.service import Outcome, Submission
from gloaming.table.table import Table
from gloaming.table.tokens import digest, new_token, read_code
from gloaming.web.guard import Forbidden, check_origin
from gloaming.web.rendering import Piece
from gloaming.web.site import Site

T = TypeVar("T")

COOKIE = "gloaming"
_COOKIE_SECONDS = 400 * 24 * 3600  # As long as browsers allow.
_LONGEST_HOST = 260
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Form(dict[str, list[str]]):
    def one(self, name: str) -> str:
        return self.get(name, [""])[0]


class Visit:
    def __init__(self, site: Site, connection: HTTPConnection) -> None:
        self.site, self.connection, self.headers = site, connection, connection.headers

    # Who

    @cached_property
    def token(self) -> str:
        """A browser has one token for all its seats. A newcomer is given one with their first."""
        scheme, _, bearer = self.headers.get("authorization", "").partition(" ")
        given = (
            bearer.strip() if scheme.lower() == "bearer" else self.connection.cookies.get(COOKIE)
        )
        return given or new_token()

    def holder_at(self, table: Table) -> str:
        """Give the hash that this table knows the visitor by: a seat's, or else a spectator's."""
        holder = digest(self.token)
        watching = self.connection.cookies.get(f"{COOKIE}-{table.code}")
        known = table.shows_to(holder) or table.keeps_waiting(holder)
        return digest(watching) if watching and not known else holder

    @property
    def address(self) -> str:
        return self.connection.client.host if self.connection.client else ""

    def check_origin(self) -> None:
        get = self.headers.get
        check_origin(get("origin"), get("sec-fetch-site"), get("host", ""), self.site.settings)

    # What

    @property
    def code(self) -> str:
        typed: str = self.connection.path_params["code"]
        return read_code(typed) or typed

    def param(self, name: str) -> str:
        return str(
            self.connection.path_params.get(name) or self.connection.query_params.get(name, "")
        )

    @property
    def wants_json(self) -> bool:
        in_api = self.connection.scope["path"].startswith("/api/")
        return in_api or self.headers.get("accept") == "application/json"

    async def table(self) -> Table:
        table = await self.site.tables.open(self.code)
        if not table.shows_to(self.holder_at(table)):
            # Or a guesser who is being refused could still tell a right code from a wrong one.
            self.site.throttles.guesses.check(self.address)
        return table

    async def new_table(
        self,
        game: str,
        mode: str,
        options: Mapping[str, object],
        passphrase: str,
        prepare: Callable[[Draft], object] = lambda draft: None,
    ) -> Table:
        throttles, wanted = self.site.throttles, self.site.settings.passphrase
        if wanted:
            throttles.guesses.check(self.address)
            if not hmac.compare_digest(digest(passphrase), digest(wanted)):
                throttles.guesses.spend(self.address)
                raise Forbidden(
                    "wrong-passphrase", "Making a table here needs the right passphrase."
                )
        throttles.tables.spend(self.address)
        return await self.site.tables.create(game, mode, options, prepare)

    async def ask_for_seat(self, holder: str, name: str, instead_of: str, accepted: bool) -> Seat:
        check_content_note(accepted)
        self.site.throttles.seats.spend(self.address)
        ask = partial(door.ask_for_seat, holder=holder, typed=name, instead_of=instead_of)
        return await self.site.tables.change(self.code, ask)

    async def move(self, holder: str, seat: Seat | None, submission: Submission) -> Outcome:
        if submission.key != moves.PAUSE:
            self.site.throttles.moves.spend(f"{holder} {seat}")
        return await self.site.tables.move(self.code, holder, seat, submission)

    async def body(self, most: int = limits.BODY_BYTES) -> bytes:
        assert isinstance(self.connection, Request)
        too_large = TooLarge("too-large", f"That is too large: {most // 1024:,} KB is the most.")
        declared = self.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > most:
            raise too_large
        body = bytearray()
        async for chunk in self.connection.stream():
            body += chunk
            if len(body) > most:
                raise too_large
        return bytes(body)

    async def form(self) -> Form:
        try:
            text = (await self.body()).decode()
            return Form(parse_qs(text, keep_blank_values=True, errors="strict", max_num_fields=500))
        except ValueError:
            raise Illegal("malformed", "That form could not be read.") from None

    async def json(self, shape: type[T]) -> T:
        try:
            loose = msgspec.json.decode(await self.body())
            if _depth(loose) > limits.JSON_DEPTH:
                raise RecursionError
            return msgspec.convert(loose, shape)
        except RecursionError:
            raise Illegal(
                "malformed", f"The JSON is nested over {limits.JSON_DEPTH} deep."
            ) from None
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Illegal("malformed", f"The body could not be read: {str(error)[:200]}.") from None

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

    def link_to(self, link: tuple[str, str]) -> str:
        return f"{self.site_url}/t/{self.code}/{'/'.join(link)}"

    @cached_property
    def site_url(self) -> str:
        """The site's address, as it should be given to someone else."""
        settings, url = self.site.settings, self.connection.url
        if settings.public_url:
            return settings.public_url
        if settings.lan_url and url.hostname in _LOOPBACK:
            return settings.lan_url
        return f"{'https' if url.is_secure else 'http'}://{url.netloc[:_LONGEST_HOST]}{settings.prefix}"

    # Answers

    def page(
        self,
        name: str,
        pieces: Mapping[str, Piece] | None = None,
        status: int = 200,
        **values: object,
    ) -> Response:
        theme = self.connection.cookies.get("theme")
        values = {
            "game": "",
            "here": "",
            "theme": theme if theme in ("dark", "light") else "",
            **values,
        }
        return HTMLResponse(self.site.renderer.page(name, pieces, **values), status)

    def redirect(self, address: str) -> Response:
        return RedirectResponse(address, 303)

    def remembered(self, response: Response) -> Response:
        """Leave the visitor's token with their browser, or renew it."""
        return self.with_cookie(response, COOKIE, self.token, "/")

    def with_cookie(self, response: Response, name: str, value: str, path: str) -> Response:
        secure = self.connection.url.is_secure
        path = self.site.settings.prefix + path
        response.set_cookie(name, value, _COOKIE_SECONDS, path=path, httponly=True, secure=secure)
        return response


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = [*value.values()]
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
